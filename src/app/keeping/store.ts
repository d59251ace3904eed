import { signal } from '@preact/signals';
import { createStore, del, entries, get, type UseStore, update } from 'idb-keyval';
import { type Entry, freshId } from './entry.ts';
import { askToLast } from './lasting.ts';
import { forgetLeft, leaveBehind, leftBehind } from './rescue.ts';

export { freshId };

/** A value must be plain data that JSON can hold. */
export interface StoreTerms<Value> {
  /** Names the database, so it must never change. */
  readonly name: string;
  readonly version: number;
  /** Turns what was saved into a value, or throws. Without `migrate`, it also gets older versions. */
  readonly check: (saved: unknown, version: number) => Value;
  /** Turns what an older version saved into what this one saves. If it throws, the entry stays as it is. */
  readonly migrate?: (saved: unknown, version: number) => unknown;
  /** Takes over a value that another tab's save stands in the way of. Without it, the user is asked. */
  readonly onClash?: (id: string, value: Value) => void;
}

export interface Trouble {
  readonly kind: 'full' | 'refused' | 'clash';
  /** Saves again; after a clash, over the other tab's work. */
  readonly retry: () => void;
  /** Gives the value up. */
  readonly abandon: () => void;
}

export interface Listed<Value> {
  readonly id: string;
  readonly savedAt: number;
  /** It throws as `read` does. */
  readonly open: () => Value;
}

/** `outdated`: another tab has changed or removed what this one last read or saved. */
export type Standing = 'saved' | 'saving' | 'unsaved' | 'outdated';

/** Every value that could not be saved, by store and id. */
export const troubles = signal<ReadonlyMap<string, Trouble>>(new Map());

/** For each store that has been opened, its part of `rescueUnsaved`. */
const rescuers: (() => boolean)[] = [];

/** Leaves all that is not stored yet where the next page finds it. False if some of it did not fit. */
export function rescueUnsaved(): boolean {
  return rescuers.map((rescue) => rescue()).every(Boolean);
}

class Clash extends Error {
  constructor(readonly revision: string) {
    super('Another tab saved first.');
  }
}

/** Safari gives no error at all when it runs out of room. */
function isFull(cause: unknown): boolean {
  return cause === null || (cause instanceof Error && cause.name === 'QuotaExceededError');
}

/**
 * Versioned values in IndexedDB. A save never replaces what this tab has not read, and one that is under
 * way when the page closes is finished by the next page.
 */
export class Store<Value> {
  /** Goes up whenever this tab or another changes the store. */
  readonly changes = signal(0);
  private readonly database: UseStore;
  private readonly otherTabs: BroadcastChannel;
  private readonly recovered: Promise<void>;
  /** For each id, the revisions that a save from this tab may replace. */
  private readonly seen = new Map<string, readonly string[]>();
  private readonly outdated = new Set<string>();
  private readonly unsaved = new Map<string, Entry>();
  private readonly writes = new Map<string, Promise<void>>();
  /** The key under which an id's unsaved entry has been left for the next page. */
  private readonly left = new Map<string, string>();

  constructor(private readonly terms: StoreTerms<Value>) {
    this.database = createStore(`hotfoot-${terms.name}`, 'entries');
    this.otherTabs = new BroadcastChannel(`hotfoot-store-${terms.name}`);
    this.otherTabs.onmessage = ({ data: [id, revision] }) => {
      if (this.seen.get(id)?.includes(revision) === false) this.outdated.add(id);
      this.touch();
    };
    rescuers.push(() => this.rescue());
    this.recovered = this.recover();
    // A browser that refuses storage is reported by whoever asks for something.
    if (terms.migrate) this.list().catch(() => {});
  }

  /** Undefined if nothing has that id. It throws if the browser refuses, or a newer Hotfoot saved it. */
  async read(id: string): Promise<Value | undefined> {
    await this.recovered;
    const before = this.seen.get(id);
    const entry = this.unsaved.get(id) ?? (await get<Entry>(id, this.database));
    const open = entry && (await this.opener(id, entry));
    // This tab saved meanwhile.
    if (this.seen.get(id) !== before) return this.read(id);
    const value = open?.();
    if (entry && !this.unsaved.has(id)) this.seen.set(id, [entry.revision]);
    if (this.outdated.delete(id)) this.touch();
    return value;
  }

  /** Everything, newest first, with what is not saved yet. */
  async list(): Promise<Listed<Value>[]> {
    const listed: Listed<Value>[] = [];
    for (const [id, entry] of await this.contents()) {
      listed.push({ id, savedAt: entry.savedAt, open: await this.opener(id, entry) });
    }
    return listed.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** It never rejects: a failure goes to `troubles`, and the value stays readable in this tab. */
  save(id: string, value: Value): Promise<void> {
    return this.put(id, { version: this.terms.version, revision: freshId(), savedAt: Date.now(), value });
  }

  /** For a value that exists elsewhere too. It says whether it was stored; if not, nothing is kept and nothing is reported. */
  async add(id: string, value: Value): Promise<boolean> {
    await this.save(id, value);
    const stored = !this.unsaved.has(id);
    this.settle(id);
    return stored;
  }

  async remove(id: string): Promise<void> {
    await this.recovered;
    await this.writes.get(id);
    this.settle(id);
    await del(id, this.database);
    this.otherTabs.postMessage([id, null]);
    this.touch();
  }

  /** Whether what this tab last read or saved under the id is stored. A component that asks follows it. */
  standing(id: string): Standing {
    this.changes.value;
    if (troubles.value.has(this.keyOf(id))) return 'unsaved';
    if (this.unsaved.has(id)) return 'saving';
    return this.outdated.has(id) ? 'outdated' : 'saved';
  }

  private touch(): void {
    this.changes.value = this.changes.peek() + 1;
  }

  private async contents(): Promise<Map<string, Entry>> {
    await this.recovered;
    const unsaved = [...this.unsaved];
    let saved: [string, Entry][] = [];
    try {
      saved = await entries<string, Entry>(this.database);
    } catch (cause) {
      if (unsaved.length === 0) throw cause;
    }
    return new Map([...saved, ...unsaved, ...this.unsaved]);
  }

  private async opener(id: string, entry: Entry): Promise<() => Value> {
    const { version, check, migrate } = this.terms;
    try {
      if (entry.version > version) {
        throw new Error('A newer version of Hotfoot saved it. Reload the page to get that version.');
      }
      if (entry.version === version || !migrate) return () => check(entry.value, entry.version);
      const successor = { ...entry, version, value: await migrate(entry.value, entry.version) };
      const value = check(successor.value, version);
      const replace = (old?: Entry): Entry => {
        if (old?.revision !== entry.revision) throw new Clash(entry.revision);
        return successor;
      };
      // One transaction, so the old entry goes only as its successor arrives. Failing that, it stays.
      await update<Entry>(id, replace, this.database).catch(() => {});
      return () => value;
    } catch (cause) {
      return () => {
        throw cause;
      };
    }
  }

  /** Entries that arrive during a write wait for it, and only the last of them is written. */
  private put(id: string, entry: Entry): Promise<void> {
    this.unsaved.set(id, entry);
    const write = this.writes.get(id) ?? this.writeLatest(id);
    this.writes.set(id, write);
    this.touch();
    return write;
  }

  private async writeLatest(id: string): Promise<void> {
    let entry: Entry | undefined;
    try {
      // Saves made in one breath become one write.
      await null;
      while (this.unsaved.has(id) && entry !== this.unsaved.get(id)) {
        entry = this.unsaved.get(id) as Entry;
        await this.write(id, entry);
      }
      this.writes.delete(id);
      this.settle(id);
    } catch (cause) {
      this.writes.delete(id);
      this.fail(id, cause);
    }
  }

  private async write(id: string, entry: Entry): Promise<void> {
    const over = [...new Set([...(this.seen.get(id) ?? []), entry.revision])];
    // Should the page close now, the next one cannot know whether this write got through.
    this.seen.set(id, over);
    const replace = (old?: Entry): Entry => {
      if (old && !over.includes(old.revision)) throw new Clash(old.revision);
      return entry;
    };
    await update<Entry>(id, replace, this.database);
    this.seen.set(id, [entry.revision]);
    this.outdated.delete(id);
    this.otherTabs.postMessage([id, entry.revision]);
    void askToLast();
  }

  /** Nothing more is to be written under the id. */
  private settle(id: string): void {
    this.unsaved.delete(id);
    this.noteLeft(id, null);
    this.report(id, null);
    this.touch();
  }

  private fail(id: string, cause: unknown): void {
    const entry = this.unsaved.get(id);
    if (!entry) return;
    if (cause instanceof Clash && this.terms.onClash && entry.version === this.terms.version) {
      this.settle(id);
      this.terms.onClash(id, entry.value as Value);
      return;
    }
    this.report(id, {
      kind: cause instanceof Clash ? 'clash' : isFull(cause) ? 'full' : 'refused',
      retry: () => {
        if (cause instanceof Clash) this.seen.set(id, [cause.revision]);
        void this.put(id, this.unsaved.get(id) ?? entry);
      },
      abandon: () => this.settle(id),
    });
  }

  private rescue(): boolean {
    let whole = true;
    for (const [id, entry] of this.unsaved) {
      const key = leaveBehind({ store: this.terms.name, id, entry, over: [...(this.seen.get(id) ?? [])] });
      if (key) this.noteLeft(id, key);
      else whole = false;
    }
    return whole;
  }

  private noteLeft(id: string, key: string | null): void {
    const old = this.left.get(id);
    if (old && old !== key) forgetLeft(old);
    if (key) this.left.set(id, key);
    else this.left.delete(id);
  }

  private async recover(): Promise<void> {
    for (const { key, unsaved } of leftBehind(this.terms.name)) {
      const { id, entry, over } = unsaved;
      if (this.unsaved.has(id)) continue;
      this.noteLeft(id, key);
      this.seen.set(id, over);
      await this.put(id, entry);
      // Nothing on this page has read it yet, so nothing on this page may replace it.
      if (!this.unsaved.has(id)) this.seen.set(id, []);
    }
  }

  private keyOf(id: string): string {
    return `${this.terms.name}/${id}`;
  }

  private report(id: string, trouble: Trouble | null): void {
    const key = this.keyOf(id);
    if (!trouble && !troubles.peek().has(key)) return;
    const others = [...troubles.peek()].filter(([other]) => other !== key);
    troubles.value = new Map(trouble ? [...others, [key, trouble]] : others);
  }
}
