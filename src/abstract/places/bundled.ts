import { readScenery, type Scenery } from '../scenery.ts';
import type { Setting } from '../table.ts';
import { CITY } from './city.ts';
import { DUNGEON } from './dungeon.ts';
import { OUTDOORS } from './outdoors.ts';
import { OVERLAND } from './overland.ts';

/** They are written just as a GM writes her own, so each can be handed to her as a start. */
export const SCENERY_FILES: Record<Setting, string> = {
  dungeon: DUNGEON,
  city: CITY,
  outdoors: OUTDOORS,
  overland: OVERLAND,
};

const read: Partial<Record<Setting, Scenery>> = {};

export function bundledScenery(setting: Setting): Scenery {
  read[setting] ??= readScenery(SCENERY_FILES[setting]);
  return read[setting];
}
