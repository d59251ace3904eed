import type { Wits } from '../../src/rules/terms.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { report } from './report.ts';
import { difference, mean, Trial, withFasterPursuers, withoutHidingSpots } from './trials.ts';

const RUNS = { even: 300, outpaced: 100 };

/** Reports that `more` has more caught than `fewer`, and gives by how many. */
function compare(what: string, more: readonly number[], fewer: readonly number[]): number {
  const { by, interval } = difference(more, fewer);
  const means = `${mean(more).toFixed(3)} against ${mean(fewer).toFixed(3)}`;
  report(`${what.padEnd(42)}${means}, by ${by.toFixed(3)} ± ${interval.toFixed(3)}`, by > interval);
  return by;
}

function ladder(title: string, scenarios: readonly Scenario[], runs: number): void {
  console.log(`\nMean caught, ${title}: ${scenarios.length} maps x ${runs} runs, against a cunning opponent`);
  const trials = scenarios.map((scenario) => new Trial(scenario));
  const caught = (quarry: Wits, pursuers: Wits): number[] =>
    trials.map((trial) => trial.meanCaught({ wits: quarry }, { wits: pursuers }, runs));
  const even = caught('cunning', 'cunning');
  compare('Cunning pursuers against dim ones', even, caught('cunning', 'dim'));
  compare('Clever pursuers against cunning ones', caught('cunning', 'clever'), even);
  compare('A dim quarry against a cunning one', caught('dim', 'cunning'), even);
  compare('A cunning quarry against a clever one', even, caught('clever', 'cunning'));
}

export function tiers(chases: readonly Scenario[]): void {
  ladder('as staged', chases, RUNS.even);
  ladder('pursuers 3 faster', chases.map(withFasterPursuers), RUNS.outpaced);
}

export function hiding(chases: readonly Scenario[]): void {
  console.log(`\nMean caught, pursuers 3 faster: ${chases.length} maps x ${RUNS.outpaced} runs, all cunning`);
  const scenarios = chases.map(withFasterPursuers);
  const caught = (maps: readonly Scenario[], searchers: boolean): number[] =>
    maps.map((map) => new Trial(map).meanCaught({}, { wits: 'cunning', searchers }, RUNS.outpaced));
  const hidden = caught(scenarios, false);
  const gain = compare(
    'No hiding spots against some',
    caught(scenarios.map(withoutHidingSpots), false),
    hidden,
  );
  const loss = compare('Searchers against none', caught(scenarios, true), hidden);
  report(`Searchers take back ${Math.round((100 * loss) / gain)}% of what hiding gains`, loss > gain / 3);
}
