import { Board } from '../board/board.ts';
import { type Cell, type Door, FLOOR, type Point } from '../board/layout.ts';
import { loner, pathIn, survey } from '../board/ruler.ts';
import { IMPASSABLE } from '../board/step-cost.ts';
import { generateMap } from '../maps/generate.ts';
import { Luck } from '../maps/luck.ts';
import type { Challenge, Terms } from '../record/terms.ts';
import type { Wits } from '../rules/terms.ts';
import type { FigureSpec, MapSpec, Scenario } from '../scenario/schema.ts';
import { layoutOf } from '../scenario/setup.ts';
import { soloTerms } from './terms.ts';
import { compass } from './words.ts';

const DAILY_DEPTH = 4;
const SACKS = 3;

interface Danger {
  readonly width: number;
  readonly height: number;
  readonly pack: {
    readonly name: string;
    readonly wits: Wits;
    readonly count: number;
    readonly move: number;
  };
  /** How far behind the pack starts, in points. */
  readonly lead: number;
  /** How many lie across the way out. */
  readonly sentries: number;
  readonly dark: boolean;
}

function dangerAt(depth: number): Danger {
  const [name, wits] =
    depth < 3
      ? (['Zombie', 'dim'] as const)
      : depth < 6
        ? (['Goblin', 'cunning'] as const)
        : (['Kobold', 'clever'] as const);
  return {
    width: Math.min(52, 32 + 2 * depth),
    height: Math.min(40, 24 + 2 * depth),
    pack: { name, wits, count: Math.min(24, 2 + depth), move: Math.min(12, 6 + Math.floor(depth / 3)) },
    lead: Math.max(10, 14 - Math.floor(depth / 3)),
    sentries: Math.min(4, Math.floor(depth / 4)),
    dark: depth >= 5 && depth % 2 === 1,
  };
}

/** The thief must never need a check to get out. */
const plainDoorsOnly = ({ kind, state, secret }: Door): number =>
  secret || kind !== 'door' || (state !== 'open' && state !== 'shut') ? IMPASSABLE : 0;

/** Keeps only the exit that leaves the longest run. */
function withOneExit(map: MapSpec): MapSpec {
  const board = new Board(layoutOf(map));
  const run = (exit: Cell): number =>
    survey(board, exit, 'alternating', loner(board, plainDoorsOnly)).halves.reduce(
      (most, halves) => (halves < Infinity ? Math.max(most, halves) : most),
      0,
    );
  const kept = board.exits.reduce((a, b) => (run(b) > run(a) ? b : a));
  let seen = 0;
  return { ...map, rows: map.rows.replaceAll('>', () => (board.exits[seen++] === kept ? '>' : '.')) };
}

interface Marks {
  readonly thief: Point;
  readonly pack: Point;
  /** The directions that the pack will come from, and that the exit lies in. */
  readonly behind: string;
  readonly ahead: string;
  readonly loot: Point[];
  readonly posts: Point[];
}

/** Where everyone starts: the thief on the longest way out, the pack behind her, and the loot off her way. */
function marksOn(board: Board, { lead, sentries }: Danger, luck: Luck): Marks {
  const from = (cell: Cell): ReturnType<typeof survey> =>
    survey(board, cell, 'alternating', loner(board, plainDoorsOnly));
  const fromExit = from(board.exits[0]);
  const out = (cell: Cell): number => fromExit.halves[cell];
  const floor = [...board.terrain.keys()].filter(
    (cell) =>
      board.terrain[cell] === FLOOR &&
      out(cell) < Infinity &&
      !board.doors.some((door) => door.cell === cell),
  );
  const pack = floor.reduce((a, b) => (out(b) > out(a) ? b : a));
  const way = pathIn(fromExit, pack).filter((cell) => floor.includes(cell));
  const thief = way.findLast((cell) => out(pack) - out(cell) >= 2 * lead) ?? way[0];
  const ways = from(thief);
  const fromThief = ways.halves;
  const back = pathIn(ways, pack);
  const detour = (cell: Cell): number => fromThief[cell] + out(cell) - out(thief);
  const ahead = luck.shuffled(floor.filter((cell) => cell !== thief && out(cell) < out(thief)));
  const loot: Cell[] = [];
  // Each sack lies farther off the way than the last.
  for (let sack = 0; sack < SACKS; sack++) {
    const free = ahead.filter((cell) => loot.every((other) => board.span(cell, other) > 9));
    const miss = (cell: Cell): number => Math.abs(detour(cell) - 2 - 6 * sack);
    if (free.length > 0) loot.push(free.reduce((a, b) => (miss(b) < miss(a) ? b : a)));
  }
  const posts = ahead.filter(
    (cell) => fromThief[cell] > 40 && out(cell) > 12 && detour(cell) > 8 && !loot.includes(cell),
  );
  const points = (cells: Cell[]): Point[] => cells.map((cell) => board.pointOf(cell));
  return {
    thief: board.pointOf(thief),
    pack: board.pointOf(pack),
    behind: compass(board, thief, back[Math.min(1, back.length - 1)]),
    ahead: compass(board, thief, board.exits[0]),
    loot: points(loot),
    posts: points(posts.slice(0, sentries)),
  };
}

function dungeonTerms(seed: string, depth: number, challenge: Challenge): Terms {
  const danger = dangerAt(depth);
  const { width, height, dark } = danger;
  const { wits, ...pack } = danger.pack;
  const { name, map: dug } = generateMap({ kind: depth % 3 === 0 ? 'caves' : 'rooms', width, height, seed });
  const map = withOneExit(dug);
  const marks = marksOn(new Board(layoutOf(map)), danger, new Luck(seed, 'delving'));
  const foe = { ...pack, greedy: wits !== 'dim', darkvision: dark ? 30 : 0 };
  const thief: FigureSpec = {
    name: 'Thief',
    at: [...marks.thief],
    move: 9,
    sneak: 4,
    hide: 4,
    listen: 3,
    pick: 3,
    force: 3,
    spikes: 1,
    lures: 1,
    obstacles: 1,
    light: dark ? 30 : 0,
  };
  const sentries = marks.posts.map(
    (at, i): FigureSpec => ({ ...foe, name: `Sentry ${i + 1}`, icon: pack.name, count: 1, at: [...at] }),
  );
  const scenario: Scenario = {
    hotfoot: 1,
    name,
    notes: `${pack.count} ${wits} ${pack.name.toLowerCase()}s of rate ${pack.move} are coming from the ${marks.behind}${sentries.length > 0 ? ', and more are somewhere ahead' : ''}. The way out is the flag, to the ${marks.ahead}.`,
    map: { ...map, light: dark ? 'dark' : 'lit' },
    groups: [
      { name: 'You', side: 'party', plan: 'flee', figures: [thief] },
      {
        name: `${pack.name}s`,
        side: 'foes',
        plan: 'pursue',
        wits,
        lastSeen: thief.at,
        figures: [{ ...foe, at: [...marks.pack] }],
      },
      ...(sentries.length > 0
        ? [{ name: 'Sentries', side: 'foes', plan: 'pursue', wits, figures: sentries } as const]
        : []),
    ],
  };
  return { ...soloTerms(scenario, seed, 'party'), loot: marks.loot, challenge };
}

/** One floor of a delve that goes on until the thief is caught. `banked` is the score from the floors above. */
export function endlessTerms(delve: string, depth = 1, banked = 0): Terms {
  return dungeonTerms(`${delve}-${depth}`, depth, { kind: 'endless', delve, depth, banked });
}

/** The same dungeon and the same dice for everyone on that day, which is written 2031-04-09. */
export function dailyTerms(day: string): Terms {
  return dungeonTerms(`daily-${day}`, DAILY_DEPTH, { kind: 'daily', day });
}
