/** What a hiding spot is drawn as, and called. */
export type HidingPlace = 'barrel' | 'curtain' | 'bush';

/** `rockSides` is how many of the spot's four sides are rock: an alcove has three. */
export function hidingPlaceOf(scenery: string, rockSides: number): HidingPlace {
  if (scenery === 'woods') return 'bush';
  return rockSides === 3 && scenery === 'dungeon' ? 'curtain' : 'barrel';
}
