import type { Cell } from '../../board/layout.ts';
import type { CommandOf } from '../../knowledge/commands.ts';
import type { GameEvent, Happening, Told } from '../../knowledge/events.ts';
import { UNSEEN } from '../../knowledge/view.ts';
import { otherSide, type Result, SIDES, type Side, sideOf, takesSides } from '../../rules/terms.ts';
import type { Figure } from '../figure.ts';
import type { Accounts } from '../state/world-state.ts';
import type { Log, World } from '../world.ts';
import { knownEnd, trueEnd } from './closing.ts';
import { firstImpressions, Impressions } from './impressions.ts';
import { Witness } from './witness.ts';

type Walk = CommandOf<'walk'>;
type Leg = Extract<GameEvent, { type: 'move' }>;

/** Events are stored, so they have no blank fields. */
function dated(round: number, happening: Happening): GameEvent {
  // In a crowd most events are these, and spelling them out is several times quicker.
  if (happening.type === 'sighted' || happening.type === 'lost-sight') {
    const { type, figure, target, at } = happening;
    if (!('fleeing' in happening && happening.fleeing)) return { round, type, figure, target, at };
  }
  const given: Record<string, unknown> = happening;
  const kept: Record<string, unknown> = { round };
  for (const key in given) if (given[key] !== undefined) kept[key] = given[key];
  return kept as GameEvent;
}

/** The events of one point of view. Only the referee's have no witness. */
class Pages<Teller extends Witness | null = Witness | null> {
  /** The leg that they end with, while steps may still be added to it. */
  leg: Leg | null = null;

  constructor(
    private readonly events: GameEvent[],
    readonly witness: Teller,
  ) {}

  write(event: GameEvent): void {
    this.leg = null;
    this.events.push(event);
  }

  beginLeg(world: World, figure: Figure, from: Cell): Leg {
    const leg: Leg = { round: world.round, type: 'move', figure: figure.name, path: [world.point(from)] };
    this.write(leg);
    this.leg = leg;
    return leg;
  }
}

/** Writes down a watched run for the referee, and as each of `sides` sensed it. Frames need both. */
export class Chronicle implements Log {
  readonly witnesses: Record<Side, Witness>;
  private readonly impressions: readonly Impressions[];
  private walk: Walk | null = null;
  private readonly referee: Pages<null>;
  private readonly sides: readonly Pages<Witness>[];
  private seenBeforeStep = false;
  private readonly accounts: Accounts;
  /** A whole group hears each noise, one after another. */
  private lastSign = { among: [] as string[], group: '', sign: '' };

  /** It adds to `events`, which hold the run so far. */
  constructor(
    private readonly world: World,
    readonly events: Told,
    sides: readonly Side[] = SIDES,
  ) {
    const { state } = world;
    state.accounts ??= {
      party: firstImpressions(world, 'party'),
      foes: firstImpressions(world, 'foes'),
      sensed: [],
    };
    const { party, foes } = state.accounts;
    this.accounts = state.accounts;
    this.impressions = sides.map((side) => new Impressions(world, side, this.accounts[side]));
    this.witnesses = {
      party: new Witness(world, 'party', party, events.party),
      foes: new Witness(world, 'foes', foes, events.foes),
    };
    this.referee = new Pages(events.referee, null);
    this.sides = sides.map((side) => new Pages(events[side], this.witnesses[side]));
  }

  add(happening: Happening): void {
    if (happening.type === 'turn') this.accounts.sensed = [];
    if (happening.type === 'sensed' && !this.isFirstSign(happening.group, happening.sign)) return;
    const event = dated(this.world.round, happening);
    if (event.type === 'peeked')
      for (const each of this.impressions) each.notePeek(event.figure, event.cells);
    this.referee.write(event);
    for (const pages of this.sides) {
      const told = pages.witness.account(event);
      if (told) pages.write(told === event ? told : dated(told.round, told));
    }
  }

  setOut(walk: Walk): void {
    this.walk = walk;
  }

  beginStep(figure: Figure, to: Cell): void {
    this.seenBeforeStep = false;
    this.addStep(this.referee, figure, to);
    for (const pages of this.sides) {
      if (pages.witness.side === sideOf(figure)) this.addStep(pages, figure, to);
      else this.seenBeforeStep = pages.witness.sees(figure);
    }
  }

  /** The other side gets a step only if it saw both ends of it. */
  endStep(figure: Figure, from: Cell): void {
    const { world } = this;
    for (const pages of this.sides) {
      if (pages.witness.side === sideOf(figure)) continue;
      if (this.seenBeforeStep && pages.witness.sees(figure))
        (pages.leg ?? pages.beginLeg(world, figure, from)).path.push(world.point(figure.at));
      else pages.leg = null;
    }
    for (const each of this.impressions) each.lookAround();
  }

  noteDoor(id: number): void {
    for (const each of this.impressions) each.noteDoor(id);
  }

  depart(figure: Figure): void {
    if (takesSides(figure)) this.witnesses[otherSide(figure.side)].seeOff(figure);
  }

  /** Later steps start a new leg. */
  endCommand(): void {
    this.referee.leg = null;
    for (const pages of this.sides) pages.leg = null;
    for (const each of this.impressions) each.lookAround();
  }

  close(result: Result): void {
    const { world } = this;
    const { round } = world;
    this.referee.write({ round, ...trueEnd(world, result) });
    for (const pages of this.sides) pages.write({ round, ...knownEnd(world, result, pages.witness) });
  }

  /** One line a half will do for a group, however many of it hear however many enemies. */
  private isFirstSign(group: string, sign: string): boolean {
    const { accounts, lastSign } = this;
    if (lastSign.among === accounts.sensed && lastSign.group === group && lastSign.sign === sign)
      return false;
    this.lastSign = { among: accounts.sensed, group, sign };
    const key = `${group}\n${sign}`;
    if (accounts.sensed.includes(key)) return false;
    accounts.sensed.push(key);
    return true;
  }

  /** A leg for those who know what the walker is about. */
  private setOff(pages: Pages, figure: Figure): Leg {
    const { world, walk } = this;
    const leg = pages.beginLeg(world, figure, figure.at);
    const target = walk?.target === undefined ? undefined : world.figures[walk.target]?.name;
    if (figure.move.gait !== null) leg.gait = figure.move.gait;
    if (walk?.aim !== undefined) leg.aim = walk.aim;
    if (target !== undefined)
      leg.target = pages.witness === null || pages.witness.hasMet(target) ? target : UNSEEN;
    if (walk?.reason !== undefined) leg.reason = walk.reason;
    return leg;
  }

  private addStep(pages: Pages, figure: Figure, to: Cell): void {
    const leg = pages.leg ?? this.setOff(pages, figure);
    leg.points = figure.move.points;
    leg.path.push(this.world.point(to));
  }
}
