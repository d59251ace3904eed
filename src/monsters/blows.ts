import { sumBy } from 'es-toolkit/math';
import { parseDice } from '../dice/expression.ts';
import { meanOf } from '../rules/fighting.ts';
import type { Sheet } from './sheet.ts';

/** One of a block's attacks. */
export interface Blow {
  readonly words: string;
  /** How often it comes in a round of the usual routine. */
  readonly times: number;
  readonly bonus?: number;
  readonly damage?: number | string;
  /** Such as a bite's poison. */
  readonly extra?: number | string;
  readonly melee: boolean;
  /** In feet. */
  readonly range?: number;
  readonly rangeGuessed?: boolean;
  readonly rangedDamage?: number | string;
}

const MOST_ATTACKS = 6;

function weight({ damage = 0 }: Blow): number {
  return meanOf(parseDice(damage));
}

function timesOf(blows: readonly Blow[]): number {
  return sumBy(blows, ({ times }) => times);
}

function doubtOf(attacks: number, grabs: number, words: string): string | false {
  if (attacks > MOST_ATTACKS) return 'six is the most';
  if (grabs > 0) return 'those that do no damage are left out';
  return /\b(?:if|as many)\b|^\d+ ?(?:to|or|-) ?\d/i.test(words) && 'it varies';
}

/** A figure has one kind of blow, so a mixed routine is stood for by the blow nearest to its mean. */
export function arm(sheet: Sheet, blows: readonly Blow[], count?: { times: number; words: string }): void {
  const wounding = blows.filter(({ damage }) => damage !== undefined);
  const usable = wounding.length > 0 ? wounding : blows;
  if (usable.length === 0) return;
  const close = usable.some(({ melee }) => melee) ? usable.filter(({ melee }) => melee) : usable;
  const listed = close.filter(({ times }) => times > 0);
  const routine = listed.length > 0 ? listed : [{ ...close[0], times: 1 }];
  const total = timesOf(routine);
  const mean = routine.reduce((sum, blow) => sum + blow.times * weight(blow), 0) / total;
  const [blow] = routine.toSorted((a, b) => Math.abs(weight(a) - mean) - Math.abs(weight(b) - mean));
  const mixed = routine.some(({ damage }) => damage !== blow.damage);
  if (blow.bonus !== undefined) sheet.read('attack', blow.bonus, blow.words);
  sheet.note('damage', blow.damage, blow.words, mixed && 'the most typical of its blows');
  const { times, words } = count ?? { times: total, words: routine.map((each) => each.words).join(', ') };
  const grabs = count ? timesOf(blows) - timesOf(usable) : 0;
  const attacks = Math.max(1, times - grabs);
  sheet.note('attacks', Math.min(attacks, MOST_ATTACKS), words, doubtOf(attacks, grabs, words));
  if (blow.extra) sheet.guess('onHit', { damage: blow.extra }, `${blow.words}: the damage that it adds`);
  const [shot] = wounding.filter(({ range }) => range).sort((a, b) => Number(a.melee) - Number(b.melee));
  if (shot?.range) {
    const missile = { range: shot.range, damage: shot.rangedDamage ?? shot.damage };
    sheet.note('missile', missile, shot.words, shot.rangeGuessed && 'its range is not in feet');
  }
}
