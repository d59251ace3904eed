import type { ComponentChildren, JSX } from 'preact';
import type { Outcome } from '../../encounter/outcome.ts';
import type { Result } from '../../rules/terms.ts';
import { Glyph } from '../glyph.tsx';
import { goTo } from '../scene.ts';
import { rollNewSeed } from './seed-field.tsx';

const HEADLINES: Record<Result, string> = {
  escaped: 'Clean away',
  'some-caught': 'At a cost',
  'all-caught': 'Run to ground',
  'foes-escaped': 'The foes get away',
  'foes-routed': 'The foes are routed',
  'slipped-past': 'Slipped past',
  unfinished: 'Still running',
  'no-chase': 'No chase',
  'party-down': 'The party falls',
  'foes-down': 'The foes fall',
};

/** "Clean away" would be wrong for a side that has been beaten in a fight. */
function headlineOf({ result, quarry, broke }: Outcome): string {
  const beaten =
    quarry !== null && broke.includes(quarry) && (result === 'escaped' || result === 'some-caught');
  if (!beaten) return HEADLINES[result];
  return quarry === 'party' ? 'The party is driven off' : 'The foes are routed';
}

interface EndingProps {
  /** Null if the run was stopped before its end. */
  readonly outcome: Outcome | null;
  /** The log's last word. */
  readonly summary: string | undefined;
  /** Puts it at the top of the board, away from a chase that ended low down. */
  readonly high: boolean;
  readonly onReplay: () => void;
  readonly onDismiss: () => void;
  /** More ways to go on. */
  readonly children: ComponentChildren;
}

export function Ending({ outcome, summary, high, onReplay, onDismiss, children }: EndingProps): JSX.Element {
  return (
    <section
      class={`ending-card ${high ? 'high' : ''}`}
      aria-label="The ending"
      data-result={outcome?.result}
    >
      <h2>{outcome ? headlineOf(outcome) : 'Stopped here'}</h2>
      <p>{outcome ? summary : 'The rest of this run was not played out. Reload the page to see it all.'}</p>
      <div class="row">
        <button type="button" class="primary" onClick={rollNewSeed}>
          Run it again
        </button>
        <button type="button" onClick={onReplay}>
          Same dice
        </button>
        <button type="button" onClick={() => goTo('odds')}>
          The odds
        </button>
        {children}
      </div>
      <button type="button" class="quiet icon" aria-label="Hide the ending" onClick={onDismiss}>
        <Glyph name="close" />
      </button>
    </section>
  );
}
