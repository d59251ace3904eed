import type { Allegiance } from '../rules/terms.ts';

export const NIGHT = '#0e0c09';
export const INK = '#241a11';
export const PARCHMENT = '#f1e1b9';
export const IVORY = '#fbf3de';
export const WOOD = '#b9803f';
export const STONE = '#cdb98e';
export const CLOTH = '#9c3434';
export const BLOOD = '#b3261a';
export const FLAME = '#f0a63c';
export const VAPOUR = '#9cc27a';
export const GOOD = '#a6e39f';
export const BAD = '#ff9d88';
export const BELIEF = '#8a35c9';

/** Each side's ring, and the deep shade of it that lies under a token's icon. */
export const SIDE_COLOURS: Record<Allegiance, { readonly ring: string; readonly deep: string }> = {
  party: { ring: '#4ea6ee', deep: '#143a63' },
  foes: { ring: '#ee5f45', deep: '#5e150e' },
  neutral: { ring: '#d9c27a', deep: '#4d4326' },
};

export const SERIF = '"IM Fell English", Georgia, serif';
export const SANS = '"Source Sans 3", system-ui, sans-serif';
