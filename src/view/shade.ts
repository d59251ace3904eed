import { Sprite } from 'pixi.js';
import { type DoorState, type FixedLight, type Point, samePoint } from '../board/layout.ts';
import type { LairView, View } from '../knowledge/view.ts';
import { FIRE } from '../rules/lair.ts';
import { type Draft, MARGIN } from './ink/draft.ts';
import { fill, newPen, type Pen, polygon } from './ink/pen.ts';
import { poolOutline } from './pool.ts';
import { mount } from './stamp.ts';
import { type Veil, veilOf } from './veil.ts';

export interface Torch {
  readonly at: Point;
  /** In cells. */
  readonly reach: number;
}

type Doors = readonly (DoorState | null)[];
type Tint = readonly [red: number, green: number, blue: number, alpha: number];

const CLEAR: Tint = [0, 0, 0, 0];
const BLACK: Tint = [14, 12, 9, 255];
const DIM: Tint = [14, 12, 9, 160];
const MIST: Tint = [52, 58, 68, 185];
const DARKVISION: Tint = [60, 70, 88, 160];
const HALF_LIT: Tint = [30, 16, 6, 120];

const MOST_PIXELS = 500_000;

/** Paints each level of a veil in its own tint: unknown, remembered, grey and lit. */
function tinted({ width, height, levels }: Veil, tints: readonly Tint[]): HTMLCanvasElement {
  const pen = newPen(width, height);
  const image = pen.createImageData(width, height);
  const colours = new Uint32Array(new Uint8Array(tints.flat()).buffer);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < levels.length; i++) pixels[i] = colours[levels[i]];
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

interface Masks {
  readonly gloom: HTMLCanvasElement;
  /** Null for the referee, from whom nothing is hidden. */
  readonly unknown: HTMLCanvasElement | null;
  readonly inView: HTMLCanvasElement | null;
}

/** Darkness, fog of war and torchlight, as one soft sheet over the map. */
export class Shade extends Sprite {
  private readonly pen: Pen;
  private readonly light: Pen;
  private readonly fixedLight: Pen;
  private readonly fixedPools = new Map<string, { doors: string; outline: Point[] }>();
  private fixedFor: Doors | null = null;
  private lairFor: LairView | null = null;
  private before: Masks | null = null;
  private after: Masks | null = null;
  private drawn = '';

  constructor(private readonly draft: Draft) {
    super();
    const { right, bottom } = draft.bounds;
    const [width, height] = [right + MARGIN, bottom + MARGIN];
    const pixels = Math.max(
      2,
      Math.min(draft.board.dark ? 12 : 4, Math.floor(Math.sqrt(MOST_PIXELS / (width * height)))),
    );
    [this.pen, this.light, this.fixedLight] = [0, 1, 2].map(() => {
      const pen = newPen(width * pixels, height * pixels);
      pen.setTransform(pixels, 0, 0, pixels, MARGIN * pixels, MARGIN * pixels);
      return pen;
    });
    mount(this, this.pen);
    this.position.set(-MARGIN);
    this.scale.set(1 / pixels);
  }

  /** Sets the view to fade to. */
  aim(view: View): void {
    const { board, scenery } = this.draft;
    const referee = view.pointOfView === 'referee';
    this.visible = board.dark || !referee;
    if (!this.visible) return;
    const veil = veilOf(this.draft, view);
    const dim = scenery === 'fog' ? MIST : DIM;
    const lit = !board.dark ? CLEAR : referee ? dim : HALF_LIT;
    this.before = this.after;
    this.after = {
      gloom: tinted(veil, [dim, dim, DARKVISION, lit]),
      unknown: referee ? null : tinted(veil, [BLACK, CLEAR, CLEAR, CLEAR]),
      inView: referee || !board.dark ? null : tinted(veil, [CLEAR, CLEAR, CLEAR, BLACK]),
    };
    this.drawn = '';
  }

  /** `progress` runs from 0 to 1, from the last view to the one aimed at. */
  draw(progress: number, torches: readonly Torch[], doors: Doors, lair: LairView): void {
    const { pen, light, after, draft } = this;
    const state = JSON.stringify([progress, torches]);
    const sameLight = !draft.board.dark || (doors === this.fixedFor && lair === this.lairFor);
    if (!this.visible || !after || (state === this.drawn && sameLight)) return;
    this.drawn = state;
    this.blend(pen, 'gloom', progress);
    if (draft.board.dark) {
      this.lightFixed(doors, lair);
      if (after.inView) this.blend(light, 'inView', progress);
      this.lay(light, this.fixedLight.canvas, after.inView ? 'source-in' : 'copy');
      for (const torch of torches) this.pour(light, torch, poolOutline(draft, doors, torch.at, torch.reach));
      this.lay(pen, light.canvas, 'destination-out');
      this.lay(pen, light.canvas, 'source-over', 0.2);
    }
    if (after.unknown) {
      this.blend(light, 'unknown', progress);
      // Twice, so that the soft edge falls on known ground and shows next to nothing beyond it.
      this.lay(pen, light.canvas, 'source-over');
      this.lay(pen, light.canvas, 'source-over');
    }
    this.texture.source.update();
  }

  private lay(pen: Pen, image: HTMLCanvasElement, how: GlobalCompositeOperation, alpha = 1): void {
    const { right, bottom } = this.draft.bounds;
    pen.save();
    pen.globalCompositeOperation = how;
    pen.globalAlpha = alpha;
    pen.drawImage(image, -MARGIN, -MARGIN, right + MARGIN, bottom + MARGIN);
    pen.restore();
  }

  private blend(pen: Pen, mask: keyof Masks, progress: number): void {
    const from = progress < 1 ? this.before?.[mask] : null;
    const to = this.after?.[mask];
    if (to) this.lay(pen, to, 'copy', from ? progress : 1);
    if (from) this.lay(pen, from, 'lighter', 1 - progress);
  }

  private pour(pen: Pen, { at: [x, y], reach }: Torch, outline: readonly Point[]): void {
    const glow = pen.createRadialGradient(x, y, 0, x, y, reach);
    glow.addColorStop(0, '#ffc860');
    glow.addColorStop(0.4, '#ff9a28e8');
    glow.addColorStop(0.8, '#f0701080');
    glow.addColorStop(1, '#e0500000');
    polygon(pen, outline);
    fill(pen, glow);
  }

  private lightFixed(doors: Doors, lair: LairView): void {
    const flamesOf = (each: LairView | null): string => `${each?.fires};${each?.doused}`;
    const unchanged =
      this.fixedFor?.every((state, id) => state === doors[id]) && flamesOf(lair) === flamesOf(this.lairFor);
    this.lairFor = lair;
    this.fixedFor = doors;
    if (unchanged) return;
    const { board, bounds } = this.draft;
    this.fixedLight.clearRect(-MARGIN, -MARGIN, bounds.right + MARGIN, bounds.bottom + MARGIN);
    const lights: FixedLight[] = [
      ...board.lights.filter(({ cell }) => !lair.doused.some((at) => samePoint(at, board.pointOf(cell)))),
      ...lair.fires.map((at) => ({ cell: board.cellAt(at), feet: FIRE.lightFeet })),
    ];
    for (const { cell, feet } of lights) {
      const key = `${cell} ${feet}`;
      const torch: Torch = {
        at: [board.xs[cell] + 0.5, board.ys[cell] + 0.5],
        reach: feet / board.cellFeet + 1,
      };
      const near = board.doors.filter((door) => board.within(door.cell, cell, feet + 4 * board.cellFeet));
      const states = near.map((door) => doors[door.id]).join();
      let pool = this.fixedPools.get(key);
      if (pool?.doors !== states) {
        pool = { doors: states, outline: poolOutline(this.draft, doors, torch.at, torch.reach) };
        this.fixedPools.set(key, pool);
      }
      this.pour(this.fixedLight, torch, pool.outline);
    }
  }
}
