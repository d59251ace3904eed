import { signal } from '@preact/signals';
import { createStore, del, entries, get, type UseStore, update } from 'idb-keyval';

/** What lies in the browser under each id. */
interface Entry {
  readonly version: number;
  /** New with every save, so that a tab can tell that another has written since it last looked. */
  readonly revision: string;
  readonly savedAt: number;
  readonly value: unknown;
}

export interface StoreTerms<Value> {
  /** Names the database, so it must never change. */
  readonly name: string;
  readonly version: number;
  /** Turns what this version or an older one saved into a value, or throws. */
  readonly check: (saved: unknown, version: number) => Value;
  /** Takes over a value that another tab's save stands in the way of. Without it, the user is asked. */
  readonly onClash?: (id: string, value: Value) => void;
}

export interface Trouble {
  readonly kind: 'full' | 'refused' | 'clash';
  /** Saves again; after a clash, over the other tab's work. */
  readonly retry: () => void;
}

/** Every value that could not be saved, by store and id. */
export const troubles = signal<ReadonlyMap<string, Trouble>>(new Map());
/** How many values are being written now. */
export const writing = signal(0);

class Clash extends Error {
  constructor(readonly revision: string) {
    super('Another tab saved first.');
  }
}

export function freshId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

/** Versioned values in IndexedDB. A save never replaces what this tab has not read. */
export class Store<Value> {
  private readonly database: UseStore;
  private readonly revisions = new Map<string, string>();
  private readonly unsaved = new Map<string, Value>();
  private readonly writes = new Map<string, Promise<void>>();

  constructor(private readonly terms: StoreTerms<Value>) {
    this.database = createStore(`hotfoot-${terms.name}`, 'entries');
  }

  /** Undefined if nothing has that id. It throws if the browser refuses, or a newer Hotfoot saved it. */
  async read(id: string): Promise<Value | undefined> {
    if (this.unsaved.has(id)) return this.unsaved.get(id);
    const entry = await get<Entry>(id, this.database);
    if (!entry) return undefined;
    const value = this.open(entry);
    this.revisions.set(id, entry.revision);
    return value;
  }

  /** Everything, newest first, with what is not saved yet. Each `open` may throw as `read` does. */
  async list(): Promise<{ id: string; savedAt: number; open: () => Value }[]> {
    let saved: [string, Entry][] = [];
    try {
      saved = await entries<string, Entry>(this.database);
    } catch (cause) {
      if (this.unsaved.size === 0) throw cause;
    }
    return [
      ...[...this.unsaved].map(([id, value]) => ({ id, savedAt: Date.now(), open: () => value })),
      ...saved
        .filter(([id]) => !this.unsaved.has(id))
        .map(([id, entry]) => ({ id, savedAt: entry.savedAt, open: () => this.open(entry) })),
    ].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** It never rejects: a failure goes to `troubles`, and the value stays readable in this tab. */
  save(id: string, value: Value): Promise<void> {
    this.unsaved.set(id, value);
    const write = this.writes.get(id) ?? this.writeLatest(id).finally(() => this.writes.delete(id));
    this.writes.set(id, write);
    return write;
  }

  async remove(id: string): Promise<void> {
    await this.writes.get(id);
    this.unsaved.delete(id);
    this.report(id, null);
    await del(id, this.database);
  }

  private open({ version, value }: Entry): Value {
    if (version > this.terms.version) {
      throw new Error('A newer version of Hotfoot saved it. Reload the page to get that version.');
    }
    return this.terms.check(value, version);
  }

  /** Values that arrive during a write wait for it, and only the last of them is written. */
  private async writeLatest(id: string): Promise<void> {
    writing.value = writing.peek() + 1;
    try {
      while (this.unsaved.has(id)) {
        const value = this.unsaved.get(id);
        await this.write(id, value);
        if (this.unsaved.get(id) === value) this.unsaved.delete(id);
      }
      this.report(id, null);
    } catch (cause) {
      this.fail(id, cause);
    } finally {
      writing.value = writing.peek() - 1;
    }
  }

  private async write(id: string, value: unknown): Promise<void> {
    const revision = freshId();
    const replace = (old?: Entry): Entry => {
      if (old && old.revision !== this.revisions.get(id)) throw new Clash(old.revision);
      return { version: this.terms.version, revision, savedAt: Date.now(), value };
    };
    await update<Entry>(id, replace, this.database);
    this.revisions.set(id, revision);
  }

  private fail(id: string, cause: unknown): void {
    const value = this.unsaved.get(id) as Value;
    if (cause instanceof Clash && this.terms.onClash) {
      this.unsaved.delete(id);
      this.report(id, null);
      this.terms.onClash(id, value);
      return;
    }
    const full = cause instanceof Error && cause.name === 'QuotaExceededError';
    this.report(id, {
      kind: cause instanceof Clash ? 'clash' : full ? 'full' : 'refused',
      retry: () => {
        if (cause instanceof Clash) this.revisions.set(id, cause.revision);
        void this.save(id, this.unsaved.get(id) ?? value);
      },
    });
  }

  private report(id: string, trouble: Trouble | null): void {
    const key = `${this.terms.name}/${id}`;
    const others = [...troubles.peek()].filter(([other]) => other !== key);
    troubles.value = new Map(trouble ? [...others, [key, trouble]] : others);
  }
}
