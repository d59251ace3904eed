import { sum } from '../../../src/dice/dice.ts';
import { playOut } from '../../../src/encounter/run.ts';
import type { Wits } from '../../../src/rules/terms.ts';
import type { Scenario } from '../../../src/scenario/schema.ts';
import { GAMES } from '../games.ts';
import { perfectly, setUpGame, shareCaught } from '../perfect-play.ts';
import { report } from '../report.ts';
import { Solution } from '../solver.ts';
import { difference, estimate, mean } from '../trials.ts';
import { type Departure, playStrongly, type Seat } from './player.ts';
import { ROLES, type Role, shareLeft } from './roles.ts';

const MOST_POINTS = 5;
const MIND_RUNS = { game: 2000, map: 20 };
/** Playouts are short on a tiny map. */
const EFFORT_IN_GAMES = 2;

function gainOf({ departures }: { departures: readonly Departure[] }): number {
  return sum(departures.map(({ gain }) => gain));
}

function points({ by, interval }: { by: number; interval: number }): string {
  return `${(100 * by).toFixed(1)} ± ${(100 * interval).toFixed(1)}`.padStart(14);
}

/** The strong player against the solver. Its share caught is its mind's, and what its departures were worth. */
export function strongInGames(wits: Wits, runs: number): void {
  console.log(
    `\nPer cent caught against perfect play, ${runs} runs: exact value; ${wits} quarry, strong; ${wits} pursuers, strong`,
  );
  for (const game of GAMES) {
    const solution = new Solution(game);
    const setup = setUpGame(game, solution, wits);
    const rival = perfectly(setup, solution);
    const sides = (['party', 'foes'] as const).map((side) => {
      const sign = side === 'party' ? -1 : 1;
      const seat: Seat = {
        side,
        rival,
        effort: EFFORT_IN_GAMES,
        score: (outcome) => (side === 'party' ? shareLeft(outcome) : 1 - shareLeft(outcome)),
      };
      const mind = shareCaught(setup, solution, [side === 'party' ? 'foes' : 'party'], MIND_RUNS.game);
      const gains = Array.from({ length: runs }, (_, run) =>
        gainOf(playStrongly(setup, seat, `game/${run}`)),
      );
      const { by, interval } = estimate(gains);
      return { mind, by: mind + sign * by, interval };
    });
    const figures = sides.map((side) => (100 * side.mind).toFixed(1).padStart(8) + points(side));
    report(
      game.name.padEnd(32) + (100 * solution.value).toFixed(1).padStart(6) + figures.join(''),
      wits === 'clever'
        ? sides.every(({ by }) => 100 * Math.abs(by - solution.value) <= MOST_POINTS)
        : undefined,
    );
  }
}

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
    const seeds = Array.from({ length: Math.max(runs, MIND_RUNS.map) }, (_, run) => `strong/${map}/${run}`);
    const mind = seeds.map((seed) => role.score(playOut(setup, seed)));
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
