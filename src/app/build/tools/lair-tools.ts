import { BARRIERS, type DoorKind } from '../../../board/barriers.ts';
import { type Point, ROCK, samePoint } from '../../../board/layout.ts';
import { capitalised } from '../../../rules/wording.ts';
import type { TrapSpec } from '../../../scenario/lair-schema.ts';
import type { DoorSpec, Scenario } from '../../../scenario/schema.ts';
import { TRAPS } from '../armoury.ts';
import { type Draft, edit, type Selection, selection } from '../draft.ts';
import { addDevice, type Device, deviceAt, devicesOf } from '../edits/devices.ts';
import { cellsInBox, type Pair, paint } from '../edits/ground.ts';
import { cellsSpec } from '../edits/lair-cells.ts';
import { linkTo, middleOf, nearestDoor, withPortcullisFor } from '../edits/links.ts';
import { AIM, cutHole, digCrawlway, isHole, symbolFor } from '../edits/openings.ts';
import { addDoor, doorwayNear, edgeNear } from '../edits/walls.ts';
import { drawn, lineOf } from './map-tools.ts';
import {
  COLOURS,
  canStand,
  cellOf,
  cellsOf,
  endCellsOf,
  fromCorner,
  NO_FLOOR,
  type Stroke,
  slip,
  type Tool,
  tint,
} from './tool.ts';

/** The floor under a stroke, or with Shift in its box. */
export function floorUnder(draft: Draft, stroke: Stroke): Pair[] {
  const cells = stroke.shift ? cellsInBox(...endCellsOf(stroke)) : cellsOf(stroke);
  return cells.filter((at) => canStand(draft, at));
}

function place(scenario: Scenario, kind: Device['kind'], spec: TrapSpec): void {
  edit(addDevice(scenario, kind, spec), { kind, index: devicesOf(scenario.map, kind).length });
}

/** A click on one that is there already selects it, and does not hide a second under it. */
function selectsOld({ scenario }: Draft, stroke: Stroke, kind: Device['kind']): boolean {
  const [from, to] = endCellsOf(stroke);
  const old = samePoint(from, to) ? deviceAt(scenario.map, from) : undefined;
  if (old?.kind === kind) selection.value = old;
  return old?.kind === kind;
}

function trapStamp(name: keyof typeof TRAPS, does: string): Tool {
  return {
    name,
    hint: `${does} Click a cell, or drag for a trap of several.`,
    preview: (draft, stroke) => tint(draft, floorUnder(draft, stroke), COLOURS.foes),
    finish: (draft, stroke) => {
      const cells = floorUnder(draft, stroke);
      const at = cellsSpec(cells);
      if (selectsOld(draft, stroke, 'trap')) return;
      if (!at) slip(NO_FLOOR);
      else if (name !== 'Portcullis') place(draft.scenario, 'trap', { name, at, ...TRAPS[name] });
      else {
        const entrance = draft.setup.groups.find(({ side }) => side === 'party')?.members[0].start;
        const gated = withPortcullisFor(draft.scenario, draft.board, cells[0], entrance);
        if (gated)
          place(gated.scenario, 'trap', { name: 'Falling portcullis', at, ...TRAPS[name], door: gated.link });
        else slip('There is no passage near enough for a portcullis. Hang one with the Door tool first.');
      }
    },
  };
}

const lever: Tool = {
  name: 'Lever',
  hint: 'Click a cell: it works the nearest door or portcullis. Or drag from the cell to the door.',
  preview: ({ board }, { points }) => {
    const door = nearestDoor(board, points[points.length - 1]);
    const at = cellOf(points[0]);
    return {
      markers: [{ at, shape: 'ring', colour: COLOURS.accent }],
      paths: door && [
        { points: [at, fromCorner(middleOf(board, door))], colour: COLOURS.accent, dashed: true },
      ],
    };
  },
  finish: (draft, stroke) => {
    const [at] = endCellsOf(stroke);
    const door = nearestDoor(draft.board, stroke.points[stroke.points.length - 1]);
    if (selectsOld(draft, stroke, 'lever')) return;
    if (!canStand(draft, at)) slip(NO_FLOOR);
    else if (door) place(draft.scenario, 'lever', { name: 'Lever', at, door: linkTo(draft.board, door) });
    else {
      place(draft.scenario, 'lever', { name: 'Lever', at, noise: 'loud' });
      slip('The map has no door for it to work, so it rings a bell. Give it other effects under Details.');
    }
  },
};

/** A scenario with one more barrier, and how to select that. */
interface Stamped {
  readonly scenario: Scenario;
  readonly chosen: Selection;
}

/** Undefined if it is to fill the cell. */
function lineFor({ scenario }: Draft, point: Point, kind: DoorKind): DoorSpec['line'] | undefined {
  return doorwayNear(scenario.map, point, AIM) ?? (symbolFor(kind) ? undefined : edgeNear(point));
}

/** One click's barrier: in the wall at a point, or else in its cell. A string says why there can be none. */
export function barrierAt(draft: Draft, point: Point, make: Omit<DoorSpec, 'line'>): Stamped | string {
  const { scenario, board } = draft;
  const { kind = 'door' } = make;
  const at = cellOf(point);
  const line = lineFor(draft, point, kind);
  const inWall = line !== undefined || board.terrain[board.cellAt(at)] === ROCK;
  if (board.cellAt(at) < 0 && !line) return 'That is off the map.';
  const next =
    isHole(kind) && inWall
      ? cutHole(scenario, board, point, make)
      : line
        ? addDoor(scenario, { ...make, line })
        : paint(scenario, [at], symbolFor(kind) ?? '.');
  if (!next) return `A ${BARRIERS[kind].name} needs a wall with floor on both sides, or a passage.`;
  const index = (next.map.doors?.length ?? 0) - 1;
  return {
    scenario: next,
    chosen: line ? { kind: 'door', index } : { kind: 'cell', index: board.cellAt(at) },
  };
}

function barrierStamp(kind: DoorKind, hint: string): Tool {
  const isDrag = (stroke: Stroke): boolean => {
    const [[x1, y1], [x2, y2]] = [stroke.points[0], stroke.points[stroke.points.length - 1]];
    return kind !== 'slit' && Math.hypot(x2 - x1, y2 - y1) >= 0.7;
  };
  /** A crawlway is dug through rock, cell by cell. The others are drawn across the floor. */
  const dug = ({ board }: Draft, stroke: Stroke): Pair[] =>
    kind === 'crawlway' ? cellsOf(stroke).filter((at) => board.terrain[board.cellAt(at)] === ROCK) : [];
  return {
    name: capitalised(BARRIERS[kind].name),
    hint,
    preview: (draft, stroke) => {
      if (isDrag(stroke))
        return kind === 'crawlway' ? tint(draft, dug(draft, stroke)) : drawn(lineOf(draft, stroke));
      const line = lineFor(draft, stroke.points[0], kind);
      return line ? drawn(line) : tint(draft, [cellOf(stroke.points[0])]);
    },
    finish: (draft, stroke) => {
      const { scenario, board } = draft;
      if (!isDrag(stroke)) {
        const stamped = barrierAt(draft, stroke.points[0], { kind });
        if (typeof stamped === 'string') slip(stamped);
        else edit(stamped.scenario, stamped.chosen);
      } else if (kind === 'crawlway') {
        const cells = dug(draft, stroke);
        if (cells.length === 0) slip('Drag through rock, or click a wall.');
        else
          edit(digCrawlway(scenario, cellsOf(stroke), cells), {
            kind: 'cell',
            index: board.cellAt(cells[0]),
          });
      } else {
        const next = addDoor(scenario, { line: lineOf(draft, stroke), kind });
        edit(next, { kind: 'door', index: (next.map.doors?.length ?? 0) - 1 });
      }
    },
  };
}

export const LAIR_TOOLS: readonly Tool[] = [
  trapStamp('Pit', 'It wounds, and holds whoever falls in.'),
  trapStamp('Net', 'It holds whoever does not leap clear.'),
  trapStamp('Alarm', 'It makes a loud noise.'),
  trapStamp('Oil', 'It sets its cells burning.'),
  trapStamp('Portcullis', 'A plate that drops a portcullis behind whoever treads on it.'),
  lever,
  barrierStamp('slit', 'Click a wall with floor on both sides. Then stamp or post an archer behind it.'),
  barrierStamp('crawlway', 'Click a wall, or drag a tunnel through rock. Only small figures pass.'),
  barrierStamp(
    'curtain',
    'Click a passage or a wall, or drag a line. It stops sight and light, but not steps.',
  ),
  barrierStamp('low-wall', 'Click a cell or a wall, or drag a line. It stops steps, and gives cover.'),
  barrierStamp(
    'hedge',
    'Click an edge of a cell, or drag a line. It stops steps, and sight crosses only one.',
  ),
];
