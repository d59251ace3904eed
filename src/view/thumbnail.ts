import type { Board } from '../board/board.ts';
import type { View } from '../knowledge/view.ts';
import { Draft, type Scenery } from './ink/draft.ts';
import { drawFixtures } from './ink/lair.ts';
import { drawMap } from './ink/map.ts';
import { circle, fill } from './ink/pen.ts';
import { SIDE_COLOURS } from './palette.ts';

/** Draws a whole map, with a dot for each figure, to fit a canvas. */
export function drawThumbnail(canvas: HTMLCanvasElement, board: Board, scenery: Scenery, view: View): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const pixels = Math.min(canvas.width / (board.width + 2), canvas.height / (board.height + 2));
  const [left, top] = [
    (canvas.width - board.width * pixels) / 2,
    (canvas.height - board.height * pixels) / 2,
  ];
  const draft = new Draft(board, view.doors, scenery);
  pen.setTransform(pixels, 0, 0, pixels, left, top);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  drawMap(pen, draft, draft.bounds, null);
  drawFixtures(pen, draft, view);
  for (const { at, side } of view.figures) {
    circle(pen, at[0] + 0.5, at[1] + 0.5, Math.max(0.45, 7 / pixels));
    fill(pen, SIDE_COLOURS[side].ring, 2 / pixels);
  }
}
