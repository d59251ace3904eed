import { signal } from '@preact/signals';
import { type Point, samePoint } from '../../../board/layout.ts';
import { flipRegion, regionAt } from '../../../maps/regions.ts';
import type { DoorSpec } from '../../../scenario/schema.ts';
import type { Overlay } from '../../../view/overlay.ts';
import { type Draft, edit, NOTHING } from '../draft.ts';
import { cellsInBox, type Pair, paint } from '../edits/ground.ts';
import { addDoor, addWall, doorwayNear, edgeNear, snap, toggleLight } from '../edits/walls.ts';
import {
  COLOURS,
  cellOf,
  cellsOf,
  endCellsOf,
  endsOf,
  fromCorner,
  type Stroke,
  type Tool,
  tint,
} from './tool.ts';

function brush(name: string, key: string | undefined, symbol: string, what: string): Tool {
  const covered = (stroke: Stroke): Pair[] =>
    stroke.shift ? cellsInBox(...endCellsOf(stroke)) : cellsOf(stroke);
  return {
    name,
    key,
    hint: `Drag to paint ${what}. Shift fills a box.`,
    preview: (draft, stroke) => tint(draft, covered(stroke)),
    finish: ({ scenario }, stroke) => edit(paint(scenario, covered(stroke), symbol)),
  };
}

const room: Tool = {
  name: 'Room',
  key: 'm',
  hint: 'Drag from one corner of the room to the other.',
  spans: 'once',
  preview: (draft, stroke) => {
    const [from, to] = endCellsOf(stroke);
    const [across, down] = [0, 1].map((axis) => (Math.abs(to[axis] - from[axis]) + 1) * draft.board.cellFeet);
    const labels = samePoint(from, to) ? [] : [{ at: to, text: `${across} × ${down} ft` }];
    return { ...tint(draft, cellsInBox(from, to)), labels };
  },
  finish: ({ scenario }, stroke) => edit(paint(scenario, cellsInBox(...endCellsOf(stroke)), '.')),
};

export function lineOf({ scenario, board }: Draft, stroke: Stroke): DoorSpec['line'] {
  const [from, to] = endsOf(stroke).map(([x, y]): Pair => {
    const held: Pair = [Math.max(0, Math.min(board.width, x)), Math.max(0, Math.min(board.height, y))];
    return stroke.alt ? [Number(held[0].toFixed(3)), Number(held[1].toFixed(3))] : snap(scenario.map, held);
  });
  return [...from, ...to];
}

export function drawn([x1, y1, x2, y2]: DoorSpec['line']): Overlay {
  const points = [fromCorner([x1, y1]), fromCorner([x2, y2])];
  return {
    paths: [{ points, colour: COLOURS.accent }],
    markers: points.map((at) => ({ at, shape: 'dot', colour: COLOURS.accent })),
  };
}

export const wall: Tool = {
  name: 'Wall',
  key: 'w',
  hint: 'Drag a wall, or click from corner to corner and click the last one again. Alt stops the snapping.',
  spans: 'chain',
  onCorners: true,
  preview: (draft, stroke) => drawn(lineOf(draft, stroke)),
  finish: (draft, stroke) => {
    const [x1, y1, x2, y2] = lineOf(draft, stroke);
    edit(addWall(draft.scenario, [x1, y1], [x2, y2]));
  },
};

/** Those without a symbol cannot fill a cell. */
export const DOOR_MAKES: Readonly<Record<string, Omit<DoorSpec, 'line'> & { symbol?: string }>> = {
  Shut: { symbol: '+' },
  Open: { symbol: "'", state: 'open' },
  Stuck: { symbol: '!', state: 'stuck' },
  Locked: { symbol: 'L', state: 'locked' },
  Spiked: { state: 'spiked' },
  Secret: { symbol: 'S', secret: true },
  Portcullis: { symbol: '=', kind: 'portcullis' },
  'Raised portcullis': { symbol: '^', kind: 'portcullis', state: 'open' },
  Window: { kind: 'window' },
};

export const doorMake = signal('Shut');

/** The line for a door, or undefined if it is to fill the cell. */
function doorLine(draft: Draft, stroke: Stroke): DoorSpec['line'] | undefined {
  const [from, to] = endsOf(stroke);
  const line = lineOf(draft, stroke);
  if (Math.hypot(line[2] - line[0], line[3] - line[1]) >= 0.7 && !samePoint(from, to)) return line;
  return (
    doorwayNear(draft.scenario.map, from) ?? (DOOR_MAKES[doorMake.value].symbol ? undefined : edgeNear(from))
  );
}

export const door: Tool = {
  name: 'Door',
  key: 'd',
  hint: 'Click a passage or a free wall, or drag a line across a gap.',
  preview: (draft, stroke) => {
    const line = doorLine(draft, stroke);
    return line ? drawn(line) : tint(draft, [cellOf(stroke.points[0])]);
  },
  finish: (draft, stroke) => {
    const { symbol = '+', ...make } = DOOR_MAKES[doorMake.value];
    const line = doorLine(draft, stroke);
    const { scenario } = draft;
    edit(
      line ? addDoor(scenario, { line, ...make }) : paint(scenario, [cellOf(stroke.points[0])], symbol),
      NOTHING,
    );
  },
};

const light: Tool = {
  name: 'Light',
  key: 'l',
  hint: 'Click to set a torch, or to take one away. Lights matter on a dark map.',
  claims: () => false,
  finish: ({ scenario, board }, stroke) => {
    const [at] = endCellsOf(stroke);
    if (board.cellAt(at) < 0) return;
    const next =
      board.layout.rows[at[1]][at[0]] === '*' ? paint(scenario, [at], '.') : toggleLight(scenario, at);
    const lights = next.map.lights ?? [];
    const index = lights.findIndex((each) => samePoint(each.at, at));
    edit(next, index < 0 ? NOTHING : { kind: 'light', index });
  },
};

let hovered: { draft: Draft; cells: readonly Point[] } | undefined;

/** Finding a region compiles the map afresh, so the last one is kept while the pointer stays in it. */
function regionUnder(draft: Draft, at: Point): readonly Point[] {
  if (draft.board.cellAt(at) < 0) return [];
  if (hovered?.draft !== draft || !hovered.cells.some((cell) => samePoint(cell, at))) {
    hovered = { draft, cells: regionAt(draft.scenario.map, at)?.cells ?? [] };
  }
  return hovered.cells;
}

export const flip: Tool = {
  name: 'Flip region',
  key: 'f',
  hint: 'Click a walled region to turn it from rock to floor, or from floor to rock.',
  claims: () => false,
  preview: (draft, stroke) => tint(draft, regionUnder(draft, cellOf(stroke.points[0]))),
  finish: ({ scenario }, stroke) => {
    const map = flipRegion(scenario.map, cellOf(stroke.points[0]));
    if (map !== scenario.map) edit({ ...scenario, map });
  },
};

export const MAP_TOOLS: readonly Tool[] = [
  room,
  brush('Passage', 'a', '.', 'floor'),
  brush('Rock', 'k', '#', 'solid rock'),
  flip,
  wall,
  door,
  light,
  brush('Exit', 'x', '>', 'a way out'),
  brush('Hiding spot', 'h', 'h', 'hiding spots'),
  brush('Rough', 'u', ',', 'rough ground, which costs double'),
  brush('Shallows', undefined, ';', 'shallow water, which costs double and holds no scent'),
  brush('Crowd', undefined, '&', 'a crowd, which costs double and hides whoever is deep in it'),
  brush('Chasm', 'c', '~', 'a chasm or deep water'),
];
