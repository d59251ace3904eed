import { DEFAULT_MORALE } from '../rules/morale.ts';
import { CHASE_LIMITS, ChaseRefusal, quoted } from './refusal.ts';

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

export const FEET_PER_POINT = 2.5;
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

/** "Kobold 3" is a Kobold. */
export function kindOf({ name }: Runner): string {
  return name.replace(/ \d+$/, '');
}

/** Those of one kind and rate together, in order of first appearance. */
export function packsOf(runners: readonly Runner[]): Runner[][] {
  const packs = new Map<string, Runner[]>();
  for (const one of runners) {
    const key = `${one.rate} ${kindOf(one)}`;
    packs.set(key, [...(packs.get(key) ?? []), one]);
  }
  return [...packs.values()];
}

export type Role = 'quarry' | 'pursuers';

const NAMELESS: Record<Role, string> = { quarry: 'Fugitive', pursuers: 'Pursuer' };
const ENTRY = /^(?:(.*?\p{L}.*?)[ :]+)??(-?\d+(?:\.\d+)?) ?(ft\.?|feet|foot|['′’])?(?: ?[x×*] ?(-?\d+))?$/iu;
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
    throw new ChaseRefusal(`${lack}. Give at least one speed, such as 9 or 6x12.`);
  }
  if (count > CHASE_LIMITS.runners) {
    throw new ChaseRefusal(
      `The ${role} number ${count}, and a side can have at most ${CHASE_LIMITS.runners}.`,
    );
  }
}

interface Entry {
  readonly name: string;
  readonly rate: number;
  readonly count: number;
}

function readEntry(typed: string, role: Role): Entry {
  const where = `${quoted(typed)} in the ${role}`;
  const parts = typed.length <= LONGEST_ENTRY ? ENTRY.exec(typed) : null;
  if (!parts) throw new ChaseRefusal(`${where} is not a speed. Write 9, 30ft, 6x12 or Kobold 6x12.`);
  const [, name = NAMELESS[role], speed, feet, count = '1'] = parts;
  const rate = Number(speed) / (feet ? FEET_PER_POINT : 1);
  checkRate(rate, where);
  if (Number(count) < 1) throw new ChaseRefusal(`${where} is empty: the number after x must be 1 or more.`);
  return { name, rate, count: Number(count) };
}

/** Reads a side as it is typed: `9,9,6`, `6x12`, `30ft` or `Thief 12, Kobold 6x12`. */
export function readSide(typed: string, role: Role): Runner[] {
  const entries = typed
    .split(/[,;\n]/)
    .map((entry) => entry.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .filter((entry) => entry !== '')
    .map((entry) => readEntry(entry, role));
  checkNumbers(
    entries.reduce((count, entry) => count + entry.count, 0),
    role,
  );
  const all = entries.flatMap((entry) => Array<Entry>(entry.count).fill(entry));
  const taken = new Set<string>();
  return all.map(({ name, rate }) => {
    let number = all.filter((other) => other.name === name).length > 1 ? 1 : 0;
    const numbered = (): string => (number ? `${name} ${number}` : name);
    while (taken.has(numbered())) number++;
    taken.add(numbered());
    return runner(numbered(), rate);
  });
}
