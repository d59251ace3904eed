import { signal } from '@preact/signals';
import { freshId } from './keeping/entry.ts';
import { noteInTab, tabNote } from './keeping/tab-notes.ts';
import { commitTyping } from './keeping/typing.ts';

export const MODES = ['watch', 'play', 'build', 'odds', 'abstract'] as const;
export type Mode = (typeof MODES)[number];

/** What follows the `#`: `mode`, `scenario`, `seed`, and any keys of a mode's own. */
export type Address = Readonly<Record<string, string | undefined>>;

export const address = signal<Address>({});

const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];

export const RELOADED = arrival?.type === 'reload';

/** The entries of the history that were made while one scenario stayed open share a visit. */
let visit = freshId();

export function hashOf(place: Address): string {
  const stated = Object.entries(place).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return `#${new URLSearchParams(stated)}`;
}

function readAddressBar(known: string | undefined = history.state?.visit): void {
  const stated: Address = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  // A link, or an address that was typed, makes an entry with no visit yet.
  visit = known ?? (stated.scenario === address.peek().scenario ? visit : freshId());
  noteInTab('visit', visit);
  const scenario = tabNote(`renamed/${visit}`) ?? stated.scenario;
  const place = scenario === stated.scenario ? stated : { ...stated, scenario };
  if (history.state?.visit !== visit || place !== stated)
    history.replaceState({ visit }, '', place === stated ? null : hashOf(place));
  if (hashOf(place) !== hashOf(address.peek())) address.value = place;
}

// A reload forgets an entry's state if the page renamed its scenario as it left.
readAddressBar(RELOADED ? tabNote('visit') : undefined);
addEventListener('popstate', () => {
  // Back does not take the focus from a field.
  commitTyping();
  readAddressBar();
});

/** Changes some keys and keeps the rest; `undefined` removes one. Back undoes a `push`. */
export function changeAddress(change: Address, how: 'push' | 'replace' = 'push'): void {
  const place = { ...address.peek(), ...change };
  const hash = hashOf(place);
  if (hash === hashOf(address.peek())) return;
  history[`${how}State`]({ visit: place.scenario === address.peek().scenario ? visit : freshId() }, '', hash);
  readAddressBar();
}

/** Renames the open scenario in every entry that shows it, so that Back never leads to it as it was before. */
export function renameInHistory(name: string): void {
  noteInTab(`renamed/${visit}`, name);
  readAddressBar();
}
