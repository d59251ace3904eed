import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { playOut } from '../../src/encounter/run.ts';
import type { Wits } from '../../src/rules/terms.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { type Setup, setUp } from '../../src/scenario/setup.ts';
import { benchChase, MAP_SEEDS } from '../chases.ts';
import { cpuMilliseconds, median, type Reading } from '../measure.ts';

const RUNS = 150;
const WARM_LAPS = 3;
const LAPS = 5;

/** The benchmark's chase, with the same sixteen figures fighting to the last instead. */
function benchFight(seed: string, wits: Wits, missiles: boolean): Scenario {
  const chase = benchChase(seed, { wits });
  const groups = (chase.groups ?? []).map((group) => ({
    ...group,
    plan: 'fight' as const,
    retreatAt: 1,
    figures: group.figures.map((figure) => ({
      ...figure,
      ...(group.side === 'party' ? { hp: 16, armourClass: 16, attack: 2 } : {}),
      ...(group.side === 'foes' && missiles ? { missile: { range: 60 } } : {}),
    })),
  }));
  return { ...chase, rules: { contact: 'fight' }, groups };
}

/** How many moves a run holds: one for each figure in each round that it plays. */
function movesIn(setup: Setup, seed: string): number {
  const encounter = Encounter.start(setup, seededDice(seed));
  const moves = new Set<string>();
  while (!encounter.over) {
    moves.add(`${encounter.round} ${encounter.next()}`);
    encounter.step();
  }
  return moves.size;
}

/** Each lap plays fresh seeds, and counts their moves only after timing them. */
function microsecondsAMove(setups: readonly Setup[], lap: number): number {
  const runs = setups.flatMap((setup) =>
    Array.from({ length: RUNS }, (_, i) => ({ setup, seed: `${lap}/${i}` })),
  );
  const milliseconds = cpuMilliseconds(() => {
    for (const { setup, seed } of runs) playOut(setup, seed);
  });
  return (1000 * milliseconds) / runs.reduce((moves, { setup, seed }) => moves + movesIn(setup, seed), 0);
}

export default function fight(): Reading[] {
  const onEachMap = (make: (seed: string) => Scenario): Setup[] => MAP_SEEDS.map((seed) => setUp(make(seed)));
  const chase = onEachMap((seed) => benchChase(seed));
  const fights = [
    { what: 'A melee', setups: onEachMap((seed) => benchFight(seed, 'cunning', false)) },
    {
      what: 'A fight with clever skirmishers',
      setups: onEachMap((seed) => benchFight(seed, 'clever', true)),
    },
  ];
  const laps = Array.from({ length: WARM_LAPS + LAPS }, (_, lap) => ({
    chase: microsecondsAMove(chase, lap),
    fights: fights.map(({ setups }) => microsecondsAMove(setups, lap)),
  })).slice(WARM_LAPS);
  return [
    { what: "A figure's round of a chase", value: median(laps.map((lap) => lap.chase)), unit: 'µs' },
    ...fights.map(({ what }, i) => ({
      what: `${what}, against the chase, for each figure's round`,
      value: median(laps.map((lap) => lap.fights[i] / lap.chase)),
      unit: 'times',
      atMost: 3,
    })),
  ];
}
