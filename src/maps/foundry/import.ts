import { admitsNobody } from '../../board/barriers.ts';
import type { Board } from '../../board/board.ts';
import type { Cell, Point } from '../../board/layout.ts';
import { plural, quoted } from '../../rules/wording.ts';
import { LIMITS } from '../../scenario/limits.ts';
import type { DoorSpec, MapSpec } from '../../scenario/schema.ts';
import { closeCracks } from '../cracks.ts';
import { inCells, MOST_FITTINGS, mendingRemarks, requireLength, requireSpread } from '../fitting.ts';
import { floorRemarks, guessFloor } from '../floor.ts';
import { Grid } from '../grid.ts';
import { Masonry, pointAlong } from '../masonry.ts';
import { mend } from '../mending.ts';
import { cellsFor } from '../portals.ts';
import { bareBoard } from '../regions.ts';
import { firstFew } from '../remarks.ts';
import type { Imported } from '../report.ts';
import { seatDoors } from '../seating.ts';
import { lengthOf, requireAtMost, scenarioOf } from '../source.ts';
import { Canvas } from './canvas.ts';
import { darknessOf, lampsIn } from './lights.ts';
import { fileNameOf } from './picture.ts';
import { EXTRAS, readScene, type Scene } from './scene-file.ts';
import { castTokens, middleOf } from './tokens.ts';
import { type SortedWalls, sortWalls } from './walls.ts';

interface Fitted {
  readonly masonry: Masonry;
  readonly doors: DoorSpec[];
  readonly bare: Board;
  readonly guessed: readonly string[];
  readonly warnings: readonly string[];
}

/** Fits walls and doors to the steps between cells. */
function fitWalls({ walls, barriers }: SortedWalls, { width, height }: Canvas): Fitted {
  requireLength([...walls, ...barriers.map(({ line }) => line)]);
  requireSpread(
    barriers.map(({ line }) => pointAlong(line, 0.5)),
    'doors',
  );
  const masonry = new Masonry(width, height);
  for (const wall of walls) masonry.add(wall);
  const hung = barriers.map(({ line, make }) => ({ piece: masonry.add(line, true), make }));
  const cracks = closeCracks(masonry);
  const passable = hung.flatMap(({ piece, make: { kind = 'door' } }) =>
    admitsNobody({ kind }) ? [] : piece,
  );
  const doorsNow = (): Fitted['doors'] =>
    hung.flatMap(({ piece: { line }, make }) => (line ? { line: inCells(line), ...make } : []));
  const mending = mend(masonry, passable, () =>
    bareBoard({ rows: new Grid(width, height).toRows(), walls: masonry.polylines(), doors: doorsNow() }),
  );
  const { bare } = mending;
  requireAtMost(bare.walls.length, LIMITS.wallSegments, 'wall segments');
  return { masonry, doors: doorsNow(), bare, ...mendingRemarks(mending, cracks) };
}

/** By day, a building that covers less of the scene than this stands in its grounds, and not in rock. */
const SMALL_BUILDING = 0.06;

/** The usual guess, but a small building's grounds are floor too. */
function layFloor(
  bare: Board,
  lit: readonly Cell[],
  known: readonly Cell[],
  mayHaveGrounds: boolean,
): { grid: Grid; told: string[] } {
  const first = guessFloor(bare, lit, [], known);
  const grounds = first.rock.find(({ cells }) => mayHaveGrounds && cells > (1 - SMALL_BUILDING) * bare.size);
  const guess = grounds ? guessFloor(bare, lit, [], [...known, bare.cellAt(grounds.at)]) : first;
  const told = floorRemarks(guess);
  if (grounds)
    told.push(
      'Took the wide space round the walls for open ground. If this is an upper floor, make it rock.',
    );
  return { grid: guess.grid, told };
}

function gridGuesses(scene: Scene, { statedFeet, cellFeet }: Canvas, split: boolean): string[] {
  const { grid, size, distance, units, padding } = scene;
  const square = split ? 2 * cellFeet : cellFeet;
  return [
    grid === 'none' && `The scene has no grid, so it got squares of ${size} pixels.`,
    grid === 'hexes' &&
      `The scene has hexes, and got squares of ${size} pixels. Its picture may lie a little off its walls.`,
    statedFeet !== square &&
      `Took a square of ${`${distance} ${units.slice(0, 20)}`.trim()} for ${square} feet.`,
    typeof padding !== 'number' && 'The scene states no padding, so Foundry’s usual quarter was taken off.',
  ].filter((line) => line !== false);
}

function leftOut(data: Record<string, unknown>, { levels: [level, ...others] }: Scene): string[] {
  const extras = Object.entries(EXTRAS).flatMap(([key, thing]) =>
    lengthOf(data[key]) > 0 ? plural(lengthOf(data[key]), thing) : [],
  );
  return [
    others.length > 0 &&
      `Took the level ${quoted(level)}, and left out ${firstFew(others.map((name) => quoted(name)))}.`,
    extras.length > 0 && `Left out ${extras.join(', ')}.`,
  ].filter((line) => line !== false);
}

export function importFoundry(data: Record<string, unknown>, split: boolean): Imported {
  const scene = readScene(data);
  const canvas = new Canvas(scene, split);
  const sorted = sortWalls(scene.walls, canvas);
  const lamps = lampsIn(scene, canvas);
  requireAtMost(sorted.barriers.length + lamps.burning.length, MOST_FITTINGS, 'doors, windows and lights');
  requireSpread(
    lamps.burning.map(({ point }) => point),
    'lights',
  );
  const { masonry, doors, bare, ...mending } = fitWalls(sorted, canvas);

  const choicesAt = (point: Point): Cell[] => {
    const { inView, near } = cellsFor(masonry, point);
    return [...inView, ...near];
  };
  const sconces = lamps.burning.map(({ point }) => choicesAt(point));
  const cellAt = (point: Point): Cell | null => (canvas.holds(point) ? choicesAt(point)[0] : null);
  const stands = scene.tokens.map((token) => cellAt(middleOf(token, scene.size, canvas)));
  const { dark, why } = darknessOf(scene);
  const { grid, told } = layFloor(
    bare,
    sconces.map(([cell]) => cell),
    [...stands, ...scene.floor.map(({ x, y }) => cellAt(canvas.place(x, y)))].filter((cell) => cell !== null),
    !dark && scene.floor.length === 0,
  );
  const lights = sconces.map((cells, i): NonNullable<MapSpec['lights']>[number] => ({
    at: [...grid.pointOf(cells.find((cell) => grid.cells[cell] !== '#') ?? cells[0])],
    feet: lamps.burning[i].feet,
  }));
  const map = seatDoors({
    ...(canvas.cellFeet === 10 && { cellFeet: 10 }),
    ...(dark && { light: 'dark' }),
    rows: grid.toRows(),
    ...(bare.walls.length > 0 && { walls: masonry.polylines() }),
    ...(doors.length > 0 && { doors }),
    ...(lights.length > 0 && { lights }),
  });
  const { groups, ...casting } = castTokens(scene.tokens, stands, map, canvas);
  return {
    scenario: { ...scenarioOf(map, scene.name), ...(groups.length > 0 && { groups }) },
    guessed: [
      why,
      told,
      gridGuesses(scene, canvas, split),
      sorted.guessed,
      mending.guessed,
      casting.guessed,
    ].flat(),
    warnings: [
      leftOut(data, scene),
      sorted.warnings,
      mending.warnings,
      lamps.warnings,
      casting.warnings,
    ].flat(),
    wanted: { file: fileNameOf(scene.picture), box: canvas.pictureBox() },
  };
}
