import { signal } from '@preact/signals';

export const MODES = ['watch', 'play', 'build', 'odds', 'abstract'] as const;
export type Mode = (typeof MODES)[number];

/** What follows the `#`: `mode`, `scenario`, `seed`, and any keys of a mode's own. */
export type Address = Readonly<Record<string, string | undefined>>;

function inAddressBar(): Address {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export const address = signal<Address>(inAddressBar());

addEventListener('hashchange', () => {
  address.value = inAddressBar();
});

export function hashOf(place: Address): string {
  const stated = Object.entries(place).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return `#${new URLSearchParams(stated)}`;
}

/** Changes some keys and keeps the rest; `undefined` removes one. Back undoes a `push`. */
export function changeAddress(change: Address, how: 'push' | 'replace' = 'push'): void {
  const hash = hashOf({ ...address.peek(), ...change });
  if (hash === location.hash) return;
  history[`${how}State`](null, '', hash);
  address.value = inAddressBar();
}
