import type { Cell } from '../../board/layout.ts';
import type { Survey } from '../../board/ruler.ts';
import { LIT } from '../../knowledge/view.ts';
import { bestRoll, chanceToCover, creepPoints, halvesIn, pointsFor } from '../../rules/movement.ts';
import type { Clue } from './clues.ts';
import type { FearedGround } from './ground.ts';
import type { Din, Prey } from './prey.ts';

/** These chances were fitted to scripted games, and `npm run bench:play -- calibration` checks them on others. */
const CHANCE = {
  /** That a guard who is not known to be a sentry gets the first move and comes, and that an unready one does. */
  guard: 0.65,
  unready: 0.4,
  /** That one who saw her go finds her just out of sight, and what each further step leaves of that. */
  onTheTrail: 0.9,
  perStep: 0.8,
  /** That a noise leads a listener to her. */
  byEar: 0.8,
  /** That it comes her way with no news: on a warm trail or a scent, casting about, on a round, or from a post. */
  following: 0.6,
  castingAbout: 0.25,
  patrolling: 0.25,
  straying: 0.08,
};
/** What is left of the danger to one who stays hidden. */
export const HIDDEN = 0.25;
/** One who must turn a corner to see her may waste so many points. */
const ASTRAY = 2;

function either(...chances: number[]): number {
  return 1 - chances.reduce((neither, chance) => neither * (1 - chance), 1);
}

/** One enemy, supposed to stand on one cell. */
export class Threat {
  private readonly watched: (boolean | undefined)[] = [];
  /** In cells: it catches nobody who is farther off. */
  private readonly range: number;
  private ways: Survey | undefined;

  /** `moves` is how many it has before her next. */
  constructor(
    private readonly ground: FearedGround,
    private readonly clue: Clue,
    private readonly from: Cell,
    private readonly prey: Prey,
    private readonly moves = prey.movesAgainst,
  ) {
    this.range = moves * (clue.plods ? clue.rate : bestRoll(clue.rate)) + 1;
  }

  readonly watches = (cell: Cell): boolean => {
    this.watched[cell] ??= this.wouldSee(cell);
    return this.watched[cell];
  };

  /** The chance that it catches her on a cell. `cried` is the chance that another calls it there. */
  chanceAt(cell: Cell, cried: number, noise: Din): number {
    const { ground, clue, from, prey } = this;
    const { xs, ys } = ground.outlook.board;
    if (Math.max(Math.abs(xs[cell] - xs[from]), Math.abs(ys[cell] - ys[from])) > this.range) return 0;
    const keen = this.keenness(cell, noise);
    if (keen === 0) return 0;
    this.ways ??= ground.surveyFrom(from, clue, halvesIn(this.range));
    const halves = ground.halvesToSeize(this.ways, clue, cell);
    if (halves === Infinity) return 0;
    const points = pointsFor(halves);
    const comes = keen * (prey.isHiddenAt(cell) ? HIDDEN : 1);
    if (this.watches(cell)) return comes * this.covers(clue.rate, points);
    const unseen = prey.stepsUnseen(cell, this.watches);
    const pace = clue.habits?.strolls && unseen > 1 ? creepPoints(clue.rate) : clue.rate;
    const astray = clue.blindsense > 0 || ground.hasLine(from, cell) ? 0 : ASTRAY;
    const arrives = (this.covers(pace, points) + this.covers(pace, points + astray)) / 2;
    const told = cried * this.covers(clue.rate, points);
    return comes * either(arrives * this.heed(unseen, noise), told);
  }

  wouldSee(cell: Cell): boolean {
    const { ground, clue, from, prey } = this;
    const { board, view } = ground.outlook;
    if (clue.temper === 'asleep') return false;
    if (clue.blindsense > 0 && board.within(from, cell, clue.blindsense)) return true;
    const shows =
      !board.dark || prey.lit || view.ground[cell] === LIT || board.within(from, cell, clue.seesInTheDark);
    return !clue.blind && shows && ground.hasLine(from, cell);
  }

  private covers(rate: number, points: number): number {
    const each = Math.ceil(points / this.moves);
    return this.clue.plods ? Number(each <= rate) : chanceToCover(rate, each);
  }

  /** The chance that it is fit to come for her. Only a loud noise wakes a sleeper, and only a beast is up at once. */
  private keenness(cell: Cell, noise: Din): number {
    const { temper, habits, hands, ears } = this.clue;
    const { board, rules } = this.ground.outlook;
    if (temper === 'hunting') return 1;
    if (temper === 'posted') return habits ? 1 : CHANCE.guard;
    if (temper === 'unready') return CHANCE.unready;
    const wakes = noise === 'loud' && hands === 'none' && board.within(this.from, cell, rules.closeFeet);
    return wakes ? (ears ?? 0) : 0;
  }

  /** The chance that it makes for a cell that it cannot see. */
  private heed(stepsUnseen: number, noise: Din): number {
    const { temper, ears, tracks, warm, habits } = this.clue;
    const heard = ears === null ? 0 : noise === 'loud' ? 1 : noise * ears;
    const trail = CHANCE.onTheTrail * CHANCE.perStep ** (stepsUnseen - 1);
    const hunting = tracks || warm ? CHANCE.following : CHANCE.castingAbout;
    const posted = habits?.patrols ? CHANCE.patrolling : CHANCE.straying;
    const blindly = temper === 'hunting' ? hunting : posted;
    return either(CHANCE.byEar * heard, Math.min(CHANCE.onTheTrail, trail), blindly);
  }
}
