import type { JSX } from 'preact';
import { intervalWords } from '../../../lab/words.ts';
import { LAIRS, type LairLevel } from '../../../play/lairs/levels.ts';
import { nightInWords } from '../../../play/lairs/nights.ts';
import { percent } from '../../../rules/percent.ts';
import { changeAddress } from '../../address.ts';
import { goTo } from '../../scene.ts';
import { Stars } from '../stars.tsx';
import type { Trial } from './trial.ts';

interface ScoreCardProps {
  readonly level: LairLevel;
  readonly trial: Trial;
  /** She has changed the lair since. */
  readonly stale: boolean;
}

export function ScoreCard({ level, trial, stale }: ScoreCardProps): JSX.Element {
  const { held, nights, stars, companies } = trial;
  const next = LAIRS[LAIRS.indexOf(level) + 1];
  return (
    <div class="card stack score-card">
      <h3>
        {stale ? 'Your last try held' : 'It holds'} {percent(held.chance, 0)} of nights{' '}
        <Stars count={stars} />
      </h3>
      <div class="gauge" aria-hidden="true">
        <span style={{ width: `${100 * held.chance}%` }} />
        <i style={{ left: `${100 * held.low}%`, width: `${100 * (held.high - held.low)}%` }} />
        {level.marks.map((mark) => (
          <b key={mark} style={{ left: `${mark}%` }} />
        ))}
      </div>
      <p class="muted">
        {held.count} of {nights}, with a 95% interval of {intervalWords(held)}.
        {stars < level.marks.length && ` The next star is at ${level.marks[stars]}%.`}
      </p>
      <ul>
        {companies.map(({ company, held }) => (
          <li key={company}>
            {company} <b>{percent(held.chance, 0)}</b>
          </li>
        ))}
      </ul>
      {(['best', 'worst'] as const).map((night) => (
        <button key={night} type="button" class="night" onClick={() => changeAddress({ night })}>
          <strong>Watch the {night} night</strong>
          <span class="muted">{nightInWords(trial[night].outcome, trial[night].held)}</span>
        </button>
      ))}
      {stars > 0 && next && (
        <button type="button" onClick={() => goTo('play', { lair: next.name })}>
          Next lair: {next.title}
        </button>
      )}
    </div>
  );
}
