import { InputError } from '../scenario/problem.ts';
import type { Scenario } from '../scenario/schema.ts';
import { type Setup, setUp } from '../scenario/setup.ts';
import type { Mark } from './aims.ts';
import { changesOf } from './changes.ts';
import { type Compared, Pairing } from './compare.ts';
import { type Crew, marksOf } from './crew.ts';
import { dialsOf, type Freedom } from './freedom.ts';
import { type Goal, missOf } from './goal.ts';
import { type Chance, chanceOf } from './odds.ts';
import { canReply, type Replied, type Reply, repliesTo, withReply } from './replies.ts';
import { type Candidate, leastGainOf, Search, SKETCH, THOROUGH } from './search.ts';

export interface Brief extends Freedom {
  readonly goal: Goal;
  /** Whether the party keeps the pace and entry that were written, or takes those that suit it best. */
  readonly against?: 'written' | 'best';
  readonly seed: string;
  /** The fresh runs on which each answer is confirmed. */
  readonly runs: number;
}

/** Its chance and its difference are from the fresh seeds alone. */
export interface Answer extends Compared, Replied {
  readonly changes: readonly string[];
  /** On fresh seeds it is nearer the goal than the scenario as it stands, by more than chance. */
  readonly holds: boolean;
  /** With the party as it was written. */
  readonly scenario: Scenario;
}

export interface Tuning {
  readonly goal: Goal;
  /** The batch seeds of the search, and of the fresh runs. */
  readonly searchSeed: string;
  readonly freshSeed: string;
  readonly runs: number;
  readonly tried: number;
  readonly asItStands: Chance & Replied;
  readonly answers: readonly Answer[];
}

/** Hears how a search goes. */
export interface Onlooker {
  progress?(share: number): void;
  /** Each time that there is a better answer so far, with the figures of a few fresh runs. */
  found?(soFar: Tuning): void;
}

const PASSES = 2;
const SEARCH_SHARE = 0.9;
const SKETCHED_DIALS = 4;
/** The fresh runs behind the first answer, and behind each better one until the last. */
const [FIRST_RUNS, INTERIM_RUNS] = [60, 400];

/** Measures set-ups on seeds that the search never sees, and keeps what it has played. */
class Assay {
  private readonly played = new Map<Candidate, Map<Reply | null, Mark[]>>();

  constructor(
    private readonly crew: Crew,
    private readonly brief: Brief,
    readonly seed: string,
  ) {}

  async measure(candidate: Candidate, start: Candidate, runs: number): Promise<Compared & Replied> {
    const { goal, against } = this.brief;
    const before = await this.marks(start, start.reply, runs);
    const pair = async (reply: Reply | null): Promise<Pairing> =>
      new Pairing(goal.aim).add(before, await this.marks(candidate, reply, runs));
    const chance = (pairing: Pairing): Chance =>
      chanceOf(pairing.count > 0 ? pairing : null, runs, this.seed);
    const pairing = await pair(candidate.reply);
    return {
      ...chance(pairing),
      difference: pairing.difference(),
      ...(against === 'best' && { reply: candidate.reply, asWritten: chance(await pair(null)) }),
    };
  }

  private async marks(candidate: Candidate, reply: Reply | null, runs: number): Promise<Mark[]> {
    const known = this.played.get(candidate) ?? new Map<Reply | null, Mark[]>();
    const earlier = known.get(reply) ?? [];
    const stretch = { seed: this.seed, from: earlier.length, to: runs };
    const more = await marksOf(this.crew, withReply(candidate.scenario, reply), stretch, this.brief.goal.aim);
    const marks = earlier.concat(more);
    this.played.set(candidate, known.set(reply, marks));
    return marks.slice(0, runs);
  }
}

function requireReply(scenario: Scenario, setup: Setup, { settings }: Brief): void {
  if (!canReply(scenario))
    throw new InputError(
      'The party does not advance, so it has no pace or entry to answer with.',
      'Tune against the party as it is written.',
    );
  const chosen = settings.find(
    ({ key, group }) => (key === 'pace' || key === 'entry') && setup.groups[group ?? 0].side === 'party',
  );
  if (chosen)
    throw new InputError(
      `The party chooses its own ${chosen.key} for its best answer.`,
      'Do not vary it too.',
    );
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
  { progress, found }: Onlooker = {},
): Promise<Tuning> {
  const { goal, against } = brief;
  const searchSeed = `${brief.seed}-search`;
  const dials = dialsOf(scenario, setup, brief);
  if (dials.length === 0) throw new InputError('Nothing may change.', 'Choose at least one thing that may.');
  if (against === 'best') requireReply(scenario, setup, brief);
  const search = new Search(crew, goal, searchSeed, against === 'best' ? repliesTo(scenario) : [null]);
  const assay = new Assay(crew, brief, `${brief.seed}-fresh`);
  const start = search.enter(scenario);
  const changesIn = (candidate: Candidate): string[] =>
    changesOf(setup, setUp(candidate.scenario, setup.board), brief.settings);
  const miss = ({ chance }: Chance): number => missOf(goal, chance);
  const confirm = async (finalists: readonly Candidate[], runs: number): Promise<Tuning> => {
    const { difference, ...asItStands } = await assay.measure(start, start, runs);
    const answers: Answer[] = [];
    for (const candidate of finalists.filter((each) => each !== start)) {
      const fresh = await assay.measure(candidate, start, runs);
      const holds = fresh.difference?.mayBeChance === false && miss(fresh) < miss(asItStands);
      answers.push({ changes: changesIn(candidate), ...fresh, holds, scenario: candidate.scenario });
    }
    answers.sort((a, b) => miss(a) - miss(b));
    return { goal, searchSeed, freshSeed: assay.seed, runs, tried: search.tried.size, asItStands, answers };
  };
  const tell = async (best: Candidate, runs: number): Promise<void> =>
    found?.(await confirm([best], Math.min(runs, brief.runs)));

  // A sketch comes first, so that there is something to show at once. Its luck is not built upon.
  let sketch = start;
  for (const [i, dial] of dials.slice(0, SKETCHED_DIALS).entries()) {
    const best = await search.race(sketch, dial, SKETCH, () => {});
    if (i === 0 || best !== sketch) await tell(best, FIRST_RUNS);
    sketch = best;
  }
  for (const candidate of [start, sketch]) await search.prove(candidate, THOROUGH);
  let shown = search.miss(sketch) < search.miss(start) ? sketch : start;
  await tell(shown, INTERIM_RUNS);

  const turns = Array.from({ length: dials.length > 1 ? PASSES : 1 }, () => dials).flat();
  let leader = start;
  // Once every other dial has failed to better the leader, another pass would only repeat itself.
  for (let turn = 0, last = dials.length; turn < Math.min(last, turns.length); turn++) {
    const best = await search.race(leader, turns[turn], THOROUGH, (share) =>
      progress?.((SEARCH_SHARE * (turn + share)) / turns.length),
    );
    if (best !== leader) last = turn + dials.length;
    leader = best;
    if (search.miss(leader) >= search.miss(shown)) continue;
    shown = leader;
    await tell(shown, INTERIM_RUNS);
  }
  progress?.(SEARCH_SHARE);

  const finalists = [...search.tried.values()]
    .filter((each) => each.proven >= THOROUGH.finalHeat && search.miss(each) < search.miss(start))
    .map((candidate) => {
      const changes = changesIn(candidate);
      const cost =
        candidate === leader ? -1 : search.miss(candidate) + (changes.length * leastGainOf(THOROUGH)) / 10;
      return { label: changes.join(), candidate, cost };
    })
    .sort((a, b) => a.cost - b.cost)
    .filter(({ label }, i, all) => label !== '' && all.findIndex((other) => other.label === label) === i)
    .slice(0, THOROUGH.finalists);
  return confirm(
    finalists.map(({ candidate }) => candidate),
    brief.runs,
  );
}
