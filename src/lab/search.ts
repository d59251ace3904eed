import type { Scenario } from '../scenario/schema.ts';
import { meets } from './aims.ts';
import { castOf } from './boards.ts';
import { type Crew, marksOf } from './crew.ts';
import type { Dial } from './freedom.ts';
import { type Goal, missOf } from './goal.ts';
import { likingFor, type Reply, withReply } from './replies.ts';

interface Score {
  runs: number;
  hits: number;
}

export interface Candidate {
  readonly scenario: Scenario;
  /** Against each reply that it has met. */
  readonly scores: Map<Reply | null, Score>;
  /** The party's best, as far as is known. */
  reply: Reply | null;
  /** The runs for which the best replies were played against it. */
  proven: number;
}

/** How hard a race tries. */
export interface Effort {
  /** A dial with more choices than this has only some of them tried, evenly spread. */
  readonly choices: number;
  readonly firstHeat: number;
  readonly finalHeat: number;
  readonly finalists: number;
}

/** Enough to find a large gain in a few hundred runs. */
export const SKETCH: Effort = { choices: 12, firstHeat: 6, finalHeat: 36, finalists: 1 };
export const THOROUGH: Effort = { choices: Infinity, firstHeat: 12, finalHeat: 600, finalists: 3 };

/** Every heat of a race keeps a third of the field, and plays those three times as long. */
const KEPT_ONE_IN = 3;
/** The search makes for the middle half of a band, so that fresh runs still fall inside it. */
const LEEWAY = 0.5;

/** A change must earn its place by about one standard error, or the answers fill up with idle ones. */
export function leastGainOf({ finalHeat }: Effort): number {
  return 0.5 / Math.sqrt(finalHeat);
}

function spread<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  // The golden ratio never falls in step with the rows of an area.
  return Array.from({ length: most }, (_, i) => items[Math.floor((((i + 1) * 0.618034) % 1) * items.length)]);
}

/** Turns one dial at a time, racing its choices on the same seeds so that few runs are spent on bad ones. */
export class Search {
  readonly tried = new Map<string, Candidate>();

  constructor(
    private readonly crew: Crew,
    private readonly goal: Goal,
    private readonly seed: string,
    /** What the party may choose from. */
    private readonly replies: readonly (Reply | null)[],
  ) {}

  /** Against the party's best reply. */
  miss(candidate: Candidate): number {
    return missOf(this.goal, this.chance(candidate, candidate.reply), LEEWAY);
  }

  enter(scenario: Scenario): Candidate {
    const key = JSON.stringify(castOf(scenario));
    const candidate = this.tried.get(key) ?? { scenario, scores: new Map(), reply: null, proven: 0 };
    this.tried.set(key, candidate);
    return candidate;
  }

  /** The party has its own race, for the reply that suits it best. */
  async prove(candidate: Candidate, { finalHeat, firstHeat }: Effort): Promise<void> {
    if (candidate.proven >= finalHeat) return;
    let field = this.replies;
    for (const [runs, kept] of [
      [Math.max(firstHeat, Math.round(finalHeat / 6)), 3],
      [Math.round(finalHeat / 2), 2],
      [finalHeat, 1],
    ]) {
      await Promise.all(field.map((reply) => this.play(candidate, reply, runs)));
      field = this.bestFirst(candidate, field).slice(0, kept);
    }
    candidate.reply = field[0];
    candidate.proven = finalHeat;
  }

  /** The best that this dial can make of the leader, which may be the leader itself. */
  async race(
    leader: Candidate,
    dial: Dial,
    effort: Effort,
    show: (share: number) => void,
  ): Promise<Candidate> {
    await this.prove(leader, effort);
    if (this.miss(leader) <= leastGainOf(effort)) return leader;
    const entrants = spread(dial, effort.choices).flatMap((change) => change(leader.scenario) ?? []);
    let field = [...new Set(entrants.map((each) => this.enter(each)))].filter((each) => each !== leader);
    const heats = Math.max(
      1,
      Math.ceil(Math.log(field.length / THOROUGH.finalists) / Math.log(KEPT_ONE_IN)) + 1,
    );
    const nearer = (a: Candidate, b: Candidate): number => this.miss(a) - this.miss(b);
    for (let heat = 1; heat < heats; heat++) {
      const runs = Math.max(effort.firstHeat, Math.round(effort.finalHeat / KEPT_ONE_IN ** (heats - heat)));
      // In the heats the party answers as it answers the leader. Only a finalist is worth asking it again.
      for (const candidate of field) if (candidate.proven < effort.finalHeat) candidate.reply = leader.reply;
      await Promise.all(field.map((candidate) => this.play(candidate, candidate.reply, runs)));
      const kept = heat === heats - 1 ? effort.finalists : Math.ceil(field.length / KEPT_ONE_IN);
      field = field.sort(nearer).slice(0, kept);
      show(heat / heats);
    }
    await Promise.all(field.map((candidate) => this.prove(candidate, effort)));
    const [best] = field.sort(nearer);
    return best && this.miss(best) < this.miss(leader) - leastGainOf(effort) ? best : leader;
  }

  private chance({ scores }: Candidate, reply: Reply | null): number {
    const score = scores.get(reply);
    return score ? score.hits / score.runs : 0;
  }

  /** Where the party does not care about the aim, its best reply is the one that most spoils the goal. */
  private bestFirst(candidate: Candidate, replies: readonly (Reply | null)[]): (Reply | null)[] {
    const liking = likingFor(this.goal.aim);
    const gain = (reply: Reply | null): number => {
      const chance = this.chance(candidate, reply);
      return liking === 0 ? missOf(this.goal, chance, 0) : liking * chance;
    };
    return replies.toSorted((a, b) => gain(b) - gain(a));
  }

  private async play(candidate: Candidate, reply: Reply | null, runs: number): Promise<void> {
    const { aim } = this.goal;
    const score = candidate.scores.get(reply) ?? { runs: 0, hits: 0 };
    candidate.scores.set(reply, score);
    const stretch = { seed: this.seed, from: score.runs, to: runs };
    const marks = await marksOf(this.crew, withReply(candidate.scenario, reply), stretch, aim);
    score.runs += marks.length;
    score.hits += marks.filter((mark) => meets(mark, aim)).length;
  }
}
