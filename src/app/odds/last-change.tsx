import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { aimsOf, chiefAim } from '../../lab/aims.ts';
import { Pairing } from '../../lab/compare.ts';
import { aimWords } from '../../lab/words.ts';
import { counted } from '../../scenario/problem.ts';
import { Verdict } from './bars.tsx';
import type { Ledger } from './live-odds.ts';

/** The last change, seed by seed. It costs no runs, since both batches have the same dice. */
export function LastChange({ before, ledger }: { before?: Ledger; ledger: Ledger }): JSX.Element | null {
  const paired = Math.min(before?.marks.length ?? 0, ledger.marks.length);
  const shown = useMemo(() => {
    if (!before || before === ledger || paired === 0) return [];
    const all = aimsOf(ledger.scenario).map((aim) => ({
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
  if (shown.length === 0) return null;
  return (
    <section class="change" aria-label="Since your last change">
      <p class="muted">Since your last change, on the same {counted(paired)} runs</p>
      {shown.map(({ aim, difference }) => (
        <p key={aim}>
          {aimWords(aim, ledger.scenario)} <Verdict difference={difference} />
        </p>
      ))}
    </section>
  );
}
