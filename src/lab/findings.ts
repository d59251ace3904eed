import type { Point } from '../board/layout.ts';
import { fleeingSide } from '../rules/quarry.ts';
import { OPENINGS, RESULTS, type Result, type Side, takesSides } from '../rules/terms.ts';
import { cellName } from '../scenario/problem.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Setup } from '../scenario/setup.ts';
import { type Aim, aimsToShow, chiefAim, hasFights } from './aims.ts';
import { LOTS, type Lot } from './lots.ts';
import { type Chance, chanceOf, resultsOf } from './odds.ts';
import { type Count, entriesOf, joined, type Tally } from './tally.ts';
import { ALARM_WORDS, aimWords, FATE_WORDS, legible } from './words.ts';

/** One bar of a chart. */
export interface Finding<Key extends string = string> extends Chance {
  readonly key: Key;
  readonly label: string;
  /** What the count is out of: the runs, or the uses of a hiding spot. */
  readonly of: number;
  /** The cell that it speaks of, if it does. */
  readonly at?: Point;
}

export interface FigureFates {
  readonly name: string;
  readonly side: Side;
  readonly icon: string | null;
  readonly fates: readonly Finding<Lot>[];
  readonly likeliest: Finding<Lot>;
}

/** A tally read for people. A list that means nothing in this scenario is empty. */
export interface Findings {
  /** What a GM most likely wants to know. */
  readonly chief: Finding<Aim>;
  readonly openings: readonly Finding<Aim>[];
  readonly results: readonly Finding<Aim>[];
  /** What a fight costs the party: that anyone falls, that all do, and those who fall most. */
  readonly cost: readonly Finding[];
  readonly fight: readonly Finding<Aim>[];
  readonly figures: readonly FigureFates[];
  readonly lengths: readonly Finding[];
  readonly alarms: readonly Finding[];
  /** The side that `firstCaught` speaks of. */
  readonly quarry: Side;
  readonly firstCaught: readonly Finding[];
  /** How often whoever hid in each spot stayed unfound, the most used first. */
  readonly hides: readonly Finding[];
}

const COURSE_OF_A_FIGHT = ['party-flees', 'foes-loss', 'foes-flee'] as const;
const MOST_FALLERS = 3;
const MOST_LENGTHS = 12;

export function mostFirst<Key extends string>(findings: readonly Finding<Key>[]): Finding<Key>[] {
  return findings.toSorted((a, b) => b.count - a.count);
}

function placeOf(result: Result): number {
  return RESULTS.indexOf(result === 'party-down' ? 'all-caught' : result);
}

/** Bands of rounds, of one width, from the shortest run to the longest. */
function bandsOf({ lengths }: Tally): [label: string, count: Count | null][] {
  const rounds = Object.keys(lengths).map(Number);
  const [least, most] = [Math.min(...rounds), Math.max(...rounds)];
  const width = Math.ceil((most - least + 1) / MOST_LENGTHS);
  const bands: [string, Count | null][] = [];
  for (let from = least; from <= most; from += width) {
    const to = Math.min(most, from + width - 1);
    const within = rounds.filter((length) => length >= from && length <= to);
    bands.push([from === to ? `${from}` : `${from}–${to}`, joined(within.map((length) => lengths[length]))]);
  }
  return bands;
}

/** The tally must hold at least one run. */
export function findingsOf(tally: Tally, scenario: Scenario, setup: Setup, seed: string): Findings {
  const finding = <Key extends string>(
    key: Key,
    label: string,
    held: Count | null | undefined,
    of = tally.runs,
  ): Finding<Key> => ({ key, label, of, ...chanceOf(held, of, seed) });
  const ofAim = (aim: Aim): Finding<Aim> => finding(aim, aimWords(aim, scenario), tally.aims[aim]);
  const aims = aimsToShow(scenario);
  const cast = setup.groups.flatMap(({ side, members }) =>
    members.map(({ name, icon }) => ({ name: legible(name), icon, side })),
  );
  const spots = Object.keys({ ...tally.found, ...tally.unfound }).map(Number);
  const hides = spots.map((cell) => {
    const uses = (tally.found[cell]?.count ?? 0) + (tally.unfound[cell]?.count ?? 0);
    const at = setup.board.pointOf(cell);
    return { ...finding(`${cell}`, cellName(at), tally.unfound[cell], uses), at };
  });
  const falls = cast.flatMap(({ name, side }, i) =>
    side === 'party' && tally.fates[i].down
      ? finding(`falls-${i}`, `${name} falls`, tally.fates[i].down)
      : [],
  );
  const whoFalls = [ofAim('party-down'), ...mostFirst(falls).slice(0, MOST_FALLERS)];
  const isAlone = cast.filter(({ side }) => side === 'party').length === 1;
  const fights = hasFights(scenario);
  return {
    chief: ofAim(chiefAim(scenario)),
    openings: OPENINGS.filter((opening) => aims.includes(opening)).map(ofAim),
    results: resultsOf(scenario)
      .filter((result) => aims.includes(result) || tally.aims[result])
      // The worst end of a fight takes the place of the worst end of a chase.
      .toSorted((a, b) => placeOf(a) - placeOf(b))
      .map(ofAim),
    cost: fights ? [ofAim('party-loss'), ...(isAlone ? [] : whoFalls)] : [],
    fight: fights ? COURSE_OF_A_FIGHT.map(ofAim) : [],
    quarry: fleeingSide(setup.groups),
    figures: cast.flatMap((figure, i) => {
      if (!takesSides(figure)) return [];
      const met = LOTS.filter((fate) => tally.fates[i][fate]);
      const fates = met.map((fate) => finding(fate, FATE_WORDS[fate], tally.fates[i][fate]));
      return { ...figure, fates, likeliest: mostFirst(fates)[0] };
    }),
    lengths: bandsOf(tally).map(([label, held]) => finding(label, label, held)),
    alarms: mostFirst(
      entriesOf(tally.alarms).map(([cause, held]) => finding(cause, ALARM_WORDS[cause], held)),
    ),
    firstCaught: mostFirst(
      entriesOf(tally.firstCaught).map(([figure, held]) => finding(figure, cast[Number(figure)].name, held)),
    ),
    hides: hides.toSorted((a, b) => b.of - a.of),
  };
}
