import { FLOOR } from '../../board/layout.ts';
import { type Draft, eachCell, MARGIN, type Region } from './draft.ts';
import { fill, line, type Pen, stroke, TURN, tremor } from './pen.ts';

const ROOFS = ['#b9714a', '#a85f42', '#c08a58', '#8b8580', '#9c7b5a', '#77797d'];
const LEAVES = ['#6f8a4a', '#5d7c45', '#82964f', '#4f6f45', '#8f9448'];
/** No house crosses a line of this grid, so a part of the town can be drawn without the rest. */
const LOT = 12;

function pick(colours: readonly string[], x: number, y: number): string {
  return colours[Math.floor(tremor(x, y, 9) * colours.length)];
}

function drawRoof(pen: Pen, x: number, y: number, width: number, height: number): void {
  const [right, bottom] = [x + width, y + height];
  const hip = Math.min(width, height) / 2;
  const [x1, y1, x2, y2] = [x + hip, y + hip, right - hip, bottom - hip];
  pen.rect(x, y, width, height);
  fill(pen, pick(ROOFS, x, y));
  for (let inset = 0.22; inset < hip; inset += 0.22) {
    pen.rect(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
  }
  stroke(pen, 0.025, '#241a1150');
  line(pen, x, bottom, x1, y2, x2, y2, x2, y1, right, y, right, bottom);
  fill(pen, '#241a1145');
  line(pen, x, y, x1, y1, x2, y2, right, bottom);
  line(pen, x, bottom, x1, y2);
  line(pen, right, y, x2, y1);
  stroke(pen, 0.05);
  if (hip >= 1 && tremor(x, y, 5) < 0.6) {
    pen.rect(x + 0.4 + tremor(x, y, 6) * (width - 1.1), y + 0.3, 0.3, 0.3);
    fill(pen, '#d8c7a0', 0.05);
  }
  pen.rect(x, y, width, height);
  stroke(pen, 0.08);
}

function buildLot(pen: Pen, draft: Draft, lot: Region): void {
  const roofed = new Set<string>();
  const isFree = (x: number, y: number): boolean =>
    x < lot.right && y < lot.bottom && draft.isRock(x, y) && !roofed.has(`${x},${y}`);
  eachCell(lot, (x, y) => {
    if (!isFree(x, y)) return;
    const longest = (salt: number): number => 3 + Math.floor(3 * tremor(x, y, salt));
    let [width, height] = [1, 1];
    while (isFree(x + width, y) && (width < longest(1) || !isFree(x + width + 1, y))) width++;
    const isRowFree = (row: number): boolean =>
      Array.from({ length: width }).every((_, i) => isFree(x + i, row));
    while (isRowFree(y + height) && (height < longest(2) || !isRowFree(y + height + 1))) height++;
    eachCell({ left: x, top: y, right: x + width, bottom: y + height }, (i, j) => roofed.add(`${i},${j}`));
    drawRoof(pen, x, y, width, height);
  });
}

export function drawHouses(pen: Pen, draft: Draft, region: Region): void {
  for (let top = Math.floor(region.top / LOT) * LOT; top < region.bottom; top += LOT) {
    for (let left = Math.floor(region.left / LOT) * LOT; left < region.right; left += LOT) {
      buildLot(pen, draft, { left, top, right: left + LOT, bottom: top + LOT });
    }
  }
}

function crown(pen: Pen, x: number, y: number, radius: number, lobes: number, from: number, share = 1): void {
  const at = (turns: number, out: number): [number, number] => [
    x + Math.cos(from + turns * TURN) * out,
    y + Math.sin(from + turns * TURN) * out,
  ];
  pen.moveTo(...at(0, radius));
  for (let i = 0; i < lobes * share; i++) {
    pen.quadraticCurveTo(...at((i + 0.5) / lobes, radius * 1.36), ...at((i + 1) / lobes, radius));
  }
}

export function drawTrees(pen: Pen, draft: Draft, region: Region): void {
  for (const atEdge of [true, false]) {
    eachCell(region, (x, y) => {
      const depth = draft.depthAt(x, y);
      if (depth === 0 || depth >= MARGIN || depth < 1.5 !== atEdge) return;
      if (!atEdge && (x + y) % 2 !== 0) return;
      const shake = (salt: number): number => 0.5 + (tremor(x, y, salt) - 0.5) * (atEdge ? 0.2 : 0.5);
      const [cx, cy] = [x + shake(1), y + shake(2)];
      const radius = (atEdge ? 0.5 : 0.8) + 0.14 * tremor(x, y, 3);
      const lobes = atEdge ? 8 : 11;
      crown(pen, cx + 0.1, cy + 0.13, radius, lobes, x + y);
      fill(pen, '#17200f55');
      crown(pen, cx, cy, radius, lobes, x + y);
      fill(pen, pick(LEAVES, x, y), 0.055);
      crown(pen, cx - radius * 0.16, cy - radius * 0.2, radius * 0.55, 6, y);
      fill(pen, '#f4f0b030');
      crown(pen, cx, cy, radius * 0.55, 7, tremor(x, y, 4) - 0.6, 0.4);
      stroke(pen, 0.035, '#241a11a0');
    });
  }
}

/** Cobbles in town, tufts in the woods, and the odd crack underground. */
export function scuffFloor(pen: Pen, draft: Draft, region: Region): void {
  eachCell(region, (x, y) => {
    if (draft.terrainAt(x, y) !== FLOOR) return;
    const luck = tremor(x, y, 20);
    const [px, py] = [x + 0.25 + 0.5 * tremor(x, y, 21), y + 0.25 + 0.5 * tremor(x, y, 22)];
    if (draft.scenery === 'woods') {
      if (luck < 0.3)
        for (const lean of [-1, 0, 1]) line(pen, px + lean * 0.05, py, px + lean * 0.12, py - 0.16);
    } else if (draft.scenery !== 'dungeon') {
      if (luck > 0.45) return;
      pen.roundRect(px - 0.22, py - 0.15, 0.2, 0.13, 0.05);
      pen.roundRect(px + 0.03, py - 0.15, 0.18, 0.13, 0.05);
      pen.roundRect(px - 0.1, py + 0.03, 0.22, 0.13, 0.05);
    } else if (luck < 0.04) line(pen, x, py, x + 0.16, py + 0.07, x + 0.25, py - 0.04, x + 0.42, py + 0.05);
    else if (luck < 0.14) line(pen, px, py, px + 0.03, py + 0.01);
  });
  stroke(pen, 0.03, '#241a1155');
}
