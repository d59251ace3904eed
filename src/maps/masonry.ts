import { centreOf, eachCellUnder, touches, UNIT } from '../board/geometry.ts';
import type { Cell, Point, Segment } from '../board/layout.ts';

/** A wall segment or a door, in the board's whole units. A wall that was cut away has no line. */
export interface Piece {
  line: Segment | null;
  readonly door: boolean;
}

/** The point so far along a segment, where 0 is its start and 1 its end. */
export function pointAlong([x1, y1, x2, y2]: Segment, share: number): Point {
  return [Math.round(x1 + (x2 - x1) * share), Math.round(y1 + (y2 - y1) * share)];
}

export function partOf(line: Segment, from: number, to: number): Segment {
  return [...pointAlong(line, from), ...pointAlong(line, to)];
}

export function hasLength([x1, y1, x2, y2]: Segment): boolean {
  return x1 !== x2 || y1 !== y2;
}

/** The shares of a segment between which it lies in a box from the origin, or null if it misses the box. */
export function sharesInBox([x1, y1, x2, y2]: Segment, width: number, height: number): Point | null {
  let [from, to] = [0, 1];
  for (const [start, run, side] of [
    [x1, x2 - x1, width],
    [y1, y2 - y1, height],
  ]) {
    if (run === 0) {
      if (start < 0 || start > side) return null;
      continue;
    }
    from = Math.max(from, Math.min(-start / run, (side - start) / run));
    to = Math.min(to, Math.max(-start / run, (side - start) / run));
  }
  return from <= to ? [from, to] : null;
}

/** No real map heaps more doors, lights or crossing walls on one cell, and fitting them would take minutes. */
export const MOST_IN_A_CELL = 100;

/** Half the width of the gap that is cut for a step. */
export const CLEARANCE = UNIT / 20;

/** A map's free walls and doors while they are being fitted to the grid. */
export class Masonry {
  readonly pieces: Piece[] = [];
  private readonly byCell = new Map<Cell, Piece[]>();

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  add(line: Segment, door = false): Piece {
    const piece = { line, door };
    this.pieces.push(piece);
    this.move(piece, line);
    return piece;
  }

  /** The piece stays listed under its old cells too, which costs a wasted test and no more. */
  move(piece: Piece, line: Segment): void {
    piece.line = line;
    eachCellUnder(line, this.width, this.height, (cell) => {
      const pieces = this.byCell.get(cell);
      if (!pieces) this.byCell.set(cell, [piece]);
      else if (pieces.at(-1) !== piece) pieces.push(piece);
    });
  }

  /** The pieces in the cells under a line. */
  near(line: Segment): Set<Piece> {
    const found = new Set<Piece>();
    eachCellUnder(line, this.width, this.height, (cell) => {
      for (const piece of this.byCell.get(cell) ?? []) found.add(piece);
    });
    return found;
  }

  /** The pieces in the cells within reach of a point, perhaps twice over, but for cells with more than `most`. */
  within([x, y]: Point, reach: number, most: number): Piece[] {
    const spread = (at: number, side: number): Set<number> =>
      new Set([at - reach, at + reach].map((end) => Math.max(0, Math.min(side - 1, Math.floor(end / UNIT)))));
    return [...spread(y, this.height)]
      .flatMap((j) => [...spread(x, this.width)].map((i) => this.byCell.get(j * this.width + i) ?? []))
      .filter((pieces) => pieces.length <= most)
      .flat();
  }

  touching(line: Segment): Piece[] {
    return [...this.near(line)].filter((piece) => piece.line && touches(piece.line, ...line));
  }

  /** Whether a line touches none of the pieces that count. */
  isClear(line: Segment, counts: (line: Segment, door: boolean) => boolean = () => true): boolean {
    const [ax, ay, bx, by] = line;
    const stops = (piece: Piece): boolean =>
      piece.line !== null && touches(piece.line, ax, ay, bx, by) && counts(piece.line, piece.door);
    let clear = true;
    eachCellUnder(line, this.width, this.height, (cell) => {
      clear &&= !this.byCell.get(cell)?.some(stops);
    });
    return clear;
  }

  /** The cells under a line, and their neighbours. */
  around(line: Segment): Set<Cell> {
    const cells = new Set<Cell>();
    eachCellUnder(line, this.width, this.height, (cell) => {
      const [x, y] = [cell % this.width, Math.floor(cell / this.width)];
      for (let j = Math.max(0, y - 1); j <= Math.min(this.height - 1, y + 1); j++) {
        for (let i = Math.max(0, x - 1); i <= Math.min(this.width - 1, x + 1); i++)
          cells.add(j * this.width + i);
      }
    });
    return cells;
  }

  /** The cells that hold any piece. */
  cells(): Iterable<Cell> {
    return this.byCell.keys();
  }

  centre(cell: Cell): Point {
    return [centreOf(cell % this.width), centreOf(Math.floor(cell / this.width))];
  }

  /**
   * Cuts a narrow gap along a step. Each edge of the gap is walled from its first cut
   * end to its last, so nothing leaks into the thickness of a wall. `jambs` are further points to wall up to.
   */
  cutGap(step: Segment, jambs: readonly Point[] = []): void {
    const [ax, ay, bx, by] = step;
    const length = Math.sqrt((bx - ax) ** 2 + (by - ay) ** 2);
    const [ux, uy] = [(bx - ax) / length, (by - ay) / length];
    const inGap = (x: number, y: number): Point => [
      (x - ax) * ux + (y - ay) * uy,
      (y - ay) * ux - (x - ax) * uy + CLEARANCE,
    ];
    const ends = [...jambs];
    for (const piece of this.near(step)) {
      const { line } = piece;
      if (!line || piece.door) continue;
      const shares = sharesInBox(
        [...inGap(line[0], line[1]), ...inGap(line[2], line[3])],
        length,
        2 * CLEARANCE,
      );
      if (!shares) continue;
      piece.line = null;
      for (const [cut, end] of [shares[0], shares[1]].map((share, i) => [share, i])) {
        if (!hasLength(partOf(line, cut, end))) continue;
        this.add(end === 0 ? partOf(line, 0, cut) : partOf(line, cut, 1));
        ends.push(pointAlong(line, cut));
      }
    }
    for (const edge of [0, 2 * CLEARANCE]) {
      const onEdge = ends
        .filter((end) => Math.abs(inGap(...end)[1] - edge) < 3)
        .sort((a, b) => inGap(...a)[0] - inGap(...b)[0]);
      if (onEdge.length < 2) continue;
      const lining: Segment = [...onEdge[0], ...onEdge[onEdge.length - 1]];
      if (hasLength(lining)) this.add(lining);
    }
  }

  /** The walls in cells, with each run of segments joined into one polyline. */
  polylines(): number[][] {
    const polylines: number[][] = [];
    for (const { line, door } of this.pieces) {
      if (!line || door) continue;
      const [x1, y1, x2, y2] = line.map((value) => value / UNIT);
      const last = polylines.at(-1);
      if (last?.at(-2) === x1 && last.at(-1) === y1) last.push(x2, y2);
      else polylines.push([x1, y1, x2, y2]);
    }
    return polylines;
  }
}
