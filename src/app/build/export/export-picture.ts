import type { Board } from '../../../board/board.ts';
import { NO_LAIR } from '../../../knowledge/view.ts';
import { suits } from '../../../maps/export/export.ts';
import { pixelsFor } from '../../../maps/export/plan.ts';
import type { ExportFormat } from '../../../maps/export/report.ts';
import { type PictureFile, pictureFileOf } from '../../../maps/picture-file.ts';
import type { MapSpec } from '../../../scenario/schema.ts';
import { Draft, sceneryOf } from '../../../view/ink/draft.ts';
import { drawFixtures } from '../../../view/ink/lair.ts';
import { drawMap } from '../../../view/ink/map.ts';
import { newPen } from '../../../view/ink/pen.ts';
import { INK } from '../../../view/palette.ts';

const MOST_PIXELS = 100;
const QUALITY = 0.9;

/**
 * A picture of exactly the board, unless the map's own will do: that one cut to fit, or else the map in ink.
 * Players will see it, so it shows no secret door, trap or figure.
 */
export async function pictureFor(
  { picture, sightFeet }: MapSpec,
  board: Board,
  to: ExportFormat,
): Promise<PictureFile | undefined> {
  if (picture && suits(picture, board, to)) return undefined;
  const pixels = pixelsFor(board, MOST_PIXELS);
  const pen = newPen(board.width * pixels, board.height * pixels);
  pen.scale(pixels, pixels);
  if (picture) {
    const image = Object.assign(new Image(), { src: picture.src });
    await image.decode();
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, picture.x, picture.y, picture.width, picture.height);
  } else {
    const doors = board.doors.map(({ secret, state }) => (secret ? null : state));
    const draft = new Draft(board, doors, sceneryOf(sightFeet));
    drawMap(pen, draft, draft.bounds, null);
    drawFixtures(pen, draft, { doors, lair: NO_LAIR });
  }
  pen.globalCompositeOperation = 'destination-over';
  pen.fillStyle = INK;
  pen.fillRect(0, 0, board.width, board.height);
  const blob = await new Promise<Blob | null>((made) => pen.canvas.toBlob(made, 'image/jpeg', QUALITY));
  return (blob && pictureFileOf(new Uint8Array(await blob.arrayBuffer()))) ?? undefined;
}
