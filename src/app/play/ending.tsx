import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Game } from '../../play/game.ts';
import { verdictOf } from '../../play/score.ts';
import { otherSide, type Side } from '../../rules/terms.ts';
import { changeAddress } from '../address.ts';
import { Dialog } from '../dialog.tsx';
import { complain } from '../notices.tsx';
import { goTo } from '../scene.ts';
import { again, noteWin, onward } from './challenges.ts';
import { begin, downloadGame, replayLink } from './saves.ts';

/** Longer stories are in the log. */
const LINES_TOLD = 4;

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <svg key={star} viewBox="0 0 24 24" class={star <= count ? 'earned' : undefined} aria-hidden="true">
          <path d="M12 2.500l2.900 6.200 6.700.8-5 4.600 1.400 6.700-6-3.400-6 3.400 1.400-6.700-5-4.600 6.700-.8z" />
        </svg>
      ))}
    </span>
  );
}

export function ShareReplay({ game }: { game: Game }): JSX.Element {
  const [open, setOpen] = useState(false);
  const [news, setNews] = useState('');
  const link = useMemo(() => (open ? replayLink(game) : null), [open]);
  const copy = (url: string): Promise<void> =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(url))
      .then(
        () => setNews('Copied.'),
        () => setNews('The browser would not copy it. Select the link and copy it yourself.'),
      );
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Share the replay
      </button>
      {open && (
        <Dialog title="Share the replay" onClose={() => setOpen(false)}>
          <div class="stack share-replay">
            <p class="muted">
              {link
                ? 'The link holds the map and every move of both sides. Nothing is uploaded.'
                : 'This game is too large for a link. Send it as a file.'}
            </p>
            <div class="row">
              {link && <input readOnly aria-label="Replay link" value={link} />}
              {link && (
                <button type="button" class="primary" onClick={() => copy(link)}>
                  Copy link
                </button>
              )}
              <button type="button" onClick={() => downloadGame(game)}>
                Save as a file
              </button>
            </div>
            <p role="status">{news}</p>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** It lies below the board, so that the last moment stays in view. Its first button takes the focus. */
export function Aftermath({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.querySelector('button')?.focus(), []);
  return (
    <section ref={box} class="aftermath" aria-label="The ending">
      {children}
    </section>
  );
}

export function SoloEnding({ game, side }: { game: Game; side: Side }): JSX.Element {
  const { terms } = game;
  const { challenge } = terms;
  const verdict = useMemo(() => verdictOf(game, side), [game]);
  const { won, headline, story, tally, score, stars } = verdict;
  const next = won ? onward(challenge, score) : null;
  const banked = challenge?.kind === 'endless' ? challenge.banked : 0;
  const rows = banked > 0 ? [...tally, ['from above', banked] as const] : tally;
  useEffect(() => {
    if (won && challenge)
      noteWin(challenge, verdict).catch((cause) => complain('Your score could not be kept.', cause));
  }, [verdict]);
  return (
    <Aftermath>
      <h2 class={won ? 'won' : 'lost'}>
        {headline} {challenge && won && <Stars count={stars} />}
      </h2>
      <p>{story.slice(-LINES_TOLD).join(' ')}</p>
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
      <div class="row">
        {next && (
          <button type="button" class="primary" onClick={() => begin(next.terms())}>
            {next.label}
          </button>
        )}
        {!(next && challenge?.kind === 'endless') && (
          <button type="button" class={next ? undefined : 'primary'} onClick={() => begin(again(terms))}>
            {challenge?.kind === 'endless' ? 'A new delve' : 'Try again'}
          </button>
        )}
        <button type="button" onClick={() => changeAddress({ watch: otherSide(side) })}>
          Watch from their side
        </button>
        <ShareReplay game={game} />
        <button type="button" class="quiet" onClick={() => goTo('play')}>
          All games
        </button>
      </div>
    </Aftermath>
  );
}
