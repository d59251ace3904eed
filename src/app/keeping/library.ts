import { computed, signal } from '@preact/signals';
import { InputError } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { messageOf } from '../notices.tsx';
import { acceptDraft, titleOf } from './drafts.ts';
import { type Kind, kindSchema } from './kind.ts';
import type { Holdings } from './library-file.ts';
import { LINK_PREFIX } from './link-prefix.ts';
import { freshId, type Listed, type Standing, Store } from './store.ts';
import { NO_STEPS, type PackedSteps, packSteps, type Steps, unpackSteps } from './undo-steps.ts';

const OWN_PREFIX = 'my.';

/** The steps lie in the same entry, so that they can never belong to another state of the scenario. */
interface Shelved {
  readonly scenario: unknown;
  readonly steps?: PackedSteps;
}

/** A scenario is checked as it is taken out, because its steps lead on from it exactly as it was saved. */
const scenarios = new Store<Shelved>({
  name: 'scenarios',
  version: 2,
  check: (saved, version) => (version === 1 ? { scenario: saved } : (saved as Shelved)),
  onClash: keepAsCopy,
});
const kinds = new Store<Kind>({ name: 'kinds', version: 1, check: (saved) => kindSchema.parse(saved) });

/** It changes whenever any tab changes the library. */
export const libraryChanges = computed(() => scenarios.changes.value + kinds.changes.value);

export interface Opened {
  readonly scenario: Scenario;
  readonly steps?: Steps;
  readonly notice?: string | null;
}

function takeOut({ scenario, steps }: Shelved): Opened {
  return { scenario: acceptDraft(scenario), steps: steps && unpackSteps(scenario, steps) };
}

export function isOwn(key: string | null): key is string {
  return key?.startsWith(OWN_PREFIX) ?? false;
}

/** Saves under its key if that is one of the library's, and as a new scenario if not. It gives the key. */
export function keep(scenario: Scenario, key: string | null = null, steps: Steps = NO_STEPS): string {
  const own = isOwn(key) ? key : OWN_PREFIX + freshId();
  void scenarios.save(own, { scenario, steps: packSteps(scenario, steps) });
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

function keepAsCopy(key: string, shelved: Shelved): void {
  const { scenario, steps } = takeOut(shelved);
  const copy = copyOf(scenario);
  fork.value = { key, copyKey: keep(copy, null, steps), copy };
}

/** Opens a scenario of the library, or one that a share link holds. */
export async function openKept(key: string): Promise<Opened> {
  if (key.startsWith(LINK_PREFIX)) return (await import('./link.ts')).unpackLink(key);
  const shelved = await scenarios.read(key);
  if (shelved) return takeOut(shelved);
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

function keptOf<Value>({ id, savedAt, open }: Listed<Value>): Kept<Value> {
  try {
    return { key: id, savedAt, value: open() };
  } catch (cause) {
    return { key: id, savedAt, value: null, problem: messageOf(cause) };
  }
}

export async function keptScenarios(newest?: number): Promise<Kept<Scenario>[]> {
  const listed = (await scenarios.list()).slice(0, newest);
  return listed.map((each) => keptOf({ ...each, open: () => acceptDraft(each.open().scenario) }));
}

async function keptKinds(): Promise<Kept<Kind>[]> {
  return (await kinds.list().catch(() => [])).map((each) => keptOf(each));
}

/** The GM's own kinds of figure, by key, as of the last `loadKinds`. */
export const ownKinds = signal<ReadonlyMap<string, Kind>>(new Map());

export async function loadKinds(): Promise<void> {
  const kept = await keptKinds();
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
  const [allKinds, kept] = await Promise.all([keptKinds(), keptScenarios()]);
  return {
    scenarios: valuesOf(kept),
    kinds: valuesOf(allKinds),
    unopened: [...kept, ...allKinds].flatMap(({ problem }) => problem ?? []),
  };
}

/** Adds what the library does not hold already, and replaces nothing. `refused` is what could not be stored. */
export async function addHoldings(incoming: Holdings): Promise<Record<'added' | 'refused', Holdings>> {
  const held = await holdings().catch((): Holdings => ({ scenarios: [], kinds: [] }));
  const known = new Set([...held.scenarios, ...held.kinds].map((each) => JSON.stringify(each)));
  const isNew = (each: object): boolean => !known.has(JSON.stringify(each));
  const none = (): { scenarios: Scenario[]; kinds: Kind[] } => ({ scenarios: [], kinds: [] });
  const [added, refused] = [none(), none()];
  for (const kind of incoming.kinds.filter(isNew)) {
    ((await kinds.add(freshId(), kind)) ? added : refused).kinds.push(kind);
  }
  // The file has the newest first.
  for (const scenario of incoming.scenarios.filter(isNew).reverse()) {
    ((await scenarios.add(OWN_PREFIX + freshId(), { scenario })) ? added : refused).scenarios.push(scenario);
  }
  await loadKinds();
  return { added, refused };
}
