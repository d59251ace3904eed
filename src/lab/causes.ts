import { percent } from '../rules/percent.ts';
import { counted } from '../scenario/problem.ts';
import type { Scenario } from '../scenario/schema.ts';
import { hasFights, namesOn, watchingSides } from './aims.ts';
import { type Finding, type Findings, mostFirst } from './findings.ts';
import { legible } from './words.ts';

const MOST_NAMED = 3;

function likeliest(findings: readonly Finding[]): string {
  return findings
    .slice(0, MOST_NAMED)
    .map(({ label, chance }) => `${label} (${percent(chance, 0)})`)
    .join(', ');
}

/** The share of runs that met any of these, of which no run meets two. */
function inAll(findings: readonly Finding[]): string {
  const count = findings.reduce((sum, each) => sum + each.count, 0);
  return `${percent(count / findings[0].of, 0)} of runs`;
}

function alarmWords({ alarms }: Findings, scenario: Scenario): string | null {
  const [side, other] = watchingSides(scenario);
  if (!side) return null;
  const who = side === 'foes' ? 'The party was noticed' : 'The foes were noticed';
  const what = other ? 'The alarm was raised' : who;
  return alarms.length > 0 ? `${what} in ${inAll(alarms)}: ${likeliest(alarms)}.` : `${what} in no run.`;
}

function fallWords({ figures }: Findings): string | null {
  const falls = figures
    .filter(({ side }) => side === 'party')
    .flatMap(({ name, fates }) =>
      fates.filter(({ key }) => key === 'down').map((fall) => ({ ...fall, label: name })),
    );
  const several = figures.filter(({ side }) => side === 'party').length > 1;
  return several && falls.length > 0
    ? `Likeliest of the party to fall: ${likeliest(mostFirst(falls))}.`
    : null;
}

function catchWords({ firstCaught, quarry }: Findings, scenario: Scenario): string | null {
  if (firstCaught.length === 0) return null;
  const lost = hasFights(scenario) ? 'cut down in flight' : 'caught';
  const [alone, other] = namesOn(scenario, quarry);
  if (other === undefined) return `${legible(alone)} was ${lost} in ${inAll(firstCaught)}.`;
  return `One of the ${quarry} was ${lost} in ${inAll(firstCaught)}. The first: ${likeliest(firstCaught)}.`;
}

function hideWords({ hides: [spot] }: Findings): string | null {
  if (!spot) return null;
  return `The most used hiding spot, at ${spot.label}, saved ${counted(spot.count)} of the ${counted(spot.of)} who tried it.`;
}

/** Why a batch went as it did, in a sentence for each cause. */
export function causesOf(findings: Findings, scenario: Scenario): string[] {
  return [alarmWords, fallWords, catchWords, hideWords].flatMap((words) => words(findings, scenario) ?? []);
}
