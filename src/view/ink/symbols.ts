import { hidingPlaceOf } from '../../board/hiding-place.ts';
import { CHASM, CROWD, DX, DY, EXIT, type Point, ROUGH, SPOT, WATER } from '../../board/layout.ts';
import { FLAME, INK, IVORY, WOOD } from '../palette.ts';
import { type Draft, eachCell, type Region } from './draft.ts';
import { circle, fill, line, type Pen, polygon, stroke, TURN, tremor } from './pen.ts';
import { crowd, shallows } from './streets.ts';

/** A symbol is drawn about the centre of its cell, turned so that its nearest wall is on the right. */
type Drawing = (pen: Pen, draft: Draft, x: number, y: number) => void;

const STRAIGHT = [0, 1, 2, 3];

function rubble(pen: Pen, draft: Draft, x: number, y: number): void {
  for (let stone = 0; stone < 6; stone++) {
    const luck = (salt: number): number => tremor(x, y, 10 * stone + salt);
    const out = stone === 0 ? 0.05 : 0.24 + 0.16 * luck(0);
    const angle = stone * 1.26 + 6 * tremor(x, y);
    const [cx, cy] = [Math.cos(angle) * out, Math.sin(angle) * out];
    if (draft.scenery === 'woods') {
      for (const lean of [-2, -1, 0, 1, 2])
        line(pen, cx, cy + 0.1, cx + lean * 0.07, cy - 0.12 + Math.abs(lean) * 0.04);
      stroke(pen, 0.035, '#3f5526');
      continue;
    }
    const size = 0.06 + 0.11 * luck(1);
    const corner = (i: number): Point => {
      const reach = size * (0.7 + 0.5 * luck(2 + i));
      return [cx + Math.cos(angle + (i * TURN) / 5) * reach, cy + Math.sin(angle + (i * TURN) / 5) * reach];
    };
    polygon(pen, [0, 1, 2, 3, 4].map(corner));
    fill(pen, '#cdb98e', 0.035);
  }
}

function stairs(pen: Pen, draft: Draft): void {
  const indoors = draft.scenery === 'dungeon';
  const daylight = pen.createLinearGradient(-0.5, 0, 0.5, 0);
  daylight.addColorStop(0, '#5fae6a30');
  daylight.addColorStop(1, '#4fa562');
  pen.rect(-0.5, -0.5, 1, 1);
  fill(pen, daylight);
  if (indoors) {
    for (let step = 0; step < 5; step++) {
      line(pen, -0.38 + step * 0.18, -0.38 + step * 0.065, -0.38 + step * 0.18, 0.38 - step * 0.065);
    }
  } else {
    for (const tip of [0.02, 0.3]) line(pen, tip - 0.26, -0.26, tip, 0, tip - 0.26, 0.26);
  }
  stroke(pen, 0.075);
}

function barrel(pen: Pen): void {
  circle(pen, 0.05, 0.06, 0.38);
  fill(pen, '#241a1140');
  circle(pen, 0, 0, 0.37);
  fill(pen, WOOD, 0.06);
  circle(pen, 0, 0, 0.27);
  for (const across of [-0.09, 0.09]) line(pen, across, -0.25, across, 0.25);
  stroke(pen, 0.035);
}

function curtain(pen: Pen): void {
  pen.rect(-0.3, -0.5, 0.8, 1);
  fill(pen, '#7d2b2b38');
  pen.moveTo(-0.3, -0.46);
  for (let fold = 0; fold < 6; fold++) {
    pen.quadraticCurveTo(fold % 2 ? -0.48 : -0.12, -0.383 + fold * 0.153, -0.3, -0.307 + fold * 0.153);
  }
  stroke(pen, 0.1, '#7d2b2b');
}

function bush(pen: Pen): void {
  for (let leaf = 0; leaf < 6; leaf++) {
    circle(pen, Math.cos(leaf * 1.05) * 0.22, Math.sin(leaf * 1.05) * 0.22, 0.18);
    fill(pen, '#a9b85e', 0.04);
  }
  circle(pen, 0, 0, 0.2);
  fill(pen, '#a9b85e');
  for (const berry of [0, 2, 4]) circle(pen, Math.cos(berry) * 0.15, Math.sin(berry) * 0.15, 0.05);
  fill(pen, '#9c2a2a');
}

function hidingSpot(pen: Pen, draft: Draft, x: number, y: number): void {
  const rock = STRAIGHT.filter((way) => draft.isRock(x + DX[way], y + DY[way]));
  ({ barrel, curtain, bush })[hidingPlaceOf(draft.scenery, rock.length)](pen);
}

const SYMBOLS: Partial<Record<number, Drawing>> = { [EXIT]: stairs, [SPOT]: hidingSpot, [ROUGH]: rubble };

const SURFACES: Partial<Record<number, Drawing>> = { [WATER]: shallows, [CROWD]: crowd };

/** The straight direction that leads from open ground into the cell and on into a wall, if one does. */
function wayOut(draft: Draft, x: number, y: number): number {
  const blocked = STRAIGHT.filter((way) => draft.isRock(x + DX[way], y + DY[way]));
  const facing = blocked.filter((way) => !draft.isRock(x - DX[way], y - DY[way]));
  return facing.find((way) => draft.terrainAt(x - DX[way], y - DY[way]) !== EXIT) ?? facing[0] ?? 0;
}

export function drawSymbols(pen: Pen, draft: Draft, region: Region): void {
  eachCell(region, (x, y) => {
    const terrain = draft.terrainAt(x, y);
    const symbol = SURFACES[draft.board.surface[draft.board.cellAt([x, y])]] ?? SYMBOLS[terrain];
    if (!symbol) return;
    const way = terrain === ROUGH ? 0 : wayOut(draft, x, y);
    pen.save();
    pen.transform(DX[way], DY[way], -DY[way], DX[way], x + 0.5, y + 0.5);
    symbol(pen, draft, x, y);
    pen.restore();
  });
}

export function drawWater(pen: Pen, draft: Draft, region: Region): void {
  const pools: Point[] = [];
  eachCell(region, (x, y) => draft.terrainAt(x, y) === CHASM && pools.push([x, y]));
  for (const [x, y] of pools) pen.rect(x, y, 1, 1);
  fill(pen, '#6f9aa3');
  for (const [x, y] of pools) {
    if (tremor(x, y, 1) < 0.35) continue;
    const [px, py] = [x + 0.12 + 0.2 * tremor(x, y, 2), y + 0.3 + 0.4 * tremor(x, y, 3)];
    pen.moveTo(px, py);
    for (const wave of [0, 0.28]) pen.quadraticCurveTo(px + wave + 0.14, py + 0.15, px + wave + 0.28, py);
  }
  stroke(pen, 0.04, '#e4f0e8c0');
  for (const [x, y] of pools) {
    for (const way of STRAIGHT) {
      const [dx, dy] = [DX[way] / 2, DY[way] / 2];
      if (draft.terrainAt(x + DX[way], y + DY[way]) === CHASM) continue;
      const [mx, my] = [x + 0.5 + dx, y + 0.5 + dy];
      const bulge = 0.4 * (tremor(x, y, way) - 0.3);
      pen.moveTo(mx - dy, my - dx);
      pen.quadraticCurveTo(mx + dx * bulge, my + dy * bulge, mx + dy, my + dx);
    }
  }
  stroke(pen, 0.07, '#27444d');
}

export function drawBraziers(pen: Pen, { board }: Draft): void {
  for (const { cell } of board.lights) {
    const [x, y] = [board.xs[cell] + 0.5, board.ys[cell] + 0.5];
    circle(pen, x, y, 0.42);
    fill(pen, `${FLAME}50`);
    circle(pen, x, y, 0.24);
    fill(pen, INK);
    for (const [size, colour] of [
      [0.17, FLAME],
      [0.08, IVORY],
    ] as const) {
      pen.moveTo(x, y - 2 * size);
      pen.arc(x, y, size, -0.5, Math.PI + 0.5);
      fill(pen, colour);
    }
  }
}
