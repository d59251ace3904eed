import { signal } from '@preact/signals';
import { InputError } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { messageOf } from '../notices.tsx';
import { acceptDraft, titleOf } from './drafts.ts';
import { type Kind, kindSchema } from './kind.ts';
import type { Holdings } from './library-file.ts';
import { LINK_PREFIX, unpackLink } from './link.ts';
import { freshId, type Standing, Store } from './store.ts';

const OWN_PREFIX = 'my.';

const scenarios = new Store<Scenario>({
  name: 'scenarios',
  version: 1,
  check: acceptDraft,
  onClash: keepAsCopy,
});
const kinds = new Store<Kind>({ name: 'kinds', version: 1, check: (saved) => kindSchema.parse(saved) });

export function isOwn(key: string | null): key is string {
  return key?.startsWith(OWN_PREFIX) ?? false;
}

/** Saves under its key if that is one of the library's, and as a new scenario if not. It gives the key. */
export function keep(scenario: Scenario, key: string | null = null): string {
  const own = isOwn(key) ? key : OWN_PREFIX + freshId();
  void scenarios.save(own, scenario);
  return own;
}

export function standingOf(key: string): Standing {
  return scenarios.standing(key);
}

export function copyOf(scenario: Scenario): Scenario {
  return { ...scenario, name: `${titleOf(scenario).slice(0, 190)} (copy)` };
}

/** The last scenario that another tab saved first, and the copy that holds this tab's version. */
export const fork = signal<{ key: string; copyKey: string; copy: Scenario } | null>(null);

function keepAsCopy(key: string, scenario: Scenario): void {
  const copy = copyOf(scenario);
  fork.value = { key, copyKey: keep(copy), copy };
}

/** Opens a scenario of the library, or one that a share link holds. */
export async function openKept(key: string): Promise<{ scenario: Scenario; notice: string | null }> {
  if (key.startsWith(LINK_PREFIX)) return unpackLink(key);
  const scenario = await scenarios.read(key);
  if (scenario) return { scenario, notice: null };
  throw new InputError(
    "It is not in this browser's library.",
    'To pass a scenario to another browser, use Share and not the address bar.',
  );
}

export function discard(key: string): Promise<void> {
  return scenarios.remove(key);
}

export interface Kept<Value> {
  readonly key: string;
  readonly savedAt: number;
  /** Null if it cannot be opened; `problem` then says why. */
  readonly value: Value | null;
  readonly problem?: string;
}

async function contentsOf<Value>(store: Store<Value>): Promise<Kept<Value>[]> {
  return (await store.list()).map(({ id, savedAt, open }) => {
    try {
      return { key: id, savedAt, value: open() };
    } catch (cause) {
      return { key: id, savedAt, value: null, problem: messageOf(cause) };
    }
  });
}

export function keptScenarios(): Promise<Kept<Scenario>[]> {
  return contentsOf(scenarios);
}

/** The GM's own kinds of figure, by key, as of the last `loadKinds`. */
export const ownKinds = signal<ReadonlyMap<string, Kind>>(new Map());

export async function loadKinds(): Promise<void> {
  const kept = await contentsOf(kinds).catch(() => []);
  ownKinds.value = new Map(kept.flatMap(({ key, value }) => (value ? [[key, value]] : [])));
}

export async function keepKind(kind: Kind): Promise<void> {
  await kinds.save(freshId(), kind);
  await loadKinds();
}

export async function discardKind(key: string): Promise<void> {
  await kinds.remove(key);
  await loadKinds();
}

function valuesOf<Value>(kept: readonly Kept<Value>[]): Value[] {
  return kept.flatMap(({ value }) => (value ? [value] : []));
}

/** All that can be opened, and for each entry that cannot, why not. */
export async function holdings(): Promise<Holdings & { unopened: string[] }> {
  const [keptKinds, kept] = await Promise.all([contentsOf(kinds).catch(() => []), keptScenarios()]);
  return {
    scenarios: valuesOf(kept),
    kinds: valuesOf(keptKinds),
    unopened: [...kept, ...keptKinds].flatMap(({ problem }) => problem ?? []),
  };
}

/** Adds what the library does not hold already, and replaces nothing. It gives what it added. */
export async function addHoldings(incoming: Holdings): Promise<Holdings> {
  const held = await holdings().catch((): Holdings => ({ scenarios: [], kinds: [] }));
  const known = new Set([...held.scenarios, ...held.kinds].map((each) => JSON.stringify(each)));
  const isNew = (each: object): boolean => !known.has(JSON.stringify(each));
  const added = { scenarios: incoming.scenarios.filter(isNew), kinds: incoming.kinds.filter(isNew) };
  for (const scenario of added.scenarios) keep(scenario);
  for (const kind of added.kinds) await keepKind(kind);
  return added;
}
