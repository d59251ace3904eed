import { type EventSystem, Rectangle, Ticker } from 'pixi.js';
import { Viewport } from 'pixi-viewport';
import type { Point } from '../board/layout.ts';
import { Clock, easeInOut, prefersStillness } from './clock.ts';
import { type Covered, UNCOVERED } from './edge.ts';
import { fitOf } from './fit.ts';
import type { Region } from './ink/draft.ts';
import { between } from './lines.ts';

const CLOSEST = 160;
const GLIDE_MS = 600;

/** Where the board is looked at from. Its units are cells, and its scale is pixels a cell. */
export class Camera {
  readonly viewport: Viewport;
  /** Where buttons lie over the board, in pixels. */
  controls: () => readonly Region[] = () => [];
  private readonly listeners = new Set<(byHand: boolean) => void>();
  private readonly clock = new Clock(() => {});
  private whole: Region = { left: 0, top: 0, right: 1, bottom: 1 };
  private fitted = true;
  private strips = UNCOVERED;
  private glides = 0;

  constructor(events: EventSystem) {
    // The viewport's own ticker never starts: frames are drawn on demand.
    const forceHitArea = new Rectangle(-1e5, -1e5, 2e5, 2e5);
    this.viewport = new Viewport({ events, ticker: new Ticker(), passiveWheel: false, forceHitArea });
    this.viewport.drag({ wheel: false }).pinch().wheel().clampZoom({ minScale: 0.4, maxScale: CLOSEST });
    for (const change of ['moved', 'zoomed'] as const) {
      this.viewport.on(change, () => {
        this.fitted = false;
        this.glides++;
        this.tell(true);
      });
    }
  }

  get scale(): number {
    return this.viewport.scale.x;
  }

  get inView(): Region {
    const { left, top, right, bottom } = this.viewport;
    return { left, top, right, bottom };
  }

  /** From board coordinates, in which a cell's corner is whole, to pixels from the canvas's top left. */
  toScreen(x: number, y: number): Point {
    return [this.viewport.x + x * this.scale, this.viewport.y + y * this.scale];
  }

  toBoard(x: number, y: number): Point {
    return [(x - this.viewport.x) / this.scale, (y - this.viewport.y) / this.scale];
  }

  /** Returns a function that stops the calls. */
  onChange(listener: (byHand: boolean) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Sets what `fit` shows. */
  frame(whole: Region): void {
    this.whole = whole;
  }

  resize(width: number, height: number): void {
    const { centre } = this;
    this.viewport.resize(width, height);
    if (this.fitted) this.fit(this.strips);
    else this.place(centre, this.scale);
  }

  /** `strips` are kept clear as well as the controls. */
  fit(strips: Covered = UNCOVERED): void {
    const { screenWidth: right, screenHeight: bottom } = this.viewport;
    const covers = [
      ...this.controls(),
      { left: 0, top: 0, right, bottom: strips.top },
      { left: strips.bottom > 0 ? 0 : right, top: bottom - strips.bottom, right, bottom },
    ];
    const { centre, scale } = fitOf(this.whole, right, bottom, covers);
    this.glides++;
    this.place(centre, scale);
    this.fitted = true;
    this.strips = strips;
  }

  /** The user's own move, which takes the camera from whoever was steering it. */
  fitByHand(): void {
    this.tell(true);
    this.fit();
  }

  zoomBy(factor: number): void {
    this.tell(true);
    this.glide(this.centre, Math.max(0.4, Math.min(CLOSEST, this.scale * factor)), GLIDE_MS / 4);
  }

  /** Moves by shares of the screen. */
  panBy(across: number, down: number): void {
    this.tell(true);
    const [x, y] = this.centre;
    const { worldScreenWidth, worldScreenHeight } = this.viewport;
    this.glide([x + across * worldScreenWidth, y + down * worldScreenHeight], this.scale, GLIDE_MS / 4);
  }

  /** Brings cells into view, as far as they fit, and zooms in to at least `closeUp` pixels a cell. */
  reveal(points: readonly Point[], closeUp = 0): void {
    if (points.length === 0) return;
    const scale = Math.max(this.scale, closeUp);
    const screen = [this.viewport.screenWidth, this.viewport.screenHeight];
    const { left, top, right, bottom } = this.whole;
    const edges = [
      [left, right],
      [top, bottom],
    ];
    const [x, y] = this.centre.map((now, axis) => {
      const half = screen[axis] / scale / 2;
      const [start, end] = edges[axis];
      if (now - half <= start && now + half >= end) return now;
      const places = points.map((point) => point[axis] + 0.5);
      const [low, high] = [Math.min(...places), Math.max(...places)];
      if (scale === this.scale && low > now - 0.6 * half && high < now + 0.6 * half) return now;
      // When they do not all fit, the first point matters most.
      const middle = Math.max(places[0] - 0.7 * half, Math.min(places[0] + 0.7 * half, (low + high) / 2));
      const slack = Math.max(0, (end - start) / 2 + 2 - half);
      return Math.max((start + end) / 2 - slack, Math.min((start + end) / 2 + slack, middle));
    });
    if (scale !== this.scale || x !== this.centre[0] || y !== this.centre[1])
      this.glide([x, y], scale, GLIDE_MS);
  }

  destroy(): void {
    this.listeners.clear();
    this.clock.stop();
    this.viewport.destroy({ children: true });
  }

  get centre(): Point {
    return this.toBoard(this.viewport.screenWidth / 2, this.viewport.screenHeight / 2);
  }

  glide(to: Point, scale: number, duration: number): void {
    const [from, fromScale, glide] = [this.centre, this.scale, ++this.glides];
    this.fitted = false;
    this.clock.tween(0, prefersStillness() ? 0 : duration, (share) => {
      const eased = easeInOut(share);
      if (glide === this.glides)
        this.place(between(from, to, eased), fromScale + (scale - fromScale) * eased);
    });
  }

  private place([x, y]: Point, scale: number): void {
    const { viewport } = this;
    viewport.scale.set(scale);
    viewport.position.set(viewport.screenWidth / 2 - x * scale, viewport.screenHeight / 2 - y * scale);
    this.tell(false);
  }

  private tell(byHand: boolean): void {
    for (const listener of this.listeners) listener(byHand);
  }
}
