import { BARRIERS, type DoorKind } from '../board/barriers.ts';
import type { Board } from '../board/board.ts';
import type { Cell, Door } from '../board/layout.ts';
import type { Effects } from '../rules/lair.ts';
import type { Setup } from '../scenario/setup.ts';

/** A barrier that is more than a plain door, with all the leaves or lengths of it that touch. */
export interface Defence {
  /** Such as "slit" or "locked door". */
  readonly name: string;
  readonly kind: DoorKind;
  readonly doors: readonly Door[];
}

/** No imported map has these, so the GM put them there. */
const HAND_MADE: readonly DoorKind[] = ['slit', 'crawlway', 'curtain', 'low-wall'];

/** Null for a plain door. */
function nameOf({ kind, state, secret, cover }: Door): string | null {
  if (kind !== 'door') return BARRIERS[kind].name;
  if (secret) return 'secret door';
  if (state !== 'open' && state !== 'shut') return `${state} door`;
  return cover ? 'door with cover' : null;
}

/** Two doors touch if they share one of these. */
function jointsOf({ xs, ys }: Board, { cell, line }: Door): string[] {
  if (line) return [`${line[0]} ${line[1]}`, `${line[2]} ${line[3]}`];
  const [x, y] = [xs[cell], ys[cell]];
  return [`|${x} ${y}`, `|${x + 1} ${y}`, `-${x} ${y}`, `-${x} ${y + 1}`];
}

function joinedUp(board: Board): Defence[] {
  const keysOf = (door: Door): string[] =>
    jointsOf(board, door).map((joint) => `${nameOf(door)} ${door.state} ${door.cover} ${joint}`);
  const meeting = new Map<string, Door[]>();
  for (const door of board.doors)
    for (const key of keysOf(door)) meeting.set(key, [...(meeting.get(key) ?? []), door]);
  const met = new Set<Door>();
  return board.doors.flatMap((first) => {
    const name = nameOf(first);
    if (name === null || met.has(first)) return [];
    const doors = new Set([first]);
    for (const door of doors) {
      met.add(door);
      for (const key of keysOf(door)) for (const other of meeting.get(key) ?? []) doors.add(other);
    }
    return { name, kind: first.kind, doors: [...doors] };
  });
}

/** The cell by which it is known: its own, or for a slit on a line, the one behind it. */
export function placeOf({ doors: [door] }: Defence, { lair }: Setup): Cell {
  const behind = door.line && [...lair.loopholes].find(([, slits]) => slits.includes(door));
  return behind ? behind[0] : door.cell;
}

/** Every cell that the scenario puts someone or something in, or sends someone to. */
export function cellsInUse({ groups, lair }: Setup): Cell[] {
  return [
    ...groups.flatMap(({ members, route, triggers, lastSeen, standing }) => [
      ...members.flatMap(({ start, post }) => [start, post]),
      ...route,
      ...triggers,
      lastSeen,
      ...standing.flatMap(({ when, task }) =>
        [when, task].flatMap((part) => ('cells' in part ? part.cells : [])),
      ),
    ]),
    ...lair.traps.flatMap(({ cells, area }) => [...cells, ...(area ?? [])]),
    ...lair.levers.flatMap(({ cell, area }) => [cell, ...(area ?? [])]),
  ].filter((cell) => cell >= 0);
}

/**
 * Those of a lair, or that a trap or lever works, and then a few of the rest: the nearest to the action. An imported
 * map may have hundreds of windows and locked doors.
 */
export function defencesOf(
  setup: Setup,
  mostOwn: number,
  mostOthers: number,
): { chosen: Defence[]; leftOut: number } {
  const { board, lair } = setup;
  const leavesOf = ({ effects }: { effects: Effects }): readonly number[] => effects.door?.leaves ?? [];
  const worked = new Set([...lair.traps, ...lair.levers].flatMap(leavesOf));
  const isOwn = ({ kind, doors }: Defence): boolean =>
    HAND_MADE.includes(kind) || doors.some(({ id, cover }) => worked.has(id) || cover !== undefined);
  const used = [...new Set(cellsInUse(setup))];
  const all = joinedUp(board);
  const nearestFirst = all
    .map((defence) => ({
      defence,
      away: used.reduce((least, cell) => Math.min(least, board.span(cell, defence.doors[0].cell)), Infinity),
    }))
    .sort((a, b) => a.away - b.away)
    .map(({ defence }) => defence);
  const chosen = new Set([
    ...nearestFirst.filter(isOwn).slice(0, mostOwn),
    ...nearestFirst.filter((each) => !isOwn(each)).slice(0, mostOthers),
  ]);
  return { chosen: all.filter((each) => chosen.has(each)), leftOut: all.length - chosen.size };
}
