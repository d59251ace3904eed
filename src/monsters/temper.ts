import { DEFAULT_MORALE, UNBREAKABLE } from '../rules/morale.ts';
import type { Nature, Wits } from '../rules/terms.ts';
import type { Sheet } from './sheet.ts';

// The guesses: what a block implies of the things that its game does not state.

export interface Traits {
  /** Bonuses to a d20. */
  readonly stealth?: number;
  readonly perception?: number;
  readonly keenEars?: boolean;
  readonly keenNose?: boolean;
  /** Ability scores. */
  readonly strength?: number;
  readonly intelligence?: number;
  /** In lower case: "beast", "undead". */
  readonly type?: string;
  readonly lawful?: boolean;
  /** It has a morale of its own. */
  readonly morale?: { readonly value: number | undefined; readonly words: string; readonly doubt?: string };
}

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function signed(bonus: number): string {
  return bonus < 0 ? String(bonus) : `+${bonus}`;
}

/** The d20's chance to reach a difficulty, in sixths. Each difficulty gives a bonus of 0 Hotfoot's default. */
function chance(bonus: number, difficulty: number): number {
  return Math.max(1, Math.min(5, Math.round((6 * (21 + bonus - difficulty)) / 20)));
}

function natureOf({ type = '', intelligence = 10, lawful }: Traits): Nature {
  if (/^(undead|construct|ooze|plant)/.test(type) && intelligence <= 6) return 'mindless';
  if (intelligence === 0) return 'mindless';
  if (intelligence <= 4 || type === 'beast') return 'predator';
  if (/^(aberration|elemental|fiend|undead|construct)/.test(type)) return 'inhuman';
  return lawful ? 'disciplined' : 'undisciplined';
}

function witsOf(intelligence: number, nature: Nature): Wits {
  if (nature === 'mindless' || intelligence < (nature === 'predator' ? 3 : 7)) return 'dim';
  return intelligence < 12 ? 'cunning' : 'clever';
}

const MORALE: Partial<Record<Nature, number>> = { mindless: UNBREAKABLE, inhuman: 9, disciplined: 8 };

const KEEN_NOSE = 4;

export function hasKeenNose(text: string): boolean {
  return /\bkeen (?:\w+,? (?:and |of )?){0,2}(?:smell|scent)|\btracks? (?:\w+ )?by (?:scent|smell)/i.test(
    text,
  );
}

export function guessTemper(sheet: Sheet, traits: Traits): void {
  const { stealth, perception, keenEars, strength, intelligence, type, lawful, morale } = traits;
  const basis = (skill: string, bonus?: number): string =>
    bonus === undefined ? 'the usual chance' : `${skill} ${signed(bonus)}`;
  for (const key of ['sneak', 'hide'] as const)
    sheet.guess(key, chance(stealth ?? 0, 15), basis('Stealth', stealth));
  const noticing = basis('Perception', perception);
  sheet.guess('spot', chance(perception ?? 0, 18), noticing);
  sheet.guess(
    'listen',
    chance((perception ?? 0) + (keenEars ? 5 : 0), 18),
    keenEars ? `${noticing}, and keen hearing` : noticing,
  );
  if (traits.keenNose) sheet.guess('track', KEEN_NOSE, 'a keen sense of smell');
  if (strength !== undefined)
    sheet.guess('force', chance(2 * modifierOf(strength), 15), `Strength ${strength}`);
  const nature = natureOf(traits);
  const mind = intelligence === undefined ? undefined : `Intelligence ${intelligence}`;
  sheet.guess('wits', witsOf(intelligence ?? 10, nature), mind ?? 'the usual wits');
  sheet.guess(
    'nature',
    nature,
    [type, lawful && 'lawful', mind].filter(Boolean).join(', ') || 'the usual nature',
  );
  sheet.guess(
    'morale',
    MORALE[nature] ?? DEFAULT_MORALE,
    `usual for the ${nature === 'predator' ? 'predatory' : nature}`,
  );
  if (morale) sheet.note('morale', morale.value, morale.words, morale.doubt);
}
