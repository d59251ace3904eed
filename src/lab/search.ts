import type { Scenario } from '../scenario/schema.ts';
import { type Goal, meets } from './aims.ts';
import { type Crew, shareOut } from './crew.ts';
import type { Lever } from './levers.ts';

interface Candidate {
  readonly scenario: Scenario;
  runs: number;
  hits: number;
}

/** Every heat of a race keeps a third of the field, and plays those three times as long. */
const KEPT_ONE_IN = 3;
const FIRST_HEAT = 12;
export const FINAL_HEAT = 600;
export const FINALISTS = 3;
/** A change must earn its place by about one standard error, or the answers fill up with idle ones. */
export const WORTH = 0.5 / Math.sqrt(FINAL_HEAT);

/** Pulls one lever at a time, racing its choices on the same seeds so that few runs are spent on bad ones. */
export class Search {
  readonly tried = new Map<string, Candidate>();

  constructor(
    private readonly crew: Crew,
    private readonly goal: Goal,
    private readonly seed: string,
  ) {}

  miss({ hits, runs }: Candidate): number {
    return Math.abs(hits / runs - this.goal.chance);
  }

  enter(scenario: Scenario): Candidate {
    const key = JSON.stringify([scenario.rules, scenario.groups]);
    const candidate = this.tried.get(key) ?? { scenario, runs: 0, hits: 0 };
    this.tried.set(key, candidate);
    return candidate;
  }

  /** The best that this lever can make of the leader, which may be the leader itself. */
  async race(leader: Candidate, lever: Lever, show: (share: number) => void): Promise<Candidate> {
    const entrants = lever.flatMap((change) => change(leader.scenario) ?? []).map((each) => this.enter(each));
    let field = [...new Set(entrants)].filter((candidate) => candidate !== leader);
    const heats = Math.max(1, Math.ceil(Math.log(field.length / FINALISTS) / Math.log(KEPT_ONE_IN)) + 1);
    for (let heat = 1; heat <= heats; heat++) {
      const runs = Math.max(FIRST_HEAT, Math.round(FINAL_HEAT / KEPT_ONE_IN ** (heats - heat)));
      await Promise.all([leader, ...field].map((candidate) => this.play(candidate, runs)));
      field.sort((a, b) => this.miss(a) - this.miss(b));
      field = field.slice(0, Math.max(FINALISTS, Math.ceil(field.length / KEPT_ONE_IN)));
      show(heat / heats);
    }
    return field.length > 0 && this.miss(field[0]) < this.miss(leader) - WORTH ? field[0] : leader;
  }

  private play(candidate: Candidate, runs: number): Promise<void> {
    return shareOut(
      this.crew,
      { seed: this.seed, from: candidate.runs, to: runs },
      (stretch) => this.crew.play('mark', candidate.scenario, stretch),
      (marks) => {
        candidate.runs += marks.length;
        for (const mark of marks) if (meets(mark, this.goal.aim)) candidate.hits++;
      },
    );
  }
}
