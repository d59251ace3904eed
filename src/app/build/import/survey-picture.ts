import { findGrid, type PictureGrid } from '../../../maps/find-grid.ts';
import type { Greys } from '../../../maps/picture-lines.ts';
import type { PlainPicture } from '../importing.ts';

/** A picture is looked at no larger than this, and then smaller, where bold or blurred lines have grown fine. */
const LONGEST_SIDES = [3000, 1200];

function greysOf(image: HTMLImageElement, scale: number): Greys | null {
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!pen) return null;
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, image.naturalWidth * scale, image.naturalHeight * scale);
  const { data } = pen.getImageData(0, 0, width, height);
  const values = new Uint8Array(width * height);
  for (let i = 0; i < values.length; i++)
    values[i] = (data[4 * i] + 2 * data[4 * i + 1] + data[4 * i + 2]) >> 2;
  return { width, height, values };
}

/** The grid that is drawn on a picture, in its own pixels, or null if none shows plainly. */
export async function drawnGrid({ src, width, height }: PlainPicture): Promise<PictureGrid | null> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  for (const scale of new Set(LONGEST_SIDES.map((side) => Math.min(1, side / Math.max(width, height))))) {
    const greys = greysOf(image, scale);
    const grid = greys && findGrid(greys);
    if (grid) return { cell: grid.cell / scale, corner: [grid.corner[0] / scale, grid.corner[1] / scale] };
  }
  return null;
}
