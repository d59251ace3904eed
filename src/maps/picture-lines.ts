/** A picture's brightness, from 0 to 255, row by row. */
export interface Greys {
  readonly width: number;
  readonly height: number;
  readonly values: ArrayLike<number>;
}

/** A straight line right across a picture, or part of the way. */
export interface Stripe {
  /** In pixels from the edge. */
  readonly at: number;
  /** Greater for a longer and a thicker one. */
  readonly weight: number;
  /** Greater for a longer one, however thick. */
  readonly run: number;
}

/** The lines that cross one side of a picture. */
export interface Stripes {
  readonly length: number;
  readonly list: readonly Stripe[];
}

/** How far either side of a pixel its ground is looked for: one reach for fine lines and one for bold. */
const FINE = 2;
const BOLD = 4;
/** Contrast beyond this counts no more, so that a long faint line outweighs a short black one. */
const FULL_CONTRAST = 6;
const GROUND_REACH = 12;
const MOST_STRIPES = 600;

/** For each column and each row, how much of it is darker than both its sides. `ink` is -1 for lighter. */
function profilesOf({ width, height, values }: Greys, ink: number): Float64Array[] {
  const [columns, rows] = [new Float64Array(width), new Float64Array(height)];
  const ridge = (at: number, reach: number): number => {
    const contrast = Math.min(
      ink * (values[at - reach] - values[at]),
      ink * (values[at + reach] - values[at]),
    );
    return Math.max(0, Math.min(FULL_CONTRAST, contrast));
  };
  // Every third pixel along a line tells as much, and no common dotted line keeps in step with it.
  for (let y = 0; y < height; y += 3) {
    for (let x = BOLD, at = y * width + x; x < width - BOLD; x++, at++)
      columns[x] += Math.max(ridge(at, FINE), ridge(at, BOLD)) / height;
  }
  for (let y = BOLD; y < height - BOLD; y++) {
    for (let x = 0, at = y * width; x < width; x += 3, at += 3)
      rows[y] += Math.max(ridge(at, FINE * width), ridge(at, BOLD * width)) / width;
  }
  return [columns, rows];
}

function peaksOf(profile: Float64Array): Stripes {
  const list: Stripe[] = [];
  for (let at = BOLD; at < profile.length - BOLD; at++) {
    const crest = profile.subarray(at - 2, at + 3);
    if (crest.some((value, i) => (i < 2 ? value >= profile[at] : value > profile[at]))) continue;
    const around = profile.slice(Math.max(0, at - GROUND_REACH), at + GROUND_REACH + 1).sort();
    const heights = crest.map((value) => Math.max(0, value - around[around.length >> 1]));
    const weight = heights.reduce((total, height) => total + height, 0);
    const offset = heights.reduce((total, height, i) => total + height * (i - 2), 0) / weight;
    if (weight > 0) list.push({ at: at + 0.5 + offset, weight, run: heights[2] });
  }
  return { length: profile.length, list: list.sort((a, b) => b.weight - a.weight).slice(0, MOST_STRIPES) };
}

/** The upright lines of a picture and the level ones, in dark ink or in light. */
export function stripesIn(greys: Greys, ink: 'dark' | 'light'): Stripes[] {
  return profilesOf(greys, ink === 'dark' ? 1 : -1).map(peaksOf);
}
