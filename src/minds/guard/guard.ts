import { minBy } from 'es-toolkit/array';
import { NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { holdsForSignal } from '../../rules/cast.ts';
import { halvesIn } from '../../rules/movement.ts';
import { type BasicMemory, freshFootwork } from '../footwork.ts';
import { loopholePost } from '../lair/loopholes.ts';
import { DONE, Mind, WITHIN_CALL } from '../mind.ts';
import { pathAlong } from '../pathing.ts';
import { coverNear, postsAgainst } from './posts.ts';
import { markInRange, markInReach, spring } from './springing.ts';

/** Rounds of trying for a post before it settles for near enough. */
const MOST_TRIES = 6;
/** With the enemy within so many moves, the clever take only a post that they can reach at once. */
const NO_TIME_MOVES = 3;
/** The farthest that a guard goes for help, in half points. */
const FARTHEST_ERRAND = 80;

export interface GuardMemory extends BasicMemory {
  readonly stance: 'guard';
  post: Cell;
  firstTry: number;
  warnedAt: Cell;
  woke: boolean;
  /** Where the group that it is fetching keeps watch, or `NOWHERE`. Null until it has thought about it. */
  errand: Cell | null;
}

export function guardMemory(): GuardMemory {
  return {
    stance: 'guard',
    footwork: freshFootwork(),
    post: NOWHERE,
    firstTry: -1,
    warnedAt: NOWHERE,
    woke: false,
    errand: null,
  };
}

/** Notices, rouses its fellows, waits for them to arm, and then lies in wait. */
export class Guard extends Mind<GuardMemory> {
  toGo(): number {
    const { post } = this.memory;
    // Those in wait go last, so that the others have moved before they spring.
    return post === NOWHERE || this.self.ambushing ? NO_WAY : this.known.routes.to(post).at(this.self.at);
  }

  protected think(): Command {
    const { self } = this;
    if (!self.alarmed) return self.disposition === 'ambushing' ? this.settleIn() : DONE;
    const fellows = self.fellows().filter((fellow) => fellow.stance === 'guard');
    const own = fellows.filter((fellow) => fellow.orders === self.orders);
    if (self.ambushing) return this.whisperTo(own) ?? spring(this.known, own) ?? DONE;
    const errand = self.bidding.holds
      ? this.whisperTo(own)
      : (this.rouse(own, 'wake') ?? this.fetchHelp(fellows, own));
    if (errand) return errand;
    if (this.memory.woke && own.some((fellow) => fellow.alertness === 'arming'))
      return this.stay('it waits for the others to arm');
    return this.takePost(fellows);
  }

  /** One whom the dice, and not the GM, set in ambush does not stay in the middle of a lit floor. */
  private settleIn(): Command {
    const { self, known, memory } = this;
    if (!self.ambushing) return this.takePost([]);
    if (memory.post !== NOWHERE || self.profile.disposition !== null || this.givenPost !== NOWHERE)
      return DONE;
    memory.post = coverNear(known);
    return memory.post === self.at ? DONE : this.takePost([]);
  }

  /** The middle of the ground that it guards: its own, unless it has been fetched to another's. */
  private get ground(): Cell {
    return this.known.rally === NOWHERE ? this.self.orders.members[0].start : this.known.rally;
  }

  /** One who holds is asked only when it is as near its post as it can get. One who was fetched has left its own. */
  private get givenPost(): Cell {
    const { bidding, profile, at, prepared } = this.self;
    if (bidding.holds) return at;
    if (bidding.post !== NOWHERE) return bidding.post;
    return prepared && this.known.rally !== NOWHERE ? NOWHERE : profile.post;
  }

  private whisperTo(fellows: readonly Fellow[], rally?: Cell): Command | null {
    const { at } = this.self;
    const unaware = fellows.some(
      (fellow) => !fellow.alarmed && fellow.alertness !== 'asleep' && !fellow.profile.deaf,
    );
    if (!unaware || this.memory.warnedAt === at) return null;
    this.memory.warnedAt = at;
    return { type: 'whisper', reason: 'the others have not noticed', rally };
  }

  /** Warns the waking and wakes the sleeping. Null once all know, or someone else is seeing to it. */
  private rouse(fellows: readonly Fellow[], aim: 'wake' | 'fetch'): Command | null {
    const { self, known } = this;
    const rally = aim === 'fetch' ? this.ground : undefined;
    const whisper = this.whisperTo(fellows, rally);
    if (whisper) return whisper;
    const taken = (id: number): boolean =>
      fellows.some(({ intent }) => intent.aim === 'wake' && intent.target === id);
    const away = (fellow: Fellow): number => known.routes.beside(fellow.at).at(self.at);
    const unaware = fellows.filter(
      ({ alarmed, id, alertness, profile }) =>
        !alarmed && !taken(id) && (alertness === 'asleep' || !profile.deaf),
    );
    const nearest = minBy(unaware, away);
    if (!nearest || away(nearest) === NO_WAY || (self.rate === 0 && away(nearest) > 0)) return null;
    const asleep = nearest.alertness === 'asleep';
    const bedside = asleep
      ? this.bedside(
          nearest,
          fellows.filter((fellow) => fellow.alertness === 'asleep'),
        )
      : NOWHERE;
    if (asleep && away(nearest) === 0 && (bedside === self.at || bedside === NOWHERE || !this.canStep)) {
      this.memory.woke = true;
      return { type: 'wake', reason: 'an enemy is coming', rally };
    }
    const field = bedside === NOWHERE ? known.routes.beside(nearest.at) : known.routes.to(bedside);
    return this.go(
      { field, aim, reason: 'an enemy is coming, and the others do not know', target: nearest.id },
      'steady',
    );
  }

  /** The free cell beside a sleeper from which it can wake the most at once. */
  private bedside(sleeper: Fellow, sleepers: readonly Fellow[]): Cell {
    const { self, known, grid } = this;
    const isBeside = (cell: Cell, other: Fellow): boolean =>
      known.routes.beside(other.at).upTo(cell, 1) === 0;
    const cost = (cell: Cell): number =>
      known.routes.to(cell).at(self.at) - 8 * sleepers.filter((other) => isBeside(cell, other)).length;
    const cells = known.routes
      .floorWithin(sleeper.at, 1.5 * grid.cellFeet)
      .filter((cell) => !self.allyAt(cell) && isBeside(cell, sleeper));
    return minBy(cells, cost) ?? NOWHERE;
  }

  /** One of a cunning group runs to the nearest other guards, if that takes it away from the enemy. */
  private fetchHelp(fellows: readonly Fellow[], own: readonly Fellow[]): Command | null {
    const { self, known } = this;
    this.memory.errand ??= this.chooseErrand(fellows, own);
    if (this.memory.errand === NOWHERE) return null;
    const field = known.routes.beside(this.memory.errand);
    const others = fellows.filter((fellow) => fellow.orders.members[0].start === this.memory.errand);
    if (field.at(self.at) > WITHIN_CALL)
      return this.go({ field, aim: 'fetch', reason: 'more guards are near', halt: 'within-call' }, 'steady');
    const rousing = others.some((fellow) => fellow.alarmed && fellow.alertness === 'ready')
      ? null
      : this.rouse(others, 'fetch');
    if (!rousing) this.memory.errand = NOWHERE;
    return rousing;
  }

  private chooseErrand(fellows: readonly Fellow[], own: readonly Fellow[]): Cell {
    const { self, known } = this;
    const ownGround = this.ground === self.orders.members[0].start;
    if (self.orders.wits === 'dim' || self.rate === 0 || !ownGround || this.givenPost !== NOWHERE)
      return NOWHERE;
    // Its orders say who goes for help.
    if (self.orders.standing.some(({ task }) => task.kind === 'fetch')) return NOWHERE;
    if (own.some(({ intent }) => intent.aim === 'fetch' || intent.aim === 'post')) return NOWHERE;
    const danger = known.routes.beside(known.firstAlarm);
    const away = (cell: Cell): number => known.routes.beside(cell).upTo(self.at, FARTHEST_ERRAND);
    const posts = known.allies
      .filter(
        (orders) =>
          orders !== self.orders &&
          orders.plan === 'guard' &&
          !fellows.some((fellow) => fellow.orders === orders && fellow.alarmed),
      )
      .map((orders) => orders.members[0].start)
      .filter((cell) => away(cell) < FARTHEST_ERRAND && danger.at(cell) >= danger.at(self.at));
    return minBy(posts, away) ?? NOWHERE;
  }

  private takePost(fellows: readonly Fellow[]): Command {
    const { self, known } = this;
    const given = this.givenPost !== NOWHERE;
    if (given) this.memory.post = this.givenPost;
    else if (this.memory.post === NOWHERE || self.allyAt(this.memory.post))
      this.memory.post = this.pickPost(fellows);
    if (this.memory.firstTry < 0) this.memory.firstTry = self.round;
    const field = self.allyAt(this.memory.post)
      ? known.routes.beside(this.memory.post)
      : known.routes.to(this.memory.post);
    const away = field.at(self.at);
    const overdue = self.round - this.memory.firstTry >= MOST_TRIES && away <= 8;
    if (away === 0 || away === NO_WAY || self.rate === 0 || overdue) {
      if (self.watched && known.rules.surprise === 'by-figure') return this.standGuard();
      if (self.light === 'lit' && this.grid.dark && this.canStep)
        return { type: 'light', state: 'covered', reason: 'its light would give the ambush away' };
      return { type: 'ambush', reason: given ? 'this is its post' : 'the enemy must pass here' };
    }
    return this.go(
      {
        field,
        aim: 'post',
        reason: given ? 'that is its post' : 'the enemy will not see it there until too late',
      },
      'sneak',
    );
  }

  /** In plain view there is no lying in wait, so it takes on whoever comes within its reach. */
  private standGuard(): Command {
    const { known, self } = this;
    const reason = 'it has been seen';
    const shot = markInRange(known);
    if (shot) return { type: 'attack', target: shot.enemy, reason };
    const mark =
      self.gait === null && !holdsForSignal(self.orders, self.bidding.regrouped)
        ? markInReach(known)
        : undefined;
    if (!mark || self.afterContact === 'flee') return this.stay('it has been seen, and stands ready');
    return this.go(
      { field: known.routes.beside(mark.cell), aim: 'engage', reason, target: mark.enemy },
      'steady',
    );
  }

  private pickPost(fellows: readonly Fellow[]): Cell {
    const { self, known } = this;
    const claimed = (cell: Cell): boolean =>
      self.allyAt(cell) ||
      fellows.some(
        ({ intent, profile }) => profile.post === cell || (intent.aim === 'post' && intent.goal === cell),
      );
    const loophole = self.prepared ? loopholePost(known) : NOWHERE;
    if (loophole !== NOWHERE) return loophole;
    if (known.firstAlarm === NOWHERE) return self.at;
    // The enemy may have come on since the first alarm.
    const seen = known.sightings.filter(({ gone, round }) => !gone && round >= self.round - 1);
    const shows = (cell: Cell): boolean => seen.some((enemy) => known.routes.alwaysJoins(enemy.cell, cell));
    const free = postsAgainst(known, known.firstAlarm, this.ground).filter((cell) => !claimed(cell));
    const isFirstTo = (cell: Cell): boolean =>
      seen.every((enemy) => known.routes.to(cell).at(self.at) < known.routes.to(cell).at(enemy.cell));
    const away = known.routes.beside(known.firstAlarm).at(self.at);
    // One who is caught on the way to its post ambushes nobody.
    if (self.orders.wits === 'clever' && away <= NO_TIME_MOVES * halvesIn(self.rate))
      return free.find((cell) => !shows(cell) && isFirstTo(cell) && this.isSureToReach(cell)) ?? self.at;
    return free.find((cell) => !shows(cell) && isFirstTo(cell)) ?? free.find(isFirstTo) ?? self.at;
  }

  private isSureToReach(cell: Cell): boolean {
    const { self, known } = this;
    return cell === self.at || pathAlong(known, known.routes.to(cell), self.halvesLeft).at(-1) === cell;
  }
}
