import { type Cell, CROWD, NOWHERE } from '../../board/layout.ts';
import type { Figure } from '../../encounter/figure.ts';
import { UNKNOWN } from '../../knowledge/view.ts';
import type { Match } from '../../record/match.ts';
import { bestRoll } from '../../rules/movement.ts';
import { type Gait, sideOf } from '../../rules/terms.ts';
import type { Outlook, Reach } from '../reach.ts';
import { inThisHalf } from './clues.ts';

/** The chance that a move makes a faint noise, unless it makes a loud one. */
export type Din = number | 'loud';

/** The one in danger, as she knows herself: how she would get to each cell, and what that would give away. */
export class Prey {
  readonly at: Cell;
  /** Her own light shows her, wherever she goes. */
  readonly lit: boolean;
  /** How many moves the enemy has before her next. */
  readonly movesAgainst: number;
  /** As far as this move could go. */
  readonly cells: Cell[] = [];
  /** Where she has been in this move, the latest last. */
  private readonly walked: Cell[];

  constructor(
    match: Match,
    readonly figure: Figure,
    private readonly outlook: Outlook,
    private readonly gait: Gait | null,
    readonly reach: Reach,
  ) {
    const { sure, rolls } = reach.traveller;
    const farthest = Math.max(sure, bestRoll(rolls ?? 0));
    const steps = inThisHalf(match.encounter.events(sideOf(figure))).flatMap((event) =>
      event.type === 'move' && event.figure === figure.name ? event.path : [],
    );
    this.at = figure.at;
    this.movesAgainst = 1 + figure.conditions.held;
    this.lit = figure.lightFeet > 0 && figure.light !== 'doused';
    for (let cell = 0; cell < outlook.board.size; cell++)
      if (cell === this.at || (reach.halves[cell] < Infinity && reach.totalAt(cell) <= farthest))
        this.cells.push(cell);
    this.walked = steps.map((point) => outlook.board.cellAt(point));
  }

  /** Whether one with such a rate, heard at a cell, is near enough to matter. */
  couldMeet(heardAt: Cell, rate: number): boolean {
    return this.cells.some((cell) => this.outlook.board.span(cell, heardAt) <= (bestRoll(rate) + 2) ** 2);
  }

  isHiddenAt(cell: Cell): boolean {
    return cell === this.at && this.figure.feelsHidden;
  }

  /** Until she has a gait she is taken to walk, or to roll for a cell that takes the dice. */
  gaitTo(cell: Cell): Gait {
    return this.gait ?? (this.reach.totalAt(cell) > this.reach.traveller.sure ? 'rolled' : 'steady');
  }

  noiseAt(cell: Cell): Din {
    const { move, profile } = this.figure;
    const { board, view } = this.outlook;
    if (this.movesAgainst > 1) return 'loud';
    if (cell === this.at && !move.stepped) return 0;
    const gait = this.gaitTo(cell);
    const creeps = gait === 'creep' || gait === 'sneak';
    if (!creeps && (gait === 'rolled' || profile.clanks)) return 'loud';
    if (board.surface[cell] === CROWD && view.ground[cell] !== UNKNOWN) return 0;
    return creeps && !profile.clanks ? 1 - profile.sneak / 6 : 1;
  }

  /** How many steps before a cell her way to it is last watched. */
  stepsUnseen(cell: Cell, isWatched: (cell: Cell) => boolean): number {
    const { cameFrom } = this.reach;
    let steps = 0;
    for (let back = cell; back !== NOWHERE; back = cameFrom[back], steps++)
      if (!this.isHiddenAt(back) && isWatched(back)) return steps;
    const last = this.walked.findLastIndex(isWatched);
    return last < 0 ? Infinity : steps + this.walked.length - 2 - last;
  }
}
