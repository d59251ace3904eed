import { type Unsaved, unsavedSchema } from './entry.ts';

// A page that is closing cannot wait for IndexedDB, but localStorage is written at once.

function prefixOf(store: string): string {
  return `hotfoot-unsaved/${store}/`;
}

/** Leaves an entry for the next page to store. It gives the key, or null if there was no room. */
export function leaveBehind(unsaved: Unsaved): string | null {
  const key = prefixOf(unsaved.store) + unsaved.entry.revision;
  try {
    localStorage.setItem(key, JSON.stringify(unsaved));
    return key;
  } catch {
    return null;
  }
}

export function forgetLeft(key: string): void {
  localStorage.removeItem(key);
}

/** What closed pages left for a store, oldest first. */
export function leftBehind(store: string): { key: string; unsaved: Unsaved }[] {
  let keys: string[];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(store)));
  } catch {
    return [];
  }
  return keys
    .flatMap((key) => {
      try {
        return [{ key, unsaved: unsavedSchema.parse(JSON.parse(localStorage.getItem(key) ?? '')) }];
      } catch {
        return [];
      }
    })
    .sort((a, b) => a.unsaved.entry.savedAt - b.unsaved.entry.savedAt);
}
