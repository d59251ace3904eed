import { dailyTerms, dayAfter } from '../../src/play/delve/daily.ts';
import { DEEPEST, kindAt } from '../../src/play/delve/delve.ts';
import { FLOORS, type FloorKind } from '../../src/play/delve/floors.ts';
import { FIRST_KIT } from '../../src/play/delve/kit.ts';
import type { Reading } from '../measure.ts';
import { type Delved, playDelve } from './delving.ts';
import { CAREFUL, COUNTERS, type Delver, STRAIGHT, TRICKS } from './players.ts';
import type { Player } from './screen.ts';
import { Fairness, gotOut, loneFloor, playFloor } from './sitting.ts';
import { RUNNER, thief } from './thief.ts';

/** The floors and the players were tuned on the families `tune` and `unseen`. Tuning on this one would spoil the measure. */
const SEEDS = Array.from({ length: 200 }, (_, i) => `held-out/${i}`);
const DAYS = 365;
/** 15 points under the least that the careful player may win: over twice the sampling error. */
const CLEARLY_WORSE = 10;
const KINDS = Object.keys(FLOORS) as FloorKind[];

type Target = Pick<Reading, 'atLeast' | 'atMost' | 'under'>;

function share(what: string, part: number, whole: number, target: Target = {}): Reading {
  return { what: `${what}, of ${whole}`, value: (100 * part) / whole, unit: '%', ...target };
}

function wins(delves: readonly Delved[]): number {
  return delves.filter(({ won }) => won).length;
}

function delvesOf(delver: Delver, fairness?: Fairness): Delved[] {
  return SEEDS.map((seed) => playDelve(seed, delver, fairness));
}

function fairnessTo(who: string, fairness: Fairness): Reading[] {
  const { turns, withEnemySeen, withEnemySensed, cells, hatched, catches, onSafeCell, byStranger } = fairness;
  return [
    share(`${who}: turns that start with an enemy seen or heard`, withEnemySensed, turns, { atLeast: 50 }),
    share(`${who}: turns that start with one in sight`, withEnemySeen, turns),
    share(`${who}: cells in reach that are hatched`, hatched, cells),
    share(`${who}: catches on a cell that showed no danger`, onSafeCell, catches, { under: 5 }),
    share(`${who}: captors neither seen nor heard before`, byStranger, catches, { under: 10 }),
  ];
}

/** So few runners get to floors 2 and 3 that each is put on them afresh, with her wriggle still to use. */
export function running(): Reading[] {
  const fairness = new Fairness();
  const delves = delvesOf(STRAIGHT, fairness);
  const floors = [2, 3].map((depth) => {
    const won = SEEDS.filter((seed) =>
      gotOut(playFloor(loneFloor(kindAt(seed, depth), `${seed}-${depth}`, depth), RUNNER)),
    );
    return share(`Running straight: wins on floor ${depth}`, won.length, SEEDS.length, { under: 60 });
  });
  return [
    ...floors,
    share('Running straight: delves won', wins(delves), SEEDS.length, { under: 2 }),
    ...fairnessTo('Running straight', fairness),
  ];
}

export function care(): Reading[] {
  const fairness = new Fairness();
  const delves = delvesOf(CAREFUL, fairness);
  const won = delves.filter((delve) => delve.won);
  const mean = (of: (delve: Delved) => number): number =>
    won.reduce((sum, each) => sum + of(each), 0) / won.length;
  return [
    share('Careful: delves won', won.length, SEEDS.length, { atLeast: 25, atMost: 60 }),
    {
      what: 'Careful: the length of a delve that is won',
      value: mean(({ rounds }) => rounds),
      unit: 'rounds',
    },
    { what: 'Careful: bought in a delve that is won', value: mean(({ bought }) => bought), unit: 'wares' },
    ...fairnessTo('Careful', fairness),
  ];
}

export function tricks(): Reading[] {
  return Object.entries(TRICKS).map(([trick, delver]) =>
    share(`Always ${trick}: delves won`, wins(delvesOf(delver)), SEEDS.length, { atMost: CLEARLY_WORSE }),
  );
}

/** Each floor is played at every depth in turn, with no wriggle. */
export function counters(): Reading[] {
  const kit = { ...FIRST_KIT, wriggles: 0 };
  return KINDS.map((kind) => {
    const floors = SEEDS.map((seed, i) => loneFloor(kind, seed, 1 + (i % DEEPEST), kit));
    const wonBy = (player: () => Player): number =>
      (100 * floors.filter((terms) => gotOut(playFloor(terms, player()))).length) / floors.length;
    const [counter, plain] = [wonBy(() => thief(COUNTERS[kind])), wonBy(() => RUNNER)];
    const what = `${FLOORS[kind].title}: its counter wins ${counter}%, and running ${plain}%`;
    return { what, value: counter - plain, unit: 'points', atLeast: 25 };
  });
}

/** The built-in mind, whose win chose the floor, is not among these players. */
export function dailies(): Reading[] {
  const today = new Date().toISOString().slice(0, 10);
  const days = Array.from({ length: DAYS }, (_, i) => dailyTerms(dayAfter(today, i)));
  const outcomes = days.map((terms) => {
    const kind = KINDS.find((each) => FLOORS[each].title === terms.scenario.name) as FloorKind;
    const players = [
      CAREFUL.on(kind),
      thief(COUNTERS[kind]),
      ...Object.values(TRICKS).map(({ on }) => on(kind)),
      ...KINDS.filter((other) => other !== kind).map((other) => thief(COUNTERS[other])),
    ];
    return players.findIndex((player) => gotOut(playFloor(terms, player)));
  });
  const withPar = days.filter(({ challenge }) => challenge?.kind === 'daily' && challenge.par);
  return [
    share(
      `Dailies from ${today}: won by some scripted player`,
      outcomes.filter((first) => first >= 0).length,
      DAYS,
      { atLeast: 100 },
    ),
    share('Dailies won by the careful player', outcomes.filter((first) => first === 0).length, DAYS),
    share('Dailies with a par', withPar.length, DAYS, { atLeast: 100 }),
  ];
}
