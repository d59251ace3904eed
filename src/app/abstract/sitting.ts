import { batch, computed, signal } from '@preact/signals';
import type { Act, Chase, Step } from '../../abstract/chase.ts';
import type { Part } from '../../abstract/part.ts';
import type { RealDice } from '../../abstract/real-dice.ts';
import { orRefusal } from '../../abstract/refusal.ts';
import { resume } from '../../abstract/saved.ts';
import { freshId, Store } from '../keeping/store.ts';
import { complain, notify } from '../notices.tsx';
import { freshSeed } from '../scene.ts';
import type { Form, Reading } from './form.ts';
import {
  checkSitting,
  FIRST_SITTING,
  type Game,
  migrateSitting,
  SITTING_VERSION,
  type Sitting,
} from './saved-sitting.ts';
import { withGame, withOtherTabs, withSetUp } from './setting-aside.ts';

const store = new Store<Sitting>({
  name: 'abstract',
  version: SITTING_VERSION,
  check: checkSitting,
  migrate: migrateSitting,
  onClash: (at, unsaved) => void keepBoth(at, unsaved),
});
/** Another is taken if what lies under this one cannot be read, so that it is left as it is. */
let id = 'sitting';
/** All that this page has saved. */
const own = new WeakSet<Sitting>();

export const sitting = signal<Sitting>(FIRST_SITTING);
export const restored = signal(false);
/** Why the last thing tried in the chase was not done. */
export const refusal = signal<string | null>(null);

const saved = computed(() => sitting.value.game?.chase);
export const chase = computed<Chase | null>(() => (saved.value ? resume(saved.value) : null));

/** Whether the part with one id is the other, or was split from it. */
export function descendsFrom(id: string, other: string): boolean {
  return `${id}.`.startsWith(`${other}.`);
}

/** Null on the set-up screen. */
export const shownPart = computed<Part | null>(() => {
  const { shown } = sitting.value;
  const parts = chase.value?.parts;
  if (shown === null || !parts) return null;
  // A split, or the undoing of one, leaves the nearest of kin on screen.
  return parts.find(({ id }) => descendsFrom(id, shown) || descendsFrom(shown, id)) ?? parts[0];
});

let restoring: Promise<void> | undefined;

async function readLatest(): Promise<void> {
  const [latest] = await store.list();
  if (!latest) return;
  id = freshId();
  sitting.value = (await store.read(latest.id)) ?? FIRST_SITTING;
  id = latest.id;
}

/** Brings back what the browser kept, once. */
export function restore(): Promise<void> {
  restoring ??= readLatest()
    .catch((cause) => complain('The last chase by the table could not be opened.', cause))
    .finally(() => {
      restored.value = true;
    });
  return restoring;
}

function keep(kept: Sitting): void {
  sitting.value = kept;
  own.add(kept);
  void store.save(id, kept);
}

/** Another tab saved first. `unsaved` is this page's, or what a closed page left behind. */
async function keepBoth(at: string, unsaved: Sitting): Promise<void> {
  await restore();
  const stored = await store.read(at).catch(() => {
    if (at === id) id = freshId();
  });
  const ours = sitting.peek();
  const others = [unsaved, stored].flatMap((other) => (other && !own.has(other) ? [other] : []));
  keep(others.reduce(withOtherTabs, ours));
  if (sitting.peek().aside.length > ours.aside.length)
    notify('Another tab has a chase of its own. It is kept on the set-up screen, under Other chases.');
}

export function change(changed: Partial<Sitting>): void {
  batch(() => {
    keep({ ...sitting.peek(), ...changed });
    refusal.value = null;
  });
}

export function changeForm(changed: Partial<Form>): void {
  change({ form: { ...sitting.peek().form, ...changed } });
}

/** Puts other figures in the form. Undo brings back what the GM had there. */
export function fillForm(form: Form, note: string | null): void {
  change(withSetUp(sitting.peek(), { form, note }));
}

export function startChase({ terms, fighters }: Reading): void {
  const now = sitting.peek();
  const started = { seed: freshSeed(), terms, steps: [] };
  change(withGame(now, { chase: started, fighters, fleeing: now.form.fleeing, undone: [], typed: {} }));
}

function changeGame(changed: Partial<Game>, shown = sitting.peek().shown): void {
  const { game } = sitting.peek();
  if (game) change({ game: { ...game, ...changed }, shown });
}

/** The real dice entered so far for the part on screen. */
export const typedDice = computed<string>(() => sitting.value.game?.typed[shownPart.value?.id ?? ''] ?? '');

export function typeDice(dice: string): void {
  const part = shownPart.peek();
  if (part) changeGame({ typed: { ...sitting.peek().game?.typed, [part.id]: dice } });
}

/** Dice that were being entered for that part were for a roll that is no longer due. */
function setSteps(steps: readonly Step[], part: string, undone: Game['undone'] = []): void {
  const { game } = sitting.peek();
  if (!game) return;
  const { [part]: _, ...typed } = game.typed;
  changeGame({ chase: { ...game.chase, steps }, undone, typed }, part);
}

/** Starts the same chase with other dice. */
export function reseed(seed: string): void {
  const now = sitting.peek();
  if (now.game)
    change(
      withGame(now, { ...now.game, chase: { ...now.game.chase, seed, steps: [] }, undone: [], typed: {} }),
    );
}

/** Does it for the part on screen. If the chase refuses, `refusal` says why and nothing else changes. */
export function take(act: Act | (() => Act)): boolean {
  const [now, part] = [chase.peek(), shownPart.peek()];
  if (!now || !part) return false;
  const next = orRefusal(() => now.take({ ...(typeof act === 'function' ? act() : act), part: part.id }));
  if (typeof next === 'string') {
    refusal.value = next;
    return false;
  }
  setSteps(next.steps, part.id);
  return true;
}

/** Takes a part's last step again, with real dice for its checks. It throws if the chase refuses them. */
export function retake(now: Chase, index: number, real: RealDice): Chase {
  const { step } = now.log[index];
  const next = now.undo(index).take({ ...step, real });
  setSteps(next.steps, step.part);
  return next;
}

/** Takes back an entry of the log, or the last one, and shows the part that it belonged to. */
export function undo(index?: number): void {
  const now = chase.peek();
  const entry = now?.log.at(index ?? -1);
  if (!now || !entry) return;
  setSteps(now.undo(index).steps, entry.step.part, [...(sitting.peek().game?.undone ?? []), now.steps]);
}

export function redo(): void {
  const undone = sitting.peek().game?.undone ?? [];
  const steps = undone.at(-1);
  if (steps) setSteps(steps, steps[steps.length - 1].part, undone.slice(0, -1));
}
