import { batch, computed, effect, signal } from '@preact/signals';
import type { Board } from '../../board/board.ts';
import { type Point, samePoint } from '../../board/layout.ts';
import { namesOf } from '../../scenario/naming.ts';
import { NoRoom } from '../../scenario/placement.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { type Setup, setUp } from '../../scenario/setup.ts';
import { acceptDraft } from '../keeping/drafts.ts';
import { keep } from '../keeping/library.ts';
import { complain } from '../notices.tsx';
import { board, editScene, keptSteps, openings, reference, scenario } from '../scene.ts';
import type { Device } from './edits/devices.ts';
import { figuresOf, groupOf, type Places } from './edits/figures.ts';
import { withoutLostLinks } from './edits/lair-cells.ts';

export type Selection =
  | { readonly kind: 'scene' }
  | { readonly kind: 'figures'; readonly names: readonly string[] }
  | { readonly kind: 'group' | 'door' | 'light' | 'cell'; readonly index: number }
  | Device;

export const NOTHING: Selection = { kind: 'scene' };
export const selection = signal<Selection>(NOTHING);

/** An edit shares all that it did not touch with the scenario before it, so steps are cheap to keep. */
interface Step {
  readonly scenario: Scenario;
  readonly selection: Selection;
}

export const past = signal<readonly Step[]>([]);
export const future = signal<readonly Step[]>([]);

effect(() => {
  openings.value;
  const stepsOf = (kept: readonly Scenario[]): Step[] =>
    kept.map((each) => ({ scenario: each, selection: NOTHING }));
  past.value = stepsOf(keptSteps.peek().past);
  future.value = stepsOf(keptSteps.peek().future);
  selection.value = NOTHING;
});

/** What the tools work on. Build shows nothing else until a scenario is open. */
export interface Draft {
  readonly scenario: Scenario;
  readonly board: Board;
  readonly setup: Setup;
  readonly places: Places;
}

/** A crowd with too little room is shown as far as it fits, so that it can be seen and put right. */
function setUpAnyway(unfinished: Scenario, on: Board): Setup {
  try {
    return setUp(unfinished, on);
  } catch (cause) {
    if (!(cause instanceof NoRoom)) throw cause;
    const groups = unfinished.groups?.map((group) => ({
      ...group,
      figures: group.figures.map((each) =>
        each === cause.figure
          ? { ...each, name: cause.room > 1 ? each.name : namesOf(each)[0], count: cause.room }
          : each,
      ),
    }));
    return setUpAnyway({ ...unfinished, groups }, on);
  }
}

export const draft = computed<Draft | null>(() => {
  const [open, on] = [scenario.value, board.value];
  if (!open || !on) return null;
  const setup = setUpAnyway(open, on);
  const members = setup.groups.flatMap((group) => group.members).filter(({ start }) => start >= 0);
  const places = new Map(members.map(({ name, start }) => [name, on.pointOf(start)]));
  return { scenario: open, board: on, setup, places };
});

export function figureAt({ places }: Draft, at: Point): string | undefined {
  return [...places].findLast(([, place]) => samePoint(place, at))?.[0];
}

export function selectFigures(names: readonly string[]): void {
  selection.value = names.length > 0 ? { kind: 'figures', names } : NOTHING;
}

/** The figures selected, or all of the selected group. */
export const selectedNames = computed<readonly string[]>(() => {
  const [chosen, open] = [selection.value, scenario.value];
  if (chosen.kind === 'group') return open?.groups?.[chosen.index]?.figures.flatMap(namesOf) ?? [];
  if (chosen.kind !== 'figures' || !open) return [];
  const living = figuresOf(open).flatMap(namesOf);
  return chosen.names.filter((name) => living.includes(name));
});

export function toggleFigure(name: string): void {
  const chosen = selectedNames.peek();
  selectFigures(chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name]);
}

/** The group of the first selected figure, or -1. */
export function selectedGroup({ scenario: open }: Draft): number {
  return groupOf(open, selectedNames.value[0]);
}

function show(step: Step): void {
  const [before, after] = [past, future].map((steps) => steps.peek().map((each) => each.scenario));
  editScene(keep(step.scenario, reference.peek(), { past: before, future: after }), step.scenario);
  selection.value = step.selection;
}

/** Whatever is saved must open again. A map that did not change was checked before. */
function canFollow(now: Scenario, next: Scenario): boolean {
  try {
    acceptDraft(next.map === now.map ? { ...next, map: { rows: '.' } } : next);
    return true;
  } catch (cause) {
    complain('That change was not made.', cause);
    return false;
  }
}

/** One step that can be undone. The first on a bundled or shared scenario puts a copy in the library. */
export function edit(next: Scenario, selected: Selection = selection.peek()): void {
  const now = scenario.peek();
  const on = board.peek();
  if (!now || next === now || !canFollow(now, next)) return;
  batch(() => {
    past.value = [...past.peek(), { scenario: now, selection: selection.peek() }];
    future.value = [];
    show({ scenario: on ? withoutLostLinks(now, on, next) : next, selection: selected });
  });
}

function travel(from: typeof past, to: typeof past): void {
  const [step, now] = [from.peek().at(-1), scenario.peek()];
  if (!step || !now || !canFollow(now, step.scenario)) return;
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), { scenario: now, selection: selection.peek() }];
    show(step);
  });
}

export function undo(): void {
  travel(past, future);
}

export function redo(): void {
  travel(future, past);
}
