import type { Board } from '../board/board.ts';
import { LEGEND, NOWHERE, type Point, ROCK } from '../board/layout.ts';
import { quoted } from '../rules/wording.ts';
import { LIMITS } from './limits.ts';
import { isWholePicture } from './picture.ts';
import { cellName, counted, error, type Problem, warning } from './problem.ts';
import type { Regions } from './regions.ts';
import type { MapSpec, Scenario } from './schema.ts';

const CHARACTERS = Object.keys(LEGEND).filter((character) => character !== ' ');
const REGIONS_NAMED = 3;

function* rowProblems(map: MapSpec): Generator<Problem> {
  const path = ['map', 'rows'];
  const rows = map.rows.trimEnd().split('\n');
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (width > LIMITS.mapSide || rows.length > LIMITS.mapSide) {
    const limit = `${LIMITS.mapSide} x ${LIMITS.mapSide}`;
    yield error(
      path,
      `The map is ${width} x ${rows.length} cells, over the limit of ${limit}.`,
      'Crop it, or use 10-foot cells.',
    );
    return;
  }
  for (const [y, row] of rows.entries()) {
    const x = [...row].findIndex((character) => !Object.hasOwn(LEGEND, character));
    if (x < 0) continue;
    const character = [...row][x];
    const meant = CHARACTERS.find((known) => known.toLowerCase() === character.toLowerCase());
    const fix = meant ? `Did you mean "${meant}"?` : `Use a space or one of ${CHARACTERS.join(' ')}`;
    yield error(
      [...path, y],
      `The map has the unknown character ${quoted(character)} at ${cellName([x, y])}.`,
      fix,
      [x, y],
    );
    return;
  }
  if (!/[^# ~\n]/.test(map.rows))
    yield error(path, 'The map has no floor.', 'Draw some with "." under "rows: |".');
}

/** In cells, across or down, whichever is more. What lies off the largest map costs nothing. */
function lengthOf(polyline: readonly number[]): number {
  const held = (i: number): number => Math.max(0, Math.min(LIMITS.mapSide, polyline[i]));
  let length = 0;
  for (let i = 0; i + 3 < polyline.length; i += 2)
    length += Math.max(Math.abs(held(i + 2) - held(i)), Math.abs(held(i + 3) - held(i + 1)));
  return length;
}

/** What must hold before a board can be built at all. Each check is quick, however large the input. */
export function* sizeProblems({ map, groups = [] }: Scenario): Generator<Problem> {
  yield* rowProblems(map);
  const walls = map.walls ?? [];
  const segments = walls.reduce((sum, wall) => sum + Math.floor(wall.length / 2) - 1, map.doors?.length ?? 0);
  if (segments > LIMITS.wallSegments) {
    const cause = `The map has ${counted(segments)} wall segments, over the limit of ${counted(LIMITS.wallSegments)}.`;
    yield error(['map', 'walls'], cause, 'Simplify the walls, or crop the map.');
  }
  const lines = [...walls, ...(map.doors ?? []).map(({ line }) => line)];
  const length = Math.round(lines.reduce((sum, line) => sum + lengthOf(line), 0));
  if (length > LIMITS.wallLength) {
    const cause = `The walls are ${counted(length)} cells long in all, over the limit of ${counted(LIMITS.wallLength)}.`;
    yield error(['map', 'walls'], cause, 'Remove walls that lie on one another, or crop the map.');
  }
  const odd = walls.findIndex((wall) => wall.length % 2 === 1);
  if (odd >= 0)
    yield error(
      ['map', 'walls', odd],
      `Wall ${odd + 1} has an x without its y.`,
      'Write it as [x1, y1, x2, y2, ...].',
    );
  const figures = groups.flatMap((group) => group.figures).reduce((sum, { count = 1 }) => sum + count, 0);
  if (figures > LIMITS.figures) {
    yield error(
      ['groups'],
      `There are ${counted(figures)} figures, over the limit of ${LIMITS.figures}.`,
      'Remove some, or lower a "count".',
    );
  }
}

function andOthers(count: number): string {
  return count > 1 ? ` (and ${counted(count - 1)} more)` : '';
}

export function* fittingProblems(
  { lights = [], doors = [], picture }: MapSpec,
  board: Board,
): Generator<Problem> {
  if (picture && !isWholePicture(picture.src))
    yield warning(
      ['map', 'picture'],
      'The picture is cut short, and may not show.',
      'Import it again, or remove "picture".',
    );
  const buried = (at: Point): boolean =>
    board.cellAt(at) === NOWHERE || board.terrain[board.cellAt(at)] === ROCK;
  const dead = lights.filter(({ at }) => buried(at));
  if (dead.length > 0) {
    const { at } = dead[0];
    const cause = `The light at ${cellName(at)}${andOthers(dead.length)} is in rock or off the map.`;
    yield warning(['map', 'lights', lights.indexOf(dead[0])], cause, 'Move it onto the floor.', at);
  }
  const stray = doors.filter(({ line: [x1, y1, x2, y2] }) => {
    const off =
      Math.max(x1, x2) < 0 ||
      Math.max(y1, y2) < 0 ||
      Math.min(x1, x2) > board.width ||
      Math.min(y1, y2) > board.height;
    return off || (x1 === x2 && y1 === y2);
  });
  if (stray.length > 0) {
    const cause = `The door on [${stray[0].line.join(', ')}]${andOthers(stray.length)} is off the map or has no width.`;
    yield warning(['map', 'doors', doors.indexOf(stray[0])], cause, 'Lay its line across a doorway.');
  }
}

/** Regions that nobody can get to. With no figures, the largest counts as the map proper. */
export function* cutOffProblems(
  board: Board,
  { list }: Regions,
  peopled: ReadonlySet<number>,
): Generator<Problem> {
  const empty = list.filter((_, index) => !peopled.has(index)).sort((a, b) => b.size - a.size);
  const cutOff = peopled.size > 0 ? empty : empty.slice(1);
  for (const [i, { first, size }] of cutOff.slice(0, REGIONS_NAMED).entries()) {
    const at = board.pointOf(first);
    const more = i === REGIONS_NAMED - 1 ? andOthers(cutOff.length - i) : '';
    const cause = `A region of ${counted(size)} ${size === 1 ? 'cell' : 'cells'} at ${cellName(at)}${more} is cut off from the rest.`;
    yield warning(['map', 'rows', at[1]], cause, 'Join it with a door or passage, or make it rock.', at);
  }
}
