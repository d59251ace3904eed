import { otherSide, SIDES, type Side, type Wits } from '../../src/rules/terms.ts';
import { GAMES } from './games.ts';
import { perfectly, setUpGame, shareCaught } from './perfect-play.ts';
import { MOST_POINTS, points, report } from './report.ts';
import { Solution } from './solver.ts';
import { gainOf, playStrongly } from './strong/player.ts';
import { CHASE, type Seat } from './strong/seat.ts';
import { estimate } from './trials.ts';

const RUNS = 2000;
/** Playouts are short on a tiny map. */
const EFFORT = 2;

/**
 * A mind and the strong player against the solver. The strong player's share caught is its mind's, and what its
 * departures were worth.
 */
export function solvedGames(wits: Wits, strongRuns: number): void {
  console.log(
    `\nPer cent caught against perfect play, in ${RUNS} runs and ${strongRuns} of the strong player's:`,
    `exact value, both perfect; ${wits} quarry, strong; ${wits} pursuers, strong`,
  );
  const cell = (share: number): string => (100 * share).toFixed(1).padStart(8);
  for (const game of GAMES) {
    const solution = new Solution(game);
    const setup = setUpGame(game, solution, wits);
    const play = (side: Side) => {
      const seat: Seat = { side, rival: perfectly(setup, solution), effort: EFFORT, contest: CHASE };
      const mind = shareCaught(setup, solution, [otherSide(side)], RUNS);
      const { by, interval } = estimate(
        Array.from({ length: strongRuns }, (_, run) => gainOf(playStrongly(setup, seat, `game/${run}`))),
      );
      return { mind, by: side === 'party' ? mind - by : mind + by, interval };
    };
    const perfect = shareCaught(setup, solution, SIDES, RUNS);
    const sides = SIDES.map(play);
    const shares = [perfect, ...sides.flatMap(({ mind, by }) => [mind, by])];
    const near = shares.every((share) => 100 * Math.abs(share - solution.value) <= MOST_POINTS);
    const figures = sides.map((side) => cell(side.mind) + points(side)).join('');
    report(
      game.name.padEnd(32) + cell(solution.value) + cell(perfect) + figures,
      wits === 'clever' ? near : undefined,
    );
  }
}
