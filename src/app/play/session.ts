import { batch, signal } from '@preact/signals';
import type { Point } from '../../board/layout.ts';
import { Refused } from '../../encounter/encounter.ts';
import { wasRemoved } from '../../encounter/outcome.ts';
import type { GameEvent } from '../../knowledge/events.ts';
import type { PointOfView, View } from '../../knowledge/view.ts';
import type { Aimed } from '../../play/aiming.ts';
import type { Game } from '../../play/game.ts';
import { type Turn, turnOf } from '../../play/turn.ts';
import { withAnswer } from '../../record/real-dice.ts';
import type { Throw, Typed } from '../../record/steps.ts';
import { prefersStillness } from '../../view/clock.ts';
import type { Tabletop } from '../../view/tabletop.ts';
import { type Asks, momentOf, stillWanted, type Waiting, wantedFor } from './asking.ts';
import { type Intent, playOf } from './intent.ts';
import { keepAsking, keepDelve, keepGame, type OpenGame } from './saves.ts';

/** Play is brisker than Watch. */
const SPEED = 1.5;
const PHONE = matchMedia('(width < 900px)').matches;
/** The camera starts at least this close, in pixels a cell. A phone gives up size to show a whole move. */
const CLOSE_UP = PHONE ? 18 : 28;
/** A phone shows the whole of a map that fits at so many, rather than lose the amber cells off its edge. */
const WHOLE_ON_A_PHONE = 14;

/** One game on the screen: what is shown of it, and whose move is being made. */
export class Session {
  readonly game: Game;
  readonly view;
  readonly events = signal<readonly GameEvent[]>([]);
  /** Null once the game is over. While a move is being shown it is still the turn before. */
  readonly turn = signal<Turn | null>(null);
  readonly showing = signal(false);
  /** Counts the changes to the game, as soon as they are made. */
  readonly changes = signal(0);
  readonly together;
  /** The cell that the mouse, the keyboard or a first tap is on. */
  readonly aim = signal<Point | null>(null);
  /** The lure or the power that is waiting for its cell. */
  readonly aiming = signal<Aimed | null>(null);
  /** Why the last thing did not happen, or stopped short. */
  readonly remark = signal('');
  /** The roll that is wanted from the real dice. */
  readonly question = signal<Throw | null>(null);
  readonly table = signal<Tabletop | null>(null);
  private readonly pointOfView: PointOfView;
  private chosen = -1;
  /** One figure was picked out of a party, which moves as one again in its next half. */
  private singledOut = false;
  private shows = 0;

  constructor(readonly open: OpenGame) {
    const { game, asking } = open;
    this.game = game;
    this.question.value = stillWanted(game, asking.peek());
    const { seat } = game.terms;
    this.pointOfView = seat === 'table' ? 'referee' : seat;
    this.together = signal(seat !== 'table');
    this.view = signal<View>(game.encounter.view(this.pointOfView));
    this.arrive();
  }

  sitAt(table: Tabletop): void {
    this.table.value = table;
    this.jump();
  }

  /** The board is gone, so what it was acting out must not come back to it. */
  leave(): void {
    this.shows++;
    this.table.value = null;
  }

  /** Makes a play, after asking for any real dice that it needs. */
  act(intent: Intent, typed: readonly Typed[] = []): void {
    const { game } = this;
    this.skip();
    this.attempt(() => {
      if (this.ask({ intent, typed })) return this.arrive();
      const told = game.encounter.events(this.pointOfView).length;
      game.play(playOf(intent), typed);
      this.changed();
      void this.show(game.encounter.events(this.pointOfView).slice(told));
    });
  }

  askFor(asks: Asks): void {
    keepAsking(this.open, { asks });
  }

  /** Opens the prompt if a roll is wanted, and otherwise shuts it. */
  ask(waiting: Waiting | null): boolean {
    const { game, open } = this;
    const { asks, prompt } = open.asking.peek();
    const thrown = waiting && wantedFor(game, asks, waiting);
    this.question.value = thrown;
    if (thrown) keepAsking(open, { prompt: { waiting, moment: momentOf(game), text: '' } });
    else if (prompt) keepAsking(open, { prompt: null });
    return thrown !== null;
  }

  /** Keeps what stands in the prompt's field. */
  typeAnswer(text: string): void {
    const { prompt } = this.open.asking.peek();
    if (prompt) keepAsking(this.open, { prompt: { ...prompt, text } });
  }

  /** Null leaves the roll to the seed. */
  answer(faces: readonly number[] | null): void {
    const [thrown, waiting] = [this.question.peek(), this.open.asking.peek().prompt?.waiting];
    if (!thrown || !waiting) return;
    batch(() => {
      this.ask(null);
      if ('intent' in waiting) this.act(waiting.intent, withAnswer(waiting.typed, thrown, faces));
      else if (faces) this.revise((game) => game.retype(thrown, faces));
    });
  }

  /** For a change to the past, such as an undo, which is not acted out. */
  revise(change: (game: Game) => void): void {
    this.attempt(() => {
      change(this.game);
      this.changed();
      this.jump();
    });
  }

  /** Cuts short what is being shown. True if there was anything. */
  skip(): boolean {
    const wasShowing = this.showing.peek();
    if (wasShowing) this.jump();
    return wasShowing;
  }

  toggleTogether(): void {
    this.together.value = !this.together.peek();
    this.singledOut = false;
    this.jump();
  }

  choose(id: number): void {
    this.chosen = id;
    this.singledOut ||= this.together.peek();
    this.together.value = false;
    this.jump();
  }

  private attempt(work: () => void): void {
    this.remark.value = '';
    this.aiming.value = null;
    try {
      work();
    } catch (cause) {
      if (!(cause instanceof Refused)) throw cause;
      this.arrive();
      this.remark.value = cause.message;
    }
  }

  private changed(): void {
    keepGame(this.open);
    keepDelve(this.game);
    this.changes.value++;
  }

  private async show(events: readonly GameEvent[]): Promise<void> {
    const table = this.table.peek();
    if (!table || prefersStillness()) this.jump();
    else {
      const show = ++this.shows;
      const after = this.game.encounter.view(this.pointOfView);
      this.showing.value = true;
      this.follow();
      await table.play(events, after, SPEED);
      if (show !== this.shows) return;
      if (this.game.encounter.over) this.jump();
      else this.arrive();
    }
  }

  private jump(): void {
    this.shows++;
    this.arrive();
    const view = this.view.peek();
    const recent = this.events.peek().filter(({ round }) => round >= view.round - 1);
    this.table.peek()?.show(view, recent);
    this.follow();
  }

  private arrive(): void {
    const { encounter, match } = this.game;
    const before = this.turn.peek();
    const sameHalf = match.half === before?.half;
    if (!sameHalf && this.singledOut) {
      this.singledOut = false;
      this.together.value = true;
    }
    const turn = turnOf(match, sameHalf ? this.chosen : -1, this.together.peek());
    batch(() => {
      // At the end the fog lifts, to show what was really going on.
      this.view.value = encounter.view(encounter.over ? 'referee' : this.pointOfView);
      this.events.value = [...encounter.events(this.pointOfView)];
      this.turn.value = turn;
      if (!sameHalf || turn?.figure.id !== before?.figure.id) this.aiming.value = null;
      this.showing.value = false;
      if (!sameHalf || turn?.reach.traveller.at !== before?.reach.traveller.at) this.aim.value = null;
    });
    this.chosen = turn?.figure.id ?? -1;
  }

  /** Brings the mover and its side into view. */
  follow(): void {
    const { match, setup, terms } = this.game;
    const { movers } = match;
    const star = movers.find(({ id }) => id === this.chosen) ?? movers[0];
    const side = star?.side ?? terms.seat;
    const others = match.figures.filter(
      (figure) => figure.side === side && figure.fate !== 'exit' && !wasRemoved(figure),
    );
    const places = [...(star ? [star] : []), ...others].map(({ at }) => setup.board.pointOf(at));
    // A phone has little room beyond one move, so all of that is kept in view.
    const stride = PHONE && star && others.length === 1 ? [-star.rate, star.rate] : [];
    places.push(...stride.map((by): Point => [places[0][0] + by, places[0][1] + by]));
    // After the first look the zoom is the player's own affair.
    const hasMap = terms.seat === 'table' || (star?.orders.knowsMap ?? false);
    const camera = this.table.peek()?.camera;
    const showsAll = PHONE ? (camera?.scale ?? 0) >= WHOLE_ON_A_PHONE : hasMap;
    camera?.reveal(places, this.changes.peek() > 0 || showsAll ? 0 : CLOSE_UP);
  }
}
