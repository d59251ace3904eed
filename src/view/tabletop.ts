import { Container, type Renderer } from 'pixi.js';
import type { Board } from '../board/board.ts';
import type { Point } from '../board/layout.ts';
import type { GameEvent } from '../knowledge/events.ts';
import type { View } from '../knowledge/view.ts';
import { Acting, likenessIn, type Stage } from './acting.ts';
import { Camera } from './camera.ts';
import { Cast } from './cast.ts';
import { Clock } from './clock.ts';
import { Devices } from './devices.ts';
import { Doors } from './doors.ts';
import { Flourishes } from './flourishes.ts';
import { Draft, type Scenery } from './ink/draft.ts';
import type { Picture } from './ink/map.ts';
import { namesAt } from './naming.ts';
import { type Overlay, OverlayLayers, Wash } from './overlay.ts';
import { BELIEF, SANS, SERIF } from './palette.ts';
import { openRenderer } from './renderer.ts';
import { Shade } from './shade.ts';
import { Sheet } from './sheet.ts';
import { clear, Press } from './stamp.ts';
import { type Beat, beatsOf, cuesOf } from './timing.ts';
import { Traces } from './traces.ts';
import { Trails } from './trails.ts';

export interface Ground {
  readonly board: Board;
  readonly scenery: Scenery;
  readonly picture?: Picture;
}

/** The camera counts as at rest, and the ink is sharpened, this long after it last moved. */
const SETTLE_MS = 120;

/** The board on the screen. It is shown views and events, and holds no rules. */
export class Tabletop {
  readonly camera: Camera;
  private readonly root = new Container();
  private readonly press = new Press();
  readonly clock = new Clock(() => this.draw());
  private readonly sheet = new Sheet();
  private readonly fixtures = new Container();
  private readonly belief = new Wash();
  private readonly traces = new Traces(this.press);
  private readonly trails = new Trails();
  private readonly devices = new Devices(this.press);
  readonly cast = new Cast(this.press);
  private readonly layers = new OverlayLayers(this.press);
  readonly flourishes = new Flourishes(this.press, this.clock);
  private readonly listeners = new Set<() => void>();
  private readonly pinned = new Map<Container, () => void>();
  private ground: Ground | null = null;
  private image: HTMLImageElement | null = null;
  private laid: { draft: Draft; secrets: string; doors: Doors; shade: Shade } | null = null;
  private view: View | null = null;
  private overlay: Overlay = {};
  private progress = 1;
  private playing = false;
  private settling = 0;
  private printedAt = 0;

  static async open(): Promise<Tabletop> {
    // A font that fails to load only leaves its fallback on the tokens.
    await Promise.allSettled([SANS, SERIF].map((font) => document.fonts.load(`700 16px ${font}`)));
    return new Tabletop(await openRenderer());
  }

  private constructor(private readonly renderer: Renderer) {
    this.camera = new Camera(renderer.events);
    const { sheet, fixtures, devices, belief, layers, trails, traces, cast, flourishes } = this;
    const { viewport } = this.camera;
    viewport.interactiveChildren = false;
    viewport.addChild(sheet, devices.deadLights, fixtures, belief, layers.below, trails, devices);
    viewport.addChild(traces, cast, layers.above, flourishes);
    this.root.addChild(viewport);
    this.camera.onChange(() => {
      clearTimeout(this.settling);
      this.settling = window.setTimeout(() => {
        this.settling = 0;
        this.clock.wake();
      }, SETTLE_MS);
      this.clock.wake();
    });
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  resize(width: number, height: number): void {
    this.renderer.resize(width, height);
    this.camera.resize(width, height);
    // Resizing wipes the canvas, which would flash if it waited for the next frame.
    if (this.printedAt) this.draw();
  }

  /** Changes the map and leaves the camera alone. It shows with the next view. Rejects if the picture is damaged. */
  async lay(ground: Ground): Promise<void> {
    this.clock.finish();
    const { board, picture } = ground;
    const before = this.ground;
    this.ground = ground;
    this.camera.frame({ left: 0, top: 0, right: board.width, bottom: board.height });
    this.layers.show(board, this.overlay);
    if (picture?.src !== before?.picture?.src) this.image = null;
    if (board === before?.board && this.view) this.redraft(this.view);
    else this.view = null;
    if (!picture || this.image) return;
    const image = new Image();
    image.src = picture.src;
    await image.decode();
    if (this.ground?.picture?.src !== picture.src) return;
    this.image = image;
    this.laySheet();
  }

  /** Jumps to a view. The moves among `recent` are drawn as trails. */
  show(view: View, recent: readonly GameEvent[] = []): void {
    this.clock.finish();
    this.trails.forget();
    for (const event of recent) {
      if (event.type !== 'move') continue;
      this.trails.add({ side: likenessIn(view, event.figure).side, round: event.round, points: event.path });
    }
    this.aim(view);
    this.settle(view);
  }

  /** Acts out events and ends on the view after them. Another `show` or `play` cuts it short. */
  play(events: readonly GameEvent[], after: View, speed = 1, onBeat?: (beat: Beat) => void): Promise<void> {
    if (this.playing) this.clock.finish();
    if (!this.view || !this.ground) return Promise.resolve(this.show(after, events));
    const { cast, trails, devices, flourishes, clock } = this;
    const stage: Stage = {
      cast,
      trails,
      devices,
      flourishes,
      clock,
      cellFeet: this.ground.board.cellFeet,
      changeDoor: (id, state) => this.laid?.doors.change(id, state),
    };
    const acting = new Acting(stage, after, speed);
    const cues = cuesOf(events);
    const lastMoves = new Map(cues.filter((cue) => cue.event.type === 'move').map((cue) => [cue.actor, cue]));
    // A captor is seen to the last, even if its captive was the only one to see it.
    for (const event of events) if (event.type === 'caught') lastMoves.delete(event.by);
    for (const cue of cues) acting.schedule(cue, lastMoves.get(cue.actor) === cue);
    const length = cues.reduce((end, cue) => Math.max(end, cue.start + cue.duration), 0) / speed;
    for (const beat of onBeat ? beatsOf(cues) : []) {
      if (beat.time / speed <= length) clock.after(beat.time / speed, () => onBeat?.(beat));
    }
    this.aim(after);
    this.playing = true;
    this.progress = 0;
    for (const listener of this.listeners) listener();
    return new Promise((resolve) => {
      clock.tween(0, length + 1, (share) => {
        this.progress = Math.min(1, 1.5 * share);
        if (share < 1) return;
        this.settle(after);
        resolve();
      });
    });
  }

  setOverlay(overlay: Overlay): void {
    const before = this.overlay;
    this.overlay = overlay;
    if (this.ground) this.layers.show(this.ground.board, overlay);
    this.cast.select(overlay.selected ?? []);
    if (overlay.belief !== before.belief) this.paintBelief();
    if (overlay.walls !== before.walls) this.laySheet();
    this.clock.wake();
  }

  /** The traps, levers and barriers that are shown at a place. None is named over the captions of a move. */
  namesAt(place: Point): string[] {
    const { laid, view } = this;
    return laid && view && !this.playing ? namesAt(laid.draft.board, view, place) : [];
  }

  /** Tells of each new view and each move of the camera. It gives back a way to stop. */
  onChange(listener: () => void): () => void {
    const stop = this.camera.onChange(listener);
    this.listeners.add(listener);
    return () => {
      stop();
      this.listeners.delete(listener);
    };
  }

  /** Lays something over the board, in pixels of the screen. `place` is called before each frame. It gives back a way to lift it. */
  pin(layer: Container, place: () => void): () => void {
    this.pinned.set(this.root.addChild(layer), place);
    return () => {
      this.pinned.delete(layer);
      layer.destroy({ children: true });
      this.redraw();
    };
  }

  redraw(): void {
    this.clock.wake();
  }

  /** What is on the screen now, as a PNG. */
  snapshot(): Promise<Blob> {
    this.settling = 0;
    this.draw();
    return new Promise((resolve, reject) => {
      this.canvas.toBlob((blob) =>
        blob ? resolve(blob) : reject(new Error('The browser could not make the picture.')),
      );
    });
  }

  destroy(): void {
    this.clock.stop();
    clearTimeout(this.settling);
    this.ground = null;
    this.laid = null;
    this.view = null;
    this.camera.destroy();
    this.renderer.destroy({ removeView: true });
  }

  /** Readies the ground for a view, which must be of the board that is laid. */
  private aim(view: View): void {
    if (this.laid?.draft.board !== this.ground?.board || this.laid?.secrets !== secretsOf(view))
      this.redraft(view);
    else this.laid.shade.aim(view);
    this.view = view;
  }

  private redraft(view: View): void {
    if (!this.ground) return;
    const draft = new Draft(this.ground.board, view.doors, this.ground.scenery);
    this.laid?.shade.destroy(true);
    clear(this.fixtures);
    const doors = this.fixtures.addChild(new Doors(this.press, draft));
    const shade = this.fixtures.addChild(new Shade(draft));
    doors.show(view.doors);
    shade.aim(view);
    this.laid = { draft, secrets: secretsOf(view), doors, shade };
    this.laySheet();
  }

  private laySheet(): void {
    const { image, laid } = this;
    const box = this.ground?.picture;
    if (laid)
      this.sheet.lay(laid.draft, image && box ? { image, box, traced: this.overlay.walls === true } : null);
    this.clock.wake();
  }

  private settle(view: View): void {
    this.playing = false;
    this.progress = 1;
    this.laid?.doors.show(view.doors);
    this.devices.show(view.lair);
    this.cast.show(view);
    if (this.laid) this.traces.show(this.laid.draft.board, view);
    this.paintBelief();
    this.clock.wake();
    for (const listener of this.listeners) listener();
  }

  private paintBelief(): void {
    const values = this.overlay.belief ? this.view?.belief : null;
    if (this.ground)
      this.belief.paint(this.ground.board, [], values ? { values, colour: BELIEF } : undefined, true);
  }

  private draw(): void {
    const { camera, laid, view, renderer } = this;
    if (!laid || !view) return;
    const moving = this.settling !== 0;
    if (camera.scale !== this.printedAt && (!moving || !this.printedAt)) {
      this.printedAt = camera.scale;
      this.press.reprint(this.root, camera.scale, renderer.resolution);
    }
    this.sheet.cover(camera.inView, camera.scale * renderer.resolution, moving);
    const { dark, cellFeet } = laid.draft.board;
    laid.shade.draw(
      this.progress,
      dark ? this.cast.torches(cellFeet) : [],
      laid.doors.states,
      this.devices.lair,
    );
    this.trails.redraw(view.round);
    for (const place of this.pinned.values()) place();
    renderer.render(this.root);
  }
}

/** Which doors the view takes for wall. */
function secretsOf(view: View): string {
  return view.doors.flatMap((state, id) => (state === null ? [id] : [])).join();
}
