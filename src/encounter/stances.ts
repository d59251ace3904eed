import type { Stance } from '../rules/terms.ts';
import { breakCover } from './concealment.ts';
import type { Figure, Group } from './figure.ts';
import { settle } from './senses/settle.ts';
import type { World } from './world.ts';
export function setStance(world: World, figure: Figure, stance: Stance): void {
  if (figure.stance === stance) return;
  figure.state.stance = stance;
  figure.duty.hasFled = false;
  figure.duty.gaveUp = false;
  figure.duty.searcher = false;
  noteStance(world, figure);
  world.stir(figure);
}

export function noteStance(world: World, figure: Figure): void {
  if (figure.stance === 'flee') world.state.quarry ??= figure.side;
  if (figure.stance === 'pursue') world.state.pursued = true;
}

export function setPlan(world: World, group: Group, plan: Stance): void {
  if (group.inPlay.every((member) => member.stance === plan)) return;
  world.log?.add({ type: 'plan', group: group.orders.name, plan });
  for (const member of group.inPlay) setStance(world, member, plan);
}

/** A group takes up its `then`. */
export function engage(world: World, group: Group): void {
  if (group.state.engaged) return;
  group.state.engaged = true;
  world.approaching = world.groups.some((other) => !other.state.engaged);
  for (const member of group.members) {
    member.concealment.ambushing = false;
    breakCover(world, member);
  }
  setPlan(world, group, world.policy.stanceAtContact(group.orders));
}

/** After the first contact, groups join in as they learn of it. Those who lie in wait unseen hold their post. */
export function engageTheAlarmed(world: World): void {
  if (!world.approaching || world.state.tally.opening === 'no-contact') return;
  for (const group of world.groups) {
    const members = group.inPlay;
    const waiting = members.some(
      (member) =>
        member.concealment.ambushing &&
        (member.concealment.hidden || member.concealment.exposedTo.length === 0),
    );
    if (!group.state.engaged && !waiting && members.some((member) => member.alarmed)) {
      engage(world, group);
      world.stir();
      // Those who come out of hiding may alarm the next group.
      settle(world);
    }
  }
}
