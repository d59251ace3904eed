import { FATES, type Fate, OPENINGS, type Side } from '../rules/terms.ts';
import { cellName } from '../scenario/problem.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Setup } from '../scenario/setup.ts';
import { type Aim, hasFights, watchingSides } from './aims.ts';
import { type Chance, chanceOf, resultsOf } from './odds.ts';
import { type Count, entriesOf, joined, type Tally } from './tally.ts';
import { AIM_WORDS, ALARM_WORDS, FATE_WORDS, percent } from './words.ts';

/** One bar of a chart. */
export interface Finding<Key extends string = string> extends Chance {
  readonly key: Key;
  readonly label: string;
  /** What the count is out of: the runs, or the uses of a hiding spot. */
  readonly of: number;
}

export interface FigureFates {
  readonly name: string;
  readonly side: Side;
  readonly icon: string | null;
  readonly fates: readonly Finding<Fate>[];
}

/** A tally read for people. A list that means nothing in this scenario is empty. */
export interface Findings {
  readonly openings: readonly Finding<Aim>[];
  readonly results: readonly Finding<Aim>[];
  readonly fight: readonly Finding<Aim>[];
  readonly figures: readonly FigureFates[];
  readonly lengths: readonly Finding[];
  readonly alarms: readonly Finding[];
  readonly firstCaught: readonly Finding[];
  /** How often whoever hid in each spot stayed unfound, the most used first. */
  readonly hides: readonly Finding[];
  /** The causes, in a sentence each. */
  readonly causes: readonly string[];
}

const FIGHT_COSTS = ['party-loss', 'party-down', 'party-flees', 'foes-loss', 'foes-flee'] as const;
const MOST_LENGTHS = 12;
const MOST_NAMED = 3;

function mostFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => b.count - a.count);
}

function listed(findings: readonly Finding[]): string {
  return findings
    .slice(0, MOST_NAMED)
    .map(({ label, chance }) => `${label} ${percent(chance, 0)}`)
    .join(', ');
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

function causesOf(
  { alarms, firstCaught, hides }: Pick<Findings, 'alarms' | 'firstCaught' | 'hides'>,
  tally: Tally,
  watching: readonly Side[],
): string[] {
  const causes: string[] = [];
  if (watching.length > 0) {
    const noticed = watching[0] === 'foes' ? 'The party was noticed' : 'The foes were noticed';
    const share = percent((tally.aims.alarm?.count ?? 0) / tally.runs, 0);
    const why = alarms.length > 0 ? `: ${listed(alarms)}` : '';
    causes.push(`${watching.length > 1 ? 'The alarm was raised' : noticed} in ${share} of runs${why}.`);
  }
  if (firstCaught.length > 0) {
    const share = firstCaught.reduce((sum, { count }) => sum + count, 0) / tally.runs;
    causes.push(`Someone was caught in ${percent(share, 0)} of runs. First caught: ${listed(firstCaught)}.`);
  }
  if (hides.length > 0) {
    const [{ label, chance }] = hides;
    causes.push(`The most used hiding spot, at ${label}, worked ${percent(chance, 0)} of the time.`);
  }
  return causes;
}

/** The tally must hold at least one run. */
export function findingsOf(tally: Tally, scenario: Scenario, setup: Setup, seed: string): Findings {
  const finding = <Key extends string>(
    key: Key,
    label: string,
    held: Count | null | undefined,
    of = tally.runs,
  ): Finding<Key> => ({ key, label, of, ...chanceOf(held, of, seed) });
  const ofAim = (aim: Aim): Finding<Aim> => finding(aim, AIM_WORDS[aim], tally.aims[aim]);
  const watching = watchingSides(scenario);
  const cast = setup.groups.flatMap(({ side, members }) =>
    members.map(({ name, icon }) => ({ name, icon, side })),
  );
  const spots = Object.keys({ ...tally.found, ...tally.unfound }).map(Number);
  const hides = spots.map((cell) => {
    const uses = (tally.found[cell]?.count ?? 0) + (tally.unfound[cell]?.count ?? 0);
    return finding(`${cell}`, cellName(setup.board.pointOf(cell)), tally.unfound[cell], uses);
  });
  const reasons = {
    alarms: mostFirst(
      entriesOf(tally.alarms).map(([cause, held]) => finding(cause, ALARM_WORDS[cause], held)),
    ),
    firstCaught: mostFirst(
      entriesOf(tally.firstCaught).map(([figure, held]) => finding(figure, cast[Number(figure)].name, held)),
    ),
    hides: hides.toSorted((a, b) => b.of - a.of),
  };
  return {
    openings: watching.length > 0 ? OPENINGS.map(ofAim) : [],
    results: resultsOf(scenario).map(ofAim),
    fight: hasFights(scenario) ? FIGHT_COSTS.map(ofAim) : [],
    figures: cast.map((figure, i) => ({
      ...figure,
      fates: FATES.filter((fate) => tally.fates[i][fate]).map((fate) =>
        finding(fate, FATE_WORDS[fate], tally.fates[i][fate]),
      ),
    })),
    lengths: bandsOf(tally).map(([label, held]) => finding(label, label, held)),
    ...reasons,
    causes: causesOf(reasons, tally, watching),
  };
}
