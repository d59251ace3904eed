import type { FloorKind } from '../../src/play/delve/floors.ts';
import { type WareId, wareOf } from '../../src/play/delve/kit.ts';
import type { Kit } from '../../src/record/terms.ts';
import type { Habits } from './habits.ts';
import type { Player } from './screen.ts';
import { RUNNER, thief } from './thief.ts';

/** How someone plays a whole delve. She is told each floor's kind, as a person is. */
export interface Delver {
  readonly on: (kind: FloorKind) => Player;
  readonly buys?: (offers: readonly WareId[], kit: Kit, next: FloorKind) => WareId | null;
}

/** What each floor's announcement advises, and going round the sentries where one stands in the way of that. */
export const COUNTERS: Record<FloorKind, Habits> = {
  cellars: { goesRound: true },
  wolves: { shutsDoors: true, goesRound: true, walks: true, dropsMeat: true },
  listeners: { creepsNearPosts: true, goesRound: true, lures: true },
  sleepers: { walks: true },
  snares: { mindsRubble: true },
  hunt: { wades: true, goesRound: true },
  market: { walks: true, mingles: true, goesRound: true },
  gate: { goesRound: true, readsDanger: true },
};

const CARE: Habits = {
  readsDanger: true,
  goesRound: true,
  peeks: true,
  hides: true,
  spikes: true,
  lures: true,
  greed: [2, 14],
};

const WANTED: Partial<Record<FloorKind, WareId>> = { listeners: 'slippers', snares: 'lens' };

export const CAREFUL: Delver = {
  on: (kind) => thief({ ...CARE, ...COUNTERS[kind] }),
  buys: (offers, { purse }, next) =>
    (['feather', 'boots', WANTED[next]] as const).find(
      (id) => id && offers.includes(id) && wareOf(id).price <= purse,
    ) ?? null,
};

export const STRAIGHT: Delver = { on: () => RUNNER };

const always = (habits: Habits): Delver => ({ on: () => thief(habits), buys: CAREFUL.buys });

export const TRICKS: Record<string, Delver> = {
  walking: always({ gait: 'steady' }),
  creeping: always({ gait: 'creep' }),
  'shutting and spiking doors': always({ shutsDoors: true, spikes: true }),
  'throwing lures': always({ lures: true }),
  'going round sentries': always({ goesRound: true }),
  'taking the cell of least danger': always({ readsDanger: true }),
  'hiding from danger': always({ readsDanger: true, hides: true }),
  'taking every sack': always({ greed: [9, 99] }),
};
