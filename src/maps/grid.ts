import { type Cell, LEGEND, type Point, ROCK } from '../board/layout.ts';

/** A map's rows while they are being drawn. Everything outside is rock. */
export class Grid {
  readonly cells: string[];

  constructor(
    readonly width: number,
    readonly height: number,
    fill = '#',
  ) {
    this.cells = new Array<string>(width * height).fill(fill);
  }

  static of(rows: readonly string[]): Grid {
    const grid = new Grid(Math.max(1, ...rows.map((row) => row.length)), rows.length);
    for (const [y, row] of rows.entries()) for (let x = 0; x < row.length; x++) grid.set(x, y, row[x]);
    return grid;
  }

  holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  get(x: number, y: number): string {
    return this.holds(x, y) ? this.cells[y * this.width + x] : '#';
  }

  set(x: number, y: number, symbol: string): void {
    if (this.holds(x, y)) this.cells[y * this.width + x] = symbol;
  }

  isRock(x: number, y: number): boolean {
    return LEGEND[this.get(x, y)].terrain === ROCK;
  }

  /** How many of the four straight neighbours are rock. */
  rockBeside(x: number, y: number): number {
    return +this.isRock(x - 1, y) + +this.isRock(x + 1, y) + +this.isRock(x, y - 1) + +this.isRock(x, y + 1);
  }

  pointOf(cell: Cell): Point {
    return [cell % this.width, Math.floor(cell / this.width)];
  }

  /** In reading order. */
  pointsWith(symbol: string): Point[] {
    const points: Point[] = [];
    for (let cell = 0; cell < this.cells.length; cell++) {
      if (this.cells[cell] === symbol) points.push(this.pointOf(cell));
    }
    return points;
  }

  /** As `map.rows` has them. */
  toRows(): string {
    let rows = '';
    for (let y = 0; y < this.height; y++) {
      rows += `${this.cells.slice(y * this.width, (y + 1) * this.width).join('')}\n`;
    }
    return rows;
  }
}
