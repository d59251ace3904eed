import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Game } from '../../play/game.ts';
import { verdictOf } from '../../play/score.ts';
import { otherSide, type Side } from '../../rules/terms.ts';
import { changeAddress } from '../address.ts';
import { goTo } from '../scene.ts';
import { again, onward } from './challenges.ts';
import { DailyLine } from './delve/daily-line.tsx';
import { ShareReplay } from './game-buttons.tsx';
import { takeUp } from './saves.ts';
import { Stars } from './stars.tsx';

/**
 * It lies below the board, so that the last moment stays in view. It takes the focus itself, and not
 * for its first button, or one Space too many would start the next game.
 */
export function Aftermath({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  return (
    <section ref={box} class="aftermath" aria-label="The ending" tabIndex={-1}>
      {children}
    </section>
  );
}

export function SoloEnding({ game, side }: { game: Game; side: Side }): JSX.Element {
  const { terms } = game;
  const { challenge } = terms;
  const verdict = useMemo(() => verdictOf(game, side), [game]);
  const { won, headline, summary, story, tally, score, stars } = verdict;
  const next = won ? onward(game, score) : null;
  const banked = challenge?.kind === 'endless' ? challenge.banked : 0;
  const earned = tally.filter(([, points]) => won || points > 0);
  const rows = banked > 0 ? [...earned, ['from above', banked] as const] : earned;
  return (
    <Aftermath>
      <h2 class={won ? 'won' : 'lost'}>
        {headline} {challenge && challenge.kind !== 'endless' && won && <Stars count={stars} />}
      </h2>
      <p>{[summary, ...story].join(' ').trim()}</p>
      {score + banked > 0 && (
        <p class="tally">
          <strong>Score {score + banked}</strong>
          {rows.map(([what, points]) => (
            <span key={what} class="muted">
              {what}: {points}
            </span>
          ))}
        </p>
      )}
      {challenge?.kind === 'daily' && <DailyLine day={challenge.day} />}
      <div class="row">
        {next && (
          <button type="button" class="primary" onClick={() => takeUp(next.terms())}>
            {next.label}
          </button>
        )}
        {!(next && challenge?.kind === 'endless') && (
          <button type="button" class={next ? undefined : 'primary'} onClick={() => takeUp(again(terms))}>
            {challenge?.kind === 'endless'
              ? 'A new delve'
              : challenge?.kind === 'daily'
                ? 'Practise it'
                : 'Try again'}
          </button>
        )}
        <button type="button" onClick={() => changeAddress({ watch: 'review' })}>
          Review
        </button>
        <button type="button" onClick={() => changeAddress({ watch: otherSide(side) })}>
          Watch from their side
        </button>
        <ShareReplay />
        <button type="button" class="quiet" onClick={() => goTo('play')}>
          All games
        </button>
      </div>
    </Aftermath>
  );
}
