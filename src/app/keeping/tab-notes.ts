/** For a browser that refuses storage, where a note then holds until the next reload. */
const notes = new Map<string, string>();

/** A word that this tab alone keeps over a reload. */
export function noteInTab(key: string, word: string): void {
  notes.set(key, word);
  try {
    sessionStorage.setItem(`hotfoot-${key}`, word);
  } catch {
    // `notes` has it.
  }
}

export function tabNote(key: string): string | undefined {
  try {
    return notes.get(key) ?? sessionStorage.getItem(`hotfoot-${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}
