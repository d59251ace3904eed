import * as z from 'zod';
import { DOOR_KINDS } from '../board/barriers.ts';
import { DOOR_STATES } from '../board/layout.ts';
import { LIMITS } from '../scenario/limits.ts';
import { isWholePicture } from '../scenario/picture.ts';
import { MOST_FITTINGS } from './fitting.ts';
import {
  checked,
  lengthOf,
  listOf,
  ownFloor,
  requireAtMost,
  sourceFlag,
  sourceNumber,
  sourcePoint,
  sourceWords,
  spareListOf,
} from './source.ts';

const side = sourceNumber.pipe(z.number().min(0.5));
const outlines = listOf(z.array(sourcePoint));
/** What Hotfoot's own export says of a portal. */
const ownMake = z.object({ kind: z.enum(DOOR_KINDS), state: z.enum(DOOR_STATES), secret: z.boolean() });

const uvttFile = z.object({
  resolution: z.object({ map_origin: sourcePoint.nullish(), map_size: z.object({ x: side, y: side }) }),
  line_of_sight: outlines,
  objects_line_of_sight: outlines,
  portals: listOf(
    z.object({
      bounds: z.array(sourcePoint).min(2),
      closed: sourceFlag,
      hotfoot_export: ownMake.optional().catch(undefined),
    }),
  ),
  lights: spareListOf(z.object({ position: sourcePoint, range: sourceNumber.nullish().catch(null) })),
  environment: z.object({ ambient_light: sourceWords, baked_lighting: sourceFlag }).nullish().catch(null),
  image: sourceWords,
  hotfoot_export: ownFloor,
});
export type UvttFile = z.infer<typeof uvttFile>;

export function readUvtt(data: Record<string, unknown>): UvttFile {
  const polylines = [data.line_of_sight, data.objects_line_of_sight].flat();
  const segments = polylines.reduce(
    (total: number, line) => total + Math.max(line ? 1 : 0, lengthOf(line) - 1),
    0,
  );
  requireAtMost(segments, LIMITS.wallSegments, 'wall segments');
  requireAtMost(lengthOf(data.portals) + lengthOf(data.lights), MOST_FITTINGS, 'doors and lights');
  return checked(uvttFile, data, 'uvtt');
}

/** How each kind of picture begins, in base64. */
const SIGNATURES = { png: 'iVBORw0KGgo', webp: 'UklGR', jpeg: '/9j/' };

/** The picture as a data URL, or null if the field holds something else, such as a path or half a picture. */
export function pictureIn({ image }: UvttFile): string | null {
  const base64 = (image ?? '').replace(/^data:[\w/]*;base64,|\s+/g, '');
  const kind = Object.entries(SIGNATURES).find(([, start]) => base64.startsWith(start))?.[0];
  const src = `data:image/${kind};base64,${base64}`;
  return kind && !/[^A-Za-z0-9+/=]/.test(base64) && isWholePicture(src) ? src : null;
}

/**
 * Whether the ambient light, given as AARRGGBB, is under half strength. Null if it tells nothing: a tool that
 * paints the light into the picture writes white for a tomb too.
 */
export function isDark({ environment }: UvttFile): boolean | null {
  const colour = /^#?(?:[0-9a-f]{2})?([0-9a-f]{6})$/i.exec(environment?.ambient_light ?? '')?.[1];
  if (!colour || (/^f+$/i.test(colour) && environment?.baked_lighting !== false)) return null;
  return [0, 2, 4].every((at) => Number.parseInt(colour.slice(at, at + 2), 16) < 0x80);
}
