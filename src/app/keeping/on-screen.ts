import type { Game } from '../../play/game.ts';
import { InputError } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { type Address, address, hashOf } from '../address.ts';
import { mode, scenario, seed } from '../scene.ts';
import { download, downloadScenario } from './download.ts';
import { titleOf } from './drafts.ts';
import { commitTyping } from './typing.ts';

/** Whatever is on the screen, in the forms in which it can leave the browser. */
export interface Parcel {
  readonly title: string;
  /** What its link or file holds, as a sentence. */
  readonly holds: string;
  readonly saveLabel: string;
  readonly save: () => void;
  /** Without a `url`, `lack` says why. With one, it says what the link leaves out. */
  readonly link: () => { readonly url?: string; readonly lack?: string };
}

const NO_PICTURE = 'The picture is too large for a link, which shows a drawn map instead.';

async function sceneParcel(scene: Scenario, place: Address & { readonly seed: string }): Promise<Parcel> {
  const { packLink } = await import('./link.ts');
  return {
    title: titleOf(scene),
    holds: `It holds "${titleOf(scene)}" and seed ${place.seed}, so it plays the same run.`,
    saveLabel: `Save the scenario${scene.map.picture ? ', with its picture' : ''}`,
    save: () => downloadScenario(scene, place.seed),
    link() {
      try {
        const { key, pictureLeftOut } = packLink(scene);
        const hash = hashOf({ ...place, scenario: key });
        return { url: new URL(hash, location.href).href, lack: pictureLeftOut ? NO_PICTURE : undefined };
      } catch (cause) {
        if (cause instanceof InputError) return { lack: cause.cause };
        throw cause;
      }
    },
  };
}

async function gameOnScreen(): Promise<Game | null> {
  const { game, replay } = address.peek();
  if (replay) return (await import('../play/sharing.ts')).openReplayLink(replay);
  const open = game ? (await import('../play/saves.ts')).current.peek() : null;
  return open && open.id === game ? open.game : null;
}

async function gameParcel(game: Game): Promise<Parcel> {
  const { downloadGame, replayLink } = await import('../play/sharing.ts');
  const played = game.terms.scenario;
  const more = game.encounter.over ? '' : ' A link opens as a replay, and a file can be played on.';
  return {
    title: titleOf(played),
    holds: `It holds this game of "${titleOf(played)}", with every move of both sides.${more}`,
    saveLabel: 'Save the game',
    save: () => downloadGame(game),
    link() {
      const url = replayLink(game);
      if (!url) return { lack: 'This game is too large for a link.' };
      return {
        url,
        lack: played.map.picture && "A game's link leaves out the picture, and shows a drawn map.",
      };
    },
  };
}

async function chaseParcel(): Promise<Parcel> {
  const [{ restore, sitting }, { writeChase }] = await Promise.all([
    import('../abstract/sitting.ts'),
    import('./chase-file.ts'),
  ]);
  await restore();
  const title = 'Chase by the table';
  const content = new Blob([writeChase(sitting.peek())], { type: 'application/json' });
  return {
    title,
    holds: 'It holds this chase by the table: both sides, and every roll so far.',
    saveLabel: 'Save the chase',
    save: () => download(`${title}.json`, content),
    link: () => ({ lack: 'A chase by the table has no link.' }),
  };
}

export async function parcelOnScreen(): Promise<Parcel> {
  commitTyping();
  const game = mode.peek() === 'play' ? await gameOnScreen() : null;
  if (game) return gameParcel(game);
  if (mode.peek() === 'abstract') return chaseParcel();
  // Odds may be playing a run of a set-up that is not the open one.
  const tried = mode.peek() === 'odds' ? (await import('../odds/state.ts')).rehearsal.peek() : null;
  if (tried) return sceneParcel(tried.scenario, { mode: 'watch', seed: tried.seed });
  const scene = scenario.peek();
  if (!scene) throw new Error('No scenario is open yet.');
  const place = mode.peek() === 'watch' || mode.peek() === 'odds' ? address.peek() : {};
  return sceneParcel(scene, {
    ...place,
    mode: mode.peek() === 'build' ? 'watch' : mode.peek(),
    seed: seed.peek(),
  });
}
