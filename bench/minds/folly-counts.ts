import { WITS } from '../../src/rules/terms.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { type Setup, setUp } from '../../src/scenario/setup.ts';
import { FOLLIES, type Folly, folliesOf, LAIR_FOLLIES } from './follies.ts';
import { lairs } from './lairs.ts';
import { report } from './report.ts';
import { STAGINGS } from './stagings.ts';
import { Trial } from './trials.ts';

const RUNS = { lair: 10, map: 3 };

function count(where: string, follies: readonly Folly[], setups: Iterable<Setup>, runs: number): void {
  const counts = new Map<Folly, number>(follies.map((folly) => [folly, 0]));
  let total = 0;
  for (const setup of setups)
    for (let run = 0; run < runs; run++, total++)
      for (const folly of folliesOf(setup, `folly/${run}`)) counts.set(folly, (counts.get(folly) ?? 0) + 1);
  console.log(`\nRuns that show foolishness, of ${total} ${where}`);
  for (const [folly, count] of counts)
    report(
      `${folly.padEnd(18)}${String(count).padStart(6)}  ${((100 * count) / total).toFixed(2)}%`,
      count < total / 100,
    );
}

/** One board at a time, since each holds its caches. */
function* pairings(scenarios: readonly Scenario[]): Iterable<Setup> {
  for (const scenario of scenarios) {
    const trial = new Trial(scenario);
    for (const quarry of WITS) for (const wits of WITS) yield trial.cast({ wits: quarry }, { wits });
  }
}

export function countFollies(title: string, chases: readonly Scenario[]): void {
  for (const [fights, stagings] of Object.entries(STAGINGS)) {
    const scenarios = Object.values(stagings).flatMap((stage) => chases.map((chase) => stage(chase)));
    count(`on ${title} with ${fights}, and every pairing of wits`, FOLLIES, pairings(scenarios), RUNS.map);
  }
}

export function countLairFollies(): void {
  const setups = lairs().map((scenario) => setUp(scenario));
  count('in the bundled lairs', LAIR_FOLLIES, setups, RUNS.lair);
}
