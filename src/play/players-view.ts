import { type DoorKind, swings } from '../board/barriers.ts';
import type { Board } from '../board/board.ts';
import {
  type Cell,
  type Door,
  DX,
  DY,
  type Layout,
  LEGEND,
  PLAIN_DOOR,
  ROCK,
  type Segment,
} from '../board/layout.ts';
import type { GameEvent } from '../knowledge/events.ts';
import { UNKNOWN, type View } from '../knowledge/view.ts';
import type { Game } from './game.ts';

/** All that the players' window is sent. Its map is drawn afresh from what the party has seen. */
export interface PlayersView {
  readonly layout: Layout;
  readonly view: View;
  readonly events: readonly GameEvent[];
}

/** Whether a point of the map lies in or on the edge of a known cell, or nearly. */
function isByKnown(board: Board, { ground }: View, x: number, y: number): boolean {
  return [-0.55, 0.55].some((dx) =>
    [-0.55, 0.55].some((dy) => ground[board.cellAt([Math.floor(x + dx), Math.floor(y + dy)])] > UNKNOWN),
  );
}

function bordersKnown(board: Board, { ground }: View, door: Door): boolean {
  const [x, y] = board.pointOf(door.cell);
  return (
    !swings(door) && [0, 1, 2, 3].some((way) => ground[board.cellAt([x + DX[way], y + DY[way]])] > UNKNOWN)
  );
}

/** The plainest character for a kind, which tells nothing of a lock or a secret. */
function signOf(kind: DoorKind): string {
  return Object.keys(LEGEND).find((sign) => LEGEND[sign].door?.kind === kind) ?? '+';
}

/** A lever's number would tell how many others there are. */
function seenLair(board: Board, { lair, ground }: View): View['lair'] {
  return {
    ...lair,
    levers: lair.levers.map((lever, id) => ({ ...lever, id })),
    doused: lair.doused.filter((at) => ground[board.cellAt(at)] > UNKNOWN),
  };
}

function seenDoors(board: Board, view: View): Door[] {
  const seen = new Set<Door>();
  view.ground.forEach((level, cell) => {
    if (level !== UNKNOWN) for (const door of board.steps.doorsBeside(cell)) seen.add(door);
  });
  return board.doors.filter((door) => {
    if (view.doors[door.id] === null) return false;
    if (!door.line)
      return seen.has(door) || view.ground[door.cell] > UNKNOWN || bordersKnown(board, view, door);
    // No step is ever barred by the rest, so no cell has them at hand.
    if (swings(door) || door.kind === 'crawlway') return seen.has(door);
    return isByKnown(board, view, (door.line[0] + door.line[2]) / 2, (door.line[1] + door.line[3]) / 2);
  });
}

/** All unseen ground is written as bare floor, whatever it is. Only rock that bounds known ground is rock. */
function seenRows(board: Board, view: View, doors: readonly Door[]): string[] {
  const unfound = new Set(
    board.doors.filter((door) => !door.line && view.doors[door.id] === null).map(({ cell }) => cell),
  );
  const isRock = (cell: Cell): boolean => cell < 0 || board.terrain[cell] === ROCK || unfound.has(cell);
  const rows = Array.from({ length: board.height }, () => Array<string>(board.width).fill('.'));
  view.ground.forEach((level, cell) => {
    if (level === UNKNOWN) return;
    const [x, y] = board.pointOf(cell);
    const sign = board.layout.rows[y][x];
    rows[y][x] = LEGEND[sign].door ? '.' : sign;
    DX.forEach((dx, way) => {
      const next = board.cellAt([x + dx, y + DY[way]]);
      if (next < 0 || view.ground[next] !== UNKNOWN) return;
      const behindCorner =
        way >= 4 && isRock(board.cellAt([x + dx, y])) && isRock(board.cellAt([x, y + DY[way]]));
      if (isRock(next) || behindCorner) rows[y + DY[way]][x + dx] = '#';
    });
  });
  for (const { cell, line, kind } of doors) if (!line) rows[board.ys[cell]][board.xs[cell]] = signOf(kind);
  return rows.map((row) => row.join(''));
}

/** Walls are cut into pieces of a cell or less, so that none runs on into the unknown. An unfound door is among them. */
function seenWalls(board: Board, view: View): Segment[] {
  const unfound = board.doors.flatMap(({ id, line }) => (line && view.doors[id] === null ? [line] : []));
  const pieces = [...board.walls, ...unfound].flatMap(([x1, y1, x2, y2]) => {
    const count = Math.ceil(Math.hypot(x2 - x1, y2 - y1));
    const along = (part: number): [number, number] => [
      x1 + ((x2 - x1) * part) / count,
      y1 + ((y2 - y1) * part) / count,
    ];
    return Array.from({ length: count }, (_, i) => i)
      .filter((i) => isByKnown(board, view, ...along(i + 0.5)))
      .map((i): Segment => {
        const [a, b] = [along(i), along(i + 1)].sort((p, q) => p[0] - q[0] || p[1] - q[1]);
        return [...a, ...b];
      });
  });
  return pieces.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3]);
}

/** Whose half it is would tell that something unseen is moving, so the window stays at the last thing that it saw. */
function untilLastNews(events: readonly GameEvent[]): readonly GameEvent[] {
  return events.slice(0, events.findLastIndex((event) => event.type !== 'turn') + 1);
}

export function playersViewOf({ encounter, setup: { board } }: Game): PlayersView {
  const view = encounter.view('party');
  const doors = seenDoors(board, view);
  const numbers = new Map(doors.map((door, number) => [door.id, number]));
  const known = new Set([...view.figures, ...view.ghosts].map(({ name }) => name));
  const events = untilLastNews(encounter.events('party')).flatMap((event): GameEvent[] => {
    if (event.type === 'end') {
      const met = (names: string[]): string[] => names.filter((name) => known.has(name));
      return [
        { ...event, caught: met(event.caught), escaped: met(event.escaped), eluded: met(event.eluded) },
      ];
    }
    if (event.type !== 'door') return [event];
    const door = numbers.get(event.door);
    return door === undefined ? [] : [{ ...event, door }];
  });
  return {
    layout: {
      rows: seenRows(board, view, doors),
      cellFeet: board.cellFeet,
      sightFeet: board.sightFeet,
      dark: board.dark,
      walls: seenWalls(board, view),
      doors: doors.flatMap(({ line, kind }) => (line ? [{ ...PLAIN_DOOR, kind, line }] : [])),
      lights: board.layout.lights.filter(({ at }) => view.ground[board.cellAt(at)] > UNKNOWN),
    },
    view: {
      ...view,
      round: events.at(-1)?.round ?? 0,
      turn: null,
      quarry: 'party',
      figures: view.figures.map((figure) => ({
        ...figure,
        group: figure.side === 'foes' ? 'Foes' : figure.group,
        card: figure.card && { ...figure.card, mayMove: false, pointsLeft: null },
      })),
      doors: doors.map(({ id }) => view.doors[id]),
      lair: seenLair(board, view),
      belief: null,
    },
    events,
  };
}
