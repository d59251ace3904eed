export const DOOR_KINDS = [
  'door',
  'portcullis',
  'window',
  'slit',
  'crawlway',
  'curtain',
  'low-wall',
  'hedge',
] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];

/** What one kind of thing in `doors` does. */
export interface Barrier {
  readonly name: string;
  /** A hand can open and shut it. */
  readonly swings: boolean;
  /** Who steps through it. */
  readonly admits: 'nobody' | 'when-open' | 'the-small' | 'all';
  /** Unless it is open, it stops sight and light. */
  readonly opaque: boolean;
  /** What it adds, unless it is open, to the armour class of one who is shot at through it from beside it. */
  readonly cover: number;
}

export const BARRIERS: Readonly<Record<DoorKind, Barrier>> = {
  door: { name: 'door', swings: true, admits: 'when-open', opaque: true, cover: 0 },
  portcullis: { name: 'portcullis', swings: true, admits: 'when-open', opaque: false, cover: 2 },
  window: { name: 'window', swings: false, admits: 'nobody', opaque: false, cover: 2 },
  slit: { name: 'slit', swings: false, admits: 'nobody', opaque: false, cover: 5 },
  crawlway: { name: 'crawlway', swings: false, admits: 'the-small', opaque: false, cover: 0 },
  curtain: { name: 'curtain', swings: false, admits: 'all', opaque: true, cover: 0 },
  'low-wall': { name: 'low wall', swings: false, admits: 'nobody', opaque: false, cover: 2 },
  // Sight crosses one hedge, and stops at the second.
  hedge: { name: 'hedge', swings: false, admits: 'nobody', opaque: false, cover: 2 },
};

export function swings({ kind }: { readonly kind: DoorKind }): boolean {
  return BARRIERS[kind].swings;
}

/** A window, a slit, a low wall or a hedge. */
export function admitsNobody({ kind }: { readonly kind: DoorKind }): boolean {
  return BARRIERS[kind].admits === 'nobody';
}
