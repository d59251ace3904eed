import { computed, effect, signal } from '@preact/signals';
import type { Point } from '../../board/layout.ts';
import { type Aim, aimsToShow, chiefAim, hasFights, keepsWatch } from '../../lab/aims.ts';
import { type Area, areaAround, type Freedom, type Ground } from '../../lab/freedom.ts';
import type { Goal, Want } from '../../lab/goal.ts';
import { canReply } from '../../lab/replies.ts';
import { newTraps } from '../../lab/trapping.ts';
import { legible } from '../../lab/words.ts';
import type { TrapSpec } from '../../scenario/lair-schema.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import type { Overlay } from '../../view/overlay.ts';
import { FLAME } from '../../view/palette.ts';
import { fromCorner } from '../build/tools/tool.ts';
import { openings, scenario, setup } from '../scene.ts';
import { settings } from './settings.ts';
import { area, proposal, tab } from './state.ts';

/** One thing that she may let the tuner change. */
export interface Permit extends Freedom {
  readonly label: string;
}

const USUAL_TRAPS = 3;

export const askedAim = signal<Aim | null>(null);
export const wanted = signal<Want>({ chance: 1 });
/** Null for the usual choice. */
export const askedBest = signal<boolean | null>(null);
/** Labels, or null for the usual choice. */
const ticked = signal<readonly string[] | null>(null);

effect(() => {
  openings.value;
  askedAim.value = null;
  askedBest.value = null;
  ticked.value = null;
});

function permitsOf(staged: Setup): Permit[] {
  const tunable = settings.value.filter(({ key }) => ['count', 'wits', 'morale', 'retreatAt'].includes(key));
  const foesFirst = [...staged.groups.entries()].sort(([, a], [, b]) => a.side.localeCompare(b.side));
  return foesFirst.flatMap(([group, orders]) => {
    const ground = (key: Ground['key'], words: string): Permit => ({
      label: `${legible(orders.name)}: ${words}`,
      settings: [],
      grounds: [{ group, key, area: area.value ?? areaAround(staged, group) }],
    });
    return [
      ...(keepsWatch(orders) ? [ground('post', 'posts')] : []),
      ground('at', 'starting places'),
      ...tunable
        .filter((setting) => setting.group === group)
        .map((setting) => ({ label: setting.label, settings: [setting], grounds: [] })),
    ];
  });
}

/** Traps come first where there are some already. */
function withTrapPermits(open: Scenario, others: readonly Permit[]): Permit[] {
  const permit = (label: string, traps: readonly TrapSpec[]): Permit => ({
    label,
    settings: [],
    grounds: [],
    traps: traps.map((trap) => ({ trap, area: area.value })),
  });
  // Oil does nothing but shed light where there are no wounds.
  const kinds = hasFights(open)
    ? (['Pit', 'Net', 'Alarm', 'Oil'] as const)
    : (['Pit', 'Net', 'Alarm'] as const);
  const moved = (open.map.traps ?? []).map((trap) => permit(`${legible(trap.name)}: where it lies`, [trap]));
  const added = kinds.map((kind) => permit(`A new trap: ${kind.toLowerCase()}`, newTraps(open, [kind])));
  return moved.length > 0 ? [...moved, ...added, ...others] : [...others, ...added];
}

export const permits = computed<Permit[]>(() =>
  setup.value && scenario.value ? withTrapPermits(scenario.value, permitsOf(setup.value)) : [],
);

/** Unless she says otherwise, traps may move, or else guards' posts, or else the foes' number and wits. */
export const granted = computed<Permit[]>(() => {
  const [all, labels] = [permits.value, ticked.value];
  if (labels) return all.filter(({ label }) => labels.includes(label));
  const traps = scenario.value?.map.traps?.length ?? 0;
  if (traps > 0) return all.slice(0, Math.min(traps, USUAL_TRAPS));
  const posts = all.filter(({ grounds }) => grounds[0]?.key === 'post');
  return posts.length > 0 ? posts.slice(0, 1) : all.filter(({ settings }) => settings.length > 0).slice(0, 2);
});

export function togglePermit({ label }: Permit): void {
  const labels = granted.peek().map((permit) => permit.label);
  ticked.value = labels.includes(label) ? labels.filter((other) => other !== label) : [...labels, label];
}

export const freedom = computed<Freedom>(() => ({
  settings: granted.value.flatMap(({ settings }) => settings),
  grounds: granted.value.flatMap(({ grounds }) => grounds),
  traps: granted.value.flatMap(({ traps = [] }) => traps),
}));

/** Unless she says otherwise, a lair is tuned against the party's best answer. */
export const againstBest = computed<boolean>(
  () =>
    scenario.value !== null &&
    canReply(scenario.value) &&
    (askedBest.value ?? setup.value?.lair.prepared ?? false),
);

export const goal = computed<Goal>(() => {
  const [open, aim] = [scenario.value, askedAim.value];
  if (!open) return { aim: 'escaped', chance: 1 };
  return { aim: aim && aimsToShow(open).includes(aim) ? aim : chiefAim(open), ...wanted.value };
});

function outlineOf([[x1, y1], [x2, y2]]: Area): Point[] {
  const [left, right] = [Math.min(x1, x2), Math.max(x1, x2) + 1];
  const [top, bottom] = [Math.min(y1, y2), Math.max(y1, y2) + 1];
  const corners: Point[] = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
    [left, top],
  ];
  return corners.map(fromCorner);
}

/** The areas in which figures and traps may be put, for as long as she is tuning. */
export const areaMarks = computed<Overlay>(() => {
  if (tab.value !== 'Tune' || proposal.value) return {};
  const { grounds, traps = [] } = freedom.value;
  const areas = [...grounds, ...traps.slice(0, 1)].flatMap((each) => (each.area ? [each.area] : []));
  return {
    paths: areas.map((each) => ({ points: outlineOf(each), colour: FLAME, dashed: true })),
  };
});
