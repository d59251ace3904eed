import type { Cell } from '../../board/layout.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Knowledge, Sighting } from '../../knowledge/knowledge.ts';
import type { Gait } from '../../rules/terms.ts';
import { strikeFromHere } from '../fight/skirmish.ts';
import { targetsOf, touches } from '../fight/targets.ts';
import type { Course } from '../mind.ts';

/** With no gait, it hurries if the way is longer than a sure move. */
export interface Outing extends Course {
  readonly gait?: Gait;
}

/** What one of a lair's concerns asks for: a deed, or somewhere to go. */
export type Act = Command | Outing;

export function isAtHand(known: Knowledge, cell: Cell): boolean {
  return known.self.at === cell || touches(known, known.self.at, cell);
}

/** The enemies, up and about, whom it has known of in this round or the last. */
export function enemiesAbout({ sightings, self }: Knowledge): Sighting[] {
  return sightings.filter(
    ({ gone, round, posture }) => !gone && posture !== 'unready' && round >= self.round - 1,
  );
}

export function isInMelee(known: Knowledge): boolean {
  return known.sightings.some(
    (enemy) =>
      known.isFresh(enemy) && enemy.posture !== 'unready' && touches(known, known.self.at, enemy.cell),
  );
}

/** The best attack from where it stands. */
export function attackFromHere(known: Knowledge): Command | null {
  const { self, rules } = known;
  if (rules.contact !== 'fight' || known.halvesToAttack < 0 || known.sightings.length === 0) return null;
  const targets = targetsOf(known, self.orders.wits === 'dim' ? [] : self.fellows());
  const gambit = strikeFromHere(known, targets);
  if (!gambit?.target) return null;
  return { type: 'attack', target: gambit.target.sighting.enemy, reason: gambit.reason };
}
