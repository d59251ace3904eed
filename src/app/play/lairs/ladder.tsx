import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { LAIRS } from '../../../play/lairs/levels.ts';
import { percent } from '../../../rules/percent.ts';
import { goTo } from '../../scene.ts';
import { Stars } from '../stars.tsx';
import { loadRecords, records } from './records.ts';

/** The lobby's list of lairs. */
export function LairLadder(): JSX.Element {
  useEffect(() => void loadRecords(), []);
  return (
    <section class="stack" aria-labelledby="lairs">
      <div class="lobby-head">
        <div>
          <h2 id="lairs">Play the kobolds</h2>
          <p class="muted">Prepare a lair, and then let the heroes in. Your score is its odds.</p>
        </div>
      </div>
      <ol class="ladder">
        {LAIRS.map(({ name, title, teaches }, i) => {
          const best = records.value.get(name)?.best;
          return (
            <li key={name}>
              <button type="button" class="rung" onClick={() => goTo('play', { lair: name })}>
                <span class="rung-number">{i + 1}</span>
                <strong>{title}</strong>
                <span class="muted">{teaches}</span>
                <span class="best">
                  <Stars count={best?.stars ?? 0} /> {best && percent(best.chance, 0)}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
