import { UNKNOWN } from '../../knowledge/view.ts';
import type { Game } from '../../play/game.ts';
import { type PlayersView, playersViewOf } from '../../play/players-view.ts';
import { type Scenery, sceneryOf } from '../../view/ink/draft.ts';
import type { Picture } from '../../view/ink/map.ts';

/** It joins the windows of one browser, and needs no network. */
export const CHANNEL = 'hotfoot-players';
/** What a players' window says when it opens. */
export const HELLO = 'hello';

const LONGEST_SIDE = 2400;

export interface Bulletin extends PlayersView {
  readonly scenery: Scenery;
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
    view.ground.forEach((level, i) => {
      if (level !== UNKNOWN) pen.rect((i % width) * cell, Math.floor(i / width) * cell, cell, cell);
    });
    pen.clip();
    pen.drawImage(image, box.x * cell, box.y * cell, box.width * cell, box.height * cell);
  }
  return { src: canvas.toDataURL('image/webp', 0.85), x: 0, y: 0, width, height };
}

/** The GM's end. It speaks only when the party has learnt something, so even its silence betrays nobody. */
export class Broadcast {
  private readonly channel = new BroadcastChannel(CHANNEL);
  private image: HTMLImageElement | null = null;
  private last = '';
  private masked: { known: string; picture: Picture } | null = null;

  constructor(private readonly game: Game) {
    this.channel.onmessage = ({ data }) => {
      if (data !== HELLO) return;
      this.last = '';
      this.send();
    };
    const { picture } = game.terms.scenario.map;
    if (!picture) return;
    const image = Object.assign(new Image(), { src: picture.src });
    image.onload = () => {
      this.image = image;
      this.last = '';
      if (this.channel.onmessage) this.send();
    };
  }

  send(): void {
    const seen = playersViewOf(this.game);
    const gist = JSON.stringify([
      seen.layout,
      seen.events,
      { ...seen.view, ground: seen.view.ground.join('') },
    ]);
    if (gist === this.last) return;
    this.last = gist;
    const scenery = sceneryOf(this.game.terms.scenario.map.sightFeet);
    this.channel.postMessage({ ...seen, scenery, picture: this.pictureOf(seen) } satisfies Bulletin);
  }

  close(): void {
    this.channel.onmessage = null;
    this.channel.close();
  }

  private pictureOf(seen: PlayersView): Picture | undefined {
    const { picture } = this.game.terms.scenario.map;
    if (!picture || !this.image) return undefined;
    const known = seen.view.ground.map(Math.sign).join('');
    if (this.masked?.known !== known) this.masked = { known, picture: seenPart(this.image, picture, seen) };
    return this.masked.picture;
  }
}
