import { LEGEND, type Point, samePoint } from '../../../board/layout.ts';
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
import { deviceAt } from '../edits/devices.ts';
import { moveFigures } from '../edits/figures.ts';
import { cellsInBox, type Pair } from '../edits/ground.ts';
import { doorNear } from '../edits/walls.ts';
import { loadAt } from './carrying.ts';
import { isFree, NO_ROOM } from './stamps.ts';
import { COLOURS, cellOf, endCellsOf, type Stroke, slip, type Tool, tint } from './tool.ts';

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

/** In cells: a click this near a door means the door, and not the trap beside it. */
const ON_THE_LINE = 0.15;

/** The trap, lever or barrier that a drag moves, if it starts on no figure. */
function loadOf(draft: Draft, { points: [from], shift }: Stroke): ReturnType<typeof loadAt> {
  return shift || figureAt(draft, cellOf(from)) !== undefined ? undefined : loadAt(draft, from);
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
  const device = deviceAt(map, [x, y]);
  if (device && doorNear(map, point, ON_THE_LINE) < 0) selection.value = device;
  else if (light >= 0) selection.value = { kind: 'light', index: light };
  else if (door >= 0) selection.value = { kind: 'door', index: door };
  else
    selection.value =
      legend?.door || legend?.light ? { kind: 'cell', index: draft.board.cellAt([x, y]) } : NOTHING;
}

export const select: Tool = {
  name: 'Select',
  key: 'v',
  hint: 'Click a figure, trap, door or light to edit it. Drag a figure or a part of the lair to move it. Shift adds.',
  claims: (draft, stroke) =>
    stroke.shift ||
    figureAt(draft, cellOf(stroke.points[0])) !== undefined ||
    loadOf(draft, stroke) !== undefined,
  preview: (draft, stroke) => {
    if (samePoint(...endCellsOf(stroke))) return {};
    const load = loadOf(draft, stroke);
    if (load) return load.preview(stroke);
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
    const load = loadOf(draft, stroke);
    if (samePoint(by, [0, 0])) pick(draft, stroke.points[0], stroke.shift);
    else if (load) load.drop(stroke);
    else if (stroke.shift || names.length === 0) box.finish(draft, stroke);
    else if (fits) edit(moveFigures(draft.scenario, names, draft.places, by), { kind: 'figures', names });
    else slip(NO_ROOM);
  },
};
