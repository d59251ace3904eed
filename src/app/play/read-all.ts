import type { Store } from '../keeping/store.ts';
import { complain } from '../notices.tsx';

/** All that can be read of a store, by id, and may then be saved over. `what` names one that cannot be. */
export async function readAll<Value>(
  store: Store<Value>,
  what: (id: string) => string,
): Promise<Map<string, Value>> {
  const found = new Map<string, Value>();
  for (const { id } of await store.list().catch(() => [])) {
    try {
      const value = await store.read(id);
      if (value !== undefined) found.set(id, value);
    } catch (cause) {
      complain(`${what(id)} could not be read.`, cause);
    }
  }
  return found;
}
