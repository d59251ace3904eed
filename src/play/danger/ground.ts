import { blankChart, Chart } from '../../board/chart.ts';
import { type Cell, type DoorFrame, type DoorStates, DX, DY, opposite } from '../../board/layout.ts';
import { type Survey, surveyOf } from '../../board/ruler.ts';
import { Walking } from '../../board/search.ts';
import { doorsCost, type Hands, type Mover, openingCost } from '../../board/step-cost.ts';
import { UNKNOWN } from '../../knowledge/view.ts';
import { type Outlook, ViewedGround } from '../reach.ts';

/** What a cell that the side has not seen costs an enemy on top, in half points, since unseen ways are seldom straight. */
const WINDING = 2;

/** How an enemy gets through doors and crawlways. */
export interface Build {
  readonly hands: Hands;
  readonly small: boolean;
}

/** The ground as a wary side takes it to be for its enemies: open floor wherever it has not looked. */
export class FearedGround extends ViewedGround {
  private readonly known: Chart;
  private readonly doors: DoorStates;
  private readonly guessed: Int16Array;

  constructor(readonly outlook: Outlook) {
    super(outlook);
    const { ground, doors } = outlook.view;
    this.known = new Chart(blankChart(ground.length), this.board);
    this.known.add([...ground.keys()].filter((cell) => ground[cell] !== UNKNOWN));
    this.doors = doors.map((state) => state ?? 'shut');
    this.guessed = new Int16Array(ground.length).fill(-1);
  }

  override links(cell: Cell): number {
    if (this.known.has(cell)) return super.links(cell);
    if (this.guessed[cell] < 0) this.guessed[cell] = this.guessLinks(cell) & this.pricing.directions;
    return this.guessed[cell];
  }

  override doorsOn(from: Cell, direction: number): readonly DoorFrame[] {
    const shows = this.known.has(from) || this.known.has(from + this.offsets[direction]);
    return shows ? super.doorsOn(from, direction) : [];
  }

  /** The same, once she has opened some doors. */
  withOpen(ids: readonly number[]): FearedGround {
    if (ids.length === 0) return this;
    const { view } = this.outlook;
    const doors = view.doors.map((state, id) => (ids.includes(id) ? 'open' : state));
    return new FearedGround({ ...this.outlook, view: { ...view, doors } });
  }

  /** Whether the side knows of a line between two cells. One through the unknown would tell what lies there. */
  hasLine(from: Cell, to: Cell): boolean {
    const { board } = this;
    return (
      board.within(from, to, board.sightFeet) &&
      this.known.covers(from, to) &&
      !board.screens(from, to) &&
      board.lines.join(from, to, this.doors)
    );
  }

  /** `limit` is in half points. */
  surveyFrom(cell: Cell, build: Build, limit: number): Survey {
    return surveyOf(this.board, new Walking(this, this.moverFor(build)), cell, limit);
  }

  /** In half points, to come within one open step of a cell, which is where a catch is made from. */
  halvesToSeize({ halves }: Survey, build: Build, cell: Cell): number {
    const mover = this.moverFor(build);
    const links = this.links(cell);
    let least = halves[cell];
    for (let direction = 0; direction < 8; direction++) {
      const beside = cell + this.offsets[direction];
      if ((links & (1 << direction)) !== 0 && halves[beside] < least)
        least = Math.min(least, halves[beside] + doorsCost(this, mover, beside, opposite(direction)));
    }
    return least;
  }

  private moverFor({ hands, small }: Build): Mover {
    const { doors } = this.outlook.view;
    return {
      doorCost: (door) => openingCost(door, doors[door.id], hands, small),
      entryCost: (cell) => (this.known.has(cell) ? 0 : WINDING),
    };
  }

  /** Seeing a cell shows the ways out of it, so known ground is entered only by those. */
  private guessLinks(cell: Cell): number {
    const { xs, ys, width, height } = this.board;
    let links = 0;
    for (let direction = 0; direction < 8; direction++) {
      const [x, y] = [xs[cell] + DX[direction], ys[cell] + DY[direction]];
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const to = cell + this.offsets[direction];
      if (!this.known.has(to) || (super.links(to) & (1 << opposite(direction))) !== 0)
        links |= 1 << direction;
    }
    return links;
  }
}
