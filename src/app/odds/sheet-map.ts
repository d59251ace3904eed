import type { Board } from '../../board/board.ts';
import type { Point } from '../../board/layout.ts';
import type { MapSpec } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import { Draft, sceneryOf } from '../../view/ink/draft.ts';
import { drawFixtures } from '../../view/ink/lair.ts';
import { drawMap } from '../../view/ink/map.ts';
import { fill, line, type Pen, stroke, widthOf, write } from '../../view/ink/pen.ts';
import { tokenArt } from '../../view/ink/tokens.ts';
import { type Heat, markerArt } from '../../view/overlay.ts';
import { INK, IVORY } from '../../view/palette.ts';
import type { Art } from '../../view/stamp.ts';
import { orderMarks } from '../build/marks.ts';
import { startingView } from '../starting-view.ts';
import type { Entry } from './sheet-key.tsx';

/** About 250 dots an inch across a page. */
const [WIDEST, TALLEST] = [1800, 1400];
/** A token is drawn larger than its cell where it would be too small to make out. */
const SMALLEST_TOKEN = 44;
/** The strip along the top and the left in which the cells are numbered. */
const GUTTER = 56;
const NUMBER_SIZE = 26;
const MARGIN = 0.5;

/** The tables name cells, so the edges of the map number them. */
function numberCells(pen: Pen, { width, height }: Board, pixels: number): void {
  const every = [1, 2, 5, 10, 20, 50].find((step) => step * pixels > 2.5 * NUMBER_SIZE) ?? 100;
  const [size, out] = [NUMBER_SIZE / pixels, -MARGIN - GUTTER / 2 / pixels];
  for (let x = 0; x < width; x += every) write(pen, `${x}`, [x + 0.5, out], size, INK);
  for (let y = 0; y < height; y += every) write(pen, `${y}`, [out, y + 0.5], size, INK);
}

const MARK_SIZE = 24;
/** Where a mark may stand, from its cell, in the order of choice. */
const BESIDE: readonly Point[] = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
];

/** Each mark stands beside its cell, on rock if it can, so that it hides no symbol, figure or other mark. */
function drawKey(pen: Pen, { board, groups, lair }: Setup, key: readonly Entry[], pixels: number): void {
  const size = MARK_SIZE / pixels;
  const step = Math.max(1, 1.6 * size);
  const taken = [
    ...groups.flatMap(({ members }) => members.map(({ start }) => start)),
    ...lair.traps.flatMap(({ cells }) => cells),
    ...key.flatMap(({ cells = [] }) => cells),
  ].map((cell) => board.pointOf(cell));
  const crowding = ([x, y]: Point): number => {
    const cell = board.cellAt([Math.round(x), Math.round(y)]);
    const clashes = taken.filter(
      ([a, b]) => Math.abs(a - x) < 0.9 * step && Math.abs(b - y) < 0.9 * step,
    ).length;
    return cell < 0 ? Infinity : 2 * clashes + Number(board.canStandOn(cell));
  };
  for (const { mark = '', cells = [] } of key) {
    for (const [x, y] of cells.map((cell) => board.pointOf(cell))) {
      const places = BESIDE.map(([dx, dy]): Point => [x + dx * step, y + dy * step]);
      const [a, b] = places.reduce((best, place) => (crowding(place) < crowding(best) ? place : best));
      const width = widthOf(mark, size) + size / 2;
      taken.push([a, b]);
      line(pen, a + 0.5, b + 0.5, x + 0.5 + (0.3 * (a - x)) / step, y + 0.5 + (0.3 * (b - y)) / step);
      stroke(pen, 3 / pixels);
      pen.roundRect(a + 0.5 - width / 2, b + 0.5 - 0.65 * size, width, 1.3 * size, size / 4);
      fill(pen, '#fff', 3 / pixels);
      write(pen, mark, [a + 0.5, b + 0.5], size, INK);
    }
  }
}

/** Draws the whole map for paper, whatever the screen's camera is on. */
export function drawSheetMap(
  canvas: HTMLCanvasElement,
  { picture, sightFeet }: MapSpec,
  setup: Setup,
  heat: (Heat & { most: number }) | null,
  image: HTMLImageElement | null,
  key: readonly Entry[],
): void {
  const { board } = setup;
  // A region is whole cells, so it overshoots the margin and is clipped.
  const region = { left: -1, top: -1, right: board.width + 1, bottom: board.height + 1 };
  const [across, down] = [board.width + 2 * MARGIN, board.height + 2 * MARGIN];
  const pixels = Math.min(WIDEST / across, TALLEST / down);
  const extent = { width: GUTTER + across * pixels, height: GUTTER + down * pixels };
  const pen = Object.assign(canvas, extent).getContext('2d');
  if (!pen) return;
  const view = startingView(setup);
  const draft = new Draft(board, view.doors, sceneryOf(sightFeet));
  pen.setTransform(pixels, 0, 0, pixels, GUTTER + MARGIN * pixels, GUTTER + MARGIN * pixels);
  numberCells(pen, board, pixels);
  pen.rect(-MARGIN, -MARGIN, across, down);
  pen.clip();
  stroke(pen, 4 / pixels);
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
  drawMap(pen, draft, region, picture && image ? { image, box: picture, traced: false } : null);
  for (let cell = 0; heat && cell < board.size; cell++) {
    if (heat.values[cell] === 0) continue;
    pen.globalAlpha = 0.08 + 0.6 * Math.sqrt(heat.values[cell] / heat.most);
    pen.fillStyle = heat.colour ?? '';
    pen.fillRect(board.xs[cell], board.ys[cell], 1, 1);
  }
  pen.globalAlpha = 1;
  drawFixtures(pen, draft, view);
  const size = Math.max(1, SMALLEST_TOKEN / pixels);
  const stamp = (art: Art, [x, y]: Point): void => {
    pen.save();
    pen.transform(size, 0, 0, size, x + 0.5, y + 0.5);
    pen.beginPath();
    art.draw(pen);
    pen.restore();
  };
  const { paths = [], markers = [] } = orderMarks(setup);
  for (const { points, dashed, colour } of paths) {
    const centres = points.flat().map((each) => each + 0.5);
    pen.setLineDash(dashed ? [0.15 * size, 0.4 * size] : []);
    // A pale edge lets the line show on a dark picture.
    line(pen, ...centres);
    stroke(pen, 0.22 * size, IVORY);
    line(pen, ...centres);
    stroke(pen, 0.12 * size, colour);
  }
  pen.setLineDash([]);
  for (const { at, shape, colour } of markers) stamp(markerArt(shape, colour), at);
  for (const figure of view.figures) stamp(tokenArt(figure), figure.at);
  drawKey(pen, setup, key, pixels);
  // Chromium prints a canvas that was drawn just before as its strokes, and gets their blending wrong.
  pen.putImageData(pen.getImageData(0, 0, canvas.width, canvas.height), 0, 0);
}
