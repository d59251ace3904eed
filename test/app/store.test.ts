import { beforeEach, describe, expect, test, vi } from 'vitest';
import type { StoreTerms } from '../../src/app/keeping/store.ts';

/** The browser's disk, which outlasts a page. `gate` comes before each write, and may fail or never end. */
const disk = vi.hoisted(() => ({ entries: new Map(), gate: async () => {} }));

vi.mock('idb-keyval', () => ({
  createStore: () => null,
  get: async (id) => structuredClone(disk.entries.get(id)),
  entries: async () => structuredClone([...disk.entries]),
  del: async (id) => void disk.entries.delete(id),
  async update(id, change) {
    await disk.gate();
    disk.entries.set(id, structuredClone(change(disk.entries.get(id))));
  },
}));

const open = async () => {};
const never = () => new Promise<void>(() => {});
let name = '';

beforeEach(({ task }) => {
  name = task.id;
  disk.entries.clear();
  disk.gate = open;
  const local = {
    getItem: (key) => local[key],
    setItem: (key, text) => Object.assign(local, { [key]: text }),
    removeItem: (key) => delete local[key],
  };
  vi.stubGlobal('localStorage', local);
});

/** A new tab, or the same one reloaded. */
async function page(terms: Partial<StoreTerms<string>> = {}) {
  vi.resetModules();
  const { Store, ...rest } = await import('../../src/app/keeping/store.ts');
  const store = new Store<string>({ name, version: 1, check: String, ...terms });
  return { store, ...rest, kinds: () => [...rest.troubles.value.values()].map(({ kind }) => kind) };
}

describe('a page that closes during a save', () => {
  test('has it finished by the next page, and only once', async () => {
    const first = await page();
    await first.store.save('a', 'old');
    disk.gate = never;
    void first.store.save('a', 'new');
    expect(first.store.standing('a')).toBe('saving');
    expect(first.rescueUnsaved()).toBe(true);
    disk.gate = open;
    const second = await page();
    expect(await second.store.read('a')).toBe('new');
    await second.store.remove('a');
    expect(await (await page()).store.list()).toEqual([]);
  });

  test('does not overwrite what another tab saved meanwhile', async () => {
    const [mine, theirs] = [await page(), await page()];
    await mine.store.save('a', 'old');
    await theirs.store.read('a');
    await theirs.store.save('a', 'theirs');
    disk.gate = never;
    void mine.store.save('a', 'mine');
    mine.rescueUnsaved();
    disk.gate = open;
    const onClash = vi.fn();
    expect(await (await page({ onClash })).store.read('a')).toBe('theirs');
    expect(onClash.mock.calls).toEqual([['a', 'mine']]);
  });

  test('says so if there is no room to leave it', async () => {
    const { store, rescueUnsaved } = await page();
    localStorage.setItem = () => {
      throw new DOMException('Full.', 'QuotaExceededError');
    };
    void store.save('a', 'large');
    expect(rescueUnsaved()).toBe(false);
  });
});

test('a tab learns that another has changed its entry, and must choose before it replaces that', async () => {
  const [mine, theirs] = [await page(), await page()];
  await mine.store.save('a', 'old');
  await theirs.store.read('a');
  await theirs.store.save('a', 'theirs');
  await vi.waitFor(() => expect(mine.store.standing('a')).toBe('outdated'));
  await mine.store.save('a', 'mine');
  expect([mine.kinds(), disk.entries.get('a').value]).toEqual([['clash'], 'theirs']);
  for (const trouble of mine.troubles.value.values()) trouble.retry();
  await vi.waitFor(() => expect(mine.store.standing('a')).toBe('saved'));
  expect(disk.entries.get('a').value).toBe('mine');
});

test.each([
  ['full', new DOMException('Full.', 'QuotaExceededError')],
  ['full', null],
  ['refused', new DOMException('Denied.', 'SecurityError')],
])('storage is %s when it fails with %s, and the value stays readable', async (kind, cause) => {
  const { store, kinds } = await page();
  disk.gate = () => Promise.reject(cause);
  await store.save('a', 'work');
  expect([kinds(), store.standing('a'), await store.read('a')]).toEqual([[kind], 'unsaved', 'work']);
});

describe('an entry of an older version', () => {
  const old = { version: 1, revision: 'r', savedAt: 5, value: 'old' };
  const migrate = async (saved, version) => `${saved} from ${version}`;
  beforeEach(() => void disk.entries.set('a', old));

  test('is migrated as the store opens, and keeps its date', async () => {
    await page({ version: 2, migrate });
    await vi.waitFor(() =>
      expect(disk.entries.get('a')).toEqual({ ...old, version: 2, value: 'old from 1' }),
    );
  });

  test('stays, and still opens, if its successor cannot be stored', async () => {
    disk.gate = () => Promise.reject(null);
    expect(await (await page({ version: 2, migrate })).store.read('a')).toBe('old from 1');
    expect(disk.entries.get('a')).toEqual(old);
  });

  test.each(['migrate', 'check'])('stays if %s refuses it', async (step) => {
    const refuse = () => {
      throw new Error('No.');
    };
    const { store } = await page({ version: 2, migrate, [step]: refuse });
    await expect(store.read('a')).rejects.toThrow('No.');
    expect(disk.entries.get('a')).toEqual(old);
  });
});
