import { type Cell, type Point, samePoint } from '../../board/layout.ts';
import { sum } from '../../dice/dice.ts';
import type { Figure } from '../../encounter/figure.ts';
import { CAPTOR_LOSES } from '../../encounter/wriggling.ts';
import type { GameEvent } from '../../knowledge/events.ts';
import { isFresh, type Sighting } from '../../knowledge/news.ts';
import { GREY, type SignView, type View } from '../../knowledge/view.ts';
import type { Match } from '../../record/match.ts';
import { sideOf } from '../../rules/terms.ts';
import { announcedKinds, type EnemyKind, kindOf, strangerLike } from './kinds.ts';

/** A trail goes cold after so many rounds. One who was seen at rest is taken to be there still. */
const COLD = 3;

/** What an enemy was about. `posted` stands ready, and has not been seen to come on. */
export type Temper = 'hunting' | 'posted' | 'unready' | 'asleep';

/** One enemy that a side has reason to fear. */
export interface Clue extends EnemyKind {
  /** In view or just peeked at; seen earlier; or known by a sound or a glow, in which case `at` is rough. */
  readonly by: 'sight' | 'memory' | 'sound' | 'glow';
  readonly at: Cell;
  /** How many moves it has had since it was there. */
  readonly moves: number;
  readonly temper: Temper;
  /** The chance that it is of this kind, where a sound fits several. */
  readonly likelihood: number;
  /** One of its kind had her in sight a round ago at most, and so knows which way she went. */
  readonly warm: boolean;
}

/** All that the danger is worked out from, besides the side's view. */
export interface Clues {
  readonly enemies: readonly Clue[];
  /** The cells that it can see now, or has peeked at in this half. */
  readonly clear: ReadonlySet<Cell>;
}

type Sign = SignView['sign'];

const AT_REST: ReadonlySet<Sign> = new Set(['muttering', 'glow', 'revelry', 'waking', 'arming']);
/** Those who keep a post outnumber those who walk a round. */
const POSTS_TO_A_ROUND = 3;
const TEMPERS = { pack: 'hunting', sentry: 'posted', sleeper: 'posted' } as const;

function newestSightings(ours: readonly Figure[]): { sighting: Sighting; fresh: boolean }[] {
  const newest = new Map<number, { sighting: Sighting; fresh: boolean }>();
  for (const { news } of ours) {
    for (const sighting of news.sightings) {
      const held = newest.get(sighting.enemy)?.sighting;
      if (
        !held ||
        sighting.gone ||
        (!held.gone && !held.inSight && (sighting.inSight || sighting.tick > held.tick))
      )
        newest.set(sighting.enemy, { sighting, fresh: isFresh(news, sighting) });
    }
  }
  return [...newest.values()].filter(({ sighting }) => !sighting.gone);
}

/** What a side's account holds since its half began. */
export function inThisHalf(events: readonly GameEvent[]): readonly GameEvent[] {
  return events.slice(events.findLastIndex(({ type }) => type === 'turn') + 1);
}

export function peekedCells(events: readonly GameEvent[]): Cell[] {
  return inThisHalf(events).flatMap((event) => (event.type === 'peeked' ? event.cells : []));
}

/** One side's account, read for what it tells of the enemy. */
class Evidence {
  readonly events: readonly GameEvent[];
  /** From the start of the enemy's last half. */
  private readonly lately: readonly GameEvent[];
  private readonly enemysLastRound: number;
  private readonly announced: readonly EnemyKind[];

  constructor(
    private readonly match: Match,
    private readonly figure: Figure,
    private readonly view: View,
  ) {
    this.events = match.encounter.events(sideOf(figure));
    const began = this.events.findLastIndex((event) => event.type === 'turn' && event.side !== figure.side);
    this.lately = this.events.slice(began + 1);
    this.enemysLastRound = this.events[began]?.round ?? 0;
    this.announced = announcedKinds(match);
  }

  /** Of a figure that has been seen. Its rate is 0 if it will lose its move. */
  seen(sighting: Sighting, fresh: boolean): Clue {
    const { name, profile } = this.match.figures[sighting.enemy];
    const looks = kindOf(profile);
    const kind = this.announced.find((each) => each.name === looks.name) ?? looks;
    const temper = this.temperOf(sighting, name, kind);
    const moves = fresh ? 0 : Math.max(1, this.enemysLastRound - sighting.round + 1);
    const idle = sighting.posture === 'fleeing' || this.isBusy(name) || this.isHalted(temper);
    return {
      ...kind,
      by: fresh ? 'sight' : 'memory',
      at: sighting.cell,
      moves,
      temper,
      rate: idle ? 0 : Math.max(0, sighting.rate),
      likelihood: 1,
      warm: moves <= 1,
    };
  }

  heard(met: readonly Clue[]): Clue[] {
    const { board } = this.match.setup;
    return this.signs().flatMap(({ sign, place }) => {
      const [at, kinds] = [board.cellAt(place), this.makersOf(sign, met)];
      const odds = kinds.map(({ habits }) => (habits?.patrols ? 1 : POSTS_TO_A_ROUND));
      const whole = sum(odds);
      return kinds.map((kind, i): Clue => {
        const warm = this.enemysLastRound === 0 || met.some((each) => each.warm && each.name === kind.name);
        const temper = this.temperBy(sign, kind, !warm && this.hasStayedAt(place));
        const rate = this.isHalted(temper) ? 0 : kind.rate;
        const by = sign === 'glow' ? 'glow' : 'sound';
        return { ...kind, by, at, moves: 0, temper, rate, warm, likelihood: odds[i] / whole };
      });
    });
  }

  /** Those that the board rings, and a round's older ones of a sort that has fallen silent, as a pack does when it stands still. */
  private signs(): Pick<SignView, 'sign' | 'place'>[] {
    const { view, figure, match } = this;
    const older = figure.news.signs
      .filter(({ kind, round }) => round === view.round - 2 && view.signs.every(({ sign }) => sign !== kind))
      .filter(({ kind }) => kind === 'footsteps' || kind === 'running')
      .map(({ kind, place }) => ({ sign: kind, place: match.setup.board.pointOf(place) }));
    return [...view.signs, ...older].filter(({ sign }) => sign !== 'lure');
  }

  /** The announced kinds that give a sign. With none, the quickest likely one that has been met. */
  private makersOf(sign: Sign, met: readonly Clue[]): readonly EnemyKind[] {
    const fitting = this.announced.filter(({ signs }) => signs.includes(sign));
    // Of those that would come for her in the same way, the quickest stands for all.
    const slowestFirst = fitting.sort((a, b) => a.rate - b.rate);
    const sorts = new Map(slowestFirst.map((kind) => [`${kind.habits?.role} ${kind.blind}`, kind]));
    if (sorts.size > 0) return [...sorts.values()];
    const [quickest] = met
      .filter(({ temper, rate }) => rate > 0 && (!AT_REST.has(sign) || temper !== 'hunting'))
      .sort((a, b) => b.rate - a.rate);
    return [quickest ?? strangerLike(this.figure.profile, sign)];
  }

  /** Something was heard in the same place a round before. */
  private hasStayedAt(place: Point): boolean {
    const round = this.enemysLastRound - 1;
    return this.events.some(
      (event) => event.type === 'sensed' && event.round === round && samePoint(event.place, place),
    );
  }

  /** A hunter that stays put has given up, and comes on only if it sees or hears her again. */
  private temperBy(sign: Sign, { habits }: EnemyKind, stays: boolean): Temper {
    if (sign === 'snoring') return 'asleep';
    if (stays) return 'posted';
    if (habits) return TEMPERS[habits.role];
    return !AT_REST.has(sign) && this.figure.stance === 'flee' ? 'hunting' : 'posted';
  }

  private temperOf({ posture }: Sighting, name: string, { habits }: EnemyKind): Temper {
    const { events, view, figure } = this;
    const badge = view.figures.find((each) => each.name === name)?.badge;
    if (posture === 'unready') {
      const peeked = events.flatMap((event) => (event.type === 'peeked' ? event.seen : []));
      const look = badge ?? peeked.findLast((each) => each.figure === name)?.alertness;
      return look === 'asleep' || habits?.role === 'sleeper' ? 'asleep' : 'unready';
    }
    if (posture !== 'threatening') return 'posted';
    if (habits) return TEMPERS[habits.role];
    if (badge)
      return badge === 'chasing' || badge === 'searching' || badge === 'fighting' ? 'hunting' : 'posted';
    const last = events.findLast(
      (event) =>
        (event.type === 'sighted' && event.target === name) ||
        (event.type === 'peeked' && event.seen.some((each) => each.figure === name)),
    );
    // One that was last seen in a peek did not see her.
    return figure.stance === 'flee' && last?.type === 'sighted' ? 'hunting' : 'posted';
  }

  /** It was seen to stop for a load or a captive, or was left holding an empty coat. */
  private isBusy(name: string): boolean {
    const { bindRounds } = this.match.setup.rules;
    const slipped = this.events.findLast((event) => event.type === 'wriggled' && event.by === name);
    return (
      (slipped !== undefined && this.enemysLastRound - slipped.round < CAPTOR_LOSES) ||
      this.lately.some((event) =>
        event.type === 'caught'
          ? event.by === name && bindRounds !== 0
          : event.type === 'tempted' && event.figure === name,
      )
    );
  }

  /** All who are awake lose a move after a fugitive has wriggled free. */
  private isHalted(temper: Temper): boolean {
    return (
      (temper === 'hunting' || temper === 'posted') && this.lately.some(({ type }) => type === 'wriggled')
    );
  }
}

/** What a figure's side has seen and heard of its enemies. A figure that is seen shows its kind, and so its senses. */
export function cluesOf(match: Match, figure: Figure, view: View): Clues {
  const evidence = new Evidence(match, figure, view);
  const clear = new Set(peekedCells(evidence.events));
  view.ground.forEach((level, cell) => {
    if (level >= GREY) clear.add(cell);
  });
  const met = newestSightings(figure.allies).map(({ sighting, fresh }) => evidence.seen(sighting, fresh));
  const feared = met.filter(({ moves, temper }) => moves <= COLD || temper !== 'hunting');
  return { enemies: [...feared, ...evidence.heard(met)], clear };
}
