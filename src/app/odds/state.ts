import { batch, computed, effect, signal } from '@preact/signals';
import type { Point } from '../../board/layout.ts';
import { hasFights, watchingSides } from '../../lab/aims.ts';
import type { Variant } from '../../lab/compare.ts';
import type { Area } from '../../lab/freedom.ts';
import { LAYERS, type Layer } from '../../lab/tally.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { address, changeAddress } from '../address.ts';
import { goTo, openings, scenario, seed } from '../scene.ts';

/** A figure, or the flag of its post. */
export interface Piece {
  readonly name: string;
  readonly isPost: boolean;
}

/** A run that is played here, because Watch shows only the open set-up and hands its seed back to Odds. */
export interface Rehearsal extends Variant {
  readonly seed: string;
}

export const TABS = ['Chances', 'Why', 'Compare', 'Tune', 'Matters'] as const;
export const BATCH_SIZES = [1000, 2000, 10_000, 100_000, 1_000_000] as const;

/** These outlast a visit to Watch, so that Back finds everything as it was left. */
export const tab = signal<(typeof TABS)[number]>('Chances');
/** Null for no heat map, and undefined until she has chosen. */
export const askedLayer = signal<Layer | null | undefined>(undefined);
/** Few fights end in flight, so theirs starts on where figures fall. */
export const layer = computed<Layer | null>(() => {
  if (askedLayer.value !== undefined) return askedLayer.value;
  return scenario.value && hasFights(scenario.value) ? 'caught' : 'runs';
});
/** Only guards raise an alarm. */
export const layers = computed<readonly Layer[]>(() =>
  LAYERS.filter((each) => each !== 'alarm' || (scenario.value && watchingSides(scenario.value).length > 0)),
);
export const runs = signal<number>(2000);
/** What the arrow keys move. */
export const chosen = signal<Piece | null>(null);

/** The cell of the bar under the pointer or the focus. */
export const pointedAt = signal<Point | null>(null);
/** The scenario as it would be if the figure in hand were put down now. */
export const tentative = signal<Scenario | null>(null);
const lastRehearsal = signal<Rehearsal | null>(null);
/** It shows while the address names its seed, so that Back and the Odds tab both end it. */
export const rehearsal = computed<Rehearsal | null>(() =>
  lastRehearsal.value?.seed === address.value.run ? lastRehearsal.value : null,
);
/** An answer of the tuner, shown on the map in place of the open scenario. */
export const proposal = signal<Scenario | null>(null);
/** Where the tuner may put figures, if she has marked it out. */
export const area = signal<Area | null>(null);
export const markingArea = signal(false);

/** Watching run `S/17` puts that seed in the address, and the batch that it came from is still `S`. */
export const batchSeed = computed<string>(() => seed.value.replace(/\/\d+$/, '') || '1');
export const showingSheet = computed<boolean>(() => address.value.sheet !== undefined);

let firstWeighed: Scenario | null = null;

/** Whether she first came to Odds with this set-up. Her last stroke in Build was then no experiment. */
export function isFirstWeighed(open: Scenario): boolean {
  firstWeighed ??= open;
  return firstWeighed === open;
}

export function openSheet(): void {
  changeAddress({ sheet: '1' });
}

export function watchRun(runSeed: string): void {
  goTo('watch', { seed: runSeed });
}

export function rehearse(run: Rehearsal): void {
  batch(() => {
    changeAddress({ run: run.seed }, address.peek().run === undefined ? 'push' : 'replace');
    lastRehearsal.value = run;
  });
}

export function endRehearsal(): void {
  changeAddress({ run: undefined }, 'replace');
}

effect(() => {
  tab.value;
  address.value;
  pointedAt.value = null;
});

effect(() => {
  openings.value;
  firstWeighed = null;
  askedLayer.value = undefined;
  chosen.value = null;
  area.value = null;
});

effect(() => {
  scenario.value;
  tentative.value = null;
  lastRehearsal.value = null;
  proposal.value = null;
});
