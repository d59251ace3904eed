import type { Cell } from '../../board/layout.ts';
import type { CommandOf } from '../../knowledge/commands.ts';
import { type GameEvent, type Happening, type Told, UNSEEN } from '../../knowledge/events.ts';
import type { PointOfView } from '../../knowledge/view.ts';
import { otherSide, type Result, SIDES, type Side, sideOf, takesSides } from '../../rules/terms.ts';
import type { Figure } from '../figure.ts';
import type { Accounts } from '../state/world-state.ts';
import type { Log, World } from '../world.ts';
import { knownEnd, trueEnd } from './closing.ts';
import { firstImpressions, Impressions } from './impressions.ts';
import { Witness } from './witness.ts';

type Walk = CommandOf<'walk'>;
type Leg = Extract<GameEvent, { type: 'move' }>;

function withoutBlanks(event: GameEvent): GameEvent {
  const given: Record<string, unknown> = event;
  const kept: Record<string, unknown> = {};
  for (const key in given) if (given[key] !== undefined) kept[key] = given[key];
  return kept as GameEvent;
}

/** Writes down a watched run three times over: for the referee, and as each side sensed it. */
export class Chronicle implements Log {
  readonly witnesses: Record<Side, Witness>;
  private readonly impressions: readonly Impressions[];
  private walk: Walk | null = null;
  /** The leg that each account ends with, while steps may still be added to it. */
  private legs: Partial<Record<PointOfView, Leg>> = {};
  private seenBeforeStep = false;
  private readonly accounts: Accounts;

  /** It adds to `events`, which hold the run so far. */
  constructor(
    private readonly world: World,
    readonly events: Told,
  ) {
    const { state } = world;
    state.accounts ??= {
      party: firstImpressions(world, 'party'),
      foes: firstImpressions(world, 'foes'),
      sensed: [],
    };
    const { party, foes } = state.accounts;
    this.accounts = state.accounts;
    this.impressions = [new Impressions(world, 'party', party), new Impressions(world, 'foes', foes)];
    this.witnesses = {
      party: new Witness(world, 'party', party, events.party),
      foes: new Witness(world, 'foes', foes, events.foes),
    };
  }

  add(happening: Happening): void {
    const event = withoutBlanks({ round: this.world.round, ...happening });
    if (event.type === 'turn') this.accounts.sensed = [];
    if (event.type === 'sensed') {
      // One line for a group will do, however many of it hear however many enemies.
      const key = `${event.group}\n${event.sign}`;
      if (this.accounts.sensed.includes(key)) return;
      this.accounts.sensed.push(key);
    }
    if (event.type === 'peeked')
      for (const each of this.impressions) each.notePeek(event.figure, event.cells);
    this.write('referee', event);
    for (const side of SIDES) {
      const told = this.witnesses[side].account(event);
      if (told) this.write(side, told === event ? told : withoutBlanks(told));
    }
  }

  setOut(walk: Walk): void {
    this.walk = walk;
  }

  beginStep(figure: Figure, to: Cell): void {
    const { world, walk } = this;
    this.seenBeforeStep = this.witnesses[otherSide(sideOf(figure))].sees(figure);
    for (const pointOfView of ['referee', sideOf(figure)] as const) {
      const leg = this.legFor(pointOfView, figure, figure.at, {
        gait: figure.move.gait ?? undefined,
        aim: walk?.aim,
        target: walk?.target === undefined ? undefined : world.figures[walk.target]?.name,
        reason: walk?.reason,
      });
      if (pointOfView !== 'referee' && leg.target && !this.witnesses[pointOfView].hasMet(leg.target))
        leg.target = UNSEEN;
      leg.points = figure.move.points;
      leg.path.push(world.point(to));
    }
  }

  /** The other side gets a step only if it saw both ends of it. */
  endStep(figure: Figure, from: Cell): void {
    const side = otherSide(sideOf(figure));
    if (this.seenBeforeStep && this.witnesses[side].sees(figure)) {
      this.legFor(side, figure, from, {}).path.push(this.world.point(figure.at));
    } else this.legs[side] = undefined;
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
    this.legs = {};
    for (const each of this.impressions) each.lookAround();
  }

  close(result: Result): void {
    const { world } = this;
    const { round } = world;
    this.write('referee', { round, ...trueEnd(world, result) });
    for (const side of SIDES) this.write(side, { round, ...knownEnd(world, result, this.witnesses[side]) });
  }

  private write(pointOfView: PointOfView, event: GameEvent): void {
    this.legs[pointOfView] = undefined;
    this.events[pointOfView].push(event);
  }

  private legFor(pointOfView: PointOfView, figure: Figure, from: Cell, details: Partial<Leg>): Leg {
    const open = this.legs[pointOfView];
    if (open) return open;
    const { round } = this.world;
    const leg = withoutBlanks({
      round,
      type: 'move',
      figure: figure.name,
      path: [this.world.point(from)],
      ...details,
    }) as Leg;
    this.write(pointOfView, leg);
    this.legs[pointOfView] = leg;
    return leg;
  }
}
