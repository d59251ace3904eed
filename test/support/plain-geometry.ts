/** The rules of geometry written as plainly as they are stated, to test the fast ones against. */

const side = ([ax, ay], [bx, by], [px, py]) => Math.sign((bx - ax) * (py - ay) - (by - ay) * (px - ax));
const between = (a, b, p) =>
  side(a, b, p) === 0 && [0, 1].every((i) => p[i] >= Math.min(a[i], b[i]) && p[i] <= Math.max(a[i], b[i]));

function meets(a, b, [x1, y1, x2, y2]) {
  const [c, d] = [
    [x1, y1],
    [x2, y2],
  ];
  const crosses = side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
  return crosses || between(a, b, c) || between(a, b, d) || between(c, d, a) || between(c, d, b);
}

function meetsCell(a, b, [x, y]) {
  const inside = ([px, py]) => px >= x && px <= x + 1 && py >= y && py <= y + 1;
  const edges = [
    [x, y, x + 1, y],
    [x, y, x, y + 1],
    [x + 1, y, x + 1, y + 1],
    [x, y + 1, x + 1, y + 1],
  ];
  return inside(a) || inside(b) || edges.some((edge) => meets(a, b, edge));
}

export class PlainBoard {
  constructor(board) {
    this.board = board;
    this.cells = board.layout.rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, at: [x, y] })));
  }

  mark([x, y]) {
    return this.board.layout.rows[y]?.[x] ?? '#';
  }

  /** What the segment between two centres touches: the marks of cells, any wall, and doors. */
  touched(from, to) {
    const [a, b] = [from, to].map(([x, y]) => [x + 0.5, y + 0.5]);
    const near = ({ at }) =>
      [0, 1].every((i) => at[i] >= Math.min(from[i], to[i]) && at[i] <= Math.max(from[i], to[i]));
    return {
      marks: this.cells.filter((cell) => near(cell) && meetsCell(a, b, cell.at)).map((cell) => cell.mark),
      wall: this.board.walls.some((wall) => meets(a, b, wall)),
      doors: this.board.doors.filter((door) =>
        door.line ? meets(a, b, door.line) : meetsCell(a, b, this.board.pointOf(door.cell)),
      ),
    };
  }

  line(from, to, states) {
    const { marks, wall, doors } = this.touched(from, to);
    return (
      !wall &&
      !marks.includes('#') &&
      doors.every((door) => door.kind !== 'door' || states[door.id] === 'open')
    );
  }

  /** A step's price in half points and the doors that it needs open, or null if there is no such step. */
  step(from, to, diagonals) {
    const [dx, dy] = [Math.abs(from[0] - to[0]), Math.abs(from[1] - to[1])];
    if (Math.max(dx, dy) !== 1 || this.mark(to) === '#' || (dx + dy === 2 && diagonals === 'none'))
      return null;
    const { marks, wall, doors } = this.touched(from, to);
    if (
      wall ||
      marks.includes('#') ||
      marks.includes('~') ||
      doors.some(({ kind }) => ['window', 'slit', 'low-wall'].includes(kind))
    )
      return null;
    const standingIn = this.touched(from, from).doors;
    return {
      halves:
        (dx + dy === 2 && diagonals === 'alternating' ? 3 : 2) * (',;&'.includes(this.mark(to)) ? 2 : 1),
      doors: doors.filter((door) => !standingIn.includes(door) && door.kind !== 'curtain'),
    };
  }

  /** Relaxes every edge until nothing improves. `price` gives an edge's cost, or null. */
  distances(origin, price) {
    const { board } = this;
    const around = [-1, 0, 1]
      .flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]))
      .filter(([dx, dy]) => dx || dy);
    const edges = this.cells.flatMap(({ at }) =>
      around.flatMap(([dx, dy]) => {
        const to = [at[0] + dx, at[1] + dy];
        const cost = this.mark(at) === '#' || this.mark(to) === '#' ? null : price(at, to);
        return cost === null ? [] : [[board.cellAt(at), board.cellAt(to), cost]];
      }),
    );
    const best = new Array(board.size).fill(Infinity);
    best[origin] = 0;
    for (let improved = true; improved; ) {
      improved = false;
      for (const [from, to, cost] of edges) {
        if (best[from] + cost >= best[to]) continue;
        best[to] = best[from] + cost;
        improved = true;
      }
    }
    return best;
  }
}
