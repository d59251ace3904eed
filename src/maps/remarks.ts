import { plural } from '../rules/wording.ts';

const MOST_LISTED = 5;

/** "a, b, c, d, e and 3 more". */
export function firstFew(items: readonly string[]): string {
  const more = items.length > MOST_LISTED ? ` and ${items.length - MOST_LISTED} more` : '';
  return items.slice(0, MOST_LISTED).join(', ') + more;
}

/** A sentence about some things, or none if there are none. */
export function about(
  count: number,
  one: string,
  words: (things: string) => string,
  many?: string,
): string[] {
  return count > 0 ? [words(plural(count, one, many))] : [];
}
