import { Container } from 'pixi.js';
import type { Point } from '../board/layout.ts';
import { type Pinning, pinningOf, UNCOVERED } from './edge.ts';
import { circle, fill, line } from './ink/pen.ts';
import { tokenArt } from './ink/tokens.ts';
import { FLAME, NIGHT, SIDE_COLOURS } from './palette.ts';
import { type Art, clear, Press, Stamp } from './stamp.ts';
import type { Tabletop } from './tabletop.ts';

/** A figure, which is followed for as long as its token is on the board, or a cell with a picture for it. */
export type Sought = string | { readonly at: Point; readonly art: Art; readonly colour?: string };

/** The size of an arrow's picture in pixels. Arrows nearer together than this are one. */
const SIZE = 26;

function pointerArt(colour: string): Art {
  return {
    key: `pointer ${colour}`,
    width: 2,
    height: 2,
    draw: (pen) => {
      line(pen, 0.42, -0.44, 0.94, 0, 0.42, 0.44);
      pen.closePath();
      fill(pen, colour, 0.06);
      circle(pen, 0, 0, 0.56);
      fill(pen, NIGHT);
    },
  };
}

/** Arrows at the edge of the board, to whatever is off the screen. They keep up with the camera and the tokens. */
export class EdgeArrows {
  /** What lies under these strips gets an arrow too. */
  covered = UNCOVERED;
  /** Takes the arrows off the board for good. */
  readonly lift: () => void;
  private readonly layer = new Container({ scale: SIZE });
  private readonly press = new Press();
  private sought: readonly Sought[] = [];

  constructor(private readonly table: Tabletop) {
    this.press.reprint(this.layer, SIZE, devicePixelRatio);
    this.lift = table.pin(this.layer, () => this.place());
  }

  /** Where two arrows would overlap, the earlier is shown. */
  point(sought: readonly Sought[]): void {
    this.sought = sought;
    this.table.redraw();
  }

  private find(sought: Sought): Exclude<Sought, string> | null {
    if (typeof sought !== 'string') return sought;
    const token = this.table.cast.find(sought);
    if (!token?.visible) return null;
    return { at: token.at, art: tokenArt(token.look), colour: SIDE_COLOURS[token.look.side].ring };
  }

  private place(): void {
    const { camera } = this.table;
    const { screenWidth, screenHeight } = camera.viewport;
    const { top, bottom } = this.covered;
    const frame = { left: 0, top, right: screenWidth, bottom: screenHeight - bottom };
    const controls = this.sought.length > 0 ? camera.controls() : [];
    const placed: Pinning[] = [];
    clear(this.layer);
    for (const { at, art, colour = FLAME } of this.sought.flatMap((each) => this.find(each) ?? [])) {
      const pinning = pinningOf(camera.toScreen(at[0] + 0.5, at[1] + 0.5), frame, controls);
      if (!pinning) continue;
      const [x, y] = pinning.at;
      if (placed.some((other) => Math.hypot(other.at[0] - x, other.at[1] - y) < SIZE)) continue;
      placed.push(pinning);
      const [pointer, picture] = [pointerArt(colour), art].map((each) => new Stamp(this.press, each));
      pointer.rotation = pinning.angle;
      this.layer.addChild(pointer, picture);
      for (const stamp of [pointer, picture]) stamp.position.set(x / SIZE, y / SIZE);
    }
  }
}
