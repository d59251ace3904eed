import type { JSX } from 'preact';
import type { Board } from '../../board/board.ts';
import type { Findings } from '../../lab/findings.ts';
import { Chart } from './bars.tsx';
import { hottest, LAYER_LOOKS } from './heat.ts';
import type { Ledger } from './live-odds.ts';
import { layer } from './state.ts';

const MOST_BARS = 8;
const HOT_CELLS = 5;

interface CausesProps {
  readonly findings: Findings;
  readonly ledger: Ledger;
  readonly board: Board;
}

export function Causes({ findings, ledger, board }: CausesProps): JSX.Element {
  const { causes, alarms, firstCaught, hides } = findings;
  return (
    <>
      <div class="causes">
        {causes.map((cause) => (
          <p key={cause}>{cause}</p>
        ))}
        {causes.length === 0 && (
          <p>Nobody was caught or hid in any run. Try giving the pursuers a better start.</p>
        )}
      </div>
      <Chart title="What raised the alarm" note="The first sign in each run." findings={alarms} />
      <Chart title="Who is caught first" findings={firstCaught.slice(0, MOST_BARS)} />
      <Chart
        title="Which hiding spots work"
        note="Of those who hid in each, how many were not found."
        findings={hides
          .slice(0, MOST_BARS)
          .map((spot) => ({ ...spot, label: `${spot.label}, used ${spot.of}×` }))}
      />
      {layer.value && (
        <Chart
          title={LAYER_LOOKS[layer.value].title}
          note="The hottest cells of the map."
          findings={hottest(ledger, board, layer.value, HOT_CELLS)}
        />
      )}
    </>
  );
}
