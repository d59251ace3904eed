import { signal } from '@preact/signals';
import type { Point } from '../../../board/layout.ts';
import type { Overlay } from '../../../view/overlay.ts';
import type { Draft } from '../draft.ts';
import { cellsAlong, type Pair } from '../edits/ground.ts';

/** One use of a tool, from press to release, by pointer or by keyboard. */
export interface Stroke {
  /** In wall coordinates, so with fractions. A tap has one. */
  readonly points: readonly Point[];
  readonly shift: boolean;
  readonly alt: boolean;
}

export interface Tool {
  readonly name: string;
  readonly key?: string;
  readonly hint: string;
  /** It goes from one place to another, so two taps do for a drag. A chain goes on from where it ended. */
  readonly spans?: 'once' | 'chain';
  /** It works on grid lines, so the keyboard's cursor stands for the top left corner of its cell. */
  readonly onCorners?: boolean;
  /** Whether a drag from here is the tool's, and not a pan. Always, if left out. */
  readonly claims?: (draft: Draft, stroke: Stroke) => boolean;
  /** Why a stroke cannot start in this cell. */
  readonly refuses?: (draft: Draft, at: Point) => string | undefined;
  readonly preview?: (draft: Draft, stroke: Stroke) => Overlay;
  readonly finish: (draft: Draft, stroke: Stroke) => void;
  /** The tool to take up once this one has made its edit. */
  successor?(draft: Draft): Tool | undefined;
}

/** Why the last stroke did nothing. It shows below the board, where it hides none of the map. */
export const lastSlip = signal('');

export const NO_FLOOR = 'Choose a cell of floor.';

export function slip(why: string): void {
  lastSlip.value = why;
}

export const COLOURS = {
  accent: '#e08a12',
  party: '#1f6fc0',
  foes: '#c23a24',
  neutral: '#8a7428',
  good: '#2e8b46',
  order: '#9b4fd6',
  edge: '#776b57',
  bad: '#e0281a',
} as const;

export function cellOf([x, y]: Point): Pair {
  return [Math.floor(x), Math.floor(y)];
}

export function endsOf({ points }: Stroke): [from: Point, to: Point] {
  return [points[0], points[points.length - 1]];
}

export function endCellsOf(stroke: Stroke): [from: Pair, to: Pair] {
  const [from, to] = endsOf(stroke);
  return [cellOf(from), cellOf(to)];
}

export function cellsOf({ points }: Stroke): Pair[] {
  return cellsAlong(points.map(cellOf));
}

export function canStand({ board }: Draft, at: Point): boolean {
  return board.canStandOn(board.cellAt(at));
}

export function tint({ board }: Draft, points: readonly Point[], colour: string = COLOURS.accent): Overlay {
  const cells = points.map((point) => board.cellAt(point)).filter((cell) => cell >= 0);
  return { tints: [{ cells, colour, alpha: 0.45 }] };
}

/** An overlay counts from the middles of cells, and walls from their corners. */
export function fromCorner([x, y]: Point): Point {
  return [x - 0.5, y - 0.5];
}
