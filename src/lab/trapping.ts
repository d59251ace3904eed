import type { Board } from '../board/board.ts';
import { type Cell, EXIT, type Point, samePoint } from '../board/layout.ts';
import { pathIn, survey } from '../board/ruler.ts';
import type { Orders } from '../rules/cast.ts';
import { areEnemies, type Side, takesSides } from '../rules/terms.ts';
import type { CellsSpec, TrapSpec } from '../scenario/lair-schema.ts';
import { pointsOf } from '../scenario/naming.ts';
import { READY_TRAPS, type ReadyTrap } from '../scenario/ready-traps.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Setup } from '../scenario/setup.ts';

/** The way that a group means to go: its route, or else to each exit and to each enemy group. */
function wayOf({ board, rules, groups }: Setup, { members: [{ start }], route, side }: Orders): Cell[] {
  const from = (cell: Cell): ReturnType<typeof survey> => survey(board, cell, rules.diagonals);
  if (route.length > 0) return route.flatMap((stop, i) => pathIn(from(route[i - 1] ?? start), stop));
  const enemies = groups
    .filter((other) => areEnemies(other.side, side))
    .map(({ members }) => members[0].start);
  const ways = from(start);
  return [...board.exits, ...enemies].flatMap((goal) => pathIn(ways, goal));
}

/** The cells on and beside the ways of a side's enemies, and round its own figures, whom they will come for. */
export function troddenCells(setup: Setup, owner: Side): Cell[] {
  const { board, groups } = setup;
  const ways = groups
    .filter(takesSides)
    .flatMap((group) =>
      group.side === owner ? group.members.map(({ start }) => start) : wayOf(setup, group),
    );
  const cells = new Set(ways.flatMap((cell) => board.cellsWithin(cell, board.cellFeet)));
  return [...cells].filter((cell) => board.canStandOn(cell)).sort((a, b) => a - b);
}

/**
 * The scenario with the trap's first cell at `cell`, turned a quarter if it fits only so. Its `area` goes along if it
 * covers the trap, and is otherwise a place of its own. Null if it does not fit, or would lie on another trap.
 */
export function withTrapAt(scenario: Scenario, board: Board, snare: TrapSpec, cell: Cell): Scenario | null {
  const { traps = [] } = scenario.map;
  const taken = [
    ...traps.flatMap(({ name, at }) => (name === snare.name ? [] : pointsOf(at))),
    ...(scenario.groups ?? []).flatMap(({ side, figures }) =>
      side === (snare.owner ?? 'foes') ? [] : figures.map(({ at }) => at),
    ),
  ];
  const isFloor = (point: Point): boolean => board.canStandOn(board.cellAt(point));
  const isFree = (point: Point): boolean =>
    isFloor(point) &&
    board.terrain[board.cellAt(point)] !== EXIT &&
    !taken.some((other) => samePoint(point, other));
  const shape = pointsOf(snare.at);
  const [[x0, y0], [x, y]] = [shape[0], board.pointOf(cell)];
  for (const turned of [false, true]) {
    const moved = (cells: CellsSpec | undefined): [number, number][] =>
      pointsOf(cells).map(([a, b]) => (turned ? [x + b - y0, y + a - x0] : [x + a - x0, y + b - y0]));
    const at = moved(snare.at);
    if (!at.every(isFree)) continue;
    const covers = pointsOf(snare.area).some((point) => shape.some((own) => samePoint(point, own)));
    const trap = {
      ...snare,
      at: at.length > 1 ? at : at[0],
      ...(covers && { area: moved(snare.area).filter(isFloor) }),
    };
    const place = traps.findIndex(({ name }) => name === snare.name);
    return {
      ...scenario,
      map: { ...scenario.map, traps: place < 0 ? [...traps, trap] : traps.with(place, trap) },
    };
  }
  return null;
}

/** Traps of the foes that are yet to be placed, with names that no other has. */
export function newTraps({ map: { traps = [] } }: Scenario, kinds: readonly ReadyTrap[]): TrapSpec[] {
  const taken = new Set(traps.map(({ name }) => name));
  return kinds.map((kind) => {
    let name: string = kind;
    for (let number = 2; taken.has(name); number++) name = `${kind} ${number}`;
    taken.add(name);
    return { name, at: [0, 0], ...READY_TRAPS[kind] };
  });
}
