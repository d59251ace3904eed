import type { Cell } from '../board/layout.ts';
import { waysFrom } from '../board/ways.ts';
import type { Knowledge } from './knowledge.ts';
import { leadOf } from './lead.ts';

/** How far to each side of a way a runner might have strayed, in cells. */
const STRAY = 3;

function shade(belief: Float32Array, known: Knowledge, centre: Cell, weight: number): void {
  const { board, routes } = known;
  for (const cell of board.cellsWithin(centre, STRAY * board.cellFeet)) {
    if (!routes.knows(cell) || !board.canStandOn(cell) || !board.lines.alwaysJoin(centre, cell)) continue;
    belief[cell] = Math.max(belief[cell], weight / (1 + board.span(centre, cell) / STRAY));
  }
}

/** Shades the ways that one pursuer still thinks possible, as far as a runner could have gone along them. */
function shadeWays(belief: Float32Array, known: Knowledge, shaded: Set<string>): void {
  const lead = leadOf(known);
  if (!lead) return;
  const { intent, round } = known.self;
  const current = intent.ways !== null && intent.trailRound >= lead.round;
  const ways = current && intent.ways ? intent.ways : waysFrom(known.routes, lead.cell);
  const closed = current ? intent.cleared | intent.ruledOut | intent.barred : 0;
  const key = `${ways.origin} ${closed}`;
  if (shaded.has(key)) return;
  shaded.add(key);
  const reach =
    (round - lead.round + (lead.sign ? 0.3 : 1)) *
    Math.max(6, ...known.sightings.map((sighting) => sighting.rate));
  for (const [i, way] of ways.all.entries()) {
    if (closed & (1 << i)) continue;
    const steps = Math.min(way.path.length, Math.ceil(reach));
    for (let step = 0; step < steps; step++)
      shade(belief, known, way.path[step], (way.leadsOut ? 1 : 0.7) * (0.5 + (0.5 * (step + 1)) / steps));
  }
}

/** Where pursuers think that the quarry may be, from 0 to 1 for each cell. Null if there are none. */
export function beliefOf(pursuers: readonly Knowledge[]): Float32Array | null {
  if (pursuers.length === 0) return null;
  const belief = new Float32Array(pursuers[0].board.size);
  const shaded = new Set<string>();
  const inSight = pursuers.flatMap((known) => known.sightings.filter((sighting) => sighting.inSight));
  const located = (known: Knowledge): boolean =>
    known.sightings.length > 0 &&
    known.sightings.every((mine) => mine.gone || inSight.some((seen) => seen.enemy === mine.enemy));
  for (const known of pursuers) if (!located(known)) shadeWays(belief, known, shaded);
  for (let cell = 0; cell < belief.length; cell++) {
    if (belief[cell] === 0) continue;
    const spot = pursuers[0].board.spots.includes(cell);
    const empty = pursuers.some(({ self }) => (spot ? self.groupHasSearched(cell) : self.seesCell(cell)));
    if (empty) belief[cell] = 0;
  }
  for (const { cell } of inSight) belief[cell] = 1;
  return belief;
}
