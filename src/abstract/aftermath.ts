import { rollMany, type Stream } from '../dice/dice.ts';
import { holdsNerve } from '../rules/morale.ts';
import type { Streams } from './real-dice.ts';
import type { Runner } from './runners.ts';
import type { Ending } from './table.ts';

/** One thing that an ending did to one fugitive. */
export type Consequence = { readonly who: string } & (
  | { readonly type: 'charged'; readonly by: readonly string[] }
  | {
      readonly type: 'morale';
      readonly dice: readonly number[];
      readonly morale: number;
      readonly killed: boolean;
    }
  /** `item` is null if no inventory was listed, and empty if the slot was. */
  | { readonly type: 'loss'; readonly slot: number; readonly item: string | null }
  | {
      readonly type: 'constitution';
      readonly die: number;
      readonly constitution: number;
      readonly exhausted: boolean;
    }
  | { readonly type: 'winded' }
);

/** The fastest pursuer charges the slowest fugitive, the next the next, and round again. */
function charges(quarry: readonly Runner[], pursuers: readonly Runner[]): { target: Runner; by: string[] }[] {
  const chargers = pursuers.toSorted((a, b) => b.rate - a.rate);
  return quarry
    .toSorted((a, b) => a.rate - b.rate)
    .slice(0, chargers.length)
    .map((target, place) => ({
      target,
      by: chargers.filter((_, i) => i % quarry.length === place).map(({ name }) => name),
    }));
}

function moraleCheck({ name, morale }: Runner, stream: Stream): Consequence {
  const dice = rollMany(stream, 2, 6);
  return { type: 'morale', who: name, dice, morale, killed: !holdsNerve(dice, morale) };
}

export function slotsOf({ slots, inventory }: Runner): number {
  return Math.max(slots, inventory.length);
}

function loss(runner: Runner, stream: Stream): Consequence {
  const { name, inventory } = runner;
  const slot = stream.roll(slotsOf(runner));
  return { type: 'loss', who: name, slot, item: inventory.length > 0 ? (inventory[slot - 1] ?? '') : null };
}

function fatigue({ name, rank, constitution }: Runner, stream: Stream): Consequence {
  if (rank !== 'player') return { type: 'winded', who: name };
  const die = stream.roll(20);
  return { type: 'constitution', who: name, die, constitution, exhausted: die > constitution };
}

export function carryOut(
  ending: Ending,
  quarry: readonly Runner[],
  pursuers: readonly Runner[],
  streams: Streams,
): Consequence[] {
  if (ending === 'rout' || ending === 'rear-attack') {
    const nerve = streams('morale');
    return charges(quarry, pursuers).flatMap(({ target, by }): Consequence[] => [
      { type: 'charged', who: target.name, by },
      ...(ending === 'rout' && target.rank === 'unlevelled' ? [moraleCheck(target, nerve)] : []),
    ]);
  }
  if (ending !== 'lost-equipment' && ending !== 'exhausted') return [];
  const [befall, purpose] = ending === 'exhausted' ? [fatigue, 'constitution'] : [loss, 'slot'];
  const stream = streams(purpose);
  return quarry.map((one) => befall(one, stream));
}

/** The fugitives who are left, without what they lost. */
export function survivors(quarry: readonly Runner[], aftermath: readonly Consequence[]): Runner[] {
  return quarry.flatMap((one) => {
    const own = aftermath.filter(({ who }) => who === one.name);
    if (own.some((result) => result.type === 'morale' && result.killed)) return [];
    const lost = own.find((result) => result.type === 'loss')?.slot;
    return [{ ...one, inventory: one.inventory.map((item, i) => (i + 1 === lost ? '' : item)) }];
  });
}

export interface EncounterCheck {
  readonly die: number;
  readonly meets: 'nothing' | 'wanderers' | 'pursuers';
  /** Which wanderers, if the scenery lists any. */
  readonly what: string | null;
}

const ENCOUNTER_CHANCE = 1;
export const LURKING_CHECKS = 3;

export function checkEncounter(
  die: number,
  lurking: boolean,
  wanderers: readonly string[],
  stream: Stream,
): EncounterCheck {
  if (die <= ENCOUNTER_CHANCE) {
    return {
      die,
      meets: 'wanderers',
      what: wanderers.length ? wanderers[stream.roll(wanderers.length) - 1] : null,
    };
  }
  return { die, meets: lurking && die === ENCOUNTER_CHANCE + 1 ? 'pursuers' : 'nothing', what: null };
}
