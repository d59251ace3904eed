import { sum } from '../dice/dice.ts';
import { FEET_PER_POINT, readRate } from '../dice/notation.ts';
import { DEFAULT_MORALE } from '../rules/morale.ts';
import { quoted, stemOf } from '../rules/wording.ts';
import { CHASE_LIMITS, ChaseRefusal } from './refusal.ts';

/** A player's character, a non-player character with levels, or one without. */
export const RANKS = ['player', 'levelled', 'unlevelled'] as const;
export type Rank = (typeof RANKS)[number];

/** Anyone in a chase. Only the name and rate of a pursuer matter. */
export interface Runner {
  readonly name: string;
  /** Movement points, after encumbrance and exhaustion. */
  readonly rate: number;
  /** The points that shedding gear would give back. */
  readonly gear: number;
  readonly rank: Rank;
  readonly hide: number;
  readonly constitution: number;
  readonly morale: number;
  readonly slots: number;
  /** What is in each slot, from the first. Empty if the GM listed nothing. */
  readonly inventory: readonly string[];
}

const UNBURDENED_RATE = 12;
const USUAL_GEAR = 3;

export function runner(name: string, rate: number, stated: Partial<Runner> = {}): Runner {
  return {
    name,
    rate,
    gear: Math.max(0, Math.min(USUAL_GEAR, Math.floor(UNBURDENED_RATE - rate))),
    rank: 'player',
    hide: 2,
    constitution: 10,
    morale: DEFAULT_MORALE,
    slots: 10,
    inventory: [],
    ...stated,
  };
}

export function slowestRate(runners: readonly Runner[]): number {
  return Math.min(...runners.map(({ rate }) => rate));
}

export function fastestRate(runners: readonly Runner[]): number {
  return Math.max(...runners.map(({ rate }) => rate));
}

export function kindOf({ name }: Runner): string {
  return stemOf(name);
}

function kindAndRate(one: Runner): string {
  return `${one.rate} ${kindOf(one)}`;
}

/** Those who are alike together, in order of first appearance. */
export function packsOf(runners: readonly Runner[], likeness = kindAndRate): Runner[][] {
  const packs = new Map<string, Runner[]>();
  for (const one of runners) {
    const key = likeness(one);
    packs.set(key, [...(packs.get(key) ?? []), one]);
  }
  return [...packs.values()];
}

export type Role = 'quarry' | 'pursuers';

const NAMELESS: Record<Role, string> = { quarry: 'Fugitive', pursuers: 'Pursuer' };
const SPEED = String.raw`-?\d+(?:\.\d+)?(?: ?(?:ft\.?|feet|foot|m|['′’]{1,2}|["″”]))?(?: ?\(\d+ ?(?:ft\.?|['′’])?\))?`;
const ENTRY = new RegExp(String.raw`^(?:(.*?\p{L}.*?)[ :]+)??(${SPEED})(?: ?[x×*] ?(-?\d+))?$`, 'iu');
const LONGEST_ENTRY = 250;

export function checkRate(rate: number, whose: string): void {
  if (!(rate >= 0)) throw new ChaseRefusal(`${whose}: a speed must be a number, 0 or more.`);
  if (rate > CHASE_LIMITS.rate) {
    const feet = CHASE_LIMITS.rate * FEET_PER_POINT;
    throw new ChaseRefusal(`${whose}: a rate can be at most ${CHASE_LIMITS.rate} (${feet}ft).`);
  }
}

export function checkNumbers(count: number, role: Role): void {
  if (count === 0) {
    const lack =
      role === 'quarry' ? 'The quarry is empty: nobody flees' : 'The pursuers are empty: nobody chases';
    throw new ChaseRefusal(`${lack}. Give that side at least one figure.`);
  }
  if (count > CHASE_LIMITS.runners) {
    throw new ChaseRefusal(
      `The ${role} number ${count}, and a side can have at most ${CHASE_LIMITS.runners}.`,
    );
  }
}

/** So many of one kind. Without a name they are plain fugitives or pursuers. */
export interface Kind {
  readonly name: string;
  readonly rate: number;
  readonly count: number;
  /** What they were called on a map. Any beyond these are numbered on from them. */
  readonly names?: readonly string[];
  readonly stated?: Partial<Runner>;
}

/** Reads a rate, or a speed from a book such as `30ft`. */
export function readSpeed(typed: string, whose: string): number {
  const rate = readRate(typed);
  if (rate === undefined)
    throw new ChaseRefusal(`${whose}: a speed is a rate such as 9, or feet such as 30ft.`);
  checkRate(rate, whose);
  return rate;
}

/** The runners of each kind, numbered wherever they would share a name. */
export function muster(kinds: readonly Kind[], role: Role): Runner[][] {
  checkNumbers(sum(kinds.map(({ count }) => count)), role);
  const own = kinds.map(({ names = [], count }) => names.slice(0, count));
  const reserved = new Set(own.flat());
  const taken = new Set<string>();
  return kinds.map(({ name, rate, count, stated }, kind) => {
    const alone = sum(kinds.map((other) => (other.name === name ? other.count : 0))) === 1;
    const numbered = (number: number): string => `${name || NAMELESS[role]}${number ? ` ${number}` : ''}`;
    let number = alone ? 0 : 1 + Math.max(0, ...own[kind].map((one) => Number(one.slice(name.length)) || 0));
    const unused = (): string => {
      while (taken.has(numbered(number)) || reserved.has(numbered(number))) number++;
      return numbered(number);
    };
    return Array.from({ length: count }, (_, i) => {
      const known = own[kind].at(i);
      const called = known === undefined || taken.has(known) ? unused() : known;
      taken.add(called);
      return runner(called, rate, stated);
    });
  });
}

function readKind(typed: string, role: Role): Kind {
  const where = `${quoted(typed)} in the ${role}`;
  const parts = typed.length <= LONGEST_ENTRY ? ENTRY.exec(typed) : null;
  if (!parts) throw new ChaseRefusal(`${where} is not a speed. Write 9, 30ft, 6x12 or Kobold 6x12.`);
  const [, name = '', speed, count = '1'] = parts;
  if (Number(count) < 1) throw new ChaseRefusal(`${where} is empty: the number after x must be 1 or more.`);
  return { name, rate: readSpeed(speed, where), count: Number(count) };
}

/** Reads a side as it is typed: `9,9,6`, `6x12`, `30ft` or `Thief 12, Kobold 6x12`. */
export function readSide(typed: string, role: Role): Runner[] {
  const kinds = typed
    .split(/[,;\n]/)
    .map((entry) => entry.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .filter((entry) => entry !== '')
    .map((entry) => readKind(entry, role));
  return muster(kinds, role).flat();
}
