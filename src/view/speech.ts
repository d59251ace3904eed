import { Container } from 'pixi.js';
import { fill, line, widthOf, write } from './ink/pen.ts';
import { INK, IVORY } from './palette.ts';
import { type Art, clear, Press, Stamp } from './stamp.ts';
import type { Tabletop } from './tabletop.ts';

/** Pixels to each unit of what is said, whatever the zoom. */
const SIZE = 38;

export function bubbleArt(words: string): Art {
  const width = widthOf(words, 0.44) + 0.5;
  return {
    key: `bubble ${words}`,
    width: width + 0.1,
    height: 1,
    draw: (pen) => {
      pen.roundRect(-width / 2, -0.44, width, 0.68, 0.3);
      fill(pen, IVORY, 0.04);
      line(pen, -0.14, 0.21, 0, 0.46, 0.14, 0.21);
      fill(pen, IVORY, 0.04);
      write(pen, words, [0, -0.1], 0.44, INK);
    },
  };
}

interface Words {
  readonly figure: string;
  readonly art: Art;
  /** It has no tail, and so may go below its figure rather than cover another. */
  readonly mayDrop?: boolean;
}

/** One bubble or throw of dice at a time, which stays over its figure and on the screen. */
export class Speech {
  readonly lift: () => void;
  private readonly layer = new Container({ scale: SIZE });
  private readonly press = new Press();
  private said: (Words & { stamp: Stamp }) | null = null;

  constructor(private readonly table: Tabletop) {
    this.press.reprint(this.layer, SIZE, devicePixelRatio);
    this.lift = table.pin(this.layer, () => this.place());
  }

  say(words: Words | null): void {
    if (!words && !this.said) return;
    clear(this.layer);
    this.said = words && {
      ...words,
      stamp: this.layer.addChild(new Stamp(this.press, words.art)),
    };
    this.table.redraw();
  }

  private place(): void {
    const { cast, camera, flourishes } = this.table;
    if (!this.said) return;
    const { figure, stamp, mayDrop } = this.said;
    const token = cast.find(figure);
    const [x, y] = token ? camera.toScreen(token.x, token.y) : [-1, -1];
    const { screenWidth, screenHeight } = camera.viewport;
    stamp.visible = token?.visible === true && x >= 0 && x <= screenWidth && y >= 0 && y <= screenHeight;
    if (!token || !stamp.visible) return;
    const [across, down] = [(SIZE * stamp.width) / 2, (SIZE * stamp.height) / 2];
    const midX = Math.max(across, Math.min(screenWidth - across, x));
    const isCrowded = (way: number): boolean =>
      cast.children.some(
        (other) =>
          other.visible && Math.abs(other.x - token.x) < 1.2 && Math.abs(other.y - token.y - way) < 0.6,
      );
    const way = mayDrop && isCrowded(-1) && !isCrowded(1) ? 1 : -1;
    const midY = Math.max(down, y + way * (Math.max(13, 0.55 * camera.scale) + down));
    stamp.position.set(midX / SIZE, midY / SIZE);
    flourishes.giveWay(token);
  }
}
