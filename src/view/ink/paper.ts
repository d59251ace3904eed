import { type Draft, eachCell, MARGIN, type Region } from './draft.ts';
import { newPen, type Pen, tremor } from './pen.ts';

const TILE = 256;

/** Smooth noise that repeats every `TILE` pixels, with `waves` bumps across. */
function swell(x: number, y: number, waves: number): number {
  const [u, v] = [(x * waves) / TILE, (y * waves) / TILE];
  const [i, j] = [Math.floor(u), Math.floor(v)];
  const ease = (t: number): number => t * t * (3 - 2 * t);
  const at = (di: number, dj: number): number => tremor((i + di) % waves, (j + dj) % waves, waves);
  const along = (dj: number): number => at(0, dj) + (at(1, dj) - at(0, dj)) * ease(u - i);
  return along(0) + (along(1) - along(0)) * ease(v - j);
}

let clouds: Float32Array | undefined;

function cloudAt(_: number, i: number): number {
  const [x, y] = [i % TILE, Math.floor(i / TILE)];
  return 0.45 * swell(x, y, 4) + 0.28 * swell(x, y, 11) + 0.17 * swell(x, y, 29) + 0.1 * tremor(x, y);
}

const tiles = new Map<string, HTMLCanvasElement>();

function tileOf(colour: string): HTMLCanvasElement {
  const known = tiles.get(colour);
  if (known) return known;
  clouds ??= new Float32Array(TILE * TILE).map(cloudAt);
  const pen = newPen(TILE, TILE);
  const image = pen.createImageData(TILE, TILE);
  for (let i = 0; i < clouds.length; i++) image.data[4 * i + 3] = (clouds[i] - 0.3) * 560;
  pen.putImageData(image, 0, 0);
  pen.globalCompositeOperation = 'source-in';
  pen.fillStyle = colour;
  pen.fillRect(0, 0, TILE, TILE);
  tiles.set(colour, pen.canvas);
  return pen.canvas;
}

/** Stains what is already drawn with clouds of colour that repeat every so many cells. */
export function mottle(pen: Pen, region: Region, colour: string, alpha: number, cells: number): void {
  const pattern = pen.createPattern(tileOf(colour), 'repeat');
  if (!pattern) return;
  pattern.setTransform(new DOMMatrix().scale(cells / TILE));
  pen.save();
  pen.globalCompositeOperation = 'source-atop';
  pen.globalAlpha = alpha;
  pen.fillStyle = pattern;
  pen.fillRect(region.left, region.top, region.right - region.left, region.bottom - region.top);
  pen.restore();
}

/** Paints through a stencil that lets the paper fade into the dark, away from open ground. */
export function paintFade(pen: Pen, draft: Draft, region: Region, colour: string, solidDepth: number): void {
  const width = region.right - region.left;
  const height = region.bottom - region.top;
  const stencil = newPen(width, height);
  const image = stencil.createImageData(width, height);
  let alpha = 3;
  eachCell(region, (x, y) => {
    const near = Math.max(0, (MARGIN - draft.depthAt(x, y)) / (MARGIN - solidDepth));
    image.data[alpha] = 255 * near * near;
    alpha += 4;
  });
  stencil.putImageData(image, 0, 0);
  stencil.globalCompositeOperation = 'source-in';
  stencil.fillStyle = colour;
  stencil.fillRect(0, 0, width, height);
  pen.drawImage(stencil.canvas, region.left, region.top, width, height);
}
