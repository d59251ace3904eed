import { computed, effect, signal } from '@preact/signals';
import type { Point } from '../../board/layout.ts';
import { type Aim, aimsToShow, chiefAim, type Goal, keepsWatch } from '../../lab/aims.ts';
import { areaAround, type Freedom, type Ground } from '../../lab/levers.ts';
import { legible } from '../../lab/words.ts';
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

export const askedAim = signal<Aim | null>(null);
export const wanted = signal(1);
/** Labels, or null for the usual choice. */
const ticked = signal<readonly string[] | null>(null);

effect(() => {
  openings.value;
  askedAim.value = null;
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

export const permits = computed<Permit[]>(() => (setup.value ? permitsOf(setup.value) : []));

/** Unless she says otherwise, guards' posts may change, or else the foes' number and wits. */
export const granted = computed<Permit[]>(() => {
  const [all, labels] = [permits.value, ticked.value];
  if (labels) return all.filter(({ label }) => labels.includes(label));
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
}));

export const goal = computed<Goal>(() => {
  const [open, aim] = [scenario.value, askedAim.value];
  if (!open) return { aim: 'escaped', chance: 1 };
  return { aim: aim && aimsToShow(open).includes(aim) ? aim : chiefAim(open), chance: wanted.value };
});

function outlineOf({ area: [[x1, y1], [x2, y2]] }: Ground): Point[] {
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

/** The areas in which figures may be put, for as long as she is tuning. */
export const areaMarks = computed<Overlay>(() => {
  if (tab.value !== 'Tune' || proposal.value) return {};
  return {
    paths: freedom.value.grounds.map((each) => ({ points: outlineOf(each), colour: FLAME, dashed: true })),
  };
});
