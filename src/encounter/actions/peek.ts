import type { Cell, Door } from '../../board/layout.ts';
import { seesCell } from '../../knowledge/eyesight.ts';
import { COST } from '../../rules/movement.ts';
import type { Figure } from '../figure.ts';
import { pay } from '../moves.ts';
import { chartPortcullises, knowsOf } from '../senses/finding-doors.ts';
import { reveal } from '../senses/sight.ts';
import type { World } from '../world.ts';
import { type Action, itself, unaffordable } from './action.ts';

/** A cell into which a figure can put its head, and the doors at whose cracks it must look to do so. */
interface Vantage {
  readonly cell: Cell;
  readonly cracks: readonly Door[];
}

function vantagesFrom(world: World, figure: Figure, from: Cell): Vantage[] {
  const { steps } = world.board;
  const vantages: Vantage[] = [];
  for (let direction = 0; direction < 8; direction++) {
    if ((steps.walkable[from] & (1 << direction)) === 0) continue;
    const doors = steps.doorsOn(from, direction);
    if (!doors.every((door) => knowsOf(figure, door))) continue;
    const cracks = doors.filter(({ id, kind }) => kind === 'door' && world.doors[id] !== 'open');
    vantages.push({ cell: from + steps.offsets[direction], cracks });
  }
  return vantages;
}

/** It goes by the cells beside the figure and the ways out of them, which the figure can see for itself. */
function isAtCornerOrDoor(world: World, figure: Figure): boolean {
  const { board, doors } = world;
  const isRoundCorner = ({ cell }: Vantage): boolean => board.lines.doorsBetween(figure.at, cell) === null;
  return vantagesFrom(world, figure, figure.at).some(
    ({ cell, cracks }) =>
      cracks.length > 0 ||
      !board.lines.join(figure.at, cell, doors) ||
      vantagesFrom(world, figure, cell).some(isRoundCorner),
  );
}

/** The cells that a peek shows, and that are not in plain view already. */
function glimpsedBy(world: World, figure: Figure): Set<Cell> {
  const { board, lighting, bearers, fires, doused } = world;
  const { sightless, darkvision } = figure;
  const glimpsed = new Set<Cell>();
  for (const { cell: at, cracks } of vantagesFrom(world, figure, figure.at)) {
    const doors = world.doors.map((state, id) => (cracks.includes(board.doors[id]) ? 'open' : state));
    const scape = { board, lighting, bearers, fires, doused, doors };
    const eye = { at, sightless, darkvision };
    for (const cell of world.atlas.vistas.cellsFrom(at))
      if (!glimpsed.has(cell) && seesCell(scape, eye, cell) && !seesCell(world, figure, cell))
        glimpsed.add(cell);
  }
  return glimpsed;
}

/** A look round a corner or through the crack of a door. Nobody sees or hears it. */
export const PEEK: Action<'peek'> = {
  endsMove: false,
  offers: itself,
  refuse(world, figure) {
    if (figure.sightless) return 'It cannot see.';
    return isAtCornerOrDoor(world, figure)
      ? unaffordable(figure, COST.peek)
      : 'There is no corner or door here to peek past.';
  },
  perform(world, figure, { reason }) {
    pay(figure, COST.peek);
    const glimpsed = glimpsedBy(world, figure);
    const cells = [...glimpsed].sort((a, b) => a - b);
    const { chart } = figure.group;
    if (chart) {
      const fresh = cells.filter((cell) => !chart.has(cell));
      chart.add(fresh);
      chartPortcullises(world, figure, fresh);
    }
    const seen = figure.enemies.filter(
      ({ at, concealment, profile }) => glimpsed.has(at) && !concealment.hidden && !profile.invisible,
    );
    world.state.tick++;
    for (const enemy of seen) reveal(world, figure, enemy);
    world.log?.add({
      type: 'peeked',
      figure: figure.name,
      cells,
      seen: seen.map(({ name, at, alertness }) => ({ figure: name, at: world.point(at), alertness })),
      reason,
    });
  },
};
