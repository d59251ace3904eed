import { EXIT, LEGEND, type Point } from '../../../board/layout.ts';
import { survey } from '../../../board/ruler.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import type { Kind } from '../../keeping/kind.ts';
import {
  type Draft,
  edit,
  figureAt,
  NOTHING,
  selectedNames,
  selectFigures,
  selection,
  toggleFigure,
} from '../draft.ts';
import { eraseOrders, moveFigures, removeFigures, stamp } from '../edits/figures.ts';
import { cellsInBox, type Pair, paint, samePoint, withMap } from '../edits/ground.ts';
import { distanceTo, doorNear, eraseWalls, GRASP } from '../edits/walls.ts';
import {
  COLOURS,
  canStand,
  cellOf,
  cellsOf,
  endCellsOf,
  type Stroke,
  slip,
  type Tool,
  tint,
} from './tool.ts';

/** Whether a figure may start there, once those who are `leaving` have gone. */
function isFree(draft: Draft, at: Point, leaving: readonly string[] = []): boolean {
  const { board } = draft;
  if (!canStand(draft, at) || board.steps.inShutDoorway(board.cellAt(at), board.startingDoors()))
    return false;
  const holder = figureAt(draft, at);
  return holder === undefined || leaving.includes(holder);
}

const NO_ROOM = 'A figure needs a free cell of floor.';

export function stampOf(kind: Kind): Tool {
  const cells = (draft: Draft, stroke: Stroke): Pair[] =>
    stroke.points
      .map(cellOf)
      .filter((at, i, all) => all.findIndex((other) => samePoint(other, at)) === i && isFree(draft, at));
  return {
    name: kind.figure.name,
    hint: `Click where each ${kind.figure.name} starts, or drag out a file of them.`,
    preview: (draft, stroke) => ({
      markers: cells(draft, stroke).map((at) => ({ at, shape: 'ring', colour: COLOURS[kind.group.side] })),
    }),
    finish: (draft, stroke) => {
      const free = cells(draft, stroke);
      if (free.length === 0) slip(NO_ROOM);
      edit(
        free.reduce((scenario, at) => stamp(scenario, kind, at), draft.scenario),
        NOTHING,
      );
    },
  };
}

/** Stamps several kinds at once, in the free cells nearest to a click. */
export function bandOf(name: string, kinds: readonly Kind[]): Tool {
  const cells = (draft: Draft, stroke: Stroke): Point[] => {
    const { board } = draft;
    const at = cellOf(stroke.points[0]);
    if (!isFree(draft, at)) return [];
    const shut = (_to: number, doors: readonly { state: string }[]): number =>
      doors.some((door) => door.state !== 'open') ? Infinity : 0;
    const { halves } = survey(board, board.cellAt(at), 'alternating', shut, 4 * kinds.length);
    return board
      .cellsWithin(board.cellAt(at), 2 * kinds.length * board.cellFeet)
      .filter(
        (cell) =>
          halves[cell] < Infinity && board.terrain[cell] !== EXIT && isFree(draft, board.pointOf(cell)),
      )
      .sort((a, b) => halves[a] - halves[b])
      .slice(0, kinds.length)
      .map((cell) => board.pointOf(cell));
  };
  return {
    name,
    hint: `Click where the ${name.toLowerCase()} starts: ${kinds.map((kind) => kind.figure.name).join(', ')}.`,
    claims: () => false,
    preview: (draft, stroke) => ({
      markers: cells(draft, stroke).map((at) => ({
        at,
        shape: 'ring',
        colour: COLOURS[kinds[0].group.side],
      })),
    }),
    finish: (draft, stroke) => {
      const free = cells(draft, stroke);
      if (free.length < kinds.length) slip(`${NO_ROOM} There is no room for ${kinds.length} there.`);
      else
        edit(
          free.reduce((scenario, at, i) => stamp(scenario, kinds[i], at), draft.scenario),
          NOTHING,
        );
    },
  };
}

function figuresInBox({ places }: Draft, stroke: Stroke): string[] {
  const [from, to] = endCellsOf(stroke);
  const between = (at: Point): boolean =>
    [0, 1].every((axis) => (at[axis] - from[axis]) * (at[axis] - to[axis]) <= 0);
  return [...places].filter(([, at]) => between(at)).map(([name]) => name);
}

export const box: Tool = {
  name: 'Select many',
  key: 'n',
  hint: 'Drag a box round the figures.',
  spans: 'once',
  preview: (draft, stroke) => ({
    ...tint(draft, cellsInBox(...endCellsOf(stroke))),
    selected: figuresInBox(draft, stroke),
  }),
  finish: (draft, stroke) =>
    selectFigures([
      ...new Set([...(stroke.shift ? selectedNames.value : []), ...figuresInBox(draft, stroke)]),
    ]),
};

/** Who a drag carries, how far, and where each would land. */
function carried(
  draft: Draft,
  stroke: Stroke,
): { names: readonly string[]; by: Pair; landings: Pair[]; fits: boolean } {
  const [from, to] = endCellsOf(stroke);
  const held = figureAt(draft, from);
  const names = held === undefined ? [] : selectedNames.value.includes(held) ? selectedNames.value : [held];
  const by: Pair = [to[0] - from[0], to[1] - from[1]];
  const landings = names.map((name): Pair => {
    const [x, y] = draft.places.get(name) ?? from;
    return [x + by[0], y + by[1]];
  });
  return { names, by, landings, fits: landings.every((at) => isFree(draft, at, names)) };
}

function pick(draft: Draft, point: Point, adding: boolean): void {
  const { map } = draft.scenario;
  const name = figureAt(draft, cellOf(point));
  if (name !== undefined) {
    if (adding) toggleFigure(name);
    else selectFigures([name]);
    return;
  }
  const light = map.lights?.findIndex(({ at }) => samePoint(at, cellOf(point))) ?? -1;
  const door = doorNear(map, point, 0.5);
  const [x, y] = cellOf(point);
  const legend = LEGEND[draft.board.layout.rows[y]?.[x]];
  if (light >= 0) selection.value = { kind: 'light', index: light };
  else if (door >= 0) selection.value = { kind: 'door', index: door };
  else
    selection.value =
      legend?.door || legend?.light ? { kind: 'cell', index: draft.board.cellAt([x, y]) } : NOTHING;
}

export const select: Tool = {
  name: 'Select',
  key: 'v',
  hint: 'Click a figure, door or light to edit it, or drag a figure. Shift adds.',
  claims: (draft, stroke) => stroke.shift || figureAt(draft, cellOf(stroke.points[0])) !== undefined,
  preview: (draft, stroke) => {
    if (samePoint(...endCellsOf(stroke))) return {};
    const { landings, fits } = carried(draft, stroke);
    if (stroke.shift || landings.length === 0) return box.preview?.(draft, stroke) ?? {};
    return {
      markers: landings.map((at) => ({
        at,
        shape: fits ? 'ring' : 'cross',
        colour: COLOURS[fits ? 'accent' : 'bad'],
      })),
    };
  },
  finish: (draft, stroke) => {
    const { names, by, fits } = carried(draft, stroke);
    if (samePoint(by, [0, 0])) pick(draft, stroke.points[0], stroke.shift);
    else if (stroke.shift || names.length === 0) box.finish(draft, stroke);
    else if (fits) edit(moveFigures(draft.scenario, names, draft.places, by), { kind: 'figures', names });
    else slip(NO_ROOM);
  },
};

/** Points close enough together that an eraser moved along them misses no wall. */
function swept({ points }: Stroke): Point[] {
  return points.flatMap(([x, y], i) => {
    const [toX, toY] = points[i + 1] ?? [x, y];
    const steps = Math.max(1, Math.ceil(Math.hypot(toX - x, toY - y) / GRASP));
    return Array.from(
      { length: steps },
      (_, n): Point => [x + ((toX - x) * n) / steps, y + ((toY - y) * n) / steps],
    );
  });
}

/** Each takes away one layer of things under a stroke, and gives back the same scenario if there are none. */
const ERASERS: readonly ((draft: Draft, stroke: Stroke) => Scenario)[] = [
  (draft, stroke) => {
    const names = cellsOf(stroke).flatMap((at) => figureAt(draft, at) ?? []);
    return names.length > 0 ? removeFigures(draft.scenario, names, draft.places) : draft.scenario;
  },
  ({ scenario }, stroke) => eraseOrders(scenario, cellsOf(stroke)),
  ({ scenario }, stroke) => {
    const { doors = [], lights = [] } = scenario.map;
    const [points, cells] = [swept(stroke), cellsOf(stroke)];
    const left = {
      doors: doors.filter(({ line }) => !points.some((point) => distanceTo(line, point) <= GRASP)),
      lights: lights.filter(({ at }) => !cells.some((cell) => samePoint(cell, at))),
    };
    return left.doors.length + left.lights.length < doors.length + lights.length
      ? withMap(scenario, left)
      : scenario;
  },
  ({ scenario }, stroke) => eraseWalls(scenario, swept(stroke)),
  (draft, stroke) => {
    const marked = cellsOf(stroke).filter(([x, y]) => /[^# ]/.test(draft.board.layout.rows[y]?.[x] ?? '#'));
    return paint(draft.scenario, marked, '.');
  },
];

export const erase: Tool = {
  name: 'Erase',
  key: 'e',
  hint: 'Click or drag. It takes what lies on top: figures, then orders, doors and lights, walls, and terrain.',
  preview: (draft, stroke) => tint(draft, cellsOf(stroke), COLOURS.bad),
  finish: (draft, stroke) => {
    const erased = ERASERS.map((eraser) => eraser(draft, stroke)).find((next) => next !== draft.scenario);
    if (erased) edit(erased, NOTHING);
  },
};

/** Removes whatever is selected. */
export function removeSelected({ scenario, board, places }: Draft): void {
  const chosen = selection.peek();
  const { doors, lights } = scenario.map;
  if (chosen.kind === 'door') edit(withMap(scenario, { doors: doors?.toSpliced(chosen.index, 1) }), NOTHING);
  else if (chosen.kind === 'light')
    edit(withMap(scenario, { lights: lights?.toSpliced(chosen.index, 1) }), NOTHING);
  else if (chosen.kind === 'cell') edit(paint(scenario, [board.pointOf(chosen.index)], '.'), NOTHING);
  else if (chosen.kind !== 'scene') edit(removeFigures(scenario, selectedNames.peek(), places), NOTHING);
}
