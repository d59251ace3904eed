import type { Outcome } from '../encounter/outcome.ts';
import { isLost } from '../rules/result.ts';
import type { Side } from '../rules/terms.ts';

export function hasFled({ figures }: Outcome, side: Side): boolean {
  return figures.some((figure) => figure.side === side && figure.fled);
}

/** Those of one side who were caught or cut down after they fled, the first first. */
export function caughtOf({ figures, caught }: Outcome, side: Side): string[] {
  // `caught` goes back only to the last side that broke, so whoever it lacks came before.
  return figures
    .filter((figure) => figure.side === side && figure.fled && isLost(figure))
    .map(({ name }) => name)
    .sort((a, b) => caught.indexOf(a) - caught.indexOf(b));
}
