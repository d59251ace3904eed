import { plainly } from '../dice/notation.ts';
import { quoted } from '../rules/wording.ts';
import { bundledScenery } from './places/bundled.ts';
import { CHASE_LIMITS, ChaseRefusal } from './refusal.ts';
import { checkNumbers, checkRate, type Runner, readSide } from './runners.ts';
import type { Scenery } from './scenery.ts';
import { COUNTRY, SETTINGS, type Setting } from './table.ts';

/** How a chase starts. */
export interface Terms {
  readonly quarry: readonly Runner[];
  readonly pursuers: readonly Runner[];
  /** In the setting's feet or yards. */
  readonly distance: number;
  readonly setting: Setting;
  /** In the setting's rooms, streets, yards or landmarks. */
  readonly haven: number | null;
  /** Whether the place has random encounters. */
  readonly encounters: boolean;
  readonly scenery: Scenery;
}

/** Terms as a person gives them. A side is text such as `9,9,6` or `Kobold 6x12`, or a list of runners. */
export interface StatedTerms {
  readonly quarry: string | readonly Runner[];
  readonly pursuers: string | readonly Runner[];
  readonly distance?: number | string;
  readonly setting?: string;
  readonly haven?: number | string | null;
  readonly encounters?: boolean;
  readonly scenery?: Scenery | null;
}

function readSetting(typed: string): Setting {
  const setting = SETTINGS.find((name) => name === typed.trim().toLowerCase());
  if (!setting)
    throw new ChaseRefusal(`${quoted(typed)} is not a setting. Choose from ${SETTINGS.join(', ')}.`);
  return setting;
}

const SHORT_UNITS: Record<string, string[]> = { feet: ['ft', 'foot', "'"], yards: ['yd', 'yds'] };

/** A number, with or without its own unit. Null if nothing was typed. */
function readAmount(
  typed: number | string | null | undefined,
  what: string,
  unit: string,
  most: number,
): number | null {
  const text = plainly(String(typed ?? ''));
  if (text === '') return null;
  const [, digits, suffix] = /^(-?\d+(?:,\d{3})*(?:\.\d+)?) *([a-z']*)\.?$/.exec(text) ?? [];
  if (
    digits === undefined ||
    !['', unit, unit.replace(/s$/, ''), ...(SHORT_UNITS[unit] ?? [])].includes(suffix)
  ) {
    throw new ChaseRefusal(`The ${what} must be a number of ${unit}, not ${quoted(text)}.`);
  }
  const amount = Number(digits.replaceAll(',', ''));
  if (amount < 0)
    throw new ChaseRefusal(`The ${what} cannot be negative, and ${amount} is. Count it in ${unit}.`);
  if (amount > most) throw new ChaseRefusal(`The ${what} can be at most ${most} ${unit}, not ${amount}.`);
  return amount;
}

/** In the setting's feet or yards. Nothing typed is no head start. */
export function readDistance(typed: number | string | undefined, setting: Setting): number {
  return readAmount(typed, 'starting distance', COUNTRY[setting].distance, CHASE_LIMITS.distance) ?? 0;
}

/** Checks the terms once, at the door. */
export function chaseTerms(stated: StatedTerms): Terms {
  const [quarry, pursuers] = (['quarry', 'pursuers'] as const).map((role) => {
    const side = stated[role];
    if (typeof side === 'string') return readSide(side, role);
    checkNumbers(side.length, role);
    for (const { name, rate } of side) checkRate(rate, quoted(name));
    return side;
  });
  const setting = readSetting(stated.setting ?? 'dungeon');
  const country = COUNTRY[setting];
  const distance = readDistance(stated.distance, setting);
  const haven = readAmount(stated.haven, 'distance to the haven', `${country.unit}s`, CHASE_LIMITS.haven);
  if (haven !== null && (haven < 1 || !Number.isInteger(haven))) {
    throw new ChaseRefusal(
      `The haven must be a whole number of ${country.unit}s away, 1 or more. Leave it out for none.`,
    );
  }
  const scenery = stated.scenery ?? bundledScenery(setting);
  return { quarry, pursuers, distance, setting, haven, encounters: stated.encounters ?? true, scenery };
}

/** Reads real dice: `3 4`, `3,4` or, as a phone's keypad gives them, `34`. */
export function readDice(typed: string): number[] {
  const words = typed.split(/[\s,;+]+/).filter((word) => word !== '');
  const faces = words.length === 1 && /^\d+$/.test(words[0]) ? [...words[0]] : words;
  return faces.map((face) => {
    if (/^[1-6]$/.test(face)) return Number(face);
    throw new ChaseRefusal(
      `A d6 cannot show ${/^\d{1,3}$/.test(face) ? face : quoted(face)}. Each die is 1 to 6.`,
    );
  });
}
