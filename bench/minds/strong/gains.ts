import { seededDice } from '../../../src/dice/dice.ts';
import { Encounter } from '../../../src/encounter/encounter.ts';
import type { Wits } from '../../../src/rules/terms.ts';
import type { Scenario } from '../../../src/scenario/schema.ts';
import { MOST_POINTS, points, report } from '../report.ts';
import { difference, estimate, mean } from '../trials.ts';
import { type Departure, gainOf, playStrongly } from './player.ts';
import { ROLES, type Role } from './roles.ts';
import { playOn, scoreFor } from './seat.ts';

const MIND_RUNS = 10;

function bestIdeas(departures: readonly Departure[]): string {
  const worth = new Map<string, number>();
  for (const { name, gain } of departures) worth.set(name, (worth.get(name) ?? 0) + gain);
  const best = [...worth].filter(([, gain]) => gain > 0).sort((a, b) => b[1] - a[1]);
  return best
    .slice(0, 3)
    .map(([name]) => name)
    .join('; ');
}

function measure(role: Role, chases: readonly Scenario[], wits: Wits, runs: number): void {
  const maps = chases.map((chase, map) => {
    const setup = role.cast(chase, wits);
    const seeds = Array.from({ length: Math.max(runs, MIND_RUNS) }, (_, run) => `strong/${map}/${run}`);
    const mind = seeds.map((seed) =>
      scoreFor(role, playOn(role, Encounter.start(setup, seededDice(seed)), [])),
    );
    const strong = seeds.slice(0, runs).map((seed) => playStrongly(setup, role, seed));
    return { mind, strong };
  });
  const gain = estimate(maps.map(({ strong }) => mean(strong.map(gainOf))));
  const scores = difference(
    maps.map(({ strong }) => mean(strong.map(({ score }) => score))),
    maps.map(({ mind }) => mean(mind.slice(0, runs))),
  );
  const usual = (100 * mean(maps.map(({ mind }) => mean(mind)))).toFixed(1).padStart(6);
  // A player that gained nothing even over the dim would be no measure of the clever.
  const met = wits === 'dim' ? gain.by > gain.interval : 100 * gain.by <= MOST_POINTS;
  const ideas = bestIdeas(maps.flatMap(({ strong }) => strong.flatMap(({ departures }) => departures)));
  report(`${role.name.padEnd(10)}${usual}${points(gain)}${points(scores)}  (${ideas})`, met);
}

/** What the strong player gains over a mind in each role. The maps are the sample. */
export function strongOnMaps(title: string, chases: readonly Scenario[], wits: Wits, runs: number): void {
  console.log(
    `\nThe strong player over ${wits} minds, ${title} x ${runs}: the mind's score, the gain by its departures, by its scores, and where`,
  );
  for (const role of ROLES) measure(role, chases, wits, runs);
}
