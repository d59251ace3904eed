import { CanvasSource, type Container, Sprite, Texture } from 'pixi.js';
import { newPen, type Pen } from './ink/pen.ts';

/** A small drawing about the origin, measured in cells. Arts with the same key look the same. */
export interface Art {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  draw(pen: Pen): void;
}

function textureOf(pen: Pen, scaleMode: 'linear' | 'nearest' = 'linear'): Texture {
  return new Texture({ source: new CanvasSource({ resource: pen.canvas, scaleMode }) });
}

/** Shows a canvas in a sprite, and frees the one that it showed before. */
export function mount(sprite: Sprite, pen: Pen, scaleMode?: 'linear' | 'nearest'): void {
  const old = sprite.texture;
  sprite.texture = textureOf(pen, scaleMode);
  if (old !== Texture.EMPTY) old.destroy(true);
}

const LARGEST_PRINT = 2048;
/** Tokens stop shrinking with the map at this many pixels, and lettering at this many a cell. */
const TOKEN_PIXELS = 23;
const LETTERING_PIXELS = 30;

/** Prints arts at the size that they have on the screen, so that they are sharp at any zoom. */
export class Press {
  private textures = new Map<string, Texture>();
  private pixels = 32;
  private density = 1;

  /** How much larger than life a token is drawn, to stay legible on a large map. */
  get tokenScale(): number {
    return Math.max(1, Math.min(Math.max(1.3, 9 / this.pixels), TOKEN_PIXELS / this.pixels));
  }

  /** The same for dice and words, which keep one size on the screen until the zoom is close. */
  get letteringScale(): number {
    return Math.max(0.7, LETTERING_PIXELS / this.pixels);
  }

  print(art: Art, scale: number): Texture {
    const key = `${art.key}@${scale}`;
    const known = this.textures.get(key);
    if (known) return known;
    const sharp = 1.5 * this.pixels * this.density * scale;
    const pixels = Math.min(sharp, LARGEST_PRINT / Math.max(art.width, art.height));
    const pen = newPen(art.width * pixels, art.height * pixels);
    const { width, height } = pen.canvas;
    pen.setTransform(width / art.width, 0, 0, height / art.height, width / 2, height / 2);
    art.draw(pen);
    const texture = textureOf(pen);
    this.textures.set(key, texture);
    return texture;
  }

  /** Prints every stamp under `root` afresh, for so many pixels a cell. */
  reprint(root: Container, pixels: number, density: number): void {
    const stale = this.textures;
    this.textures = new Map();
    this.pixels = pixels;
    this.density = density;
    const visit = (node: Container): void => {
      if (node instanceof Stamp) node.refresh();
      for (const child of node.children) visit(child);
    };
    visit(root);
    for (const texture of stale.values()) texture.destroy(true);
  }
}

export type Sizing = 'map' | 'token' | 'lettering';

export class Stamp extends Sprite {
  constructor(
    private readonly press: Press,
    private art: Art,
    private readonly sizing: Sizing = 'map',
  ) {
    super({ anchor: 0.5 });
    this.refresh();
  }

  show(art: Art): void {
    if (art.key === this.art.key) return;
    this.art = art;
    this.refresh();
  }

  refresh(): void {
    const scale = this.sizing === 'map' ? 1 : this.press[`${this.sizing}Scale`];
    this.texture = this.press.print(this.art, scale);
    this.setSize(this.art.width * scale, this.art.height * scale);
  }

  /** Puts it on the centre of a cell. */
  at([x, y]: readonly [number, number]): this {
    this.position.set(x + 0.5, y + 0.5);
    return this;
  }
}

export function clear(layer: Container): void {
  for (const child of layer.removeChildren()) child.destroy({ children: true });
}
