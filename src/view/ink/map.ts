import { DX, DY, EXIT } from '../../board/layout.ts';
import { INK, PARCHMENT } from '../palette.ts';
import { type Draft, eachCell, type Region, type Scenery } from './draft.ts';
import { hatchRock } from './hatching.ts';
import { drawHouses, drawTrees, scuffFloor } from './outdoors.ts';
import { mottle, paintFade } from './paper.ts';
import { fill, line, type Pen, stroke, tremor } from './pen.ts';
import { drawBraziers, drawSymbols, drawWater } from './symbols.ts';

/** A picture that takes the place of the drawing. Its box is in cells. */
export interface Picture {
  readonly src: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Backdrop {
  readonly image: HTMLImageElement;
  readonly box: Picture;
  /** Whether to trace the walls over it boldly, to show how well they fit. */
  readonly traced: boolean;
}

const TONES: Record<Scenery, { readonly floor: string; readonly rock: string }> = {
  dungeon: { floor: PARCHMENT, rock: '#a8895a' },
  city: { floor: '#e9dbb8', rock: '#a06c4a' },
  fog: { floor: '#dcd8c6', rock: '#8d7566' },
  woods: { floor: '#e2dca6', rock: '#34482a' },
};

/** Dark with a pale edge, to show on any picture. */
const FAINT_WALL = [
  [0.14, '#f4ead238'],
  [0.07, '#0e0c0990'],
] as const;

/** Below so many pixels a cell, hatching and symbols would be only a smear. */
const FINE_DETAIL = 7;

function floorOf(draft: Draft, { left, top, right, bottom }: Region): Path2D {
  const floor = new Path2D();
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const from = x;
      while (x < right && !draft.isRock(x, y)) x++;
      if (x > from) floor.rect(from, y, x - from, 1);
    }
  }
  return floor;
}

/** Adds each edge between rock and open ground to the path, as a hand would draw it. */
function traceRock(pen: Pen, draft: Draft, region: Region): void {
  const shaken = (x: number, y: number): [number, number] => [
    x + (tremor(2 * x, 2 * y, 1) - 0.5) * 0.07,
    y + (tremor(2 * x, 2 * y, 2) - 0.5) * 0.07,
  ];
  eachCell(region, (x, y) => {
    if (draft.isRock(x, y)) return;
    for (let way = 0; way < 4; way++) {
      const [dx, dy] = [DX[way], DY[way]];
      if (!draft.isRock(x + dx, y + dy)) continue;
      const leavesMap = draft.terrainAt(x, y) === EXIT && draft.board.cellAt([x + dx, y + dy]) < 0;
      // Where a free wall is the true edge of the rock, the steps of the cells behind it are not inked.
      if (leavesMap || draft.isWalled(x, y, way)) continue;
      const [mx, my] = [x + (1 + dx) / 2, y + (1 + dy) / 2];
      line(pen, ...shaken(mx - dy / 2, my - dx / 2), ...shaken(mx, my), ...shaken(mx + dy / 2, my + dx / 2));
    }
  });
}

function traceWalls(pen: Pen, draft: Draft, { left, top, right, bottom }: Region): void {
  for (const [x1, y1, x2, y2] of draft.walls) {
    const beside = Math.max(x1, x2) < left || Math.min(x1, x2) > right;
    if (!beside && Math.max(y1, y2) >= top && Math.min(y1, y2) <= bottom) line(pen, x1, y1, x2, y2);
  }
}

function drawFloorDetail(pen: Pen, draft: Draft, region: Region, pixel: number): void {
  eachCell(region, (x, y) => {
    if (draft.isRock(x, y)) return;
    if (!draft.isRock(x - 1, y)) line(pen, x, y, x, y + 1);
    if (!draft.isRock(x, y - 1)) line(pen, x, y, x + 1, y);
  });
  stroke(pen, Math.max(0.025, 0.8 * pixel), draft.scenery === 'dungeon' ? '#5a412338' : '#5a41231c');
  scuffFloor(pen, draft, region);
  drawWater(pen, draft, region);
  if (draft.scenery === 'woods') return;
  // Walls throw a shadow to the south and east.
  eachCell(region, (x, y) => {
    if (draft.isRock(x, y)) return;
    if (draft.isRock(x - 1, y)) pen.rect(x, y, 0.22, 1);
    if (draft.isRock(x, y - 1)) pen.rect(x, y, 1, 0.22);
    if (draft.isRock(x - 1, y - 1)) pen.rect(x, y, 0.22, 0.22);
  });
  fill(pen, '#4a30142e');
}

function drawOverPicture(pen: Pen, draft: Draft, region: Region, { image, box, traced }: Backdrop): void {
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, box.x, box.y, box.width, box.height);
  drawWater(pen, draft, region);
  drawSymbols(pen, draft, region);
  if (!traced) {
    // Nothing says which walls the picture shows. Along those, so faint a line is lost in the paint.
    for (const [width, colour] of FAINT_WALL) {
      traceRock(pen, draft, region);
      traceWalls(pen, draft, region);
      stroke(pen, width, colour);
    }
    return;
  }
  eachCell(region, (x, y) => draft.isRock(x, y) && draft.board.cellAt([x, y]) >= 0 && pen.rect(x, y, 1, 1));
  fill(pen, '#0e0c0980');
  traceWalls(pen, draft, region);
  stroke(pen, 0.16);
  traceWalls(pen, draft, region);
  stroke(pen, 0.08, '#5fe3f0');
}

/** Draws all of a region that does not change during a run. The pen is already scaled to cells. */
export function drawMap(pen: Pen, draft: Draft, region: Region, backdrop: Backdrop | null): void {
  if (backdrop) {
    drawOverPicture(pen, draft, region, backdrop);
    return;
  }
  const { scenery } = draft;
  const pixel = 1 / pen.getTransform().a;
  const fine = pixel <= 1 / FINE_DETAIL;
  if (scenery === 'dungeon') {
    paintFade(pen, draft, region, TONES[scenery].rock, 1.2);
    if (fine) hatchRock(pen, draft, region);
  } else {
    pen.rect(region.left, region.top, region.right - region.left, region.bottom - region.top);
    fill(pen, TONES[scenery].rock);
  }
  pen.fillStyle = TONES[scenery].floor;
  pen.fill(floorOf(draft, region));
  if (fine && scenery === 'woods') {
    // The grass runs in under the trees, or each would stand on a dark square.
    traceRock(pen, draft, region);
    stroke(pen, 0.5, TONES.woods.floor);
  }
  if (fine) drawFloorDetail(pen, draft, region, pixel);
  else drawWater(pen, draft, region);
  if (fine && scenery === 'woods') drawTrees(pen, draft, region);
  else if (fine && scenery !== 'dungeon') drawHouses(pen, draft, region);
  if (pixel <= 1 / 3) drawSymbols(pen, draft, region);
  if (scenery !== 'woods' && pixel <= 1 / 3) traceRock(pen, draft, region);
  traceWalls(pen, draft, region);
  stroke(pen, Math.max(0.15, pixel), INK);
  drawBraziers(pen, draft);
  mottle(pen, region, '#8a5a1e', 0.26, 22);
  if (scenery === 'fog') mottle(pen, region, '#e6ecf0', 0.6, 37);
  if (scenery === 'dungeon') return;
  pen.globalCompositeOperation = 'destination-in';
  paintFade(pen, draft, region, INK, 2);
  pen.globalCompositeOperation = 'source-over';
}
