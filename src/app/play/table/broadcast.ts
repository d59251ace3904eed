import { UNKNOWN } from '../../../knowledge/view.ts';
import type { Point } from '../../../lab/chances.ts';
import type { Game } from '../../../play/game.ts';
import { type PlayersView, playersViewOf } from '../../../play/players-view.ts';
import { type Scenery, sceneryOf } from '../../../view/ink/draft.ts';
import type { Picture } from '../../../view/ink/map.ts';
import { NIGHT } from '../../../view/palette.ts';
import { freshId } from '../../keeping/entry.ts';
import type { OpenGame } from '../saves.ts';

/** It joins the windows of one browser that show one game, and needs no network. */
function channelOf(gameId: string): BroadcastChannel {
  return new BroadcastChannel(`hotfoot-players-${gameId}`);
}

/** What a players' window says when it wants everything: as it opens, or if it lacks the picture. */
const HELLO = 'hello';

const LONGEST_SIDE = 2400;

/** The curve of a finished game. It has figures only, since a turning point's words may name a foe never met. */
export interface Hindsight {
  readonly hunting: boolean;
  readonly points: readonly Point[];
}

export interface Bulletin extends PlayersView {
  readonly hindsight?: Hindsight;
  readonly scenery: Scenery;
  /** When the GM's window first had this to tell. A tab that was left behind in the game has older news. */
  readonly since: number;
  /** Names the seen part of the map's picture. `picture` itself comes only when that has changed. */
  readonly pictureId?: string;
  readonly picture?: Picture;
}

/** Only the pixels of known cells are copied, so the rest never leave the GM's window. */
function seenPart(image: HTMLImageElement, box: Picture, { layout, view }: PlayersView): Picture {
  const [width, height] = [layout.rows[0].length, layout.rows.length];
  const cell = Math.max(
    1,
    Math.floor(Math.min(image.width / box.width, LONGEST_SIDE / Math.max(width, height))),
  );
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * cell,
    height: height * cell,
  });
  const pen = canvas.getContext('2d');
  if (pen) {
    pen.fillStyle = NIGHT;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    view.ground.forEach((level, i) => {
      if (level !== UNKNOWN) pen.rect((i % width) * cell, Math.floor(i / width) * cell, cell, cell);
    });
    pen.clip();
    pen.drawImage(image, box.x * cell, box.y * cell, box.width * cell, box.height * cell);
  }
  // Safari cannot encode WebP, and would give a PNG many times the size.
  return { src: canvas.toDataURL('image/jpeg', 0.85), x: 0, y: 0, width, height };
}

/** The GM's end. It speaks only when the party has learnt something, so even its silence betrays nobody. */
export class Broadcast {
  private readonly game: Game;
  private readonly channel: BroadcastChannel;
  private image: HTMLImageElement | null = null;
  private hindsight?: Hindsight;
  private last = { gist: '', since: 0 };
  private masked: { known: string; id: string; picture: Picture } | null = null;

  constructor({ id, game }: Pick<OpenGame, 'id' | 'game'>) {
    this.game = game;
    this.channel = channelOf(id);
    this.channel.onmessage = ({ data }) => data === HELLO && this.post(playersViewOf(game), true);
    const { picture } = game.terms.scenario.map;
    if (!picture) return;
    const image = Object.assign(new Image(), { src: picture.src });
    image.onload = () => {
      this.image = image;
      if (this.channel.onmessage) this.post(playersViewOf(game), true);
    };
  }

  send(): void {
    const seen = playersViewOf(this.game);
    const gist = JSON.stringify([
      seen.layout,
      seen.events,
      { ...seen.view, ground: seen.view.ground.join('') },
    ]);
    if (gist === this.last.gist) return;
    this.last = { gist, since: Date.now() };
    this.post(seen, false);
  }

  lookBack(hindsight: Hindsight | undefined): void {
    if (hindsight === this.hindsight) return;
    this.hindsight = hindsight;
    if (this.channel.onmessage) this.post(playersViewOf(this.game), false);
  }

  close(): void {
    this.channel.onmessage = null;
    this.channel.close();
  }

  private post(seen: PlayersView, whole: boolean): void {
    const before = this.masked;
    this.mask(seen);
    const { masked } = this;
    this.channel.postMessage({
      ...seen,
      scenery: sceneryOf(this.game.terms.scenario.map.sightFeet),
      hindsight: this.game.encounter.over ? this.hindsight : undefined,
      since: this.last.since,
      pictureId: masked?.id,
      picture: whole || masked !== before ? masked?.picture : undefined,
    } satisfies Bulletin);
  }

  private mask(seen: PlayersView): void {
    const { picture } = this.game.terms.scenario.map;
    if (!picture || !this.image) return;
    const known = seen.view.ground.map(Math.sign).join('');
    if (this.masked?.known !== known)
      this.masked = { known, id: freshId(), picture: seenPart(this.image, picture, seen) };
  }
}

/** The players' end. It returns a function that stops it. */
export function tuneIn(gameId: string, show: (bulletin: Bulletin) => void): () => void {
  const channel = channelOf(gameId);
  let shown: Bulletin | null = null;
  channel.onmessage = ({ data }: MessageEvent<Bulletin | typeof HELLO>) => {
    if (data === HELLO || data.since < (shown?.since ?? 0)) return;
    const picture = data.pictureId === shown?.pictureId ? (shown?.picture ?? data.picture) : data.picture;
    if (data.pictureId && !picture) return channel.postMessage(HELLO);
    shown = { ...data, picture };
    show(shown);
  };
  channel.postMessage(HELLO);
  return () => channel.close();
}
