import type { Badge } from '../knowledge/view.ts';

interface BadgeLook {
  readonly label: string;
  readonly colour: string;
  /** Strokes in a box of 24. No two badges share a shape. */
  readonly path: string;
}

const CALM = '#b9c6e8';
const WARY = '#f6cf5c';
const HOT = '#ff9a5c';

export const BADGES: Record<Badge, BadgeLook> = {
  asleep: { label: 'asleep', colour: CALM, path: 'M8 7h8l-8 10h8' },
  distracted: { label: 'distracted', colour: CALM, path: 'M5 13q3.5-7 7-1t7-1' },
  noisy: { label: 'noisy', colour: CALM, path: 'M12 16V6l5 2M12 16a2 2 0 11-4 0 2 2 0 014 0' },
  vigilant: { label: 'vigilant', colour: WARY, path: 'M4 12q8-10 16 0-8 10-16 0M12 12h.01' },
  arming: { label: 'arming', colour: WARY, path: 'M8 6h8L8 18h8z' },
  alarmed: { label: 'alarmed', colour: HOT, path: 'M12 5v8M12 18h.01' },
  ambushing: { label: 'in ambush', colour: '#d9a6f5', path: 'M6 8h12l-6 10z' },
  advancing: { label: 'advancing', colour: '#e8dcc0', path: 'M12 18V6M7 11l5-5 5 5' },
  fleeing: { label: 'fleeing', colour: '#e8dcc0', path: 'M14 5l-6 7h8l-6 7' },
  hidden: { label: 'hidden', colour: '#9fd69a', path: 'M5 9q7 8 14 0M12 14v4M7 12l-2 3M17 12l2 3' },
  chasing: { label: 'chasing', colour: HOT, path: 'M7 7l4 5-4 5M14 7l4 5-4 5' },
  searching: {
    label: 'searching',
    colour: WARY,
    path: 'M14 14l4 4M15 10.5a4.5 4.5 0 11-9 0 4.5 4.5 0 019 0',
  },
  'given-up': { label: 'given up', colour: '#c4bdb0', path: 'M8 19V6h9v6H8' },
  held: { label: 'held fast', colour: HOT, path: 'M9 5v14M15 5v14M5 9h14M5 15h14' },
  fighting: { label: 'fighting', colour: HOT, path: 'M18 6L6 18M7 12l5 5' },
};
