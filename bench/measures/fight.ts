import gauntlet from '../../maps/kobold-gauntlet.yaml?raw';
import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { playOut } from '../../src/encounter/run.ts';
import type { Wits } from '../../src/rules/terms.ts';
import { readScenario } from '../../src/scenario/read.ts';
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

/** A fight that ends in a close chase on narrow ground, where the clever would look far ahead. */
function inAPassage(wits: Wits): Scenario {
  const rows = [
    '########################',
    '>.........^............#',
    '#############..........#',
    '########################',
  ];
  return {
    hotfoot: 1,
    map: { rows: rows.join('\n') },
    rules: { contact: 'fight' },
    groups: [
      {
        name: 'Party',
        side: 'party',
        plan: 'fight',
        wits,
        retreatAt: 0.25,
        figures: [
          { name: 'Scout', at: [12, 1], move: 6 },
          { name: 'Guard', at: [20, 2], move: 6, hp: 30 },
          { name: 'Bearer', at: [20, 1], hp: 1, armourClass: 1 },
        ],
      },
      {
        name: 'Ogres',
        side: 'foes',
        plan: 'fight',
        figures: [{ name: 'Ogre', count: 2, at: [21, 1], move: 9, hp: 60 }],
      },
    ],
  };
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
    { what: 'A melee', atMost: 3, setups: onEachMap((seed) => benchFight(seed, 'cunning', false)) },
    {
      what: 'A fight with clever skirmishers',
      atMost: 3,
      setups: onEachMap((seed) => benchFight(seed, 'clever', true)),
    },
    { what: 'kobold-gauntlet', atMost: 4, setups: [setUp(readScenario(gauntlet).scenario)] },
  ];
  const [cunning, clever] = (['cunning', 'clever'] as const).map((wits) => [setUp(inAPassage(wits))]);
  const laps = Array.from({ length: WARM_LAPS + LAPS }, (_, lap) => ({
    chase: microsecondsAMove(chase, lap),
    fights: fights.map(({ setups }) => microsecondsAMove(setups, lap)),
    wits: microsecondsAMove(clever, lap) / microsecondsAMove(cunning, lap),
  })).slice(WARM_LAPS);
  return [
    { what: "A figure's round of a chase", value: median(laps.map((lap) => lap.chase)), unit: 'µs' },
    ...fights.map(({ what, atMost }, i) => ({
      what: `${what}, against the chase, for each figure's round`,
      value: median(laps.map((lap) => lap.fights[i] / lap.chase)),
      unit: 'times',
      atMost,
    })),
    {
      what: "Clever against cunning in a short passage, for each figure's round",
      value: median(laps.map((lap) => lap.wits)),
      unit: 'times',
      atMost: 3,
    },
  ];
}
