import { computed } from '@preact/signals';
import { absenteesOf } from '../../lab/roster.ts';
import { type Setting, settingsOf } from '../../lab/settings.ts';
import { past } from '../build/draft.ts';
import { scenario, setup } from '../scene.ts';

/** The open scenario's settings. Undo remembers whom a group has lost, so a higher number brings them back. */
export const settings = computed<Setting[]>(() => {
  const [open, staged] = [scenario.value, setup.value];
  if (!open || !staged) return [];
  const earlier = past.value.map((step) => step.scenario).reverse();
  return settingsOf(staged).map((setting) =>
    setting.key === 'count' && setting.group !== null
      ? { ...setting, absentees: absenteesOf(open, setting.group, earlier, staged.board) }
      : setting,
  );
});
