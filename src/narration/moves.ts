import type { Point } from '../board/layout.ts';
import type { Aim } from '../knowledge/commands.ts';
import type { EventOf } from '../knowledge/events.ts';
import type { Gait } from '../rules/terms.ts';
import type { Log } from './log.ts';
import { because, heading, kindOf, named, says } from './phrases.ts';

/** The legs that one figure walks for one purpose in one turn. */
interface Stint {
  readonly figure: string;
  readonly purpose: string;
  readonly from: Point;
  to: Point;
  steps: number;
  readonly target: string | undefined;
  /** Its roll, unless an earlier stint has told it. */
  readonly roll: EventOf<'gait'> | undefined;
  readonly reason: string | undefined;
  /** Its reason has not been given lately. */
  readonly news: boolean;
}

export const GAIT_VERBS: Record<Gait, string> = {
  steady: 'move[s]',
  rolled: 'run[s]',
  creep: 'creep[s]',
  sneak: 'steal[s]',
};

/** The verb, and what follows the heading. A null verb comes from the gait. */
const AIMS: Record<Aim, readonly [verb: string | null, purpose: string]> = {
  chase: [null, ' after TARGET'],
  'head-off': ['move[s]', ' to head off TARGET'],
  'hold-exit': ['move[s]', ' to hold the exit'],
  trail: ['follow[s] the trail', ''],
  split: ['take[s] the way', ''],
  guess: ['guess[es], and go[es]', ''],
  search: [null, ' to search'],
  exit: [null, ' toward the exit'],
  flee: ['flee[s]', ''],
  hide: ['slip[s]', ' toward cover'],
  explore: ['tr[ies|y] the way', ''],
  route: [null, ''],
  scout: [null, ' to scout'],
  investigate: [null, ' to look'],
  wake: [null, ' to wake the others'],
  fetch: [null, ' to fetch help'],
  post: [null, ' into position'],
  engage: ['close[s] in', ' on TARGET'],
  'keep-away': [null, ' to keep clear'],
  errand: [null, ' as ordered'],
  'fall-back': ['fall[s] back', ''],
  lever: [null, ' for the lever'],
  scent: ['follow[s] the scent', ''],
  comb: ['push[es] through the crowd', ''],
  cast: ['cast[s] about', ''],
  ask: [null, ' to ask the way'],
  wade: ['take[s] to the water', ''],
  'double-back': ['double[s] back', ''],
  mingle: ['slip[s]', ' into the thick of the crowd'],
  rescue: [null, ' to help TARGET'],
};

/** Null if the gait gives it. Only one who rolls is said to run. */
function verbOf(aim: Aim | undefined): string | null {
  return aim ? AIMS[aim][0] : null;
}

function diceOf(stints: readonly Stint[]): string {
  const rolls = stints.flatMap(({ roll }) => roll ?? []);
  if (rolls.length === 0) return '';
  const [{ dice, points }] = rolls;
  if (stints.length === 1) {
    const extra = points - dice.reduce((sum, die) => sum + die, 0);
    return `, rolling ${points} on ${dice.length}d6${extra > 0 ? `+${extra}` : ''}`;
  }
  if (rolls.length === 1) return `, ${rolls[0].figure} rolling ${points}`;
  const totals = rolls.map((roll) => roll.points);
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  const who = rolls.length < stints.length ? 'some ' : '';
  if (least === most) return `, ${who}rolling ${most}`;
  return `, ${who}rolling ${least} ${rolls.length === 2 ? 'and' : 'to'} ${most}`;
}

/** A new reason that most of them share. One that points at a single enemy cannot stand for several. */
function reasonOf(stints: readonly Stint[]): string | undefined {
  const shared = ({ reason }: Stint): boolean =>
    2 * stints.filter((other) => other.reason === reason).length > stints.length;
  const reason = stints.find((stint) => stint.news && shared(stint))?.reason;
  const targets = new Set(stints.map(({ target }) => target));
  return targets.size > 1 && reason?.startsWith('that one') ? undefined : reason;
}

function distanceOf(stints: readonly Stint[]): string {
  const steps = stints.map((stint) => stint.steps);
  const most = Math.max(...steps);
  if (Math.min(...steps) < most) return '';
  return most === 1 ? ' a step' : ` ${most} steps`;
}

function wording(stints: readonly Stint[], aim: Aim | undefined, gait: Gait): string {
  const figures = stints.map(({ figure }) => figure);
  const verb = verbOf(aim);
  const purpose = aim ? AIMS[aim][1] : '';
  const ways = new Set(stints.map(({ from, to }) => heading(from, to)));
  const [way] = ways.size === 1 && aim !== 'engage' ? ways : [''];
  // "Takes the way" and its like have an object already.
  const far = verb?.includes(' ') ? '' : distanceOf(stints);
  const targets = named(stints.flatMap(({ target }) => target ?? [])) || 'the enemy';
  const where = `${far}${way && ` ${way}`}${purpose.replace('TARGET', () => targets)}` || (verb ? '' : ' on');
  // Keeping to a route needs no explaining.
  const reason = aim === 'route' ? undefined : reasonOf(stints);
  return because(says(figures, verb ?? GAIT_VERBS[gait], where + diceOf(stints)), reason, figures);
}

/** Tells moves: a figure's dice and legs as one, and everyone with the same purpose together. */
export class Moves {
  private readonly rolls = new Map<string, EventOf<'gait'>>();
  private readonly gaits = new Map<string, Gait>();
  private readonly stints = new Map<string, Stint>();

  constructor(private readonly log: Log) {}

  newTurn(): void {
    this.rolls.clear();
    this.gaits.clear();
    this.stints.clear();
  }

  gait(event: EventOf<'gait'>): void {
    this.gaits.set(event.figure, event.gait);
    if (event.dice.length > 0) this.rolls.set(event.figure, event);
  }

  /** What a figure walks after this is told in a line of its own. */
  halt(figure: string): void {
    this.stints.delete(figure);
  }

  private isNews(figure: string, reason: string | undefined): boolean {
    return reason !== undefined && this.log.isNews(`${kindOf(figure)}\n${reason}`);
  }

  leg({
    figure,
    path,
    aim,
    target,
    reason,
    gait = this.gaits.get(figure) ?? 'steady',
  }: EventOf<'move'>): void {
    const [from, to] = [path[0], path[path.length - 1]];
    const purpose = aim ?? '';
    const going = this.stints.get(figure);
    if (going?.purpose === purpose) {
      going.to = to;
      going.steps += path.length - 1;
      return;
    }
    if (path.length < 2) return;
    const stint = {
      figure,
      purpose,
      from,
      to,
      target,
      roll: this.rolls.get(figure),
      steps: path.length - 1,
      reason,
      news: this.isNews(figure, reason),
    };
    this.rolls.delete(figure);
    this.stints.set(figure, stint);
    // Where a pack divides, the way that each takes is the news.
    const way = aim === 'split' || aim === 'guess' || aim === 'explore' ? heading(from, to) : '';
    const manner = verbOf(aim) ? '' : gait;
    const key = ['move', purpose, way, manner].join('\n');
    this.log.join(key, 'move', figure, stint, (stints) => wording(stints, aim, gait));
  }

  /** Standing still is told only with a new reason. */
  waited({ figure, reason }: EventOf<'waited'>): void {
    const key = `wait\n${reason}`;
    if (!this.isNews(figure, reason) && !this.log.isOpen(key)) return;
    const [, awaited] = /^it waits( for .*)/.exec(reason ?? '') ?? [];
    this.log.join(key, 'move', figure, figure, (all) =>
      because(says(all, 'wait[s]', awaited), awaited ? undefined : reason, all),
    );
  }
}
