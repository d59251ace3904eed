import type { Board } from '../board/board.ts';
import type { Cell, DoorStates } from '../board/layout.ts';
import type { Lighting } from '../board/lighting.ts';
import { isLine } from '../board/sightlines.ts';
import { FIRE } from '../rules/lair.ts';
import type { LightState } from '../rules/terms.ts';

export interface Bearer {
  readonly at: Cell;
  readonly light: LightState;
  readonly lightFeet: number;
}

export interface Watcher {
  readonly at: Cell;
  /** Blind, or asleep. */
  readonly sightless: boolean;
  readonly darkvision: number;
}

/** All that decides which ground is in view, whether in a run or in a saved picture of one. */
export interface Lightscape {
  readonly board: Board;
  readonly lighting: Lighting;
  readonly doors: DoorStates;
  readonly bearers: readonly Bearer[];
  /** The cells that burn, and those whose fixed lights are out. */
  readonly fires: readonly Cell[];
  readonly doused: readonly Cell[];
}

export function isLit({ lighting, doors, bearers, fires, doused }: Lightscape, cell: Cell): boolean {
  if (doused.length === 0 ? lighting.litByMap(cell, doors) : lighting.litWithout(doused, cell, doors))
    return true;
  for (let i = 0; i < fires.length; i++)
    if (lighting.lights(fires[i], FIRE.lightFeet, cell, doors)) return true;
  for (const { light, at, lightFeet } of bearers) {
    if (light === 'doused') continue;
    if (at === cell || (light === 'lit' && lighting.lights(at, lightFeet, cell, doors))) return true;
  }
  return false;
}

export function seesCell(scape: Lightscape, { at, sightless, darkvision }: Watcher, cell: Cell): boolean {
  const { board } = scape;
  if (sightless || !board.within(at, cell, board.sightFeet)) return false;
  if (!isLine(board.lines.between(at, cell, scape.doors))) return false;
  return (darkvision > 0 && board.within(at, cell, darkvision)) || isLit(scape, cell);
}
