import { signal } from '@preact/signals';
import type { Scenario } from '../../scenario/schema.ts';
import { acceptDraft } from '../keeping/drafts.ts';
import { Store } from '../keeping/store.ts';
import { complain } from '../notices.tsx';

const ID = 'pinned';

/** A set-up that she has put by, to compare others with. */
export const pinned = signal<Scenario | null>(null);

const store: Store<Scenario> = new Store({
  name: 'pin',
  version: 1,
  check: (saved) => acceptDraft(saved),
  // There is one pin, so the later of two tabs has it.
  onClash: (id, scenario) => {
    const again = (): Promise<void> => store.save(id, scenario);
    store.read(id).then(again, (cause) => complain('The pinned set-up could not be saved.', cause));
  },
});

/** Null takes the pin out. */
export function pin(scenario: Scenario | null): void {
  pinned.value = scenario;
  if (scenario) void store.save(ID, scenario);
  else store.remove(ID).catch((cause) => complain('The pin may be back after a reload.', cause));
}

store.read(ID).then(
  (saved) => {
    pinned.value ??= saved ?? null;
  },
  // A browser that refuses storage has no pin, and says so when she makes one.
  () => {},
);
