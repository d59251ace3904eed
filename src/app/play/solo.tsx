import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { narrate } from '../../narration/narrate.ts';
import type { Side } from '../../rules/terms.ts';
import { FigureList } from '../figure-list.tsx';
import { titleOf } from '../keeping/drafts.ts';
import { useKeys } from '../keys.tsx';
import { Log } from '../log.tsx';
import { Workspace } from '../workspace.tsx';
import { captionOf } from './challenges.ts';
import { Choice } from './choice.tsx';
import { Cast } from './delve/cast.tsx';
import { isFirstTry, Stakes } from './delve/stakes.tsx';
import { SoloEnding } from './ending.tsx';
import { LeavingButtons } from './game-buttons.tsx';
import { GameSeed } from './game-seed.tsx';
import { MoveBar, usePreview } from './move-bar.tsx';
import { Orders } from './orders.tsx';
import { PlayBoard } from './play-board.tsx';
import { startAgain } from './saves.ts';
import type { Steering } from './steering.ts';

export function Solo({ steering, side }: { steering: Steering; side: Side }): JSX.Element {
  const { session } = steering;
  const { game } = session;
  const { scenario, challenge } = game.terms;
  const [card, setCard] = useState<string | null>(null);
  const [view, events, turn] = [session.view.value, session.events.value, session.turn.value];
  const lines = useMemo(() => narrate(events), [events]);
  const preview = usePreview(session);
  useKeys('Your move', [
    ...steering.keys(),
    { keys: ['Space'], does: 'End the move, or skip', run: () => steering.end() },
    ...(challenge
      ? []
      : [{ keys: ['a'], does: 'Let the AI make this move', run: () => steering.leaveToMind() }]),
  ]);
  const select = (name: string | null): void => {
    const mover = turn?.movers.find((each) => each.name === name);
    setCard(name);
    if (mover) session.choose(mover.id);
  };
  // Any other scenario's notes are the GM's, and may give its secrets away.
  const brief = challenge && scenario.notes;
  // The stairs have just told of any floor but the first.
  const wasAnnounced = challenge?.kind === 'endless' && challenge.depth > 1 && challenge.kit;
  const hasBanner = challenge && turn?.round === 1 && !wasAnnounced;
  const title = [captionOf(challenge), titleOf(scenario)].filter(Boolean).join(' · ');
  const news = lines.filter(
    ({ round, tone }) => round >= view.round - 1 && (tone === 'sense' || tone === 'danger'),
  );
  const panel = (
    <div class="stack">
      <h2>{title}</h2>
      {brief && !hasBanner && <p class="muted">{brief}</p>}
      <Cast game={game} />
      <FigureList view={view} selected={card} onSelect={select} showRates />
      <Orders session={session} />
      <GameSeed terms={game.terms} />
      <div class="row">
        {!(turn && isFirstTry(session.open)) && (
          <button type="button" onClick={() => startAgain(session.open)}>
            Start again
          </button>
        )}
        <LeavingButtons game={game} />
      </div>
    </div>
  );
  const bar = turn ? (
    <MoveBar steering={steering} preview={preview}>
      {!challenge && <Choice label="Let the AI move" hotkey="A" run={() => steering.leaveToMind()} />}
    </MoveBar>
  ) : (
    <SoloEnding game={game} side={side} />
  );
  return (
    <Workspace
      class="play"
      left={{ title: 'Game', content: panel }}
      right={{ title: 'Log', content: <Log lines={lines} /> }}
      below={bar}
    >
      {hasBanner ? (
        <p class="banner lesson">
          <strong>{title}</strong> {brief}
        </p>
      ) : (
        turn && (
          <p class="banner news" aria-hidden="true">
            {news.at(-1)?.text ?? title}
          </p>
        )
      )}
      {turn && <Stakes open={session.open} round={turn.round} />}
      <PlayBoard steering={steering} preview={preview} />
    </Workspace>
  );
}
