import type { Orders, Profile } from '../rules/cast.ts';
import { UNBREAKABLE } from '../rules/morale.ts';
import { fleeingSide } from '../rules/quarry.ts';
import { areEnemies, type Side } from '../rules/terms.ts';
import { ChaseRefusal } from './refusal.ts';
import { type Runner, runner } from './runners.ts';

/** A scenario's figure, with the group that it belongs to. */
export interface Member {
  readonly figure: Profile;
  readonly group: Orders;
}

/** Who would run and who would follow. Where some of a side flee, its other groups are left out. */
export function sidesOf(
  groups: readonly Orders[],
  fleeing: Side = fleeingSide(groups),
): Record<'quarry' | 'pursuers', Member[]> {
  const membersOf = (some: readonly Orders[]): Member[] =>
    some.flatMap((group) => group.members.map((figure) => ({ figure, group })));
  const own = groups.filter(({ side }) => side === fleeing);
  const running = own.filter(({ plan, afterContact }) => plan === 'flee' || afterContact.even === 'flee');
  const quarry = membersOf(running.length > 0 ? running : own);
  const pursuers = membersOf(groups.filter(({ side }) => areEnemies(side, fleeing)));
  if (quarry.length === 0 || pursuers.length === 0) {
    throw new ChaseRefusal('A chase needs figures on both sides, and one side of this scenario is empty.');
  }
  return { quarry, pursuers };
}

/** A load slows a figure until it is shed. The party are players' characters, and foes are unlevelled. */
export function runnerOf({ figure, group }: Member): Runner {
  const gear = Math.min(figure.load?.points ?? 0, figure.move);
  const rank = group.side === 'party' ? 'player' : 'unlevelled';
  return runner(figure.name, figure.move - gear, {
    gear,
    rank,
    hide: figure.hide,
    morale: group.morale ?? UNBREAKABLE,
  });
}
