import type { Cell } from '../../src/board/layout.ts';
import { pathIn, type Survey, surveyOf } from '../../src/board/ruler.ts';
import { Walking } from '../../src/board/search.ts';
import { IMPASSABLE, openingCost } from '../../src/board/step-cost.ts';
import { Refused } from '../../src/encounter/encounter.ts';
import { UNKNOWN } from '../../src/knowledge/view.ts';
import { FearedGround } from '../../src/play/danger/ground.ts';
import type { Deed } from '../../src/play/deeds.ts';
import { chooseGait, doDeed, endMoves, goTo, goTogether } from '../../src/play/moving.ts';
import { type Turn, turnOf } from '../../src/play/turn.ts';
import type { Match } from '../../src/record/match.ts';
import type { Gait } from '../../src/rules/terms.ts';

/** How much farther, in half points, a pupil would go than through a cell that it shuns. */
const DETOUR = 60;
/** What a cell that it has not seen costs on top, since it may well be rock. */
const DOUBT = 2;
/** With more danger than this where the sure rate ends, a pupil with no gait of its own rolls. */
const NERVE = 0.25;

export interface Manner {
  /** With none, it walks while that looks safe and rolls when it does not. */
  readonly gait?: Gait;
  readonly shuns?: (cell: Cell) => boolean;
}

/** A scripted player who has what the screen shows, and the screen's controls. The match is out of a lesson's reach. */
export class Pupil {
  readonly #match: Match;
  #turn: Turn | null = null;
  #chosen = -1;
  #together = true;
  /** Told of the turn from which each play is made. */
  onPlay: ((turn: Turn) => void) | null = null;

  constructor(match: Match) {
    this.#match = match;
  }

  get turn(): Turn {
    this.#turn ??= turnOf(this.#match, this.#chosen, this.#together);
    if (!this.#turn) throw new Error('The game is over.');
    return this.#turn;
  }

  /** The flags show from the start. */
  get flags(): readonly Cell[] {
    return this.#match.setup.board.exits;
  }

  knows(cell: Cell): boolean {
    return this.turn.outlook.view.ground[cell] !== UNKNOWN;
  }

  /** Picks one figure out, or with none moves the party as one. */
  choose(id: number | null): void {
    if (this.#chosen === (id ?? -1) && this.#together === (id === null)) return;
    [this.#chosen, this.#together, this.#turn] = [id ?? -1, id === null, null];
  }

  end(): void {
    this.#play((ids) => endMoves(this.#match, ids));
  }

  offered(label: string): Deed | undefined {
    return this.turn.deeds.find((deed) => deed.label.startsWith(label) && deed.refusal === null);
  }

  /** False if the bar does not offer it now. */
  act(label: string, cell?: Cell): boolean {
    const deed = this.offered(label);
    if (!deed) return false;
    const order = cell === undefined ? deed.order : { ...deed.order, cell };
    return this.#play(() => doDeed(this.#match, deed.figure, order));
  }

  /** The ways from the figure, if all that it has not seen is open floor. */
  guessWays(shuns: Manner['shuns'] = () => false): Survey {
    const { outlook, reach, figure } = this.turn;
    const { board, view } = outlook;
    const { hands, small, care, at } = reach.traveller;
    const enemies = view.figures.filter(({ side, fate }) => side !== figure.side && !fate);
    const held = new Set(enemies.map((enemy) => board.cellAt(enemy.at)));
    const walking = new Walking(new FearedGround(outlook), {
      doorCost: (door) => openingCost(door, view.doors[door.id], hands, small),
      entryCost: (cell) =>
        held.has(cell)
          ? IMPASSABLE
          : (care.get(cell) ?? 0) + (this.knows(cell) ? 0 : DOUBT) + (shuns(cell) ? DETOUR : 0),
    });
    return surveyOf(board, walking, at);
  }

  /** Makes one play towards the nearest of some cells, or ends the move if it cannot. */
  headFor(goals: readonly Cell[], { gait, shuns }: Manner = {}): void {
    const ways = this.guessWays(shuns);
    const [goal] = goals.toSorted((a, b) => ways.halves[a] - ways.halves[b]);
    const plan = goal === undefined ? [] : pathIn(ways, goal);
    const { reach, danger, pointsLeft, outlook } = this.turn;
    const { sure, rolls } = reach.traveller;
    if (plan.length > 0 && pointsLeft === null) {
      const rash = rolls !== null && plan.length > sure && danger.caught[plan[sure - 1]] > NERVE;
      const chosen = gait === 'rolled' && rolls === null ? 'steady' : (gait ?? (rash ? 'rolled' : 'steady'));
      if (!this.#play((ids) => chooseGait(this.#match, ids, chosen))) this.end();
      return;
    }
    const dark = plan.findIndex((cell) => !this.knows(cell));
    const stop = (dark < 0 ? plan : plan.slice(0, dark + 1)).findLast(
      (cell) =>
        reach.canEndOn(cell) && reach.wayTo(cell).path.every((each) => plan.includes(each) || !shuns?.(each)),
    );
    const point = stop === undefined ? null : outlook.board.pointOf(stop);
    const before = this.#places();
    if (point)
      this.#play((ids) =>
        ids.length > 1 ? goTogether(this.#match, ids, point) : goTo(this.#match, ids[0], point),
      );
    if (this.#places() === before) this.end();
  }

  #places(): string {
    return `${this.#match.half} ${this.#match.movers.map(({ at }) => at)}`;
  }

  #play(work: (ids: number[]) => void): boolean {
    const { turn } = this;
    this.onPlay?.(turn);
    this.#turn = null;
    try {
      work((this.#together ? turn.movers : [turn.figure]).map(({ id }) => id));
    } catch (cause) {
      if (cause instanceof Refused) return false;
      throw cause;
    }
    this.#match.answer();
    return true;
  }
}
