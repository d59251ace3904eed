import { SPOT } from '../board/layout.ts';
import type { Orders, Profile } from '../rules/cast.ts';
import { rollDispositions } from '../rules/dispositions.ts';
import { type Disposition, otherSide, type Side } from '../rules/terms.ts';
import { engageTheAlarmed, noteStance } from './contact.ts';
import { lieInWait } from './deeds.ts';
import { regroup, rollHitPoints } from './fight.ts';
import type { Figure } from './figure.ts';
import type { Group } from './group.ts';
import { makeNoise, settleSneaking } from './hearing.ts';
import { settleHiding } from './hiding.ts';
import { readyToMove } from './moves.ts';
import { everyoneLooks, reveal } from './sight.ts';
import type { World } from './world.ts';

/** The disposition that needs no roll, if there is one. */
function pinOf(world: World, orders: Orders, { disposition, start, post }: Profile): Disposition | null {
  if (disposition || orders.plan !== 'guard') return disposition ?? 'vigilant';
  const placedForIt = post === start || world.board.terrain[start] === SPOT;
  return orders.nature === 'mindless' && placedForIt ? 'ambushing' : null;
}

function takeDispositions(world: World, group: Group): void {
  const { plan, nature, members } = group.orders;
  if (plan !== 'guard' && members.every((member) => member.disposition === null)) return;
  const pinned = members.map((member) => pinOf(world, group.orders, member));
  for (const [i, { disposition, die }] of rollDispositions(
    nature,
    pinned,
    group.dice('disposition'),
  ).entries()) {
    const figure = group.members[i];
    figure.disposition = disposition;
    if (disposition === 'asleep') figure.alertness = 'asleep';
    if (disposition === 'distracted' || disposition === 'noisy') figure.alertness = 'distracted';
    world.log?.add({ type: 'disposition', figure: figure.name, disposition, die });
    const { post } = figure.profile;
    if (disposition === 'ambushing' && plan === 'guard' && (post < 0 || post === figure.at))
      lieInWait(world, figure);
    else if (disposition === 'ambushing') figure.intent.aim = 'post';
  }
  settleHiding(world, group);
}

/** Whose half it is, and what happens between halves. */
export class Rounds {
  turn: Side = 'party';
  /** Those who may move in this half. */
  movers: Figure[] = [];
  private first: Side;
  private halvesLeft: Side[] = [];
  private free = false;
  private needsInitiative = false;

  constructor(private readonly world: World) {
    const { groups, figures, rules } = world;
    const leaders =
      groups.find(({ orders }) => orders.plan === 'flee') ??
      groups.find(({ orders }) => orders.plan === 'advance');
    this.first =
      leaders?.orders.side ?? groups.find(({ orders }) => orders.plan === 'patrol')?.orders.side ?? 'party';
    for (const figure of figures) {
      noteStance(world, figure);
      if (rules.contact === 'fight') rollHitPoints(figure);
    }
    for (const group of groups) takeDispositions(world, group);
    everyoneLooks(world);
    if (rules.freeRound !== 'none') {
      world.upset = { free: rules.freeRound };
      for (const figure of world.inPlay[otherSide(rules.freeRound)]) figure.surprised = true;
    }
  }

  /** True between rounds. */
  get roundIsOver(): boolean {
    return this.halvesLeft.length === 0 || this.world.upset !== null;
  }

  endHalf(): void {
    const { world } = this;
    for (const figure of this.movers) figure.mayMove = false;
    for (const group of world.groups) {
      settleSneaking(world, group);
      settleHiding(world, group);
    }
    if (world.doorsTried.length > 0) world.doorsTried = [];
  }

  beginHalf(): void {
    const { world } = this;
    if (this.roundIsOver) this.beginRound();
    this.turn = this.halvesLeft.shift() ?? this.first;
    world.tick++;
    world.log?.add({ type: 'turn', side: this.turn, free: this.free });
    if (world.approaching) everyoneLooks(world);
    engageTheAlarmed(world);
    this.movers = [];
    for (const figure of world.inPlay[this.turn].slice()) {
      figure.known.stillSince = world.tick;
      for (const sighting of figure.known.sightings) {
        if (sighting.inSight) reveal(world, figure, world.figures[sighting.enemy]);
      }
      if ((this.free && figure.surprised) || !this.getReady(figure)) continue;
      if (world.rules.contact === 'fight') regroup(world, figure);
      readyToMove(figure);
      this.movers.push(figure);
    }
  }

  private beginRound(): void {
    const { world } = this;
    const { upset } = world;
    world.round++;
    world.upset = null;
    this.needsInitiative ||= upset !== null;
    this.free = upset?.free != null;
    if (upset?.free) {
      this.halvesLeft = [upset.free];
      return;
    }
    if (this.needsInitiative) for (const figure of world.figures) figure.surprised = false;
    const fighting =
      world.rules.contact === 'fight' &&
      world.figures.some((figure) => figure.fate === null && figure.stance === 'fight');
    if (fighting || world.groups.some((group) => group.broken)) world.lull++;
    if (this.needsInitiative || fighting) this.first = this.initiative();
    this.needsInitiative = false;
    this.halvesLeft = [this.first, otherSide(this.first)];
  }

  private initiative(): Side {
    const { world } = this;
    const { firstInitiative, freeRound } = world.rules;
    if (firstInitiative !== 'rolled' && world.round === (freeRound === 'none' ? 1 : 2))
      return firstInitiative;
    for (;;) {
      const party = world.sideDice('party').roll(6);
      const foes = world.sideDice('foes').roll(6);
      if (party === foes) continue;
      const winner = party > foes ? 'party' : 'foes';
      world.log?.add({ type: 'initiative', party, foes, winner });
      return winner;
    }
  }

  /** Plays the move of one who is not ready, which leaves it no choice. True if it is free to move. */
  private getReady(figure: Figure): boolean {
    const { world } = this;
    if (figure.alertness === 'ready' && figure.heldUp === 0) return true;
    figure.hasFled = figure.stance === 'flee';
    if (figure.heldUp > 0) {
      figure.heldUp--;
      return false;
    }
    if (figure.unwary) {
      if (figure.disposition === 'noisy') makeNoise(world, figure, 'revelry');
      return false;
    }
    if (figure.alertness === 'arming' && !figure.armed) {
      figure.armed = true;
      world.log?.add({ type: 'arming', figure: figure.name });
      makeNoise(world, figure, 'arming');
      return false;
    }
    figure.alertness = 'ready';
    world.log?.add({ type: 'ready', figure: figure.name });
    return true;
  }
}
