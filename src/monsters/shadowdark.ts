import { readNumber, readRoll } from '../dice/notation.ts';
import type { Block } from './blocks.ts';
import { arm, type Blow } from './blows.ts';
import { readDarkvisionInProse, readSpeeds } from './body.ts';
import { Sheet, type StatBlock } from './sheet.ts';
import { guessTemper, hasKeenNose } from './temper.ts';

/** Far is as far as one can see, so its feet are a guess. */
const FEET = { 'double near': 60, 'triple near': 90, none: 0, close: 5, near: 30, far: 120 } as const;
const BAND = new RegExp(`\\b(?:${Object.keys(FEET).join('|')})\\b`, 'gi');

function feetIn(words: string): number[] {
  return (words.match(BAND) ?? []).map((band) => FEET[band.toLowerCase() as keyof typeof FEET]);
}

/** Such as `2 claw +3 (1d6) and 1 bite +3 (1d8) or 1 spear (close/near) +2 (1d6)`. */
function blowsIn(attacks: string): Blow[] {
  return attacks.split(/ or (?=\d+ )/i).flatMap((routine, choice) =>
    [...routine.matchAll(/(\d+) ([^\d+]+?) ?([-+] ?\d+)(?: ?\(([^()]*)\))?/g)].map(
      ([words, times, name, bonus, damage = '']) => {
        const reaches = feetIn(/\(.*/.exec(name)?.[0] ?? '');
        const range = Math.max(0, ...reaches);
        return {
          words,
          times: choice === 0 ? Number(times) : 0,
          bonus: readNumber(bonus),
          damage: readRoll(damage),
          melee: reaches.length === 0 || reaches.includes(FEET.close),
          range: range > FEET.close ? range : undefined,
          rangeGuessed: range === FEET.far,
        };
      },
    ),
  );
}

export function isShadowdark({ entries: { speed = '', level } }: Block): boolean {
  return !/^\d/.test(speed) && (level !== undefined || speed.search(BAND) === 0);
}

export function readShadowdark({ name, text, entries }: Block): StatBlock {
  const sheet = new Sheet('Shadowdark', name);
  const { armour, hitPoints, speed, attacks = '', alignment = '' } = entries;
  if (armour !== undefined) sheet.read('armourClass', readNumber(armour), armour);
  if (hitPoints !== undefined) sheet.read('hp', readNumber(hitPoints), hitPoints);
  if (speed !== undefined) {
    const [feet] = feetIn(speed);
    readSpeeds(sheet, feet, [], speed, feet === FEET.far && 'far has no length');
  }
  arm(sheet, blowsIn(attacks));
  readDarkvisionInProse(sheet, text);
  const modifier = (letter: string): number | undefined =>
    readNumber(new RegExp(`[,;] ?${letter} ?([-+]? ?\\d+)(?=[,;])`, 'i').exec(text)?.[1] ?? '');
  const score = (letter: string): number | undefined => {
    const stated = modifier(letter);
    return stated === undefined ? undefined : Math.max(1, 10 + 2 * stated);
  };
  sheet.guess('strength', score('S'), 'from its modifier');
  guessTemper(sheet, {
    keenNose: hasKeenNose(text),
    stealth: modifier('D'),
    perception: modifier('W'),
    strength: score('S'),
    intelligence: score('I'),
    type: /\bundead\b/i.test(text) ? 'undead' : undefined,
    lawful: /^L\b/i.test(alignment),
  });
  if (/immune to morale/i.test(text)) sheet.read('morale', 12, 'immune to morale checks');
  return sheet.finished();
}
