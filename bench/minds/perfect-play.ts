import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import type { Side, Wits } from '../../src/rules/terms.ts';
import { type Setup, setUp } from '../../src/scenario/setup.ts';
import type { Game, Solution } from './solver.ts';

export function setUpGame({ drawing, rates }: Game, solution: Solution, wits: Wits): Setup {
  const figures = rates.map((move, i) => ({ name: 'Akm'[i], at: solution.points[solution.start[i]], move }));
  return setUp({
    hotfoot: 1,
    map: { rows: drawing.trim().split(/\s+/).join('\n').replace(/[Akm]/g, '.') },
    // The solved game has no giving up.
    rules: { roundsWithoutGain: 100 },
    groups: [
      { name: 'Quarry', side: 'party', wits, figures: figures.slice(0, 1) },
      { name: 'Pursuers', side: 'foes', wits, figures: figures.slice(1) },
    ],
  });
}

/** The share of runs that end in a catch, with the solver playing the `perfect` sides through the real engine. */
export function shareCaught(
  setup: Setup,
  solution: Solution,
  perfect: readonly Side[],
  runs: number,
): number {
  const cells = solution.points.map((point) => setup.board.cellAt(point));
  let caught = 0;
  for (let run = 0; run < runs; run++) {
    const encounter = Encounter.start(setup, seededDice(`game/${run}`));
    const { figures } = encounter.world;
    while (!encounter.over) {
      if (!perfect.includes(figures[encounter.next()].side)) {
        encounter.step();
        continue;
      }
      const places = figures.map(({ at }) => cells.indexOf(at));
      const waiting = figures.filter(({ mayMove }) => mayMove);
      const last = waiting.length === 1;
      const figure = last ? waiting[0] : figures[solution.firstPursuer(places)];
      const { round } = encounter;
      const stillMoving = (): boolean => !encounter.over && figure.mayMove && encounter.round === round;
      encounter.perform(figure.id, { type: 'gait', gait: solution.gait(places, figure.id, last) });
      const path = solution.path(places, figure.id, last, figure.move.points).map((place) => cells[place]);
      if (stillMoving() && path.length > 0) encounter.perform(figure.id, { type: 'walk', path });
      if (stillMoving()) encounter.perform(figure.id, { type: 'end' });
    }
    caught += encounter.outcome().caught.length;
  }
  return caught / runs;
}
