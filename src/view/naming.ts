import { BARRIERS } from '../board/barriers.ts';
import type { Board } from '../board/board.ts';
import { type Door, type Point, samePoint } from '../board/layout.ts';
import { UNKNOWN, type View } from '../knowledge/view.ts';
import { capitalised } from '../rules/wording.ts';

/** A pointer this near a barrier on a line, in cells, is on it. */
const NEAR = 0.3;

const GLOSSES: Partial<Record<Door['kind'], string>> = {
  crawlway: 'for the small only',
  curtain: 'stops sight and light',
};

function isOn(board: Board, { cell, line }: Door, [x, y]: Point): boolean {
  if (!line) return cell === board.cellAt([Math.floor(x), Math.floor(y)]);
  const [x1, y1, x2, y2] = line;
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x1 + along * dx - x, y1 + along * dy - y) < NEAR;
}

function barrierName({ kind, id }: Door, { doors }: View): string {
  const gloss = kind === 'portcullis' ? (doors[id] === 'open' ? 'raised' : 'down') : GLOSSES[kind];
  return capitalised(BARRIERS[kind].name) + (gloss ? `: ${gloss}` : '');
}

/** What a view has of a lair at a place on the board, in which a cell's corner is whole. Plain doors need no naming. */
export function namesAt(board: Board, view: View, place: Point): string[] {
  const at: Point = [Math.floor(place[0]), Math.floor(place[1])];
  if ((view.ground[board.cellAt(at)] ?? UNKNOWN) === UNKNOWN) return [];
  const { traps, levers, fires, doused } = view.lair;
  const here = (cell: Point): boolean => samePoint(cell, at);
  return [
    ...traps
      .filter(({ cells }) => cells.some(here))
      .map(({ name, spent }) => `${name}: a trap, ${spent ? 'spent' : 'set'}`),
    ...levers
      .filter((lever) => here(lever.at))
      .map(({ name, pulled }) => `${name}: a lever${pulled ? ', pulled' : ''}`),
    ...(fires.some(here) ? ['Fire'] : []),
    ...(doused.some(here) ? ['A dead light'] : []),
    ...board.doors
      .filter((door) => door.kind !== 'door' && view.doors[door.id] !== null && isOn(board, door, place))
      .map((door) => barrierName(door, view)),
  ];
}
