import { Container, Sprite } from 'pixi.js';
import type { Draft, Region } from './ink/draft.ts';
import { type Backdrop, drawMap } from './ink/map.ts';
import { newPen, type Pen } from './ink/pen.ts';
import { NIGHT } from './palette.ts';
import { mount } from './stamp.ts';

const LONGEST_SIDE = 4096;
const ROUGH_SIDE = 1100;

function contains(outer: Region, inner: Region): boolean {
  const { left, top, right, bottom } = inner;
  return outer.left <= left && outer.top <= top && outer.right >= right && outer.bottom >= bottom;
}

function clipped(region: Region, bounds: Region, spare: number): Region {
  const left = Math.min(bounds.right - 1, Math.max(bounds.left, Math.floor(region.left - spare)));
  const top = Math.min(bounds.bottom - 1, Math.max(bounds.top, Math.floor(region.top - spare)));
  return {
    left,
    top,
    right: Math.max(left + 1, Math.min(bounds.right, Math.ceil(region.right + spare))),
    bottom: Math.max(top + 1, Math.min(bounds.bottom, Math.ceil(region.bottom + spare))),
  };
}

/** A region of the map on a canvas of its own, at so many pixels a cell. */
function inked(draft: Draft, region: Region, pixels: number, backdrop: Backdrop | null): Pen {
  const pen = newPen((region.right - region.left) * pixels, (region.bottom - region.top) * pixels);
  pen.setTransform(pixels, 0, 0, pixels, -region.left * pixels, -region.top * pixels);
  drawMap(pen, draft, region, backdrop);
  return pen;
}

/**
 * The drawn map. Only the part in view is inked, at the zoom that it is seen at, so that the cost
 * follows the screen and not the map. A rough copy of the whole lies under it while the camera moves.
 */
export class Sheet extends Container {
  private readonly rough = this.addChild(new Sprite());
  private readonly sharp = this.addChild(new Sprite());
  private source: { draft: Draft; backdrop: Backdrop | null } | null = null;
  private covered: Region | null = null;
  private pixels = 0;
  private hasRough = false;

  lay(draft: Draft, backdrop: Backdrop | null): void {
    this.source = { draft, backdrop };
    this.covered = null;
    this.hasRough = false;
  }

  /** While the camera is `moving`, a sheet inked for another zoom is stretched instead of redrawn. */
  cover(inView: Region, pixels: number, moving: boolean): void {
    if (!this.source) return;
    const { bounds } = this.source.draft;
    const needed = clipped(inView, bounds, 0);
    const fits = this.covered !== null && contains(this.covered, needed);
    const redraw = !this.covered || (!moving && !(fits && pixels === this.pixels));
    if (redraw) {
      this.covered = clipped(inView, bounds, 2 + (inView.right - inView.left) / 5);
      this.pixels = pixels;
      this.ink(this.sharp, this.covered, pixels, LONGEST_SIDE);
    }
    this.rough.visible = !fits && !redraw;
    if (this.rough.visible && !this.hasRough) {
      this.ink(this.rough, bounds, 16, ROUGH_SIDE);
      this.hasRough = true;
    }
  }

  private ink(sprite: Sprite, region: Region, wanted: number, longest: number): void {
    if (!this.source) return;
    const { left, top, right, bottom } = region;
    const pixels = Math.min(wanted, longest / Math.max(right - left, bottom - top));
    const pen = inked(this.source.draft, region, pixels, this.source.backdrop);
    // The paper's faded edge is made solid, so that the rough copy does not show through it.
    pen.globalCompositeOperation = 'destination-over';
    pen.fillStyle = NIGHT;
    pen.fillRect(left, top, right - left + 1, bottom - top + 1);
    mount(sprite, pen);
    sprite.position.set(left, top);
    sprite.scale.set(1 / pixels);
  }
}
