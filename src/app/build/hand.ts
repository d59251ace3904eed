import { batch, effect, signal } from '@preact/signals';
import { type Point, samePoint } from '../../board/layout.ts';
import { openings } from '../scene.ts';
import { draft, NOTHING, selection } from './draft.ts';
import { GRASP } from './edits/walls.ts';
import { measured } from './tools/ruler.ts';
import { select } from './tools/select.ts';
import { cellOf, endsOf, type Stroke, slip, type Tool } from './tools/tool.ts';

/** The tool in hand. Pointer and keyboard both work it through `press`, `moveTo` and `release`. */
export const tool = signal<Tool>(select);
/** The stroke being made, or null. */
export const stroke = signal<Stroke | null>(null);
/** Where a tap began a wall, room or measure that the next tap ends. */
export const anchor = signal<Point | null>(null);
/** Where the pointer or the keyboard's cursor is over the board. */
export const hover = signal<Point | null>(null);
/** The keyboard's cell. It shows only while the keyboard is in use. */
export const cursor = signal<Point | null>(null);

export type Keys = Pick<Stroke, 'shift' | 'alt'>;
const NO_KEYS: Keys = { shift: false, alt: false };

export function take(next: Tool): void {
  batch(() => {
    tool.value = next;
    stroke.value = null;
    anchor.value = null;
    measured.value = null;
    slip('');
  });
}

effect(() => {
  openings.value;
  cursor.value = null;
  take(select);
});

export function press(point: Point, { shift, alt }: Keys = NO_KEYS): void {
  slip('');
  stroke.value = { points: [point], shift, alt };
}

export function moveTo(point: Point): void {
  const made = stroke.peek();
  batch(() => {
    hover.value = point;
    if (made) stroke.value = { ...made, points: [...made.points, point] };
  });
}

function isTap({ onCorners }: Tool, [from, to]: readonly Point[]): boolean {
  return onCorners
    ? Math.hypot(to[0] - from[0], to[1] - from[1]) < GRASP
    : samePoint(cellOf(from), cellOf(to));
}

export function release(): void {
  const [made, held, open, start] = [stroke.peek(), tool.peek(), draft.peek(), anchor.peek()];
  if (!made || !open) return;
  const ends = endsOf(made);
  const refusal = held.refuses?.(open, cellOf(start && isTap(held, ends) ? start : ends[0]));
  batch(() => {
    stroke.value = null;
    anchor.value = null;
    if (refusal) slip(refusal);
    else if (!held.spans || !isTap(held, ends)) held.finish(open, made);
    else if (!start) anchor.value = ends[1];
    else if (held.spans === 'once' || !isTap(held, [start, ends[1]])) {
      held.finish(open, { ...made, points: [start, ends[1]] });
      if (held.spans === 'chain') anchor.value = ends[1];
    }
  });
  const now = draft.peek();
  const next = now && now.scenario !== open.scenario && held.successor?.(now);
  if (next) take(next);
}

/** The stroke as it would be if it ended now, for a preview. */
export function strokeSoFar(): Stroke | null {
  const [made, start, at] = [stroke.value, anchor.value, hover.value];
  if (made && !(start && isTap(tool.value, endsOf(made)))) return made;
  const points = [start, at].filter((point) => point !== null);
  return points.length > 0 ? { ...NO_KEYS, points } : null;
}

/** Lets go of one thing at a time: the stroke, then the tool, then the selection. */
export function letGo(): void {
  if (stroke.peek() || anchor.peek()) take(tool.peek());
  else if (tool.peek() !== select) take(select);
  else selection.value = NOTHING;
}

function pointUnder([x, y]: Point): Point {
  return tool.peek().onCorners ? [x, y] : [x + 0.5, y + 0.5];
}

export function placeCursor(at: Point): void {
  cursor.value = at;
  moveTo(pointUnder(at));
}

export function tapCursor(keys: Keys): void {
  const at = cursor.peek();
  if (!at) return;
  if (!stroke.peek()) press(pointUnder(at), keys);
  release();
}

/** Starts a drag at the cursor, or ends the one being made. */
export function dragCursor(keys: Keys): void {
  const at = cursor.peek();
  if (stroke.peek()) release();
  else if (at) press(pointUnder(at), keys);
}
