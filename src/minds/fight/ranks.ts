import { minBy } from 'es-toolkit/array';
import type { Cell } from '../../board/layout.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { chanceToHit, meanOf } from '../../rules/fighting.ts';
import { moveAreaOf } from './move-area.ts';
import { chargersAmong, dangerAt } from './skirmish.ts';
import type { Gambit, Target } from './targets.ts';

/** One who would last less than this share as long as the middling of its side is frail. */
const FRAIL = 0.4;
/** The chance of being charged that it will not stand for. */
const LIKELY = 0.5;
/** What a cell behind the line gains or loses. */
const WORTH = { sureCharge: -1, ahead: -2, eachCellAway: -0.08, eachHalfSpent: -0.01 } as const;

/** About how many blows its kind can stand. */
function staying({ profile }: Fellow): number {
  return meanOf(profile.hp) / Math.max(0.05, chanceToHit(0, profile.armourClass));
}

export function isFrailBeside(one: Fellow, other: Fellow): boolean {
  return staying(one) < FRAIL * staying(other);
}

/** The nearest ally that it should keep behind, if it is frail. The rank and file are not frail beside their chief. */
export function shieldOf({ self, grid }: Knowledge, fellows: readonly Fellow[]): Fellow | undefined {
  const fighting = fellows.filter(({ stance, rate }) => stance === 'fight' && rate > 0);
  const sturdy = fighting.filter((fellow) => isFrailBeside(self, fellow));
  if (2 * sturdy.length < fighting.length + 1) return undefined;
  return minBy(sturdy, ({ at }) => grid.span(self.at, at));
}

/** A place near its shield, farther than the shield from the enemy, and out of reach if may be. */
export function keepBehind(known: Knowledge, shield: Fellow, targets: readonly Target[]): Gambit | null {
  const { self, grid } = known;
  const chargers = chargersAmong(known, targets);
  if (chargers.length === 0) return null;
  const gap = (cell: Cell): number =>
    Math.min(...chargers.map(({ field, limit }) => field.upTo(cell, limit)));
  const front = gap(shield.at);
  // Well behind the line is good enough, or it would fidget.
  if (gap(self.at) > front ? dangerAt(chargers, self.at) < LIKELY : dangerAt(chargers, self.at) === 0)
    return null;
  const toShield = known.routes.beside(shield.at);
  const area = moveAreaOf(known);
  let best = self.at;
  let most = -Infinity;
  for (const cell of area.cells) {
    const danger = dangerAt(chargers, cell);
    const worth =
      WORTH.sureCharge * danger +
      (danger > 0 && gap(cell) <= front ? WORTH.ahead : 0) +
      (WORTH.eachCellAway * Math.max(2, toShield.upTo(cell, 4 * grid.width))) / 2 +
      WORTH.eachHalfSpent * area.cost(cell);
    if (worth > most) [best, most] = [cell, worth];
  }
  // With an enemy at its elbow and nowhere safe, it may as well strike.
  if (best === self.at || (gap(self.at) === 0 && dangerAt(chargers, best) > LIKELY)) return null;
  return { path: area.pathTo(best), target: null, aim: 'post', reason: BEHIND };
}

export const BEHIND = 'it is too frail for the front rank';
