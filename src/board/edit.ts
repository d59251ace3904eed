import type { Grid } from './grid.ts';
import type { Door, Segment } from './layout.ts';

/** The cells from `left` to `right` and from `top` to `bottom`. Outside them, an edited map is as it was. */
export class Edit {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;

  /** Whether it reaches into the box with these two opposite corners. */
  meets(x1: number, y1: number, x2: number, y2: number): boolean {
    return (
      Math.max(x1, x2) >= this.left &&
      Math.min(x1, x2) <= this.right &&
      Math.max(y1, y2) >= this.top &&
      Math.min(y1, y2) <= this.bottom
    );
  }

  /** Whether the line between the centres of two cells touches it. */
  crosses(x1: number, y1: number, x2: number, y2: number): boolean {
    if (!this.meets(x1, y1, x2, y2)) return false;
    const { left, top, right, bottom } = this;
    const dx = x2 - x1;
    const dy = y2 - y1;
    const offLine = dx * (top + bottom - 2 * y1) - dy * (left + right - 2 * x1);
    return Math.abs(offLine) <= Math.abs(dx) * (bottom - top + 1) + Math.abs(dy) * (right - left + 1);
  }

  /** A wall on a grid line touches the cells on both sides of it. */
  takeIn(x: number, y: number): void {
    this.left = Math.min(this.left, Math.floor(x - 0.01));
    this.top = Math.min(this.top, Math.floor(y - 0.01));
    this.right = Math.max(this.right, Math.floor(x + 0.01));
    this.bottom = Math.max(this.bottom, Math.floor(y + 0.01));
  }
}

function sameLine(a: Segment | null, b: Segment | null): boolean {
  return a && b ? a.every((value, i) => value === b[i]) : a === b;
}

/** What is drawn on a board. */
interface Drawing extends Grid {
  readonly terrain: Uint8Array;
  readonly surface: Uint8Array;
  readonly walls: readonly Segment[];
  readonly doors: readonly Door[];
}

/** Where two boards differ to sight and sound, or null if they differ in their measures or in where their doors hang. */
export function editBetween(old: Drawing, board: Drawing): Edit | null {
  const alike =
    (['width', 'height', 'cellFeet', 'sightFeet'] as const).every((key) => old[key] === board[key]) &&
    old.doors.length === board.doors.length &&
    old.doors.every(({ kind, cell, line }, id) => {
      const door = board.doors[id];
      return kind === door.kind && cell === door.cell && sameLine(line, door.line);
    });
  if (!alike) return null;
  const edit = new Edit();
  for (let cell = 0; cell < board.size; cell++)
    if (old.terrain[cell] !== board.terrain[cell] || old.surface[cell] !== board.surface[cell])
      edit.takeIn(board.xs[cell] + 0.5, board.ys[cell] + 0.5);
  const [was, now] = [old.walls, board.walls];
  const shorter = Math.min(was.length, now.length);
  let head = 0;
  while (head < shorter && sameLine(was[head], now[head])) head++;
  let tail = 0;
  while (head + tail < shorter && sameLine(was[was.length - 1 - tail], now[now.length - 1 - tail])) tail++;
  for (const walls of [was, now]) {
    for (const [x1, y1, x2, y2] of walls.slice(head, walls.length - tail)) {
      edit.takeIn(x1, y1);
      edit.takeIn(x2, y2);
    }
  }
  return edit;
}
