import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { oddsOf } from '../../abstract/part.ts';
import { orRefusal } from '../../abstract/refusal.ts';
import { extraDiceFor } from '../../abstract/table.ts';
import { differenceInWords, sideInWords } from '../../abstract/words.ts';
import { type Getaway, getawayOf } from '../../lab/getaway.ts';
import { percent } from '../../rules/percent.ts';
import { fleeingSide } from '../../rules/quarry.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import { useOdds } from '../odds/live-odds.ts';
import { seed } from '../scene.ts';
import { FIRST_FORM, readForm } from './form.ts';
import { formWith } from './from-map.ts';
import { sitting } from './sitting.ts';

const RUNS = 1000;

function Figure({
  title,
  chance,
  note,
}: {
  title: string;
  chance: number | null;
  note: string;
}): JSX.Element {
  return (
    <div class="table-figure">
      <h3>{title}</h3>
      <strong>{chance === null ? '…' : percent(chance)}</strong>
      <div class="table-meter">
        <div class="table-meter-fill" style={{ width: `${(chance ?? 0) * 100}%` }} />
      </div>
      <p class="muted">{note}</p>
    </div>
  );
}

function noteOn({ runs, chases, count, low, high }: Getaway): string {
  if (chases === 0) return `no chase in ${runs} runs`;
  const among = chases === runs ? 'runs' : `chases in ${runs} runs`;
  return `${count} of ${chases} ${among}; likely ${percent(low)} to ${percent(high)}`;
}

/** The chance that everyone gets away in the open scenario, played on its map and read off the table. */
export function SideBySide({ scenario, setup }: { scenario: Scenario; setup: Setup }): JSX.Element {
  const { setting } = sitting.value.form;
  const terms = useMemo(
    () => orRefusal(() => readForm(formWith({ ...FIRST_FORM, setting }, setup)).terms),
    [setup, setting],
  );
  const map = useOdds(typeof terms === 'string' ? null : scenario, RUNS, seed.value);
  if (typeof terms === 'string') {
    return <p class="card muted">{terms} Add figures in Build to see its map’s odds beside the table’s.</p>;
  }
  const table = oddsOf(terms).escape;
  const counted = map.odds && map.ledger && getawayOf(map.ledger.tally, fleeingSide(setup.groups));
  const onMap = counted?.chases ? counted.chance : null;
  return (
    <section class="card stack" aria-label="Map and table">
      <h2>Map and table</h2>
      <p class="muted">
        The chance that everyone gets away in {scenario.name ?? 'the open scenario'}:{' '}
        {sideInWords(terms.quarry)}, chased by {sideInWords(terms.pursuers)}.
      </p>
      <div class="table-pair">
        <Figure title="On the map" chance={onMap} note={counted ? noteOn(counted) : 'playing runs'} />
        <Figure title="By the table" chance={table} note="exact, with no haven" />
      </div>
      {map.failure && <p class="table-refusal">The map’s runs stopped: {map.failure}</p>}
      {onMap !== null && <p>{differenceInWords(terms, extraDiceFor(terms.distance), table, onMap)}</p>}
    </section>
  );
}
