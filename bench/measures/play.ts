import { tableTerms } from '../../src/play/terms.ts';
import { Match } from '../../src/record/match.ts';
import { WITS } from '../../src/rules/terms.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { benchChase, MAP_SEEDS } from '../chases.ts';
import { cpuMilliseconds, median, type Reading } from '../measure.ts';

const PURSUERS = 50;
const FRAME_MS = 1000 / 60;
const GAMES = 8;
const ROUNDS = 6;

/** The time of each of the pursuers' halves, with every event written down as Play has it, on a board with cold caches. */
function halves(wits: (typeof WITS)[number], mapSeed: string, seed: string): number[] {
  const scenario = benchChase(mapSeed, { wits });
  const groups = scenario.groups?.map((group) =>
    group.side === 'foes' ? { ...group, figures: [{ ...group.figures[0], count: PURSUERS }] } : group,
  );
  const terms = tableTerms({ ...scenario, groups }, seed, true);
  const match = Match.start(terms, setUp(terms.scenario), []);
  const times: number[] = [];
  while (!match.encounter.over && match.encounter.round <= ROUNDS) {
    const pursuing = match.encounter.turn === 'foes';
    const time = cpuMilliseconds(() => match.leaveHalfToMinds());
    if (pursuing) times.push(time);
  }
  return times;
}

export default function play(): Reading[] {
  return WITS.flatMap((wits) => {
    const games = (name: string): number[] =>
      MAP_SEEDS.flatMap((map) =>
        Array.from({ length: GAMES }, (_, i) => halves(wits, map, `${name}/${i}`)).flat(),
      );
    games('warm');
    const times = games('play').sort((a, b) => a - b);
    const what = `A round for ${PURSUERS} ${wits} pursuers`;
    return [
      { what: `${what}, median`, value: median(times), unit: 'ms', atMost: FRAME_MS },
      {
        what: `${what}, 95th percentile`,
        value: times[Math.floor(0.95 * times.length)],
        unit: 'ms',
        atMost: FRAME_MS,
      },
    ];
  });
}
