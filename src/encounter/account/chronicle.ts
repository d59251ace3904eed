import type { Cell } from '../../board/layout.ts';
import type { CommandOf } from '../../knowledge/commands.ts';
import type { GameEvent, Happening, Told } from '../../knowledge/events.ts';
import type { PointOfView } from '../../knowledge/view.ts';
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

/** Writes down a watched run for the referee, and as each of `sides` sensed it. Frames need both. */
export class Chronicle implements Log {
  readonly witnesses: Record<Side, Witness>;
  private readonly impressions: readonly Impressions[];
  private walk: Walk | null = null;
  /** The leg that each account ends with, while steps may still be added to it. */
  private readonly legs: Record<PointOfView, Leg | null> = { referee: null, party: null, foes: null };
  private seenBeforeStep = false;
  private readonly accounts: Accounts;
  /** A whole group hears each noise, one after another. */
  private lastSign = { among: [] as string[], group: '', sign: '' };

  /** It adds to `events`, which hold the run so far. */
  constructor(
    private readonly world: World,
    readonly events: Told,
    private readonly sides: readonly Side[] = SIDES,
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
  }

  add(happening: Happening): void {
    if (happening.type === 'turn') this.accounts.sensed = [];
    if (happening.type === 'sensed' && !this.isFirstSign(happening.group, happening.sign)) return;
    const event = dated(this.world.round, happening);
    if (event.type === 'peeked')
      for (const each of this.impressions) each.notePeek(event.figure, event.cells);
    this.write('referee', event);
    for (const side of this.sides) {
      const told = this.witnesses[side].account(event);
      if (told) this.write(side, told === event ? told : dated(told.round, told));
    }
  }

  setOut(walk: Walk): void {
    this.walk = walk;
  }

  beginStep(figure: Figure, to: Cell): void {
    const side = sideOf(figure);
    this.seenBeforeStep =
      this.sides.includes(otherSide(side)) && this.witnesses[otherSide(side)].sees(figure);
    this.addStep(this.legs.referee ?? this.setOff('referee', figure), figure, to);
    if (this.sides.includes(side)) this.addStep(this.legs[side] ?? this.setOff(side, figure), figure, to);
  }

  /** The other side gets a step only if it saw both ends of it. */
  endStep(figure: Figure, from: Cell): void {
    const side = otherSide(sideOf(figure));
    if (this.seenBeforeStep && this.witnesses[side].sees(figure)) {
      const leg = this.legs[side] ?? this.beginLeg(side, figure, from);
      leg.path.push(this.world.point(figure.at));
    } else this.legs[side] = null;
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
    const { legs } = this;
    legs.referee = null;
    legs.party = null;
    legs.foes = null;
    for (const each of this.impressions) each.lookAround();
  }

  close(result: Result): void {
    const { world } = this;
    const { round } = world;
    this.write('referee', { round, ...trueEnd(world, result) });
    for (const side of this.sides)
      this.write(side, { round, ...knownEnd(world, result, this.witnesses[side]) });
  }

  private write(pointOfView: PointOfView, event: GameEvent): void {
    this.legs[pointOfView] = null;
    this.events[pointOfView].push(event);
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

  private beginLeg(pointOfView: PointOfView, figure: Figure, from: Cell): Leg {
    const { world } = this;
    const leg: Leg = { round: world.round, type: 'move', figure: figure.name, path: [world.point(from)] };
    this.write(pointOfView, leg);
    this.legs[pointOfView] = leg;
    return leg;
  }

  /** A leg for those who know what the walker is about. */
  private setOff(pointOfView: PointOfView, figure: Figure): Leg {
    const { world, walk } = this;
    const leg = this.beginLeg(pointOfView, figure, figure.at);
    const target = walk?.target === undefined ? undefined : world.figures[walk.target]?.name;
    if (figure.move.gait !== null) leg.gait = figure.move.gait;
    if (walk?.aim !== undefined) leg.aim = walk.aim;
    if (target !== undefined)
      leg.target = pointOfView === 'referee' || this.witnesses[pointOfView].hasMet(target) ? target : UNSEEN;
    if (walk?.reason !== undefined) leg.reason = walk.reason;
    return leg;
  }

  private addStep(leg: Leg, figure: Figure, to: Cell): void {
    leg.points = figure.move.points;
    leg.path.push(this.world.point(to));
  }
}
