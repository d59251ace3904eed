import type { Scenario } from '../scenario/schema.ts';
import { type Aim, aimsOf, type Mark, meets } from './aims.ts';
import { type Crew, shareOut } from './crew.ts';
import { type Difference, differenceOf, NO_DIFFERENCE } from './difference.ts';
import { type Chance, chanceOf } from './odds.ts';

export interface Variant {
  readonly label: string;
  readonly scenario: Scenario;
}

export interface Compared extends Chance {
  /** Against the first set-up, for which it is null. */
  readonly difference: Difference | null;
}

/** What `hotfoot compare --json` prints. */
export interface Comparison {
  readonly seed: string;
  readonly runs: number;
  readonly setups: readonly { readonly label: string; readonly chances: Record<string, Compared> }[];
}

/** One aim in one set-up, counted seed by seed against another set-up. */
export class Pairing {
  count = 0;
  first = Infinity;
  runs = 0;
  firstGained = Infinity;
  firstLost = Infinity;
  private gained = 0;
  private lost = 0;

  constructor(readonly aim: Aim) {}

  /** Counts the next runs, as far as both lists of marks go. */
  add(before: ArrayLike<Mark>, after: ArrayLike<Mark>): this {
    for (let i = 0; i < before.length && i < after.length; i++, this.runs++) {
      const [was, is] = [meets(before[i], this.aim), meets(after[i], this.aim)];
      if (is && this.count++ === 0) this.first = this.runs;
      if (is && !was && this.gained++ === 0) this.firstGained = this.runs;
      if (was && !is && this.lost++ === 0) this.firstLost = this.runs;
    }
    return this;
  }

  difference(z?: number): Difference {
    return differenceOf(this.gained, this.lost, this.runs, z);
  }
}

/** Everything that a rule reads. */
function substanceOf({ map, rules, groups }: Scenario): string {
  return JSON.stringify([{ ...map, picture: undefined }, rules, groups]);
}

/** Plays every set-up on the same seeds. `show` is offered the comparison so far after each stretch. */
export async function compare(
  crew: Crew,
  variants: readonly Variant[],
  { seed, runs }: { readonly seed: string; readonly runs: number },
  show?: (done: number, soFar: () => Comparison) => void,
): Promise<Comparison> {
  const aims = aimsOf(...variants.map(({ scenario }) => scenario));
  const pairings = variants.map(() => aims.map((aim) => new Pairing(aim)));
  const first = substanceOf(variants[0].scenario);
  const alike = variants.map(({ scenario }) => substanceOf(scenario) === first);
  let done = 0;
  const compared = (pairing: Pairing, i: number): Compared => ({
    ...chanceOf(pairing.count > 0 ? pairing : undefined, done, seed),
    difference: i === 0 ? null : alike[i] ? NO_DIFFERENCE : pairing.difference(),
  });
  const soFar = (): Comparison => ({
    seed,
    runs: done,
    setups: variants.map(({ label }, i) => ({
      label,
      chances: Object.fromEntries(pairings[i].map((pairing) => [pairing.aim, compared(pairing, i)])),
    })),
  });
  await shareOut(
    crew,
    { seed, from: 0, to: runs },
    (stretch) => Promise.all(variants.map(({ scenario }) => crew.play('mark', scenario, stretch))),
    (marks, { to }) => {
      for (const [i, own] of marks.entries()) for (const pairing of pairings[i]) pairing.add(marks[0], own);
      done = to;
      show?.(done, soFar);
    },
  );
  return soFar();
}
