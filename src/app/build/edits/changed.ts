/** Lays a change over an object. A key that becomes `undefined` or an empty list is left out. */
export function changed<Part extends object>(part: Part, change: Partial<Part>): Part {
  const cleared = ([key, value]: [string, unknown]): boolean =>
    key in change && (value === undefined || (Array.isArray(value) && value.length === 0));
  return Object.fromEntries(
    Object.entries({ ...part, ...change }).filter((entry) => !cleared(entry)),
  ) as Part;
}
