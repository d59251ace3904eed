import type { Cell } from '../board/layout.ts';
import { survey } from '../board/ruler.ts';
import type { Setup } from './setup.ts';

/** The shortest way between two sets of cells in feet, priced as the ruler does, or null if there is none. */
export function gapInFeet(
  { board, rules }: Setup,
  some: readonly Cell[],
  others: readonly Cell[],
): number | null {
  const [few, many] = [some, others].toSorted((a, b) => a.length - b.length);
  let nearest = Infinity;
  for (const from of new Set(few)) {
    const { halves } = survey(board, from, rules.diagonals, undefined, nearest);
    nearest = Math.min(nearest, ...many.map((cell) => halves[cell]));
  }
  return nearest === Infinity ? null : Math.floor(nearest / 2) * board.cellFeet;
}
