import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { aimsToShow, chiefAim } from '../../lab/aims.ts';
import { Pairing } from '../../lab/compare.ts';
import { aimWords } from '../../lab/words.ts';
import { counted } from '../../scenario/problem.ts';
import { Verdict } from './bars.tsx';
import type { Ledger, LiveOdds } from './live-odds.ts';

/** The runs of the earlier set-up that are still to be played, once the present one has all of its own. */
function CatchingUp({ earlier }: { earlier: LiveOdds }): JSX.Element {
  const { ledger, state, failure } = earlier;
  const running = state === 'running';
  return (
    <div class={`job ${state}`}>
      {running && (
        <progress aria-label="Runs of the earlier set-up" value={ledger?.tally.runs} max={ledger?.runs} />
      )}
      <p role="status">{running ? '' : (failure ?? 'Stopped.')}</p>
      <button type="button" onClick={running ? earlier.stop : earlier.resume}>
        {running ? 'Stop comparing' : 'Compare the rest'}
      </button>
    </div>
  );
}

/** The last change, seed by seed. */
export function LastChange({ earlier, ledger }: { earlier: LiveOdds; ledger: Ledger }): JSX.Element | null {
  const before = earlier.ledger;
  const paired = Math.min(before?.marks.length ?? 0, ledger.marks.length);
  const shown = useMemo(() => {
    if (!before || paired === 0) return [];
    const all = aimsToShow(ledger.scenario).map((aim) => ({
      aim,
      difference: new Pairing(aim).add(before.marks, ledger.marks).difference(),
    }));
    const chief = all.filter(({ aim }) => aim === chiefAim(ledger.scenario));
    if (!chief[0].difference.mayBeChance) return chief;
    // Her change left the chief chance alone, so she is told what it moved most.
    const real = all.filter(({ difference }) => !difference.mayBeChance);
    real.sort((a, b) => Math.abs(b.difference.change) - Math.abs(a.difference.change));
    return [...chief, ...real.slice(0, 1)];
  }, [before, ledger, paired]);
  if (!before || before === ledger || before.seed !== ledger.seed) return null;
  const lags = ledger.tally.runs === ledger.runs && earlier.state !== 'done';
  return (
    <section class="change" aria-label="Since your last change">
      <p class="muted">Since your last change{paired > 0 ? `, on the same ${counted(paired)} runs` : '…'}</p>
      {shown.map(({ aim, difference }) => (
        <p key={aim}>
          {aimWords(aim, ledger.scenario)} <Verdict difference={difference} />
        </p>
      ))}
      {lags && <CatchingUp earlier={earlier} />}
    </section>
  );
}
