import { Luck } from '../../src/maps/luck.ts';
import { SHOWN } from '../../src/play/danger/danger.ts';
import { FLOORS, type FloorKind } from '../../src/play/delve/floors.ts';
import { Game } from '../../src/play/game.ts';
import { LADDER, levelTerms } from '../../src/play/ladder.ts';
import type { Turn } from '../../src/play/turn.ts';
import type { Terms } from '../../src/record/terms.ts';
import type { Reading } from '../measure.ts';
import { scenarioOf } from './ladder.ts';
import { Pupil } from './pupil.ts';
import { loneFloor } from './sitting.ts';

const GAMES = 60;
/** The patterns of the hatching, and the chances that each stands for. */
const BANDS = [
  ['no hatching', 0, SHOWN],
  ['one line', SHOWN, 0.25],
  ['close lines', 0.25, 0.6],
  ['crossed lines', 0.6, 1.01],
] as const;

/** One end of a move: the danger that the board showed there when the cell was chosen, and what came of it. */
interface Wager {
  readonly shown: number;
  readonly caught: boolean;
}

/** A player who makes for the flag at any gait and sometimes dawdles, so that moves end in every degree of danger. */
function wagersIn(terms: Terms): Wager[] {
  const game = Game.begin(terms);
  const match = game.match.fork();
  const pupil = new Pupil(match);
  const luck = new Luck(terms.seed, 'dawdling');
  const wagers: Wager[] = [];
  while (!match.encounter.over && match.encounter.round < 20) {
    const { half, figure } = pupil.turn;
    const [gait] = luck.shuffled(['steady', 'steady', 'rolled', 'rolled', 'creep', 'wait'] as const);
    const told = match.encounter.events('party').length;
    let last: Turn = pupil.turn;
    pupil.onPlay = (turn) => {
      last = turn;
    };
    while (!match.encounter.over && match.half === half) {
      if (gait === 'wait') pupil.end();
      else pupil.headFor(pupil.flags, { gait });
    }
    const since = match.encounter.events('party').slice(told);
    const caught = since.some(({ type }) => type === 'caught' || type === 'wriggled');
    if (figure.fate !== 'exit')
      wagers.push({
        shown: last.danger.caught[figure.at],
        caught,
      });
  }
  return wagers;
}

/** Whether the hatching tells the truth: of the moves that end under each pattern, the share that is caught. */
export default function calibration(family = 'held-out', games = GAMES): Reading[] {
  const alone = LADDER.map((level) => [level, scenarioOf(level)] as const).filter(
    ([, { groups }]) => groups?.[0].figures.length === 1,
  );
  const seeds = Array.from({ length: games }, (_, i) => `${family}/${i}`);
  const wagers = seeds
    .flatMap((seed) => [
      ...alone.map(([level, scenario]) => levelTerms(level, scenario, seed)),
      ...(Object.keys(FLOORS) as FloorKind[]).map((kind) => loneFloor(kind, seed, 3)),
    ])
    .flatMap(wagersIn);
  return BANDS.map(([pattern, least, most]) => {
    const under = wagers.filter(({ shown }) => shown >= least && shown < most);
    const said = (100 * under.reduce((sum, { shown }) => sum + shown, 0)) / under.length;
    return {
      what: `Caught under ${pattern}, of ${under.length} moves shown as ${said.toFixed(0)}% on average`,
      value: (100 * under.filter(({ caught }) => caught).length) / under.length,
      unit: '%',
      // An unhatched cell promises nothing about hidden traps and silent guards, which the ladder has.
      ...(least > 0 && { atLeast: 100 * least, atMost: Math.min(100, 100 * most) }),
    };
  });
}
