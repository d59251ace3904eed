import { batch, computed, effect, signal } from '@preact/signals';
import { Board } from '../board/board.ts';
import { SIDES } from '../rules/terms.ts';
import { checkScenario } from '../scenario/check.ts';
import type { Problem } from '../scenario/problem.ts';
import type { MapSpec, Scenario } from '../scenario/schema.ts';
import { layoutOf, type Setup, setUp } from '../scenario/setup.ts';
import { type Address, address, changeAddress, MODES, type Mode, renameInHistory } from './address.ts';
import { BUNDLED, bundledScenario, OPENING_SEED } from './bundled.ts';
import { iconProblems } from './icon-problems.ts';
import { titleOf } from './keeping/drafts.ts';
import { discard, keep, keptScenarios, type Opened, openKept } from './keeping/library.ts';
import { commitTyping } from './keeping/typing.ts';
import { NO_STEPS, type Steps } from './keeping/undo-steps.ts';
import { complain, dropNews, notify } from './notices.tsx';

const FIRST_SEED = '1';

/** The seed in the address. A newcomer's address names nothing, and she gets a run that stays in doubt. */
const statedSeed = computed<string | undefined>(() => {
  const { mode, scenario, seed } = address.value;
  return seed || (mode || scenario ? undefined : OPENING_SEED);
});

export const mode = computed<Mode>(() => MODES.find((name) => name === address.value.mode) ?? 'watch');
export const seed = computed<string>(() => statedSeed.value ?? FIRST_SEED);

/** Null until the first one has loaded. */
export const scenario = signal<Scenario | null>(null);
/** What the address calls the scenario: a bundled name, or a key of the library, which has a dot in it. */
export const reference = signal<string | null>(null);
/** Counts the scenarios opened, so that a mode can tell another scenario from an edit of this one. */
export const openings = signal(0);
/** The undo steps that were kept with the scenario, as they were when it was opened. */
export const keptSteps = signal<Steps>(NO_STEPS);

const map = computed<MapSpec | null>(() => scenario.value?.map ?? null);

/** It keeps its warm caches for as long as `scenario.map` is the same object. */
export const board = computed<Board | null>(() => map.value && new Board(layoutOf(map.value)));

/** A scenario that is kept or shared is a draft, and may have errors. They come first. */
export const problems = computed<Problem[]>(() =>
  scenario.value && board.value
    ? [...checkScenario(scenario.value, board.value), ...iconProblems(scenario.value)]
    : [],
);

export const setupProblem = computed<string | null>(
  () => problems.value.find(({ severity }) => severity === 'error')?.message ?? null,
);

/** Null while there is no scenario, or it has an error; `setupProblem` then says what. */
export const setup = computed<Setup | null>(() =>
  scenario.value && board.value && !setupProblem.value ? setUp(scenario.value, board.value) : null,
);

/** The set-up, once it has both a party and some foes. */
export const playable = computed<Setup | null>(() =>
  SIDES.every((side) => setup.value?.groups.some((group) => group.side === side)) ? setup.value : null,
);

export function freshSeed(): string {
  return String(1 + Math.floor(Math.random() * 999_999));
}

/** The address of another mode on the same scene. It drops the keys that were the old mode's own. */
export function addressOf(to: Mode, extra: Address = {}): Address {
  const dropped = Object.fromEntries(Object.keys(address.value).map((key) => [key, undefined]));
  return { ...dropped, mode: to, scenario: address.value.scenario, seed: statedSeed.value, ...extra };
}

/** `goTo('watch', { seed })` watches that run. */
export function goTo(to: Mode, extra: Address = {}): void {
  commitTyping();
  changeAddress(addressOf(to, extra));
}

function show(opened: Opened, name: string | null): void {
  batch(() => {
    // What was said as the app opened is not about an earlier scenario.
    if (scenario.peek()) dropNews();
    scenario.value = opened.scenario;
    keptSteps.value = opened.steps ?? NO_STEPS;
    reference.value = name;
    openings.value++;
  });
}

/** Opens a bundled scenario by name, or a kept one by its reference. */
export function openReference(name: string, to: Mode = mode.peek()): void {
  goTo(to, { scenario: name, seed: undefined });
}

/** Opens a scenario that came from a file or a generator, and keeps it so that it survives a reload. */
export async function openScenario(
  opened: Scenario,
  to: Mode = mode.peek(),
  withSeed?: string,
): Promise<void> {
  commitTyping();
  const name = keep(opened);
  batch(() => {
    show({ scenario: opened }, name);
    goTo(to, { scenario: name, seed: withSeed });
  });
}

/** Shows a change to the open scenario, perhaps under a new reference. It adds nothing to the history. */
export function editScene(name: string, edited: Scenario): void {
  batch(() => {
    scenario.value = edited;
    if (name === reference.peek()) return;
    reference.value = name;
    renameInHistory(name);
  });
}

/** Deletes a scenario from the library. If it is the open one, the app's first takes its place. */
export async function discardScenario(key: string): Promise<void> {
  await discard(key);
  if (reference.peek() === key) renameInHistory(BUNDLED[0]);
}

async function follow(name: string): Promise<void> {
  const stillWanted = (): boolean => wanted.peek() === name;
  try {
    const found: Opened = name.includes('.')
      ? await openKept(name)
      : { scenario: await bundledScenario(name) };
    if (!stillWanted()) return;
    show(found, name);
    if (found.notice) notify(found.notice);
  } catch (cause) {
    if (!stillWanted()) return;
    complain('The scenario in the address could not be opened.', cause);
    changeAddress({ scenario: reference.peek() ?? undefined }, 'replace');
  }
}

const wanted = computed<string | undefined>(() => address.value.scenario || BUNDLED[0]);

/** Opens whatever the address names, now and after every change, Back included. */
export function followAddress(): void {
  effect(() => {
    const name = wanted.value;
    if (name && name !== reference.peek()) void follow(name);
  });
}

/** For when the app is opened with no address: her own work is then one press away. */
export async function offerLastWork(): Promise<void> {
  const [last] = await keptScenarios(1).catch(() => []);
  if (!last?.value || location.hash) return;
  notify(`You last worked on "${titleOf(last.value)}".`, {
    label: 'Open it',
    run: () => openReference(last.key, 'build'),
    passing: true,
  });
}
