/**
 * A cache with a bound in bytes. When half the bound is filled the older half is dropped, which
 * keeps what is in use without the bookkeeping that a true LRU would add to every hit.
 */
export class Memo<Key, Value extends { readonly bytes: number }> {
  private recent = new Map<Key, Value>();
  private older = new Map<Key, Value>();
  private bytes = 0;

  constructor(private readonly megabytes: number) {}

  get(key: Key): Value | undefined {
    const value = this.recent.get(key);
    if (value !== undefined) return value;
    const old = this.older.get(key);
    return old && this.keep(key, old);
  }

  *entries(): Generator<[Key, Value]> {
    for (const entry of this.older) if (!this.recent.has(entry[0])) yield entry;
    yield* this.recent;
  }

  /** For a value that has grown since it was kept. */
  charge(bytes: number): void {
    this.bytes += bytes;
  }

  keep(key: Key, value: Value): Value {
    this.bytes += value.bytes;
    if (this.bytes > this.megabytes * 500_000) {
      this.older = this.recent;
      this.recent = new Map();
      this.bytes = value.bytes;
    }
    this.recent.set(key, value);
    return value;
  }
}
