/** For a browser that refuses storage, where a note then holds until the next reload. */
const notes = new Map<string, string | undefined>();

/** Text that this tab alone keeps over a reload, or with `undefined` forgets. It says whether it was stored. */
export function noteInTab(key: string, text: string | undefined): boolean {
  notes.set(key, text);
  try {
    // An older note must not outlive one that does not fit.
    sessionStorage.removeItem(`hotfoot-${key}`);
    if (text !== undefined) sessionStorage.setItem(`hotfoot-${key}`, text);
    return true;
  } catch {
    return false;
  }
}

export function tabNote(key: string): string | undefined {
  try {
    return notes.get(key) ?? sessionStorage.getItem(`hotfoot-${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}
