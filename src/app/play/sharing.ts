import { Game } from '../../play/game.ts';
import { upToDate } from '../../record/migrate.ts';
import { InputError } from '../../scenario/problem.ts';
import { hashOf } from '../address.ts';
import { download } from '../keeping/download.ts';
import { titleOf } from '../keeping/drafts.ts';
import { damaged, LINK_LIMITS, squeeze, unpack } from '../keeping/link.ts';

/** A link that holds the whole game, without the map's picture. Null if that is too much for a link. */
export function replayLink(game: Game): string | null {
  const save = game.save();
  const { picture, ...map } = save.scenario.map;
  const replay = squeeze({ ...save, scenario: { ...save.scenario, map } });
  if (replay === null || replay.length > LINK_LIMITS.characters) return null;
  return new URL(hashOf({ mode: 'play', replay }), location.href).href;
}

export function openReplayLink(packed: string): Game {
  let data: unknown;
  try {
    data = unpack(packed.trim());
  } catch (cause) {
    throw cause instanceof InputError ? cause : damaged();
  }
  return Game.open(upToDate(data));
}

export function downloadGame(game: Game): void {
  const content = new Blob([JSON.stringify(game.save())], { type: 'application/json' });
  download(`${titleOf(game.terms.scenario)}.game.json`, content);
}
