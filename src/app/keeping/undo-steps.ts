import type { Scenario } from '../../scenario/schema.ts';
import { type Patch, patchBetween, patched } from './patch.ts';

/** What Undo and Redo lead to, with the nearest last. */
export interface Steps {
  readonly past: readonly Scenario[];
  readonly future: readonly Scenario[];
}

export const NO_STEPS: Steps = { past: [], future: [] };

/** Each patch leads one step further from the scenario that they are saved with. */
export type PackedSteps = Readonly<Record<keyof Steps, readonly Patch[]>>;

/** In each direction. They are written again with every edit. */
export const STEPS_KEPT = { count: 100, characters: 1_000_000 } as const;

interface Link {
  readonly from: Scenario;
  readonly patch: Patch;
  readonly characters: number;
}

/** By the step that each leads to, so that an edit costs one new patch. */
const links = new WeakMap<Scenario, Link>();

function linkBetween(from: Scenario, to: Scenario): Link {
  const known = links.get(to);
  if (known?.from === from) return known;
  const patch = patchBetween(from, to);
  const link = { from, patch, characters: JSON.stringify(patch).length };
  links.set(to, link);
  return link;
}

function pack(now: Scenario, steps: readonly Scenario[]): Patch[] {
  const patches: Patch[] = [];
  let [from, room]: [Scenario, number] = [now, STEPS_KEPT.characters];
  for (const step of steps.slice(-STEPS_KEPT.count).reverse()) {
    const { patch, characters } = linkBetween(from, step);
    room -= characters;
    if (room < 0) break;
    patches.push(patch);
    from = step;
  }
  return patches;
}

export function packSteps(now: Scenario, { past, future }: Steps): PackedSteps {
  return { past: pack(now, past), future: pack(now, future) };
}

/** `now` is the scenario exactly as it was saved. Damaged steps never stop it from opening. */
export function unpackSteps(now: unknown, packed: PackedSteps): Steps {
  const unpack = (patches: readonly Patch[]): Scenario[] => {
    const steps: unknown[] = [];
    for (const patch of patches) steps.unshift(patched(steps[0] ?? now, patch));
    return steps as Scenario[];
  };
  try {
    return { past: unpack(packed.past), future: unpack(packed.future) };
  } catch {
    return NO_STEPS;
  }
}
