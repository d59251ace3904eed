import { Board } from '../../../board/board.ts';
import { type Point, samePoint } from '../../../board/layout.ts';
import { withOrders } from '../../../lab/removal.ts';
import { leavesAt } from '../../../scenario/lair.ts';
import type { CellsSpec, EffectsSpec, OrderSpec } from '../../../scenario/lair-schema.ts';
import { called, pointsOf } from '../../../scenario/naming.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { layoutOf } from '../../../scenario/setup.ts';
import { changed } from './changed.ts';

/** Each cell once, as the file writes them. Undefined if there are none. */
export function cellsSpec(points: readonly Point[]): CellsSpec | undefined {
  const cells = [
    ...new Map(points.map(([x, y]): [string, [number, number]] => [`${x} ${y}`, [x, y]])).values(),
  ];
  return cells.length > 1 ? cells : cells[0];
}

/** Changes the effects of every trap, lever, hit and power. */
function mapEffects(scenario: Scenario, change: <Part extends EffectsSpec>(part: Part) => Part): Scenario {
  const { map, groups } = scenario;
  return changed(scenario, {
    map: changed(map, { traps: map.traps?.map(change), levers: map.levers?.map(change) }),
    groups: groups?.map((group) => ({
      ...group,
      figures: group.figures.map((figure) =>
        changed(figure, { onHit: figure.onHit && change(figure.onHit), powers: figure.powers?.map(change) }),
      ),
    })),
  });
}

function effectsIn({ map: { traps = [], levers = [] }, groups = [] }: Scenario): EffectsSpec[] {
  const figures = groups.flatMap((group) => group.figures);
  return [...traps, ...levers, ...figures.flatMap(({ onHit = {}, powers = [] }) => [onHit, ...powers])];
}

/** Points the orders that pull a lever at its new name, or removes them if it has none. */
export function withLeverCalled(scenario: Scenario, old: string, pull: string | undefined): Scenario {
  return withOrders(scenario, (order) => {
    const task = order.do;
    if (typeof task === 'string' || called(task.pull ?? '', scenario.map.levers ?? [])?.name !== old)
      return order;
    return pull === undefined ? undefined : { ...order, do: { ...task, pull } };
  });
}

/** Where a cell is after an edit: nowhere, in one place, or in several. */
export type Move = (point: Point) => readonly Point[];

export function cellsOfOrder({ when, do: task }: OrderSpec): Point[] {
  return [
    ...(typeof when === 'string' ? [] : pointsOf(when.enters)),
    ...(typeof task === 'string' ? [] : pointsOf(task.goTo ?? task.fallBack)),
  ];
}

export function moveOrders(scenario: Scenario, move: Move): Scenario {
  const moved = <Part extends string | object>(part: Part): Part | undefined => {
    const key = ['enters', 'goTo', 'fallBack'].find((each) => typeof part === 'object' && each in part);
    if (!key) return part;
    const cells = cellsSpec(pointsOf((part as Record<string, CellsSpec>)[key]).flatMap(move));
    return cells && ({ ...(part as object), [key]: cells } as Part);
  };
  return withOrders(scenario, (order) => {
    const [when, task] = [moved(order.when), moved(order.do)];
    return when && task && { ...order, when, do: task };
  });
}

/** Moves the cells of traps and levers. One that has none left goes, with the orders to pull it. */
export function moveDevices(scenario: Scenario, move: Move, moveArea: Move = move): Scenario {
  const { traps, levers = [] } = scenario.map;
  const areaOf = (area?: CellsSpec): CellsSpec | undefined => cellsSpec(pointsOf(area).flatMap(moveArea));
  const unpulled = levers
    .filter(({ at }) => move(at).length === 0)
    .reduce((left, { name }) => withLeverCalled(left, name, undefined), scenario);
  const map = changed(scenario.map, {
    traps: traps?.flatMap((trap) => {
      const at = cellsSpec(pointsOf(trap.at).flatMap(move));
      return at ? changed(trap, { at, area: areaOf(trap.area) }) : [];
    }),
    levers: levers.flatMap((lever) => {
      const [at] = move(lever.at);
      return at ? changed(lever, { at: [...at], area: areaOf(lever.area) }) : [];
    }),
  });
  return { ...unpulled, map };
}

/** Moves the cell by which each effect finds its door. */
export function moveLinks(scenario: Scenario, move: Move): Scenario {
  return mapEffects(scenario, (part) => {
    if (!part.door) return part;
    const [at] = move(part.door.at);
    return changed(part, { door: at && { ...part.door, at: [...at] } } as Partial<typeof part>);
  });
}

/** Whatever worked a door that an edit took away works it no more. `board` is that of `before`. */
export function withoutLostLinks(before: Scenario, board: Board, after: Scenario): Scenario {
  if (before.map.rows === after.map.rows && before.map.doors === after.map.doors) return after;
  const linked = effectsIn(before).flatMap(({ door }) =>
    door && leavesAt(board, door.at).length > 0 ? [door.at] : [],
  );
  if (linked.length === 0) return after;
  const fresh = new Board(layoutOf(after.map));
  const isLost = (at: Point): boolean =>
    linked.some((each) => samePoint(each, at)) && leavesAt(fresh, at).length === 0;
  return effectsIn(after).some(({ door }) => door && isLost(door.at))
    ? moveLinks(after, (at) => (isLost(at) ? [] : [at]))
    : after;
}
