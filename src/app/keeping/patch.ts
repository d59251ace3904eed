/** How to get from one piece of plain data to another, without repeating what they share. */
export type Patch =
  | { readonly keys: Readonly<Record<string, Patch>> }
  | { readonly head: number; readonly tail: number; readonly middle: string | readonly unknown[] }
  | { readonly value?: unknown };

type Fields = Readonly<Record<string, unknown>>;
type Run = string | readonly unknown[];

function isFields(data: unknown): data is Fields {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}

function same(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

function splice(from: Run, to: Run): Patch {
  const shortest = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shortest && same(from[head], to[head])) head++;
  while (head + tail < shortest && same(from.at(-1 - tail), to.at(-1 - tail))) tail++;
  return { head, tail, middle: to.slice(head, to.length - tail) };
}

export function patchBetween(from: unknown, to: unknown): Patch {
  if (isFields(from) && isFields(to)) {
    const changed = Object.keys({ ...from, ...to }).filter((key) => from[key] !== to[key]);
    return { keys: Object.fromEntries(changed.map((key) => [key, patchBetween(from[key], to[key])])) };
  }
  if (typeof from === 'string' && typeof to === 'string') return splice(from, to);
  if (Array.isArray(from) && Array.isArray(to)) return splice(from, to);
  return { value: to };
}

export function patched(from: unknown, patch: Patch): unknown {
  if ('keys' in patch) {
    const changed = Object.entries(patch.keys).map(([key, inner]) => [
      key,
      patched((from as Fields)[key], inner),
    ]);
    const all = Object.entries({ ...(from as Fields), ...Object.fromEntries(changed) });
    return Object.fromEntries(all.filter(([, value]) => value !== undefined));
  }
  if (!('middle' in patch)) return patch.value;
  const run = from as Run;
  const [head, tail] = [run.slice(0, patch.head), run.slice(run.length - patch.tail)];
  return typeof run === 'string' ? `${head}${patch.middle}${tail}` : [...head, ...patch.middle, ...tail];
}
