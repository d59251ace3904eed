import { cellName, InputError } from '../scenario/problem.ts';
import type { Scenario } from '../scenario/schema.ts';
import { type Setup, setUp } from '../scenario/setup.ts';
import type { Goal } from './aims.ts';
import { type Compared, compare } from './compare.ts';
import type { Crew } from './crew.ts';
import { type Freedom, leversOf } from './levers.ts';
import type { Chance } from './odds.ts';
import { FINAL_HEAT, FINALISTS, Search, WORTH } from './search.ts';
import { type Setting, valueIn, valueWords } from './settings.ts';
import { legible } from './words.ts';

export interface Brief extends Freedom {
  readonly goal: Goal;
  readonly seed: string;
  /** The fresh runs on which each answer is confirmed. */
  readonly runs: number;
}

/** Its chance and its difference are from the fresh seeds alone. */
export interface Answer extends Compared {
  readonly changes: readonly string[];
  /** On fresh seeds it is nearer the goal than the scenario as it stands, by more than chance. */
  readonly holds: boolean;
  readonly scenario: Scenario;
}

export interface Tuning {
  readonly goal: Goal;
  /** The batch seeds of the search, and of the fresh runs. */
  readonly searchSeed: string;
  readonly freshSeed: string;
  readonly runs: number;
  readonly tried: number;
  readonly asItStands: Chance;
  readonly answers: readonly Answer[];
}

const PASSES = 2;
const SEARCH_SHARE = 0.9;

function changesOf(before: Setup, after: Setup, settings: readonly Setting[]): string[] {
  const place = (cell: number): string => cellName(after.board.pointOf(cell));
  const old = new Map(before.groups.flatMap(({ members }) => members.map((member) => [member.name, member])));
  const reset = settings.filter((setting) => valueIn(after, setting) !== valueIn(before, setting));
  return [
    ...reset.map((setting) => `${setting.label} ${valueWords(setting, valueIn(after, setting))}`),
    ...after.groups
      .flatMap(({ members }) => members)
      .flatMap(({ name, start, post }) => [
        ...(start === (old.get(name)?.start ?? start) ? [] : [`${legible(name)} starts at ${place(start)}`]),
        ...(post === (old.get(name)?.post ?? post) ? [] : [`${legible(name)} takes post at ${place(post)}`]),
      ]),
  ];
}

/**
 * Searches for the set-ups nearest a goal. The best of many lucky tries looks better than it is, so
 * every number reported comes from seeds that the search never used.
 */
export async function tune(
  crew: Crew,
  scenario: Scenario,
  setup: Setup,
  brief: Brief,
  show: (share: number) => void = () => {},
): Promise<Tuning> {
  const { goal, runs } = brief;
  const [searchSeed, freshSeed] = [`${brief.seed}-search`, `${brief.seed}-fresh`];
  const levers = leversOf(setup, brief);
  if (levers.length === 0) throw new InputError('Nothing may change.', 'Choose at least one thing that may.');
  const search = new Search(crew, goal, searchSeed);
  const turns = Array.from({ length: levers.length > 1 ? PASSES : 1 }, () => levers).flat();
  const start = search.enter(scenario);
  let leader = start;
  // Once every other lever has failed to better the leader, another pass would only repeat itself.
  for (let turn = 0, last = levers.length; turn < Math.min(last, turns.length); turn++) {
    const best = await search.race(leader, turns[turn], (share) =>
      show((SEARCH_SHARE * (turn + share)) / turns.length),
    );
    if (best !== leader) last = turn + levers.length;
    leader = best;
  }

  const finalists = [...search.tried.values()]
    .filter((candidate) => candidate.runs >= FINAL_HEAT && search.miss(candidate) < search.miss(start))
    .map((candidate) => {
      const changes = changesOf(setup, setUp(candidate.scenario, setup.board), brief.settings);
      const cost = candidate === leader ? -1 : search.miss(candidate) + (changes.length * WORTH) / 10;
      return { label: changes.join(), changes, scenario: candidate.scenario, cost };
    })
    .sort((a, b) => a.cost - b.cost)
    .filter(({ label }, i, all) => label !== '' && all.findIndex((other) => other.label === label) === i)
    .slice(0, FINALISTS);
  const { setups } = await compare(
    crew,
    [{ label: '', scenario }, ...finalists],
    { seed: freshSeed, runs },
    (done) => show(SEARCH_SHARE + ((1 - SEARCH_SHARE) * done) / runs),
  );
  const [{ difference, ...asItStands }, ...confirmed] = setups.map(({ chances }) => chances[goal.aim]);
  const miss = ({ chance }: Chance): number => Math.abs(chance - goal.chance);
  const answers = confirmed.map((fresh, i) => ({
    changes: finalists[i].changes,
    ...fresh,
    holds: fresh.difference?.mayBeChance === false && miss(fresh) < miss(asItStands),
    scenario: finalists[i].scenario,
  }));
  answers.sort((a, b) => miss(a) - miss(b));
  return { goal, searchSeed, freshSeed, runs, tried: search.tried.size, asItStands, answers };
}
