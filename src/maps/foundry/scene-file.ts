import * as z from 'zod';
import { LIMITS } from '../../scenario/limits.ts';
import { MOST_FITTINGS } from '../fitting.ts';
import {
  checked,
  lengthOf,
  listOf,
  ownFloor,
  requireAtMost,
  type SourcePoint,
  sourceFlag,
  sourceNumber,
  sourceWords,
} from '../source.ts';

const number = z.preprocess((value) => (value === '' ? null : value), sourceNumber.nullish());
const positive = sourceNumber.pipe(z.number().positive());
const levelIds = listOf(z.string());
const darknessRange = z.object({ min: number, max: number }).nullish();
const radii = { dim: number, bright: number, angle: number };
const background = z.object({ src: sourceWords, offsetX: number, offsetY: number }).nullish();

const wall = z.object({
  c: z.tuple([sourceNumber, sourceNumber, sourceNumber, sourceNumber]),
  move: number,
  sight: number,
  /** Before v9, in place of `sight`. */
  sense: number,
  door: number,
  ds: number,
  dir: number,
  levels: levelIds,
});

const light = z
  .object({
    x: sourceNumber,
    y: sourceNumber,
    hidden: sourceFlag,
    ...radii,
    darknessThreshold: number,
    config: z.object({ ...radii, negative: sourceFlag, darkness: darknessRange }).nullish(),
    levels: levelIds,
  })
  .transform(({ config, dim, bright, angle, darknessThreshold, ...rest }) => ({
    ...rest,
    radius: Math.max(config?.dim ?? dim ?? 0, config?.bright ?? bright ?? 0),
    cone: ((config?.angle ?? angle) || 360) < 360,
    // The oldest scenes shed darkness by a radius under nought.
    negative: config?.negative === true || Math.min(dim ?? 0, bright ?? 0) < 0,
    burnsFrom: config?.darkness?.min ?? darknessThreshold ?? 0,
    burnsTo: config?.darkness?.max ?? 1,
  }));

const token = z
  .object({
    name: sourceWords,
    x: sourceNumber,
    y: sourceNumber,
    width: number,
    height: number,
    disposition: number,
    hidden: sourceFlag,
    level: sourceWords,
    dimSight: number,
    brightSight: number,
    dimLight: number,
    brightLight: number,
    sight: z.object({ range: number }).nullish(),
    light: z.object({ ...radii, negative: sourceFlag }).nullish(),
  })
  .transform(({ sight, light, dimSight, brightSight, dimLight, brightLight, ...rest }) => ({
    ...rest,
    darkvision: sight?.range ?? Math.max(dimSight ?? 0, brightSight ?? 0),
    light: light?.negative ? 0 : Math.max(light?.dim ?? dimLight ?? 0, light?.bright ?? brightLight ?? 0),
  }));

/** What a scene may hold that Hotfoot has no use for, by its key. */
export const EXTRAS = {
  tiles: 'tile',
  drawings: 'drawing',
  notes: 'note',
  sounds: 'sound',
  templates: 'template',
  regions: 'region',
} as const;

const sceneFile = z.object({
  name: sourceWords,
  width: positive,
  height: positive,
  padding: number.pipe(z.number().min(0).max(0.5).nullish()),
  grid: z.preprocess(
    (grid) => (typeof grid === 'object' ? grid : { size: grid }),
    z.object({ size: positive, type: number, distance: number, units: sourceWords }),
  ),
  gridType: number,
  gridDistance: number,
  gridUnits: sourceWords,
  img: sourceWords,
  background,
  shiftX: number,
  shiftY: number,
  tokenVision: sourceFlag,
  darkness: number,
  globalLight: sourceFlag,
  globalLightThreshold: number,
  environment: z
    .object({
      darknessLevel: number,
      globalLight: z.object({ enabled: sourceFlag, darkness: darknessRange }).nullish(),
    })
    .nullish(),
  levels: listOf(z.object({ _id: sourceWords, name: sourceWords, background })),
  initialLevel: sourceWords,
  walls: listOf(wall),
  lights: listOf(light),
  tokens: listOf(token),
  flags: z.object({ hotfoot_export: ownFloor }).catch({ hotfoot_export: [] }),
});

export type SceneWall = z.infer<typeof wall>;
export type SceneLight = z.infer<typeof light>;
export type SceneToken = z.infer<typeof token>;

/** One level of a scene of any version of Foundry, in one shape. Lengths are in pixels, and radii in `units`. */
export interface Scene {
  readonly name?: string | null;
  readonly width: number;
  readonly height: number;
  readonly padding?: number | null;
  /** The side of a cell. */
  readonly size: number;
  readonly grid: 'square' | 'none' | 'hexes';
  /** So many `units` make a cell. */
  readonly distance: number;
  readonly units: string;
  /** Its path on the Foundry server. */
  readonly picture?: string | null;
  readonly shift: readonly [x: number, y: number];
  readonly darkness: number;
  readonly globalLight: boolean;
  readonly tokenVision: boolean;
  /** The names of the levels, with this one first. */
  readonly levels: readonly string[];
  readonly walls: readonly SceneWall[];
  readonly lights: readonly SceneLight[];
  readonly tokens: readonly SceneToken[];
  /** Points that are known to be on floor. */
  readonly floor: readonly SourcePoint[];
}

export function isFoundryScene(data: Record<string, unknown>): boolean {
  return 'walls' in data ? 'grid' in data || 'width' in data : 'grid' in data && 'width' in data;
}

export function readScene(data: Record<string, unknown>): Scene {
  requireAtMost(lengthOf(data.walls), LIMITS.wallSegments, 'wall segments');
  requireAtMost(lengthOf(data.lights), MOST_FITTINGS, 'lights');
  requireAtMost(lengthOf(data.tokens), LIMITS.figures, 'tokens');
  const file = checked(sceneFile, data, 'foundry');
  const { grid, environment, background } = file;
  const level = file.levels.find(({ _id }) => _id === file.initialLevel) ?? file.levels.at(0);
  const others = file.levels.filter((each) => each !== level);
  const isHere = ({ levels }: { levels: readonly string[] }): boolean =>
    others.length === 0 || levels.length === 0 || levels.includes(level?._id ?? '');
  const darkness = environment?.darknessLevel ?? file.darkness ?? 0;
  const { enabled, darkness: shines } = environment?.globalLight ?? {};
  const type = grid.type ?? file.gridType ?? 1;
  const distance = grid.distance ?? file.gridDistance ?? 0;
  return {
    name: file.name,
    width: file.width,
    height: file.height,
    padding: file.padding,
    size: grid.size,
    grid: type === 0 ? 'none' : type === 1 ? 'square' : 'hexes',
    distance: distance > 0 ? distance : 5,
    units: grid.units ?? file.gridUnits ?? '',
    picture: level?.background?.src ?? background?.src ?? file.img,
    shift: [file.shiftX ?? background?.offsetX ?? 0, file.shiftY ?? background?.offsetY ?? 0],
    darkness,
    globalLight:
      (enabled ?? file.globalLight) === true &&
      darkness >= (shines?.min ?? 0) &&
      darkness <= (shines?.max ?? file.globalLightThreshold ?? 1),
    tokenVision: file.tokenVision ?? true,
    levels: level ? [level, ...others].map(({ name }) => name || 'Level') : [],
    floor: file.flags.hotfoot_export,
    walls: file.walls.filter(isHere),
    lights: file.lights.filter(isHere),
    tokens: file.tokens.filter((each) => isHere({ levels: each.level ? [each.level] : [] })),
  };
}
