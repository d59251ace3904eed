import type { JSX } from 'preact';
import type { Game } from '../../play/game.ts';
import { share } from '../keeping/share.tsx';
import { goTo } from '../scene.ts';
import { downloadGame } from './sharing.ts';

export function LeavingButtons({ game }: { game: Game }): JSX.Element {
  return (
    <>
      <button type="button" onClick={() => downloadGame(game)}>
        Save as a file
      </button>
      <button type="button" onClick={() => goTo('play')}>
        All games
      </button>
    </>
  );
}

export function ShareReplay(): JSX.Element {
  return (
    <button type="button" onClick={share}>
      Share the replay
    </button>
  );
}
