import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Game } from '../../play/game.ts';
import { LADDER } from '../../play/ladder.ts';
import { type Inquest, inquestOf, type Review, reviewOf } from '../../play/review/review.ts';
import { verdictOf } from '../../play/score.ts';
import type { Side } from '../../rules/terms.ts';
import type { Overlay } from '../../view/overlay.ts';
import { FLAME, GOOD, SIDE_COLOURS } from '../../view/palette.ts';
import { changeAddress } from '../address.ts';
import { useMomentOf } from '../watch/chances/plot.tsx';
import { Timeline } from '../watch/timeline.tsx';
import { Fortunes, setbacksOn, useFortunes } from './fortunes.tsx';
import { PlayedGame, useViewing } from './played-game.tsx';
import './review.css';
import { sitDown } from './saves.ts';

/** What the board is showing. The move is shown as she saw it, and the rest as it truly was. */
type Topic = 'move' | 'giveaway' | 'pursuit';

function overlayOf(topic: Topic, { giveaway, pursuit }: Inquest, { move, better }: Review): Overlay {
  if (topic === 'giveaway') return { markers: giveaway?.at ? [{ at: giveaway.at, shape: 'ring' }] : [] };
  if (topic === 'pursuit' && pursuit)
    return {
      selected: [pursuit.captor],
      paths: [{ points: pursuit.path, colour: SIDE_COLOURS.foes.ring, arrow: true }],
      labels: pursuit.stops.slice(0, -1).map(({ at, round }) => ({ at, text: String(round) })),
    };
  const [made, safer] = [move?.path ?? [], better?.path ?? []];
  return {
    paths: [
      { points: made, colour: FLAME, dashed: true, arrow: true },
      { points: safer, colour: GOOD, arrow: true },
    ],
    markers: [
      ...made.slice(-1).map((at) => ({ at, shape: 'cross' as const, colour: FLAME })),
      ...safer.slice(-1).map((at) => ({ at, shape: 'ring' as const, colour: GOOD })),
    ],
  };
}

/** A finished solo game, gone over: the move that cost most, what gave her away, and how her captor came. */
export function GameReview({ game, side }: { game: Game; side: Side }): JSX.Element {
  const { challenge } = game.terms;
  const inquest = useMemo(() => inquestOf(game, side, verdictOf(game, side).won), [game]);
  const fortunes = useFortunes(game, side);
  const turningPoints = fortunes.result?.turningPoints;
  const review = useMemo(() => reviewOf(inquest, setbacksOn(fortunes.result)), [inquest, turningPoints]);
  const { giveaway, pursuit, won } = inquest;
  const { move, better } = review;
  const [chosen, setChosen] = useState<Topic>('move');
  const pointOfView = chosen === 'move' && move ? side : 'referee';
  const viewing = useViewing(game, pointOfView);
  const { playback, reel } = viewing;
  const momentOf = useMomentOf(reel.footage);
  const told = { move: move?.told, giveaway: giveaway?.told, pursuit: undefined }[chosen];
  const moment = told === undefined ? reel.last : momentOf(told);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  // A move's two ways mean nothing once the figures have gone on.
  const isThere = chosen === 'pursuit' || playback.moment.value === moment;
  const overlay = useMemo(
    () => (isThere ? overlayOf(chosen, inquest, review) : {}),
    [isThere, chosen, review],
  );
  const show = (topic: Topic, label: string): JSX.Element => (
    <button
      type="button"
      aria-pressed={chosen === topic && isThere}
      onClick={() => (chosen === topic ? playback.seek(moment) : setChosen(topic))}
    >
      {label}
    </button>
  );
  const level = challenge?.kind === 'level' ? LADDER.find(({ name }) => name === challenge.name) : undefined;
  const retry = useMemo(() => level && move && game.before(move.step), [move]);
  const panel = (
    <div class="stack review-notes">
      <section aria-live="polite">
        <h2 ref={heading} tabIndex={-1}>
          {review.headline}
        </h2>
        <p>{review.text}</p>
        {better && <p class="better">{better.text}</p>}
        {level && !won && <p class="muted">This level’s lesson: {level.teaches}.</p>}
        <div class="row">
          {retry && (
            <button
              type="button"
              class="primary"
              title="The dice stay the same"
              onClick={() => sitDown(retry)}
            >
              Retry from round {move?.round}
            </button>
          )}
          {move && show('move', 'Show the move')}
        </div>
        {fortunes.state === 'running' && <p class="muted">Still weighing the other moves…</p>}
      </section>
      {giveaway && (
        <section>
          <h3>What gave you away</h3>
          <p>{giveaway.text}</p>
          {show('giveaway', 'Show that moment')}
        </section>
      )}
      {pursuit && (
        <section>
          <h3>How {pursuit.captor} came</h3>
          <p>{pursuit.text}</p>
          {show('pursuit', 'Show its route')}
        </section>
      )}
    </div>
  );
  const timeline = (
    <Timeline
      playback={playback}
      reel={reel}
      curve={<Fortunes progress={fortunes} playback={playback} reel={reel} />}
    >
      <button type="button" onClick={() => changeAddress({ watch: undefined })}>
        Done
      </button>
    </Timeline>
  );
  return (
    <PlayedGame
      {...viewing}
      panel={{ title: 'Review', content: panel }}
      timeline={timeline}
      label="The game, at the moment that the review speaks of."
      overlay={overlay}
      pausedAt={moment}
    />
  );
}
