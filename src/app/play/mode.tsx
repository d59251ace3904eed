import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { address } from '../address.ts';
import { Loading } from '../loading.tsx';
import { messageOf } from '../notices.tsx';
import { goTo } from '../scene.ts';
import { LazyLair } from './lairs/lazy-lair.tsx';
import { Lobby } from './lobby.tsx';
import './play.css';
import { Stairs } from './delve/stairs.tsx';
import { Replay } from './replay.tsx';
import { GameReview } from './review.tsx';
import { current, dropIfOutdated, type OpenGame, resume } from './saves.ts';
import { Session } from './session.ts';
import { openReplayLink } from './sharing.ts';
import { Solo } from './solo.tsx';
import { Steering } from './steering.ts';
import { PlayersWindow } from './table/players-window.tsx';
import { Table } from './table/table.tsx';

function Unopened({ what, cause }: { what: string; cause: unknown }): JSX.Element {
  return (
    <div class="empty" role="alert">
      <h2>This {what} could not be opened</h2>
      <p>{messageOf(cause)}</p>
      <button type="button" class="primary" onClick={() => goTo('play')}>
        Choose another game
      </button>
    </div>
  );
}

function Playing({ open }: { open: OpenGame }): JSX.Element {
  const steering = useMemo(() => new Steering(new Session(open)), [open]);
  useLayoutEffect(() => () => steering.session.leave(), [steering]);
  const { seat } = open.game.terms;
  return seat === 'table' ? <Table steering={steering} /> : <Solo steering={steering} side={seat} />;
}

function Saved({ id }: { id: string }): JSX.Element {
  const [failure, setFailure] = useState<unknown>(null);
  const open = current.value?.id === id ? current.value : null;
  useEffect(() => {
    if (!open) resume(id).catch(setFailure);
  }, [open]);
  useLayoutEffect(() => {
    dropIfOutdated();
    addEventListener('focus', dropIfOutdated);
    return () => removeEventListener('focus', dropIfOutdated);
  }, []);
  if (failure) return <Unopened what="game" cause={failure} />;
  if (!open) return <Loading />;
  const { challenge, seat } = open.game.terms;
  if (challenge?.kind === 'endless' && challenge.onStairs) return <Stairs open={open} floor={challenge} />;
  if (address.value.watch === 'review' && open.game.encounter.over && seat !== 'table')
    return <GameReview game={open.game} side={seat} />;
  // A replay of a game that is still going would lift its fog.
  return address.value.watch && open.game.encounter.over ? (
    <Replay game={open.game} />
  ) : (
    <Playing open={open} />
  );
}

function Shared({ packed }: { packed: string }): JSX.Element {
  const { game, cause } = useMemo(() => {
    try {
      return { game: openReplayLink(packed) };
    } catch (cause) {
      return { cause };
    }
  }, [packed]);
  return game ? <Replay game={game} shared /> : <Unopened what="replay" cause={cause} />;
}

export default function Play(): JSX.Element {
  const { game, lair, replay, screen } = address.value;
  if (screen) return <PlayersWindow key={game} id={game ?? ''} />;
  if (lair) return <LazyLair name={lair} />;
  if (replay) return <Shared key={replay} packed={replay} />;
  return game ? <Saved key={game} id={game} /> : <Lobby />;
}
