import type { Point } from '../../board/layout.ts';
import { plural } from '../../rules/wording.ts';
import { FARTHEST_LIGHT_FEET } from '../fitting.ts';
import type { Canvas } from './canvas.ts';
import type { Scene, SceneLight } from './scene-file.ts';

/** Darkness 0 is no daylight: without global light, Foundry's tokens see only what a light shows. */
export function darknessOf({ globalLight, tokenVision, darkness }: Scene): { dark: boolean; why: string } {
  const level = `its darkness is ${Math.round(100 * darkness)}%`;
  if (globalLight) {
    const though = darkness > 0 ? `, though ${level}` : '';
    return { dark: false, why: `Left the map lit, as the scene has global light${though}.` };
  }
  if (tokenVision) return { dark: true, why: 'Made the map dark, as the scene has no global light.' };
  const dark = darkness >= 0.5;
  return {
    dark,
    why: `${dark ? 'Made the map dark' : 'Left the map lit'}: token vision is off, and ${level}.`,
  };
}

export interface Lamps {
  /** In the board's units. */
  readonly burning: readonly { readonly point: Point; readonly feet: number }[];
  readonly warnings: readonly string[];
}

export function lampsIn({ lights, darkness }: Scene, canvas: Canvas): Lamps {
  const faultOf = (light: SceneLight): string | null => {
    if (light.hidden) return 'switched off';
    if (light.negative) return 'shedding darkness';
    if (canvas.feet(light.radius) === 0) return 'with no reach';
    if (darkness < light.burnsFrom || darkness > light.burnsTo) return 'unlit at this darkness';
    return canvas.holds(canvas.place(light.x, light.y)) ? null : 'off the scene';
  };
  const faults = lights.map(faultOf);
  const burning = lights.filter((_, i) => !faults[i]);
  const out = [...new Set(faults)].flatMap((fault) =>
    fault ? [`${plural(faults.filter((each) => each === fault).length, 'light')} ${fault}`] : [],
  );
  const cones = burning.filter(({ cone }) => cone).length;
  return {
    burning: burning.map(({ x, y, radius }) => ({
      point: canvas.place(x, y),
      feet: Math.min(FARTHEST_LIGHT_FEET, canvas.feet(radius)),
    })),
    warnings: [
      out.length > 0 && `Left out ${out.join(', ')}.`,
      cones > 0 && `Made ${plural(cones, 'cone of light', 'cones of light')} shine all round.`,
    ].filter((line) => line !== false),
  };
}
