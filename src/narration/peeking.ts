import type { EventOf } from '../knowledge/events.ts';
import { ALERTNESS, type Alertness } from '../rules/terms.ts';
import { listed } from '../rules/wording.ts';
import { named } from './phrases.ts';

const LOOKS: Record<Alertness, string> = {
  ready: '',
  asleep: ' asleep',
  distracted: ' off guard',
  arming: ' scrambling for weapons',
};

export function peekText({ figure, seen }: EventOf<'peeked'>): string {
  if (seen.length === 0) return `${figure} peeks, and sees nobody.`;
  const sights = ALERTNESS.flatMap((state) => {
    const alike = seen.filter(({ alertness }) => alertness === state).map((enemy) => enemy.figure);
    return alike.length > 0 ? named(alike) + LOOKS[state] : [];
  });
  return `${figure} peeks, and sees ${listed(sights)}.`;
}
