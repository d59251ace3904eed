import type { Side } from '../rules/terms.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Setup } from '../scenario/setup.ts';
import type { Aim, Question } from './aims.ts';
import { type Half, type Script, scriptOfRun, traceCourse } from './course.ts';
import { type Crew, shareOut } from './crew.ts';
import { shareOf } from './interval.ts';
import { type Forked, forkStretch, type Position } from './position.ts';
import { type Estimate, swingsIn, type TurningPoint, turningPointIn } from './turning.ts';

export const USUAL_FORKS = 1000;

/** How many forks each point of the first rough curve gets. A long run has no more in all than a short one. */
export function roughForks(points: number): number {
  return Math.min(60, Math.ceil(720 / points));
}

export interface Point extends Estimate {
  readonly round: number;
  readonly side: Side | null;
}

/** What `hotfoot run --chances --json` adds. */
export interface RunChances {
  readonly aim: Aim;
  readonly runs: number;
  readonly chances: Point[];
  readonly turningPoints: Pick<TurningPoint, 'round' | 'side' | 'by' | 'from' | 'to' | 'text'>[];
}

/** The chances along a run or a game. `told` counts the referee's events up to each point. */
export interface Curve {
  readonly aim: Aim;
  readonly runs: number;
  readonly points: readonly (Point & { readonly told: number })[];
  /** Null until they have been looked for. */
  readonly turningPoints: readonly TurningPoint[] | null;
}

function estimateOf({ count, settled }: Forked, runs: number): Estimate {
  const { chance, low, high } = shareOf(count, runs);
  return settled ? { chance, low: chance, high: chance } : { chance, low, high };
}

function pointsOf(course: readonly Half[], forked: readonly Forked[], runs: number): Curve['points'] {
  return course.map(({ round, side, told }, i) => ({ round, side, ...estimateOf(forked[i], runs), told }));
}

export function reportOf({ aim, runs, points, turningPoints }: Curve): RunChances {
  return {
    aim,
    runs,
    chances: points.map(({ told, ...point }) => point),
    turningPoints: (turningPoints ?? []).map(({ byHand, half, told, ...point }) => point),
  };
}

async function forksOf(
  crew: Crew,
  scenario: Scenario,
  position: Position,
  { aim, seed, runs }: Question,
  from = 0,
): Promise<Forked> {
  const all = { count: 0, settled: false };
  await shareOut(
    crew,
    { seed, from, to: runs },
    (stretch) => crew.play('fork', scenario, { ...stretch, position, aim }),
    ({ count, settled }) => Object.assign(all, { count: all.count + count, settled }),
  );
  return all;
}

/** The chance of an aim if the minds play both sides on from a position. */
export async function chanceFrom(
  crew: Crew,
  scenario: Scenario,
  position: Position,
  question: Question,
): Promise<Estimate> {
  return estimateOf(await forksOf(crew, scenario, position, question), question.runs);
}

/** The start of a script and the end of each of its halves, with the beats of those that are named. */
function courseOf(crew: Crew, script: Script, closely: readonly number[] = []): Promise<Half[]> {
  const { scenario, seed } = script.terms;
  return crew.play('trace', scenario, { seed, from: 0, to: 1, script, closely });
}

/** `show` is given a rough curve first, and then the full one while its turning points are looked for. */
export async function curveOf(
  crew: Crew,
  script: Script,
  { aim, runs }: Omit<Question, 'seed'>,
  show: (soFar: Curve) => void = () => {},
): Promise<Curve> {
  const { scenario, seed } = script.terms;
  const course = await courseOf(crew, script);
  const forked = course.map(() => ({ count: 0, settled: false }));
  const rough = Math.min(runs, roughForks(course.length));
  let curve: Curve = { aim, runs: 0, points: [], turningPoints: null };
  for (const upTo of new Set([rough, runs])) {
    for (const [i, { position }] of course.entries()) {
      const more = await forksOf(crew, scenario, position, { aim, seed, runs: upTo }, curve.runs);
      forked[i] = { ...more, count: forked[i].count + more.count };
    }
    curve = { ...curve, runs: upTo, points: pointsOf(course, forked, upTo) };
    show(curve);
  }
  const swings = swingsIn(curve.points);
  const close = swings.length > 0 ? await courseOf(crew, script, swings) : [];
  const turningPoints: TurningPoint[] = [];
  for (const half of swings) {
    const search = turningPointIn(close[half], half, curve.points);
    let asked = search.next();
    while (!asked.done)
      asked = search.next(await chanceFrom(crew, scenario, asked.value.position, { aim, seed, runs }));
    if (asked.value) turningPoints.push(asked.value);
  }
  return { ...curve, turningPoints };
}

/** The same for a run of the minds, at once and on the calling thread. */
export function runChances(scenario: Scenario, setup: Setup, { aim, seed, runs }: Question): RunChances {
  const script = scriptOfRun(scenario, seed);
  const fork = ({ position }: { position: Position }): Forked =>
    forkStretch(setup, { position, aim, seed, from: 0, to: runs });
  const course = traceCourse(setup, { script });
  const points = pointsOf(course, course.map(fork), runs);
  const closely = swingsIn(points);
  const close = traceCourse(setup, { script, closely });
  const turningPoints = closely.flatMap((half) => {
    const search = turningPointIn(close[half], half, points);
    let asked = search.next();
    while (!asked.done) asked = search.next(estimateOf(fork(asked.value), runs));
    return asked.value ?? [];
  });
  return reportOf({ aim, runs, points, turningPoints });
}
