import { type Point, samePoint } from '../../board/layout.ts';
import { UNKNOWN } from '../../knowledge/view.ts';
import { trapText } from '../../narration/lair.ts';
import { peekText } from '../../narration/peeking.ts';
import { isAiming, needsAim } from '../../play/aiming.ts';
import type { Deed } from '../../play/deeds.ts';
import { landmarksOf } from '../../play/landmarks.ts';
import type { Turn } from '../../play/turn.ts';
import { type Gait, sideOf } from '../../rules/terms.ts';
import type { BoardPointer } from '../../view/pointer.ts';
import { isSecondClick } from '../double-click.ts';
import { dropFocus } from '../focus.ts';
import { ARROW_STEPS, type Key } from '../keys.tsx';
import type { Session } from './session.ts';

const LEAP = 5;
/** In pixels. */
const FINGER = 14;

/** Turns the mouse, a finger and the keys into plays. Each is enough alone. */
export class Steering {
  /** The GM's tool, which takes a chosen cell in place of a move. */
  tool: ((at: Point) => void) | null = null;

  constructor(readonly session: Session) {}

  /** Runs the work on the present turn. While a move is being shown, it only skips that. */
  private withTurn(work: (turn: Turn, ids: readonly number[]) => void): void {
    const { session } = this;
    if (session.skip()) return;
    const turn = session.turn.peek();
    if (turn)
      work(
        turn,
        (session.together.peek() ? turn.movers : [turn.figure]).map(({ id }) => id),
      );
  }

  readonly point = (pointer: BoardPointer): void => {
    const { aim, aiming } = this.session;
    const { type, touch } = pointer;
    const at = touch && type === 'tap' ? this.drawnTo(pointer) : pointer.at;
    if (type === 'move' && !touch && !samePoint(aim.peek(), at)) aim.value = at;
    if (type === 'leave' && !touch) aim.value = null;
    if (type !== 'tap' || (!touch && isSecondClick()) || this.session.skip()) return;
    // A finger has no hover, so its first tap shows the way and its second takes it.
    if (touch && !this.tool && !samePoint(aim.peek(), at) && (aiming.peek() || this.allyAt(at) === undefined))
      aim.value = at;
    else this.pick(at);
  };

  pick(at: Point): void {
    const { session } = this;
    // A tool needs no turn: the catch that ended the game can be overruled.
    if (this.tool) this.tool(at);
    else
      this.withTurn(({ figure, outlook }, ids) => {
        const ally = this.allyAt(at);
        const aiming = session.aiming.peek();
        if (aiming)
          session.act({
            type: 'deed',
            figure: figure.id,
            order: { ...aiming, cell: outlook.board.cellAt(at) },
          });
        else if (ally !== undefined) session.choose(ally);
        else {
          const told = session.game.encounter.events(sideOf(figure)).length;
          session.act({ type: 'go', figures: ids, to: at });
          this.explainHalt(figure.id, told);
        }
      });
  }

  gait(gait: Gait): void {
    this.withTurn((_, ids) => this.session.act({ type: 'gait', figures: ids, gait }));
  }

  end(): void {
    this.withTurn((_, ids) => this.session.act({ type: 'end', figures: ids }));
  }

  deed({ figure, order, refusal }: Deed): void {
    const { session } = this;
    this.withTurn(() => {
      session.remark.value = '';
      if (needsAim(order) && refusal === null)
        session.aiming.value = isAiming(session.aiming.peek(), order) ? null : order;
      else session.act({ type: 'deed', figure, order });
      const last = session.game.encounter.events('referee').at(-1);
      if (order.type === 'peek' && last?.type === 'peeked') session.remark.value = peekText(last);
    });
  }

  next(): void {
    this.withTurn(({ figure, movers }) => {
      const inOrder = movers.map(({ id }) => id).sort((a, b) => a - b);
      this.session.choose(inOrder.find((id) => id > figure.id) ?? inOrder[0]);
    });
  }

  leaveToMind(): void {
    this.withTurn(({ figure }) => this.session.act({ type: 'mind', figure: figure.id }));
  }

  leaveSideToMinds(): void {
    this.withTurn(() => this.session.act({ type: 'minds' }));
  }

  keys(): Key[] {
    const { session } = this;
    const arrows = Object.keys(ARROW_STEPS);
    const deed = ({ key }: KeyboardEvent): void => {
      const chosen = session.turn.peek()?.deeds[Number(key) - 1];
      if (chosen) this.deed(chosen);
    };
    const go = (): void => {
      const at = session.aim.peek();
      if (!session.skip() && at) this.pick(at);
    };
    const cancel = (): void => {
      session.skip();
      session.aim.value = null;
      session.aiming.value = null;
    };

    return [
      { keys: arrows, does: 'Move the cursor', run: ({ key }) => this.nudge(ARROW_STEPS[key], 1) },
      {
        keys: arrows.map((key) => `Shift+${key}`),
        does: `Move it ${LEAP} cells`,
        run: ({ key }) => this.nudge(ARROW_STEPS[key], LEAP),
      },
      {
        keys: ['x'],
        does: 'Put it on the next enemy, exit, sack, lever, way on or hiding spot',
        run: () => this.tour(),
      },
      { keys: ['Enter'], does: 'Go to the cursor, by dice if it is beyond the sure rate', run: go },
      { keys: ['w'], does: 'Walk at the sure rate', run: () => this.gait('steady') },
      { keys: ['r'], does: 'Roll the dice first', run: () => this.gait('rolled') },
      { keys: ['c'], does: 'Creep', run: () => this.gait('creep') },
      { keys: [...'123456789'], does: 'Do the action with that number', run: deed },
      { keys: ['e'], does: 'End the move', run: () => this.end() },
      { keys: ['n'], does: 'Choose the next figure', run: () => this.next() },
      { keys: ['t'], does: 'Move as one, or one by one', run: () => session.toggleTogether() },
      { keys: ['Escape'], does: 'Skip what is being shown, or put the cursor away', run: cancel },
    ];
  }

  /** A finger is wider than a small cell, so a near miss of a sack, a hiding spot or an exit counts as a hit. */
  private drawnTo({ x, y, at }: BoardPointer): Point {
    const { turn, table, aiming } = this.session;
    const now = turn.peek();
    if (!now || this.tool || aiming.peek() || this.allyAt(at) !== undefined) return at;
    const { board, view } = now.outlook;
    const places = [
      ...view.litter.filter(({ kind }) => kind === 'loot').map((thing) => thing.at),
      ...[...board.exits, ...board.spots]
        .filter((cell) => view.ground[cell] !== UNKNOWN)
        .map((cell) => board.pointOf(cell)),
    ];
    const reach = FINGER / (table.peek()?.camera.scale ?? Infinity);
    return places.find((place) => Math.hypot(place[0] + 0.5 - x, place[1] + 0.5 - y) < reach) ?? at;
  }

  /** A figure that may still move, and that pointing at would pick out. */
  private allyAt(at: Point): number | undefined {
    const turn = this.session.turn.peek();
    return turn?.movers
      .slice(this.session.together.peek() && turn.movers.length > 1 ? 0 : 1)
      .find((figure) => figure.at === turn.outlook.board.cellAt(at))?.id;
  }

  private explainHalt(id: number, told: number): void {
    const { game, remark, question } = this.session;
    const figure = game.match.figures[id];
    if (remark.peek() || question.peek()) return;
    const trap = game.encounter
      .events(sideOf(figure))
      .slice(told)
      .find((event) => event.type === 'trap');
    if (trap) remark.value = trapText(trap);
    if (trap || !figure.mayMove || figure.move.gait === null) return;
    const last = game.encounter.events(sideOf(figure)).at(-1);
    if (last?.type === 'door' && last.change === 'held') remark.value = 'The door will not open.';
    else if (last?.type === 'door' && last.change === 'found') remark.value = 'A secret door!';
    else if (last?.type === 'sighted' && last.figure === figure.name)
      remark.value = `${last.target} comes into view.`;
  }

  private moveCursor(to: (from: Point) => Point): void {
    const { session } = this;
    session.skip();
    const { setup, match } = session.game;
    const home = session.turn.peek()?.figure ?? match.figures[0];
    // Enter must now reach the board, and not whichever button was used last.
    dropFocus();
    const at = to(session.aim.peek() ?? setup.board.pointOf(home.at));
    session.aim.value = at;
    session.table.peek()?.camera.reveal([at]);
  }

  private nudge([dx, dy]: Point, cells: number): void {
    const held = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
    const { board } = this.session.game.setup;
    this.moveCursor(([x, y]) => [held(x + dx * cells, board.width), held(y + dy * cells, board.height)]);
  }

  private tour(): void {
    const { game, turn } = this.session;
    const { board } = game.setup;
    this.moveCursor((from) => {
      const places = turn.value ? landmarksOf(turn.value) : [];
      return places.length > 0
        ? board.pointOf(places[(places.indexOf(board.cellAt(from)) + 1) % places.length])
        : from;
    });
  }
}
