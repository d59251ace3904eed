import type { Enough } from '../../record/footage.ts';

/** Short enough for a key or a click to be answered without a wait that anyone would mind. */
const SLICE_MS = 80;

/** Says "enough" once a slice of time has gone by. */
export function slice(ms = SLICE_MS): Enough {
  const end = performance.now() + ms;
  return () => performance.now() > end;
}

export function rest(ms = 0): Promise<void> {
  return new Promise((done) => setTimeout(done, ms));
}
