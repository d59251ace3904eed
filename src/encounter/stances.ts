import { type Stance, sideOf } from '../rules/terms.ts';
import { breakCover } from './concealment.ts';
import type { Figure, Group } from './figure.ts';
import { settle } from './senses/settle.ts';
import type { World } from './world.ts';

/** One who holds its post does not give chase. */
export function setStance(world: World, figure: Figure, wanted: Stance): void {
  const holds = wanted === 'pursue' && figure.state.bidding.holds;
  const stance = holds ? (world.policy.hasBlows ? 'fight' : 'guard') : wanted;
  if (figure.stance === stance) return;
  figure.takeStance(stance);
  figure.duty.hasFled = false;
  figure.duty.gaveUp = false;
  figure.duty.searcher = false;
  noteStance(world, figure);
  world.stir(figure);
}

export function noteStance(world: World, figure: Figure): void {
  if (figure.stance === 'flee') {
    world.state.quarry ??= sideOf(figure);
    figure.duty.everFled = true;
  }
  if (figure.stance === 'pursue') world.state.pursued = true;
}

/** One who has been given a plan of its own keeps to it, unless its group's nerve goes. */
function follow(world: World, member: Figure, plan: Stance): void {
  const own = member.state.bidding.plan !== null && !member.group.state.broken;
  setStance(world, member, own ? world.policy.stanceAtContact(member.afterContact) : plan);
}

/** It is for those of a group who are in touch with it. */
export function setPlan(world: World, group: Group, plan: Stance): void {
  const members = group.inPlay.filter(({ duty }) => !duty.outOfTouch);
  if (members.every((member) => member.stance === plan)) return;
  world.log?.add({ type: 'plan', group: group.orders.name, plan });
  for (const member of members) follow(world, member, plan);
}

/** Some of a group take up its `then`. The rest go on as they were, until they learn of it. */
export function engage(world: World, group: Group, members: readonly Figure[]): void {
  const { state, orders } = group;
  const { advantage } = world.state;
  const [first, before] = [!state.engaged, group.afterContact];
  const joining = members.filter(({ engaged }) => !engaged);
  // A fresh ambush can turn the hunters into the hunted.
  const turned =
    world.rules.surprise === 'by-figure' && advantage !== null && world.state.upset !== null && !state.broken;
  if (first || turned)
    state.standing = advantage === null ? 'even' : advantage === orders.side ? 'surprising' : 'surprised';
  if (first) for (const { duty } of group.members) duty.outOfTouch = true;
  state.engaged = true;
  for (const member of joining) {
    member.duty.outOfTouch = false;
    member.concealment.ambushing = false;
    if (member.state.bidding.regrouped) member.bid({ regrouped: false });
    breakCover(world, member);
  }
  world.approaching = world.anyone(({ engaged }) => !engaged);
  const plan = state.broken ? 'flee' : world.policy.stanceAtContact(group.afterContact);
  if (first || group.afterContact !== before) setPlan(world, group, plan);
  else for (const member of joining) follow(world, member, plan);
}

/** Those of a group who would join in now. Any who lie in wait unseen keep the whole of it at its posts. */
function joiners({ rules, state }: World, group: Group): readonly Figure[] {
  const bySide = rules.surprise === 'by-side';
  // Those who have fallen back to lie in wait again are not called out by news.
  const members = group.inPlay.filter(
    ({ state, concealment }) => !(state.bidding.regrouped && concealment.ambushing),
  );
  const waits = ({ concealment: { ambushing, hidden, exposedTo, locatedBy } }: Figure): boolean =>
    ambushing && (bySide ? hidden || exposedTo.length === 0 : locatedBy.length === 0);
  if (!group.state.engaged && members.some(waits)) return [];
  if (!bySide) return members.filter(({ engaged, news }) => !engaged && news.newsRound >= state.contactRound);
  return !group.state.engaged && members.some(({ alarmed }) => alarmed) ? group.members : [];
}

/** After the first contact, figures join in as they learn of it. */
export function engageTheAlarmed(world: World): void {
  if (!world.approaching || world.state.tally.opening === 'no-contact') return;
  for (const group of world.groups) {
    const members = joiners(world, group);
    if (members.length === 0) continue;
    engage(world, group, members);
    world.stir();
    // Those who come out of hiding may alarm the next group.
    settle(world);
  }
}
