import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { pathAlong } from '../pathing.ts';
import { type Act, isAtHand, isInMelee } from './acts.ts';

/** One who is not in melee frees a friend who is held, or wakes one who was put to sleep, within a move of it. */
export function rescue(known: Knowledge, stirs: boolean): Act | null {
  const { self, routes } = known;
  if (self.profile.beast || self.ambushing || (self.stance === 'flee' && !self.orders.together)) return null;
  const isDown = ({ held, alertness, alarmed }: Fellow): boolean =>
    held || (alertness === 'asleep' && alarmed);
  const friends = self.fellows().filter(isDown);
  if (friends.length === 0 || isInMelee(known)) return null;
  const beside = friends.find(({ at }) => isAtHand(known, at));
  if (beside?.held) return { type: 'free', target: beside.id, reason: 'its friend is held fast' };
  if (beside) return { type: 'wake', reason: 'its friend has been put to sleep' };
  if (!stirs || self.orders.wits === 'dim') return null;
  for (const { at, id } of friends) {
    const field = routes.beside(at);
    if (field.upTo(self.at, self.halvesLeft + 1) > self.halvesLeft) continue;
    const end = pathAlong(known, field, self.halvesLeft).at(-1);
    if (end !== undefined && field.at(end) === 0)
      return { field, aim: 'rescue', reason: 'its friend is helpless', target: id, gait: 'steady' };
  }
  return null;
}
