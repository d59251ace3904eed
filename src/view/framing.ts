import type { Point } from '../board/layout.ts';

export interface Framing {
  readonly centre: Point;
  /** Pixels a cell. */
  readonly scale: number;
}

/** In pixels. `top` and `bottom` are strips that something covers. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly top: number;
  readonly bottom: number;
}

export type Lens = 'tracking' | 'held' | 'close';

/** Pixels a cell: the least at which a token still reads, and the most. `spare` is cells of room round the subjects. */
const LENSES: Record<Lens, { readonly least: number; readonly most: number; readonly spare: number }> = {
  tracking: { least: 19, most: 36, spare: 2 },
  held: { least: 22, most: 42, spare: 1.5 },
  close: { least: 24, most: 68, spare: 1.5 },
};
/** The first two sets are kept together even at this scale. */
const WIDEST = 13;
/** No lens shows fewer cells than this across the screen. */
const FEWEST_CELLS = 8.5;

type Span = readonly [low: number, high: number];

function spansOf(cells: readonly Point[], spare: number): Span[] {
  return [0, 1].map((axis) => {
    const places = cells.map((cell) => cell[axis] + 0.5);
    return [Math.min(...places) - spare, Math.max(...places) + spare];
  });
}

/**
 * Where to put the camera so that it shows as many of the sets of cells as will go, the earlier first.
 * Null if it should stay where it is: a camera that never rests is tiring to watch.
 */
export function framingOf(
  wanted: readonly (readonly Point[])[],
  lens: Lens,
  screen: Screen,
  map: { readonly width: number; readonly height: number },
  now: Framing,
): Framing | null {
  const { least, most, spare } = LENSES[lens];
  const room = [screen.width, Math.max(screen.height / 3, screen.height - screen.top - screen.bottom)];
  const scaleFor = (spans: readonly Span[]): number =>
    Math.min(...spans.map(([low, high], axis) => room[axis] / (high - low)));
  let cells: Point[] = [];
  wanted.forEach((set, rank) => {
    const more = [...cells, ...set];
    if (cells.length === 0 || scaleFor(spansOf(more, spare)) >= (rank < 2 ? WIDEST : least)) cells = more;
  });
  if (cells.length === 0) return null;
  const spans = spansOf(cells, spare);
  const edges: Span[] = [
    [-0.7, map.width + 0.7],
    [-0.7, map.height + 0.7],
  ];
  // A map that fits whole is not cropped for nothing.
  const closest = Math.max(
    Math.min(most, screen.width / FEWEST_CELLS),
    Math.min(LENSES.close.most, scaleFor(edges)),
  );
  const scale = Math.min(closest, scaleFor(spans));
  // How far the middle of the screen lies below the middle of what is uncovered.
  const offsets = [0, (screen.bottom - screen.top) / 2];
  const isShown = spansOf(cells, 1).every(([low, high], axis) => {
    const middle = now.centre[axis] - offsets[axis] / now.scale;
    return Math.max(middle - low, high - middle) <= room[axis] / now.scale / 2;
  });
  const slack = lens === 'close' ? 1.1 : 1.45;
  if (isShown && now.scale * slack > scale && now.scale < scale * (lens === 'tracking' ? 1.2 : 2))
    return null;
  const [x, y] = spans.map(([low, high], axis) => {
    const [start, end] = edges[axis];
    const play = Math.max(0, (end - start - room[axis] / scale) / 2);
    const middle = Math.max((start + end) / 2 - play, Math.min((start + end) / 2 + play, (low + high) / 2));
    return middle + offsets[axis] / scale;
  });
  return { centre: [x, y], scale };
}
