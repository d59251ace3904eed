import { waysFrom } from '../board/ways.ts';
import type { Hunch } from './frame.ts';
import type { Knowledge, Sighting } from './knowledge.ts';
import { leadOf } from './lead.ts';

/** The ways that one pursuer still thinks possible, unless an earlier one thought the same. */
function hunchesOfOne(known: Knowledge, thought: Set<number>): Hunch[] {
  const lead = leadOf(known);
  if (!lead) return [];
  const { intent, round } = known.self;
  const current = intent.ways !== null && intent.trailRound >= lead.round ? intent.ways : null;
  const closed = current ? intent.cleared | intent.ruledOut | intent.barred : 0;
  const key = closed * known.grid.size + (current?.origin ?? lead.cell);
  if (thought.has(key)) return [];
  thought.add(key);
  const reach =
    (round - lead.round + (lead.sign ? 0.3 : 1)) *
    Math.max(6, ...known.sightings.map((sighting) => sighting.rate));
  return (current ?? waysFrom(known.routes, lead.cell)).all
    .filter((_, i) => (closed & (1 << i)) === 0)
    .map(({ path, leadsOut }) => ({ path: path.slice(0, Math.ceil(reach)), leadsOut }));
}

/** Where pursuers think that a quarry whom none of them sees may have gone. */
export function hunchesOf(pursuers: readonly Knowledge[]): Hunch[] {
  const thought = new Set<number>();
  const inSight: boolean[] = [];
  for (const { sightings } of pursuers)
    for (const seen of sightings) if (seen.inSight) inSight[seen.enemy] = true;
  const isLocated = ({ gone, enemy }: Sighting): boolean => gone || inSight[enemy] === true;
  const hunches: Hunch[] = [];
  for (const known of pursuers)
    if (known.sightings.length === 0 || !known.sightings.every(isLocated))
      for (const hunch of hunchesOfOne(known, thought)) hunches.push(hunch);
  return hunches;
}
