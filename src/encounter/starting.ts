import { type Cell, NOWHERE } from '../board/layout.ts';
import type { Orders, Profile } from '../rules/cast.ts';
import { rollDispositions } from '../rules/dispositions.ts';
import { type Disposition, otherSide, SIDES, type Side, type Stance, takesSides } from '../rules/terms.ts';
import { lieInWait, settleHiding } from './concealment.ts';
import type { Group } from './figure.ts';
import { heedOrders } from './lair/orders.ts';
import { mutter } from './senses/hearing.ts';
import { settle } from './senses/settle.ts';
import { noteStance } from './stances.ts';
import { mindOwnBusiness } from './streets/bystanders.ts';
import { startInStreets } from './streets/streets.ts';
import type { World } from './world.ts';

/** The disposition that needs no roll, if there is one. */
function pinOf(world: World, orders: Orders, { disposition, start, post }: Profile): Disposition | null {
  if (disposition || orders.plan !== 'guard') return disposition ?? 'vigilant';
  const placedForIt = post === start || world.isSpot(start);
  return orders.nature === 'mindless' && placedForIt ? 'ambushing' : null;
}

function takeDispositions(world: World, group: Group): void {
  const { plan, nature, members, side } = group.orders;
  if (side === 'neutral') {
    for (const figure of group.members) mindOwnBusiness(figure);
    return;
  }
  if (plan !== 'guard' && members.every((member) => member.disposition === null)) return;
  const pinned = members.map((member) => pinOf(world, group.orders, member));
  for (const [i, { disposition, die }] of rollDispositions(
    nature,
    pinned,
    group.dice('disposition'),
  ).entries()) {
    const figure = group.members[i];
    if (figure.fate !== null || figure.move.start !== NOWHERE) continue;
    figure.state.disposition = disposition;
    if (disposition === 'asleep') figure.state.alertness = 'asleep';
    if (disposition === 'distracted' || disposition === 'noisy') figure.state.alertness = 'distracted';
    world.log?.add({ type: 'disposition', figure: figure.name, disposition, die });
    const { post } = figure.profile;
    if (disposition === 'ambushing' && plan === 'guard' && (post < 0 || post === figure.at))
      lieInWait(world, figure);
  }
  settleHiding(world, group);
}

/** Readies those of a group who have just arrived. */
export function muster(world: World, group: Group): void {
  for (const figure of group.inPlay) noteStance(world, figure);
  takeDispositions(world, group);
}

/** What a sack of loot takes off its bearer's rate. */
const SACK = 1;

/** Round 0: hit points, dispositions and the first look round. */
export function startRun(world: World, sacks: readonly Cell[]): void {
  const { groups, figures, rules, state } = world;
  const sideTo = (plan: Stance): Side | undefined =>
    SIDES.find((side) => groups.some(({ orders }) => orders.side === side && orders.plan === plan));
  const first =
    rules.firstMove === 'auto'
      ? (sideTo('flee') ?? sideTo('advance') ?? sideTo('patrol') ?? 'party')
      : rules.firstMove;
  state.turn.first = first;
  if (world.inPlay[first].some(({ stance }) => stance === 'flee')) state.quarry = first;
  for (const cell of sacks) world.drop('loot', cell, SACK);
  // A map of the place marks its sacks.
  for (const { orders } of groups)
    if (takesSides(orders) && orders.knowsMap && state.accounts)
      state.accounts[orders.side].litter = state.litter;
  for (const figure of figures) {
    if (figure.fate === null) noteStance(world, figure);
    world.policy.enlist(figure);
    if (world.streetwise) startInStreets(world, figure);
  }
  for (const group of groups) if (group.orders.arrives === 0) takeDispositions(world, group);
  world.stir();
  settle(world);
  if (world.prepared) for (const group of groups) heedOrders(world, group);
  settle(world);
  for (const side of SIDES) mutter(world, side);
  if (rules.freeRound === 'none') return;
  state.upset = { free: rules.freeRound, lead: null };
  for (const figure of world.inPlay[otherSide(rules.freeRound)]) figure.conditions.surprised = true;
}
