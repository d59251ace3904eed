export const DOOR_KINDS = [
  'door',
  'portcullis',
  'window',
  'slit',
  'crawlway',
  'curtain',
  'low-wall',
] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];

/** What one kind of thing in `doors` does. */
export interface Barrier {
  readonly name: string;
  /** How it stands for good, or null if it opens and shuts. */
  readonly fixed: 'open' | 'shut' | null;
  /** Who steps through it. */
  readonly admits: 'nobody' | 'when-open' | 'the-small' | 'all';
  /** Unless it is open, it stops sight and light. */
  readonly opaque: boolean;
  /** What it adds, unless it is open, to the armour class of one who is shot at through it from beside it. */
  readonly cover: number;
}

export const BARRIERS: Readonly<Record<DoorKind, Barrier>> = {
  door: { name: 'door', fixed: null, admits: 'when-open', opaque: true, cover: 0 },
  portcullis: { name: 'portcullis', fixed: null, admits: 'when-open', opaque: false, cover: 2 },
  window: { name: 'window', fixed: 'shut', admits: 'nobody', opaque: false, cover: 2 },
  slit: { name: 'slit', fixed: 'shut', admits: 'nobody', opaque: false, cover: 5 },
  crawlway: { name: 'crawlway', fixed: 'open', admits: 'the-small', opaque: false, cover: 0 },
  curtain: { name: 'curtain', fixed: 'shut', admits: 'all', opaque: true, cover: 0 },
  'low-wall': { name: 'low wall', fixed: 'shut', admits: 'nobody', opaque: false, cover: 2 },
};

/** A door or a portcullis: something that a hand can work. */
export function swings({ kind }: { readonly kind: DoorKind }): boolean {
  return BARRIERS[kind].fixed === null;
}

/** A window, a slit or a low wall. */
export function admitsNobody({ kind }: { readonly kind: DoorKind }): boolean {
  return BARRIERS[kind].admits === 'nobody';
}
