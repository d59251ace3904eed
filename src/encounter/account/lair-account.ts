import type { Cell, Point } from '../../board/layout.ts';
import { seesCell } from '../../knowledge/eyesight.ts';
import type { Frame } from '../../knowledge/frame.ts';
import { symbolOf } from '../../rules/lair.ts';
import type { Side } from '../../rules/terms.ts';
import { knowsLever, knowsTrap } from '../lair/findings.ts';
import type { World } from '../world.ts';

/** Whether any of a side is in a cell, or has it in view. */
export function hasInView(world: World, side: Side, cell: Cell): boolean {
  return world.inPlay[side].some((member) => member.at === cell || seesCell(world, member, cell));
}

/** The traps, levers, fires and dead lights that a side knows of, or with none, all of them. */
export function lairIn(world: World, side: Side | null): Pick<Frame, 'lair'> {
  if (!world.prepared) return {};
  const { lair, board } = world;
  const members = world.figures.filter((figure) => figure.side === side);
  const standing = members.filter(({ fate }) => fate === null);
  const believed = (key: 'spent' | 'pulled', id: number): boolean =>
    side === null
      ? world.state.lair[key].includes(id)
      : (key === 'spent' ? members : standing).some(({ news }) => news.findings[key].includes(id));
  const points = (cells: readonly Cell[]): Point[] => cells.map((cell) => world.point(cell));
  const overlooked = (cell: Cell): boolean =>
    side === null ||
    standing.some(
      ({ at, sightless }) =>
        !sightless && board.within(at, cell, board.sightFeet) && board.lines.join(at, cell, world.doors),
    );
  return {
    lair: {
      traps: lair.traps
        .filter((trap) => side === null || members.some((member) => knowsTrap(member, trap)))
        .map(({ id, name, effects, cells, owner }) => ({
          name,
          symbol: symbolOf(effects),
          cells: points(cells),
          owner,
          spent: believed('spent', id),
        })),
      levers: lair.levers
        .filter((lever) => side === null || members.some((member) => knowsLever(member, lever)))
        .map(({ id, name, cell }) => ({ id, name, at: world.point(cell), pulled: believed('pulled', id) })),
      fires: points(world.fires.filter((cell) => side === null || hasInView(world, side, cell))),
      doused: points(world.doused.filter(overlooked)),
    },
  };
}
