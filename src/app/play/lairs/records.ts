import { signal } from '@preact/signals';
import * as z from 'zod';
import { joinedRecords, type LairRecord, lairRecordSchema } from '../../../play/lairs/record.ts';
import { plural } from '../../../rules/wording.ts';
import { Store } from '../../keeping/store.ts';
import { complain } from '../../notices.tsx';
import { readAll } from '../read-all.ts';

/** By the level's name, as of the last `loadRecords` and this tab's saves since. */
export const records = signal<ReadonlyMap<string, LairRecord>>(new Map());

const store: Store<LairRecord> = new Store({
  name: 'lairs',
  version: 1,
  check: (saved) => lairRecordSchema.parse(saved),
  // The later of two tabs has the lair, and the better score stands.
  onClash: (name, mine) => {
    store.read(name).then(
      (theirs) => keepRecord(name, { ...joinedRecords(mine, theirs), plan: mine.plan }),
      (cause) => complain('Your lair could not be saved.', cause),
    );
  },
});

export function keepRecord(name: string, record: LairRecord): void {
  records.value = new Map(records.peek()).set(name, record);
  void store.save(name, record);
}

export async function loadRecords(): Promise<ReadonlyMap<string, LairRecord>> {
  records.value = await readAll(store, (name) => `Your lair for ${name}`);
  return records.peek();
}

export async function lairsToBackUp(): Promise<unknown[]> {
  return [...(await loadRecords())].map(([name, record]) => ({ name, ...record }));
}

/** Takes in a backup's lairs, replacing no work in progress and no better score. It gives the news. */
export async function restoreLairs(lairs: readonly unknown[]): Promise<string> {
  const held = await loadRecords();
  const namedSchema = lairRecordSchema.extend({ name: z.string() });
  let [added, lost] = [0, 0];
  for (const lair of lairs) {
    const { data } = namedSchema.safeParse(lair);
    if (!data) {
      lost++;
      continue;
    }
    const old = held.get(data.name);
    const joined = joinedRecords(old ?? data, data);
    if (JSON.stringify(joined) === JSON.stringify(old)) continue;
    if (await store.add(data.name, joined)) added++;
    else lost++;
  }
  await loadRecords();
  if (lost > 0) complain(`${plural(lost, 'lair')} of the file could not be read or stored. Keep the file.`);
  return added > 0 ? ` Restored ${plural(added, 'lair')} of Play the kobolds.` : '';
}
