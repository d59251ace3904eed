import { otherSide, type Side } from '../rules/terms.ts';
import { settleHiding } from './concealment.ts';
import type { Figure } from './figure.ts';
import { admitArrivals } from './lair/arrivals.ts';
import { burnDown } from './lair/fire.ts';
import { heedOrders } from './lair/orders.ts';
import { readyToMove } from './moves.ts';
import { makeNoise, mutter, settleSneaking, wake } from './senses/hearing.ts';
import { settle } from './senses/settle.ts';
import { reveal } from './senses/sight.ts';
import { engageTheAlarmed } from './stances.ts';
import { muster } from './starting.ts';
import { beginHalfInStreets } from './streets/streets.ts';
import type { World } from './world.ts';

function initiative(world: World): Side {
  const { firstInitiative, freeRound } = world.rules;
  if (firstInitiative !== 'rolled' && world.round === (freeRound === 'none' ? 1 : 2)) return firstInitiative;
  for (;;) {
    const party = world.sideDice('party').roll(6);
    const foes = world.sideDice('foes').roll(6);
    if (party === foes) continue;
    const winner = party > foes ? 'party' : 'foes';
    world.log?.add({ type: 'initiative', party, foes, winner });
    return winner;
  }
}

function beginRound(world: World): void {
  const { state } = world;
  const { upset, turn } = state;
  state.round++;
  state.upset = null;
  turn.needsInitiative ||= upset !== null;
  turn.free = upset?.free != null;
  if (upset?.free) {
    turn.halvesLeft = [upset.free];
    return;
  }
  const lead = upset?.lead ?? null;
  if (lead === null && (turn.needsInitiative || state.contactRound >= 0))
    for (const { conditions } of world.figures) conditions.surprised = false;
  const fighting = world.policy.hasBlows && world.anyone(({ stance }) => stance === 'fight');
  if (fighting || world.groups.some((group) => group.state.broken)) state.lull++;
  if (lead === 'party' || lead === 'foes') turn.first = lead;
  else if (turn.needsInitiative || fighting) turn.first = initiative(world);
  // An opening round is followed by a fresh roll.
  turn.needsInitiative = lead !== null;
  turn.halvesLeft = [turn.first, otherSide(turn.first)];
}

/** Plays the move of one who is held fast or has been put to sleep. True if it is lost. */
function isDisabled(world: World, figure: Figure): boolean {
  const { conditions } = figure;
  conditions.snared = conditions.held > 0;
  if (!conditions.snared && conditions.slumber === 0) return false;
  figure.duty.hasFled = figure.stance === 'flee';
  world.state.busyRound = world.round;
  conditions.heldUp = Math.max(0, conditions.heldUp - 1);
  if (conditions.snared) {
    conditions.held--;
    world.log?.add({ type: 'held', figure: figure.name });
  }
  if (conditions.slumber > 0 && --conditions.slumber === 0) wake(world, figure, null);
  return true;
}

/** Plays the move of one who is not ready, which leaves it no choice. True if it is free to move. */
function getReady(world: World, figure: Figure): boolean {
  const { state, conditions } = figure;
  if (world.prepared && isDisabled(world, figure)) return false;
  if (state.alertness === 'ready' && conditions.heldUp === 0) return true;
  figure.duty.hasFled = state.stance === 'flee';
  if (conditions.heldUp > 0) {
    conditions.heldUp--;
    if (conditions.binding) {
      world.state.busyRound = world.round;
      world.log?.add({ type: 'binding', figure: figure.name });
    } else if (conditions.surprised) world.log?.add({ type: 'lost-move', figure: figure.name });
    conditions.binding &&= conditions.heldUp > 0;
    return false;
  }
  if (figure.unwary) {
    if (state.disposition === 'noisy') makeNoise(world, figure, 'revelry');
    return false;
  }
  if (state.alertness === 'arming' && !conditions.armed) {
    conditions.armed = true;
    world.log?.add({ type: 'arming', figure: figure.name });
    makeNoise(world, figure, 'arming');
    return false;
  }
  state.alertness = 'ready';
  world.log?.add({ type: 'ready', figure: figure.name });
  return true;
}

export function isBetweenRounds({ state }: World): boolean {
  return state.turn.halvesLeft.length === 0 || state.upset !== null;
}

/** Starts the next side's half of the round, and gives those who may move in it. */
export function beginHalf(world: World): Figure[] {
  const { state } = world;
  const { turn } = state;
  const fresh = isBetweenRounds(world);
  if (fresh) beginRound(world);
  turn.side = turn.halvesLeft[0];
  turn.halvesLeft = turn.halvesLeft.slice(1);
  state.tick++;
  world.log?.add({ type: 'turn', side: turn.side, free: turn.free });
  if (fresh && world.prepared) for (const group of admitArrivals(world)) muster(world, group);
  // The distracted have a fresh chance to look up, and a torch that stands still goes on showing.
  if (world.approaching || world.bearers.length > 0) world.stir();
  settle(world);
  engageTheAlarmed(world);
  if (world.prepared)
    for (const group of world.groups) if (group.orders.side === turn.side) heedOrders(world, group);
  const movers: Figure[] = [];
  for (const figure of world.inPlay[turn.side].slice()) {
    figure.news.stillSince = state.tick;
    if (figure.seeing > 0)
      for (const { inSight, enemy } of figure.news.sightings)
        if (inSight) reveal(world, figure, world.figures[enemy]);
    if ((turn.free && figure.conditions.surprised) || !getReady(world, figure)) continue;
    world.policy.beginMove(world, figure);
    readyToMove(figure);
    movers.push(figure);
  }
  if (world.streetwise) beginHalfInStreets(world, movers);
  settle(world);
  return movers;
}

export function endHalf(world: World): void {
  const { turn } = world.state;
  for (const figure of world.inPlay[turn.side]) figure.move.open = false;
  for (const group of world.groups) {
    settleSneaking(world, group);
    settleHiding(world, group);
  }
  mutter(world, turn.side);
  if (turn.doorsTried.length > 0) turn.doorsTried = [];
  if (world.prepared) burnDown(world);
}
