import { type Field, NO_WAY } from '../board/field.ts';
import type { Grid } from '../board/grid.ts';
import { type Cell, type DoorFrame, NOWHERE } from '../board/layout.ts';
import { STRAIGHT } from '../board/steps.ts';
import { TOLL } from '../board/tolls.ts';
import type { Aim, Command } from '../knowledge/commands.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import type { Fellow, Self } from '../knowledge/self.ts';
import { halvesIn, pointsFor } from '../rules/movement.ts';
import type { Gait } from '../rules/terms.ts';
import type { BasicMemory, Footwork, Halt, Heading } from './footwork.ts';
import { gaitAmongTraps } from './lair/wariness.ts';
import { cutAt, pathAlong } from './pathing.ts';

/** Somewhere to go, and why. */
export interface Course {
  readonly field: Field;
  readonly aim: Aim;
  readonly reason: string;
  readonly target?: number;
  readonly halt?: Halt;
  /** The most half points to spend on it. */
  readonly most?: number;
  /** It waits behind its allies instead of shoving past. */
  readonly inFile?: boolean;
}

export const DONE: Command = { type: 'end' };

/** Ends the move, giving the reason only if it has not moved. */
export function stay({ self }: Knowledge, reason: string): Command {
  return self.gait === null ? { type: 'end', reason } : DONE;
}

/** A walk to an exit leaves by it, and a searcher that gives chase is back in the pack. */
export function walkAlong(path: readonly Cell[], aim: Aim, reason: string, target?: number): Command {
  return {
    type: 'walk',
    path,
    aim,
    reason,
    target,
    leave: aim === 'exit' || undefined,
    rejoin: aim === 'chase' || undefined,
  };
}

const GAITS: Record<Gait, Command> = {
  steady: { type: 'gait', gait: 'steady', reason: 'the sure rate serves it best' },
  rolled: { type: 'gait', gait: 'rolled', reason: 'it wants more than the sure rate' },
  creep: { type: 'gait', gait: 'creep', reason: 'it does not want to be heard' },
  sneak: { type: 'gait', gait: 'sneak', reason: 'it does not want to be heard' },
};

/** For a mind that will choose where to go once it has seen the dice. */
export const ROLL: Command = GAITS.rolled;

/** Commands in a row that spend nothing, after which a mind is taken to be stuck. It also bounds thinking again. */
const MOST_IDLE_COMMANDS = 6;
/** The most rounds of heaving at a portcullis while help is coming, and how many moves off that help may be. */
const MOST_HEAVES = 4;
const HELP_MOVES = 2;

/** How near, in half points, is within call. */
export const WITHIN_CALL = 6;

/**
 * Knowledge in, command out. Each stance has a mind of its own, and this is how they all get about.
 * All that it remembers is in `memory`, so a new mind on a copy of that carries on the same.
 */
export abstract class Mind<Memory extends BasicMemory = BasicMemory> {
  protected readonly self: Self;
  protected readonly grid: Grid;
  /** What its senses have told it, with the portcullises that it has given up on. */
  protected known: Knowledge;
  private readonly footwork: Footwork;

  constructor(
    private readonly sensed: Knowledge,
    protected readonly memory: Memory,
  ) {
    this.footwork = memory.footwork;
    this.self = sensed.self;
    this.grid = sensed.grid;
    this.known = this.withTooHeavy();
  }

  /** How far it is from its goal. The nearest of a side moves first. */
  abstract toGo(): number;

  protected abstract think(): Command;

  /** It has chosen a gait, and has yet to take the walk that it chose it for. */
  get underWay(): boolean {
    return this.footwork.heading !== null && this.self.gait !== null;
  }

  decide(): Command {
    const { self, footwork } = this;
    const { halvesLeft } = self;
    const { heading } = footwork;
    footwork.idle =
      self.round === footwork.round && halvesLeft === footwork.halvesLeft ? footwork.idle + 1 : 0;
    if (self.gait === null) {
      footwork.walked = NOWHERE;
      footwork.shortAt = NOWHERE;
    }
    footwork.round = self.round;
    footwork.halvesLeft = halvesLeft;
    footwork.heading = null;
    if (footwork.heave && this.sensed.routes.tollOf({ id: footwork.heave.door }) < TOLL.HARD)
      footwork.heave = null;
    if (footwork.tooHeavy.length > 0) this.reconsiderPortcullises();
    if (footwork.idle > MOST_IDLE_COMMANDS) return DONE;
    return heading && self.gait !== null
      ? this.walk(heading, this.known.routes.field(heading.field))
      : this.think();
  }

  protected stay(reason: string): Command {
    return stay(this.known, reason);
  }

  protected get canStep(): boolean {
    return this.self.halvesLeft >= STRAIGHT;
  }

  /** It has gone as far as its points and the throng allow, and seen nothing new, so more thought would give no more steps. */
  protected get hasRunItsCourse(): boolean {
    const { self, footwork } = this;
    return self.gait !== null && (!this.canStep || (self.at === footwork.shortAt && !self.startled));
  }

  /** Sets out on a course, choosing a gait first if this move has none. */
  protected go(course: Course, gait: Gait | (() => Gait)): Command {
    const { self } = this;
    const { field, aim, reason, target = null, halt = null, most = null, inFile = false } = course;
    self.intent.aim = aim;
    self.intent.goal = field.goal;
    self.intent.target = target ?? -1;
    const away = field.at(self.at);
    if (away === NO_WAY) return this.stay('it knows no way there');
    if (away === 0) return this.stay(reason);
    const door = this.known.routes.hardDoorOn(self.at, field.direction(self.at));
    if (door) return this.workAt(door);
    const heading: Heading = { field: field.key, aim, reason, target, halt, most, inFile };
    if (self.gait !== null) return this.walk(heading, field);
    if (self.rate === 0) return DONE;
    this.footwork.heading = heading;
    const wanted = typeof gait === 'string' ? gait : gait();
    const chosen = self.prepared ? gaitAmongTraps(this.known, field, aim, wanted) : wanted;
    if (chosen === 'rolled') return self.groping ? GAITS.steady : GAITS.rolled;
    return chosen === 'steady' ? GAITS.steady : GAITS[chosen];
  }

  /** The gait that its orders fix, or else the one that gives the better chance of so many half points. */
  protected gaitFor(halves: number): Gait {
    const { self } = this;
    if (self.profile.gait !== 'auto') return self.profile.gait;
    return pointsFor(halves) <= pointsFor(self.halvesLeft) || self.rate < 3 ? 'steady' : 'rolled';
  }

  /** For a mind that wants to act partway along. */
  protected shorten(path: Cell[], _field: Field): Cell[] {
    return path;
  }

  private walk({ aim, reason, target, halt, most, inFile }: Heading, field: Field): Command {
    const { halvesLeft } = this.self;
    if (
      halvesLeft < STRAIGHT ||
      (field.goal === this.footwork.walked && this.self.at === this.footwork.walkedTo)
    )
      return DONE;
    let path = pathAlong(this.known, field, most === null ? halvesLeft : Math.min(most, halvesLeft), !inFile);
    this.footwork.walked = field.goal;
    const end = path.length > 0 ? path[path.length - 1] : NOWHERE;
    this.footwork.walkedTo = this.known.routes.mapless ? NOWHERE : end;
    // A stranger's walk also stops at the edge of what it has seen, and then it has more to think about.
    const isShort = end !== NOWHERE && field.at(end) > WITHIN_CALL && this.known.routes.knows(end);
    this.footwork.shortAt = isShort ? end : NOWHERE;
    if (halt) path = this.cutAtHalt(path, halt, field);
    path = this.shorten(path, field);
    return path.length === 0 ? DONE : walkAlong(path, aim, reason, target ?? undefined);
  }

  private cutAtHalt(path: Cell[], halt: Halt, field: Field): Cell[] {
    const { grid, known } = this;
    if (halt === 'within-call') return cutAt(known, path, (cell) => field.at(cell) <= WITHIN_CALL);
    const { darkvision, light } = this.self.profile;
    const sight = grid.dark ? Math.min(grid.sightFeet, Math.max(darkvision, light)) : grid.sightFeet;
    const { goal } = field;
    // Lines are kept by the cell that they start from, and the goal is the one that stays the same.
    return cutAt(
      known,
      path,
      (cell) => grid.within(cell, goal, sight) && known.routes.alwaysJoins(goal, cell),
    );
  }

  /** Itself, and the allies near enough to help with a door. */
  private handsNear(): Fellow[] {
    const { self } = this;
    return [self, ...self.fellows().filter((fellow) => this.grid.span(fellow.at, self.at) <= 4)];
  }

  private withTooHeavy(): Knowledge {
    const { sensed } = this;
    let { routes } = sensed;
    for (const { door } of this.footwork.tooHeavy)
      if (routes.tollOf(door) >= TOLL.HARD) routes = routes.withToll(door, TOLL.BARRED);
    return routes === sensed.routes ? sensed : sensed.withRoutes(routes);
  }

  /** A portcullis that was too heavy is worth another try once more hands have come, or it has been seen raised. */
  private reconsiderPortcullises(): void {
    const { footwork, sensed } = this;
    const near = this.handsNear().length;
    const still = footwork.tooHeavy.filter(
      ({ door, hands }) => near <= hands && sensed.routes.tollOf(door) >= TOLL.HARD,
    );
    if (still.length === footwork.tooHeavy.length) return;
    footwork.tooHeavy = still;
    this.known = this.withTooHeavy();
  }

  /** A lift has no luck in it, so it is tried again only with more hands, or while some are on their way. */
  private heaveAt(door: DoorFrame): Command {
    const { footwork, self } = this;
    const near = this.handsNear();
    const toHere = this.known.routes.to(self.at);
    const isComing = (fellow: Fellow): boolean =>
      fellow.stance === self.stance &&
      !fellow.hidden &&
      !near.includes(fellow) &&
      toHere.at(fellow.at) <= HELP_MOVES * halvesIn(fellow.rate);
    const { hands, tries } = footwork.heave?.door === door.id ? footwork.heave : { hands: 0, tries: 0 };
    if (near.length > hands || (tries < MOST_HEAVES && self.fellows().some(isComing))) {
      footwork.heave = { door: door.id, hands: Math.max(hands, near.length), tries: tries + 1 };
      return { type: 'lift', door: door.id, reason: 'the portcullis bars its way' };
    }
    footwork.tooHeavy = [...footwork.tooHeavy, { door, hands: near.length }];
    this.known = this.withTooHeavy();
    return this.decide();
  }

  private workAt(door: DoorFrame): Command {
    if (door.kind === 'portcullis') return this.heaveAt(door);
    const state = this.self.doorState(door);
    const near = this.handsNear();
    const best = (skill: 'pick' | 'force'): number =>
      Math.max(...near.map((figure) => figure.profile[skill]));
    // A lock takes two successes to force, and is quiet to pick.
    const picks = state === 'locked' && best('pick') > 0 && 2 * best('pick') >= best('force');
    return { type: picks ? 'pick' : 'force', door: door.id, reason: `the door is ${state}` };
  }
}
