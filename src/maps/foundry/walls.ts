import type { Segment } from '../../board/layout.ts';
import type { DoorSpec } from '../../scenario/schema.ts';
import { hasLength } from '../masonry.ts';
import { about } from '../remarks.ts';
import type { Canvas } from './canvas.ts';
import type { SceneWall } from './scene-file.ts';

/** What a wall does to sight or to movement, from v9 on. */
export const SENSE = { none: 0, limited: 10, blocks: 20, nearOnly: 30, farOnly: 40 } as const;
export const DOOR = { none: 0, plain: 1, secret: 2 } as const;
export const DOOR_STATE = { shut: 0, open: 1, locked: 2 } as const;

export type Make = Omit<DoorSpec, 'line'>;

function sightOf({ sight, sense }: SceneWall): number {
  const stated = sight ?? sense ?? SENSE.blocks;
  return stated === 2 ? SENSE.limited : stated;
}

function makeOf(wall: SceneWall): Make | 'wall' | 'nothing' {
  const sight = sightOf(wall);
  const clear = sight === SENSE.none || sight === SENSE.nearOnly;
  if (wall.door) {
    return {
      ...(wall.door === DOOR.secret ? { secret: true } : clear && { kind: 'portcullis' }),
      ...(wall.ds === DOOR_STATE.open && { state: 'open' }),
      ...(wall.ds === DOOR_STATE.locked && { state: 'locked' }),
    };
  }
  if (wall.move === SENSE.none) return sight === SENSE.none ? 'nothing' : { kind: 'curtain' };
  if (clear) return { kind: 'window' };
  return sight === SENSE.limited ? { kind: 'hedge' } : 'wall';
}

export interface SortedWalls {
  readonly walls: readonly Segment[];
  readonly barriers: readonly { readonly line: Segment; readonly make: Make }[];
  readonly guessed: readonly string[];
  readonly warnings: readonly string[];
}

/** Gives each of a scene's walls the kind that stops the same things. */
export function sortWalls(all: readonly SceneWall[], canvas: Canvas): SortedWalls {
  const clipped = all.map((wall) => ({ wall, line: canvas.clip(wall.c), make: makeOf(wall) }));
  const kept = clipped.flatMap(({ line, ...rest }) => (line && hasLength(line) ? [{ line, ...rest }] : []));
  const barriers = kept.flatMap(({ line, make }) => (typeof make === 'string' ? [] : [{ line, make }]));
  const ofKind = (kind: Make['kind']): number => barriers.filter(({ make }) => make.kind === kind).length;
  const where = (test: (wall: SceneWall) => unknown): number => kept.filter(({ wall }) => test(wall)).length;
  const outside = clipped.filter(({ line }) => !line).length;
  return {
    walls: kept.flatMap(({ line, make }) => (make === 'wall' ? [line] : [])),
    barriers,
    guessed: [
      about(ofKind('window'), 'see-through wall', (walls) => `Made a window of ${walls}.`),
      about(ofKind('portcullis'), 'see-through door', (doors) => `Made a portcullis of ${doors}.`),
      about(ofKind('curtain'), 'wall', (walls) => `Made a curtain of ${walls} that can be walked through.`),
      about(
        ofKind('hedge'),
        'terrain wall',
        (walls) => `Made a hedge of ${walls}: sight crosses one, and stops at the second.`,
      ),
      about(
        where((wall) => sightOf(wall) >= SENSE.nearOnly),
        'wall',
        (walls) => `Sight through ${walls} no longer depends on how near one stands.`,
      ),
      about(
        where(({ door, ds }) => door && ds),
        'door',
        (doors) => `Left ${doors} open or locked, as the scene was saved.`,
      ),
    ].flat(),
    warnings: [
      about(
        where(({ dir }) => dir),
        'one-way wall',
        (walls) => `Made ${walls} work both ways.`,
      ),
      about(
        kept.filter(({ make }) => make === 'nothing').length,
        'wall',
        (walls) => `Left out ${walls} stopping neither steps nor sight.`,
      ),
      about(outside, 'wall', (walls) =>
        outside === all.length
          ? `Left out ${walls}, as none lies on the scene: its padding or size is probably wrong.`
          : `Left out ${walls} in the padding round the scene.`,
      ),
    ].flat(),
  };
}
