import { BARRIERS, swings } from '../board/barriers.ts';
import type { Door, DoorState, Point } from '../board/layout.ts';
import { copyState, Refused, type State } from '../encounter/encounter.ts';
import type { Moment } from '../record/footage.ts';
import type { Match } from '../record/match.ts';
import type { Step, TableRuling, Throw } from '../record/steps.ts';
import type { Terms } from '../record/terms.ts';
import type { Side } from '../rules/terms.ts';
import type { Setup } from '../scenario/setup.ts';
import { Game } from './game.ts';
import { nearestDoor } from './nearest-door.ts';
import { nameOf } from './typed-faces.ts';

/** How many of the last moves can be gone back to, and have their dice changed. */
const MOVES_KEPT = 60;

/** A roll that led up to the branch. */
export interface Roll {
  readonly thrown: Throw;
  readonly round: number;
  /** How many steps the game had, once it was rolled. */
  readonly steps: number;
}

interface Edit {
  readonly words: string;
  readonly before: Game;
  readonly asItWas: State;
}

function nextMove(match: Match): void {
  match.leaveToMind(match.encounter.next());
}

/** A run of the minds, taken up as a game at one moment so that it can be changed. A change that is refused changes nothing. */
export class Branch {
  game: Game;
  /** The first run, at the place where the branch leaves it. */
  asItWas: State;
  private edits: Edit[] = [];
  /** The first step whose dice can be changed. The moves before those that are kept make one step. */
  private readonly firstKept: number;

  /** It stands at the end of the move that `soFar` ends in. */
  constructor(terms: Terms, setup: Setup, soFar: readonly Moment[]) {
    const game = Game.begin(terms, setup);
    const toldBy = (moments: readonly Moment[]): number =>
      moments.reduce((sum, { events }) => sum + events.referee.length, 0);
    const [early, all] = [toldBy(soFar.slice(0, -MOVES_KEPT)), toldBy(soFar)];
    const isShortOf = (told: number): boolean =>
      !game.encounter.over && game.encounter.events('referee').length < told;
    game.play((match) => {
      while (isShortOf(early)) nextMove(match);
    });
    this.firstKept = game.steps.length > 1 ? game.steps.length : 0;
    while (isShortOf(all)) game.play(nextMove);
    this.game = game;
    this.asItWas = copyState(game.encounter.state);
  }

  get changes(): string[] {
    return this.edits.map(({ words }) => words);
  }

  get hasEarlier(): boolean {
    return this.edits.length === 0 && this.game.steps.length > this.firstKept + 1;
  }

  /** The latest first. Those from before a change are left out, as they would undo it. */
  get rolls(): Roll[] {
    const { steps } = this.game;
    const first = this.edits.length > 0 ? steps.length - 1 : this.firstKept;
    const rollsOf = ({ throws, moments }: Step, i: number): Roll[] =>
      throws.map((thrown) => ({ thrown, round: moments[0]?.referee[0]?.round ?? 0, steps: first + i + 1 }));
    return steps.slice(first).flatMap(rollsOf).reverse();
  }

  get doors(): Door[] {
    return this.game.setup.board.doors.filter(swings);
  }

  /** In board coordinates, in which a cell's corner is whole. */
  doorNear(x: number, y: number): Door | undefined {
    return nearestDoor(this.game.setup.board, this.doors, [x, y], 1);
  }

  goEarlier(): void {
    if (!this.hasEarlier) return;
    this.game = this.game.copy(this.game.steps.length - 1);
    this.asItWas = copyState(this.game.encounter.state);
  }

  put(figure: number, at: Point): void {
    const { board, figures } = this.game.encounter.world;
    const cell = board.cellAt(at);
    if (cell < 0) throw new Refused('That is off the map.');
    this.rule(`${figures[figure].name} stands at ${at.join(', ')}.`, { type: 'put', figure, cell });
  }

  setDoor({ id, kind, cell }: Door, state: DoorState): void {
    const where = this.game.setup.board.pointOf(cell).join(', ');
    this.rule(`The ${BARRIERS[kind].name} at ${where} is ${state}.`, { type: 'door', door: id, state });
  }

  /** Goes back to the move that made the roll, since what came after rested on it, and plays that move again. */
  reroll({ thrown, steps }: Roll, faces: readonly number[]): void {
    const game = this.game.copy(steps);
    const asItWas = this.edits.length === 0 ? copyState(game.encounter.state) : this.asItWas;
    game.retype(thrown, faces);
    this.edit(`${nameOf(thrown)} is ${faces.join(' ')}, not ${thrown.faces.join(' ')}.`, game);
    this.asItWas = asItWas;
  }

  takeBack(): void {
    const last = this.edits.pop();
    if (!last) return;
    this.game = last.before;
    this.asItWas = last.asItWas;
  }

  /** The minds play it to its end, and each figure goes on with the dice that it would have had. */
  playedOut(): Game {
    const game = this.game.copy();
    game.play((match) => {
      while (!match.encounter.over) nextMove(match);
    });
    return game;
  }

  /** A solo game from here, with the player to move. */
  takenOverBy(seat: Side): Game {
    const game = Game.open({ ...this.game.save(), seat });
    game.play((match) => match.answer());
    return game;
  }

  private rule(words: string, ruling: TableRuling): void {
    const game = this.game.copy();
    game.play((match) => match.rule(ruling));
    this.edit(words, game);
  }

  private edit(words: string, game: Game): void {
    this.edits.push({ words, before: this.game, asItWas: this.asItWas });
    this.game = game;
  }
}
