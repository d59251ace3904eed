import { batch, signal } from '@preact/signals';
import type { Point } from '../../board/layout.ts';
import type { GameEvent } from '../../knowledge/events.ts';
import type { View } from '../../knowledge/view.ts';
import { prefersStillness } from '../../view/clock.ts';
import type { Tabletop } from '../../view/tabletop.ts';
import type { Reel } from './reel.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8] as const;

/** These last from one run to the next. */
export const speed = signal<number>(1);
export const following = signal(true);

/** Time to take in the map before anything moves, and a breath between the sides' moves. */
const OPENING_MS = 900;
const BREATH_MS = 220;
/** Following zooms in on a map whose cells are under `TOO_SMALL` pixels, but only once in a run. */
const TOO_SMALL = 14;
const CLOSE_UP = 22;

/** Plays one run on the board. */
export class Playback {
  readonly moment = signal(0);
  /** The latest moment that has been seen, so that going back does not shorten the log. */
  readonly furthest = signal(0);
  readonly playing = signal(!prefersStillness());
  readonly view;
  /** The figure that the camera keeps to, if not to the whole chase. */
  star: string | null = null;
  private table: Tabletop | null = null;
  /** Each new order raises it, which stops whatever was under way. */
  private orders = 0;
  /** The moment that the board is on its way to. */
  private heading = 0;
  private hasFollowed = false;

  constructor(private reel: Reel) {
    this.view = signal<View>(reel.viewAt(0));
  }

  /** Starts on a board, or goes on from the same moment with another point of view. */
  show(table: Tabletop, reel: Reel): void {
    this.table = table;
    this.reel = reel;
    const wasPlaying = this.playing.peek();
    this.seek(this.moment.peek());
    if (wasPlaying) void this.play();
  }

  leave(): void {
    this.orders++;
    this.table = null;
  }

  seek(moment: number): void {
    this.orders++;
    const view = this.reel.viewAt(moment);
    this.table?.show(view, this.reel.recentAt(moment));
    this.playing.value = false;
    this.arrive(moment, view);
    if (moment > 0) this.follow(view, []);
  }

  toggle(): void {
    if (this.playing.peek()) this.seek(this.heading);
    else if (this.moment.peek() === this.reel.last) this.restart();
    else void this.play();
  }

  restart(): void {
    this.seek(0);
    this.furthest.value = 0;
    void this.play();
  }

  stepBack(): void {
    this.seek(this.reel.stopBefore(this.moment.peek()));
  }

  stepOn(): void {
    this.seek(this.heading);
    if (this.heading < this.reel.last) void this.advance(this.reel.stopAfter(this.heading), this.orders);
  }

  private async play(): Promise<void> {
    const order = ++this.orders;
    const rest = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms / speed.peek()));
    this.playing.value = true;
    if (this.moment.peek() === 0) {
      void this.table?.play(this.reel.between(-1, 0), this.view.peek(), speed.peek());
      await rest(OPENING_MS);
    }
    while (order === this.orders && this.moment.peek() < this.reel.last) {
      await this.advance(this.reel.turnEndAfter(this.moment.peek()), order);
      await rest(BREATH_MS);
    }
    if (order === this.orders) this.playing.value = false;
  }

  private async advance(to: number, order: number): Promise<void> {
    const events = this.reel.between(this.moment.peek(), to);
    const view = this.reel.viewAt(to);
    this.heading = to;
    this.follow(view, events);
    await this.table?.play(events, view, speed.peek());
    if (order === this.orders) this.arrive(to, view);
  }

  private arrive(moment: number, view: View): void {
    this.heading = moment;
    batch(() => {
      this.moment.value = moment;
      this.furthest.value = Math.max(moment, this.furthest.peek());
      this.view.value = view;
    });
  }

  private follow(view: View, events: readonly GameEvent[]): void {
    if (!this.table || !following.peek()) return;
    const side = view.pointOfView === 'referee' ? view.quarry : view.pointOfView;
    const star = view.figures.filter((figure) => figure.name === this.star);
    const heroes = view.figures.filter((figure) => figure.side === side && !figure.fate);
    const drama = events.flatMap((event): Point[] =>
      event.type === 'caught' || event.type === 'escaped' ? [event.at] : [],
    );
    const places = star.length > 0 ? [star[0].at] : [...drama, ...heroes.map((figure) => figure.at)];
    const { camera } = this.table;
    camera.reveal(places, camera.scale < TOO_SMALL && !this.hasFollowed ? CLOSE_UP : 0);
    this.hasFollowed = true;
  }
}
