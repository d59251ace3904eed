import type { JSX } from 'preact';
import type { Board } from '../../board/board.ts';
import { hasFights, namesOn } from '../../lab/aims.ts';
import { causesOf } from '../../lab/causes.ts';
import type { Finding, Findings } from '../../lab/findings.ts';
import { capitalised } from '../../rules/wording.ts';
import { Chart } from './bars.tsx';
import { hottest, LAYER_LOOKS } from './heat.ts';
import type { Ledger } from './live-odds.ts';
import { layer } from './state.ts';

const MOST_BARS = 8;
const HOT_CELLS = 5;

interface WhyProps {
  readonly findings: Findings;
  readonly ledger: Ledger;
  readonly board: Board;
}

function headed(finding: Finding): Finding {
  return { ...finding, label: capitalised(finding.label) };
}

export function Why({ findings, ledger, board }: WhyProps): JSX.Element {
  const { alarms, firstCaught, hides, quarry } = findings;
  const causes = causesOf(findings, ledger.scenario);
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
      <Chart title="What raised the alarm" note="The first sign in each run." findings={alarms.map(headed)} />
      <Chart
        title={`Who of the ${quarry} ${hasFights(ledger.scenario) ? 'falls first in flight' : 'is caught first'}`}
        findings={namesOn(ledger.scenario, quarry).length > 1 ? firstCaught.slice(0, MOST_BARS) : []}
      />
      <Chart
        title="Which hiding spots work"
        note="Of those who hid in each, how many were not found."
        findings={hides
          .slice(0, MOST_BARS)
          .map((spot) => ({ ...spot, label: `${spot.label}, used ${spot.of}×` }))}
      />
      {[...new Set(['caught', layer.value ?? 'caught'] as const)].map((each) => (
        <Chart
          key={each}
          title={LAYER_LOOKS[each].title}
          note="The hottest cells. Point at one to ring it on the map."
          findings={hottest(ledger, board, each, HOT_CELLS)}
        />
      ))}
    </>
  );
}
