import { batch, computed, signal } from '@preact/signals';
import type { Act, Chase, Step } from '../../abstract/chase.ts';
import type { Part } from '../../abstract/part.ts';
import type { RealDice } from '../../abstract/real-dice.ts';
import { ChaseRefusal } from '../../abstract/refusal.ts';
import { resume } from '../../abstract/saved.ts';
import { Store } from '../keeping/store.ts';
import { complain, notify } from '../notices.tsx';
import { freshSeed } from '../scene.ts';
import { FIRST_FORM, type Form, type Reading } from './form.ts';
import { checkSitting, SITTING_VERSION, type Sitting } from './saved-sitting.ts';

const store = new Store<Sitting>({ name: 'abstract', version: SITTING_VERSION, check: checkSitting });
const ID = 'sitting';

export const sitting = signal<Sitting>({ form: FIRST_FORM, note: null, game: null, shown: null });
export const restored = signal(false);
/** Why the last thing tried in the chase was not done. */
export const refusal = signal<string | null>(null);
/** The steps as they were before each undo, latest last. */
export const undone = signal<readonly (readonly Step[])[]>([]);

/** The sitting as it was before a scenario filled the form. */
export const replaced = signal<Sitting | null>(null);

const saved = computed(() => sitting.value.game?.chase);
export const chase = computed<Chase | null>(() => (saved.value ? resume(saved.value) : null));

/** Null on the set-up screen. */
export const shownPart = computed<Part | null>(() => {
  const { shown } = sitting.value;
  const parts = chase.value?.parts;
  if (shown === null || !parts) return null;
  // A split, or the undoing of one, leaves the nearest of kin on screen.
  return parts.find(({ id }) => `${id}.`.startsWith(`${shown}.`) || shown.startsWith(`${id}.`)) ?? parts[0];
});

let restoring: Promise<void> | undefined;

/** Brings back what the browser kept, once. */
export function restore(): Promise<void> {
  restoring ??= store
    .read(ID)
    .then((kept) => {
      if (kept) sitting.value = kept;
    })
    .catch((cause) => complain('The last chase by the table could not be opened.', cause))
    .finally(() => {
      restored.value = true;
    });
  return restoring;
}

export function change(changed: Partial<Sitting>): void {
  batch(() => {
    sitting.value = { ...sitting.peek(), ...changed };
    refusal.value = null;
  });
  void store.save(ID, sitting.peek());
}

export function changeForm(changed: Partial<Form>): void {
  change({ form: { ...sitting.peek().form, ...changed } });
}

/** Puts other figures in the form. What the GM had there can be brought back until she reloads. */
export function fillForm(form: Form, note: string): void {
  replaced.value = sitting.peek().form === FIRST_FORM ? null : sitting.peek();
  change({ form, note, shown: null });
}

export function unfillForm(): void {
  const old = replaced.peek();
  replaced.value = null;
  if (old) change({ form: old.form, note: old.note });
}

export function startChase({ terms, fighters }: Reading, fleeing = sitting.peek().form.fleeing): void {
  const old = sitting.peek().game;
  const unfinished = chase.peek()?.log.length && chase.peek()?.parts.some(({ ending }) => ending === null);
  undone.value = [];
  change({ game: { chase: { seed: freshSeed(), terms, steps: [] }, fighters, fleeing }, shown: '1' });
  if (!unfinished) return;
  const bringBack = (): void => {
    undone.value = [];
    change({ game: old, shown: '1' });
  };
  notify('The new chase has replaced an unfinished one.', { label: 'Bring it back', run: bringBack });
}

function setSteps(steps: readonly Step[], shown: string): void {
  const { game } = sitting.peek();
  if (game) change({ game: { ...game, chase: { ...game.chase, steps } }, shown });
}

/** The result of `work`, or the message with which the chase refused it. */
export function orRefusal<Result extends object>(work: () => Result): Result | string {
  try {
    return work();
  } catch (cause) {
    if (cause instanceof ChaseRefusal) return cause.message;
    throw cause;
  }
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
  undone.value = [];
  setSteps(next.steps, part.id);
  return true;
}

/** Takes a part's last step again, with real dice for its checks. It throws if the chase refuses them. */
export function retake(now: Chase, index: number, real: RealDice): Chase {
  const { step } = now.log[index];
  const next = now.undo(index).take({ ...step, real });
  undone.value = [];
  setSteps(next.steps, step.part);
  return next;
}

/** Takes back an entry of the log, or the last one, and shows the part that it belonged to. */
export function undo(index?: number): void {
  const now = chase.peek();
  const entry = now?.log.at(index ?? -1);
  if (!now || !entry) return;
  undone.value = [...undone.peek(), now.steps];
  setSteps(now.undo(index).steps, entry.step.part);
}

export function redo(): void {
  const steps = undone.peek().at(-1);
  if (!steps) return;
  undone.value = undone.peek().slice(0, -1);
  setSteps(steps, steps[steps.length - 1].part);
}
