import { LIMITS } from '../scenario/limits.ts';
import { InputError } from '../scenario/problem.ts';
import { FORMAT, type Scenario } from '../scenario/schema.ts';
import { digCaves, digRooms } from './digging.ts';
import { dress } from './dressing.ts';
import { Luck } from './luck.ts';
import { placeName } from './names.ts';

export const MAP_KINDS = ['rooms', 'caves'] as const;
export type MapKind = (typeof MAP_KINDS)[number];

export const SMALLEST_SIDE = 16;

export interface MapRecipe {
  readonly kind?: MapKind;
  /** In cells. */
  readonly width?: number;
  readonly height?: number;
  readonly seed: string;
}

export const DEFAULT_RECIPE = { kind: 'rooms', width: 48, height: 32 } as const;

/** A new map with no groups on it. One recipe gives one map, wherever it is run. */
export function generateMap({
  kind = DEFAULT_RECIPE.kind,
  width = DEFAULT_RECIPE.width,
  height = DEFAULT_RECIPE.height,
  seed,
}: MapRecipe): Scenario {
  if (
    ![width, height].every(
      (side) => Number.isInteger(side) && side >= SMALLEST_SIDE && side <= LIMITS.mapSide,
    )
  ) {
    throw new InputError(
      `A map of ${width} x ${height} cells cannot be generated.`,
      `Give each side as a whole number from ${SMALLEST_SIDE} to the limit of ${LIMITS.mapSide}.`,
    );
  }
  const luck = new Luck(seed, kind);
  const grid = (kind === 'rooms' ? digRooms : digCaves)(width, height, luck);
  dress(grid, luck);
  return { hotfoot: FORMAT, name: placeName(kind, luck), map: { rows: grid.toRows() } };
}
