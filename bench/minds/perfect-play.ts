import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import type { Side, Wits } from '../../src/rules/terms.ts';
import { type Setup, setUp } from '../../src/scenario/setup.ts';
import type { Game, Solution } from './solver.ts';
import type { Rival } from './strong/ploys.ts';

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

/** Makes the solver's next move through the real engine. */
export function perfectly({ board }: Setup, solution: Solution): Rival {
  const cells = solution.points.map((point) => board.cellAt(point));
  return (encounter) => {
    const { figures } = encounter.world;
    // The solver has no move for a catch that takes no step.
    const inReach = figures.some(
      ({ mayMove, at, id }) => mayMove && id > 0 && encounter.world.adjoins(at, figures[0].at),
    );
    if (inReach) return void encounter.step();
    const places = figures.map(({ at }) => cells.indexOf(at));
    const waiting = figures.filter(({ mayMove }) => mayMove);
    const last = waiting.length === 1;
    const figure = last ? waiting[0] : figures[solution.firstPursuer(places)];
    const { round } = encounter;
    const stillMoving = (): boolean => !encounter.over && figure.mayMove && encounter.round === round;
    encounter.perform(figure.id, { type: 'gait', gait: solution.gait(places, figure.id, last) });
    const path = solution.path(places, figure.id, last, figure.move.points).map((place) => cells[place]);
    if (stillMoving() && path.length > 0) encounter.perform(figure.id, { type: 'walk', path }, true);
    if (stillMoving()) encounter.perform(figure.id, { type: 'end' });
  };
}

/** The share of runs that end in a catch, with the solver playing the `perfect` sides. */
export function shareCaught(
  setup: Setup,
  solution: Solution,
  perfect: readonly Side[],
  runs: number,
): number {
  const move = perfectly(setup, solution);
  let caught = 0;
  for (let run = 0; run < runs; run++) {
    const encounter = Encounter.start(setup, seededDice(`game/${run}`));
    while (encounter.turn !== null) {
      if (perfect.includes(encounter.turn)) move(encounter);
      else encounter.step();
    }
    caught += encounter.outcome().caught.length;
  }
  return caught / runs;
}
