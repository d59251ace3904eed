import { batch, signal } from '@preact/signals';
import type { Point } from '../../board/layout.ts';
import type { GameEvent } from '../../knowledge/events.ts';
import type { View } from '../../knowledge/view.ts';
import type { Reel } from '../../record/reel.ts';
import { prefersStillness } from '../../view/clock.ts';
import type { Covered } from '../../view/edge.ts';
import type { Tabletop } from '../../view/tabletop.ts';
import type { Beat } from '../../view/timing.ts';
import { rest, slice } from './slices.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8] as const;

/** These last from one run to the next. */
export const speed = signal<number>(1);
export const following = signal(true);
/** The strip of the board that the ending's card hides, for as long as there is one. */
export const underCard = signal<Covered | null>(null);

/** Time to take in the map before anything moves, and a breath between the sides' moves. */
const OPENING_MS = 900;
const BREATH_MS = 220;
/** The longest that the first move waits for a director who is still being loaded. */
const PATIENCE_MS = 6000;
/** Following zooms in on a map whose cells are under `TOO_SMALL` pixels, but only once in a run. */
const TOO_SMALL = 14;
const CLOSE_UP = 22;

/** The earlier view, with those who are done as they are in the later one. */
function partWay(before: View, after: View, done: readonly string[]): View {
  const names = new Set(done);
  const figures = new Map(before.figures.map((figure) => [figure.name, figure]));
  for (const figure of after.figures) if (names.has(figure.name)) figures.set(figure.name, figure);
  return { ...before, figures: [...figures.values()] };
}

/** A stretch of a run, about to be acted out. */
export interface Take {
  readonly from: number;
  readonly to: number;
  readonly before: View;
  readonly after: View;
  readonly events: readonly GameEvent[];
}

/** What cuts a run into takes, and works the camera and captions. Without one, it plays half a round at a time. */
export interface Directing {
  cutAfter(moment: number): number;
  /** `act` plays the take on the board, at so many times the normal pace. */
  shoot(take: Take, act: (pace: number) => Promise<void>): Promise<void>;
  /** Whatever was under way is off. */
  cut(): void;
  /** The board has come to rest on a moment. */
  rest(moment: number, view: View): void;
}

/** Plays one run on the board. */
export class Playback {
  readonly moment = signal(0);
  /** The latest moment that has been seen, so that going back does not shorten the log. */
  readonly furthest = signal(0);
  readonly playing = signal(!prefersStillness());
  readonly view;
  /** The share that is done of a jump that takes a while, or null. */
  readonly winding = signal<number | null>(null);
  /** The figure that the camera keeps to, if not to the whole chase. */
  star: string | null = null;
  /** It has been put on a board. What the first screen can do without waits for this. */
  readonly hasOpened = signal(false);
  director: Directing | null = null;
  /** A director has been sent for. One who came late would miss the first moments. */
  expectsDirector = false;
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
    this.hasOpened.value = true;
    this.goTo(this.moment.peek(), this.playing.peek() ? () => this.play() : undefined);
  }

  leave(): void {
    this.orders++;
    this.director?.cut();
    this.table = null;
  }

  seek(moment: number): void {
    this.goTo(moment);
  }

  /** Gives up a jump that is taking a while, and stays on what is shown. */
  stay(): void {
    this.orders++;
    this.heading = this.moment.peek();
    this.winding.value = null;
    this.playing.value = false;
  }

  toggle(): void {
    if (this.winding.peek() !== null) this.stay();
    else if (this.playing.peek()) this.goTo(this.heading);
    else if (this.moment.peek() === this.reel.last) this.restart();
    else void this.play();
  }

  restart(): void {
    this.furthest.value = 0;
    this.goTo(0, () => this.play());
  }

  /** Plays from one moment to another. It says whether it got there undisturbed. */
  playStretch(from: number, to: number, onStart: () => void): Promise<boolean> {
    return new Promise((done) =>
      this.goTo(from, () => {
        onStart();
        done(this.play(to));
      }),
    );
  }

  /** Brings the log level with a caption. The last moment still waits for the board. */
  keepUpTo(moment: number): void {
    this.tell(Math.min(moment, this.reel.last - 1), this.view.peek());
  }

  stepBack(): void {
    this.goTo(this.reel.stopBefore(this.moment.peek()));
  }

  stepOn(): void {
    const from = this.heading;
    this.goTo(from, () => from < this.reel.last && this.advance(this.reel.stopAfter(from), this.orders));
  }

  /** It is there before it returns, unless the run is so large that the way takes more than one slice. */
  private goTo(moment: number, next?: () => unknown): void {
    const order = ++this.orders;
    this.playing.value = false;
    this.director?.cut();
    const land = (): void => {
      const view = this.reel.viewAt(moment);
      const recent = this.reel.recentAt(moment);
      this.table?.show(view, recent);
      this.arrive(moment, view);
      if (this.director) this.director.rest(moment, view);
      else if (moment > 0) this.follow(view, moment === this.reel.last ? recent.toReversed() : []);
      next?.();
    };
    if (this.windSome(moment)) land();
    else void this.wind(moment, order).then(() => order === this.orders && land());
  }

  /** One slice of the way to a moment. It says whether that was the last. */
  private windSome(moment: number, shown = true): boolean {
    const share = this.reel.footage.windTo(moment, slice());
    this.winding.value = shown && share < 1 ? share : null;
    return share === 1;
  }

  private async wind(moment: number, order: number, shown = true): Promise<void> {
    do await rest();
    while (order === this.orders && !this.windSome(moment, shown));
  }

  private async play(until = this.reel.last): Promise<boolean> {
    const order = ++this.orders;
    this.playing.value = true;
    if (this.moment.peek() === 0) {
      void this.table?.play(this.reel.between(-1, 0), this.view.peek(), speed.peek());
      await rest(OPENING_MS / speed.peek());
      const isLate = slice(PATIENCE_MS);
      while (this.expectsDirector && !this.director && order === this.orders && !isLate()) await rest(50);
    }
    while (order === this.orders && this.moment.peek() < until) {
      const from = this.moment.peek();
      const turnEnd = this.reel.turnEndAfter(from);
      const to = this.director?.cutAfter(from) ?? turnEnd;
      await this.advance(to, order);
      if (to === turnEnd) await rest(BREATH_MS / speed.peek());
    }
    if (order === this.orders) this.playing.value = false;
    return order === this.orders;
  }

  private async advance(to: number, order: number): Promise<void> {
    const { reel } = this;
    const [from, before] = [this.moment.peek(), this.view.peek()];
    this.heading = to;
    // A bar that came up before each turn of a large mob would only flicker.
    const isFar = reel.footage.windTo(from, () => true) < 1;
    if (!this.windSome(to, isFar)) await this.wind(to, order, isFar);
    if (order !== this.orders) return;
    const events = reel.between(from, to);
    const after = reel.viewAt(to);
    const keepUp = ({ begun, done }: Beat): void => {
      // The last moment waits for the board, as it may bring up the ending.
      const moment = Math.min(reel.momentWith(begun, from), to) - 1;
      if (order === this.orders)
        this.tell(Math.max(moment, this.moment.peek()), partWay(before, after, done));
    };
    const act = async (pace: number): Promise<void> =>
      this.table?.play(events, after, pace * speed.peek(), keepUp);
    if (!this.director) this.follow(after, events);
    await (this.director?.shoot({ from, to, before, after, events }, act) ?? act(1));
    if (order === this.orders) this.arrive(to, after);
  }

  private arrive(moment: number, view: View): void {
    this.heading = moment;
    this.tell(moment, view);
  }

  /** Brings the log, the figures' cards and the timeline to a moment. */
  private tell(moment: number, view: View): void {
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
