import { BARRIERS, swings } from '../../board/barriers.ts';
import type { Board } from '../../board/board.ts';
import { UNIT } from '../../board/geometry.ts';
import type { Segment } from '../../board/layout.ts';
import type { PictureSpec, Scenario } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import { DISPOSITION } from '../foundry/tokens.ts';
import { DOOR, DOOR_STATE, SENSE } from '../foundry/walls.ts';
import { about } from '../remarks.ts';
import { notesOn } from './notes.ts';
import { barriersOf, brinksOf, floorWithin, type Hung, wallsOf } from './outline.ts';
import { groundLost, type Written } from './report.ts';

/** Foundry migrates a scene from the version that it declares, and refuses a newer one than its own. */
const VERSION = '12.331';
const [LEAST_SIZE, MOST_SIZE] = [100, 200];
const NOTE_ICONS = {
  trap: 'icons/svg/trap.svg',
  lever: 'icons/svg/clockwork.svg',
  orders: 'icons/svg/book.svg',
};

function isWhole(cells: number, size: number): boolean {
  return Math.abs(cells * size - Math.round(cells * size)) <= size / UNIT / 2 + 1e-9;
}

/** Foundry's walls end on whole pixels, so a cell gets the size that moves the fewest. */
function sizeFor(lines: readonly Segment[]): number {
  const fractions = lines.flat().filter((value) => value % 1 !== 0);
  const sizes = Array.from({ length: (MOST_SIZE - LEAST_SIZE) / 2 + 1 }, (_, i) => LEAST_SIZE + 2 * i);
  const moved = sizes.map((size) => fractions.reduce((sum, value) => sum + Number(!isWhole(value, size)), 0));
  return sizes[moved.indexOf(Math.min(...moved))];
}

/** Foundry's ids are 16 letters and digits. */
function withIds<Thing>(prefix: string, things: readonly Thing[]): (Thing & { _id: string })[] {
  return things.map((thing, i) => ({
    _id: prefix + String(i).padStart(16 - prefix.length, '0'),
    ...thing,
    flags: {},
  }));
}

function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').trim() || 'Unnamed';
}

function stops(sight: number, move: number = SENSE.blocks): object {
  return { light: sight, sight, sound: sight, move };
}

function barrierWall({ kind, state, secret }: Hung): object {
  const sight = kind === 'hedge' ? SENSE.limited : BARRIERS[kind].opaque ? SENSE.blocks : SENSE.none;
  if (!swings({ kind })) return stops(sight, kind === 'curtain' ? SENSE.none : SENSE.blocks);
  const ds = state === 'open' || state === 'shut' ? DOOR_STATE[state] : DOOR_STATE.locked;
  return { ...stops(sight), door: secret ? DOOR.secret : DOOR.plain, ds };
}

function glow(feet: number): object {
  return { dim: feet, bright: feet / 2, angle: 360 };
}

function tokensOf({ board, groups }: Setup, size: number): object[] {
  return groups.flatMap(({ side, arrives, members }) =>
    members.map(({ name, start, invisible, blind, darkvision, light }) => ({
      name: plain(name),
      displayName: 20,
      actorId: null,
      actorLink: false,
      x: board.xs[start] * size,
      y: board.ys[start] * size,
      width: 1,
      height: 1,
      texture: { src: 'icons/svg/mystery-man.svg' },
      hidden: invisible || arrives > 0,
      disposition: { party: DISPOSITION.friendly, foes: DISPOSITION.hostile, neutral: DISPOSITION.neutral }[
        side
      ],
      sight: { enabled: !blind, range: darkvision, angle: 360, visionMode: 'basic' },
      light: glow(light),
    })),
  );
}

function barriersLost({ doors }: Board): string[] {
  const count = (test: (door: Board['doors'][number]) => boolean): number => doors.filter(test).length;
  return [
    about(
      count(({ kind }) => kind === 'crawlway'),
      'crawlway',
      (ways) => `Crawlways are not held: ${ways} became open to all.`,
    ),
    about(
      count(({ kind }) => kind === 'slit' || kind === 'low-wall'),
      'slit or low wall',
      (barriers) => `Cover is not held: made a window of ${barriers}.`,
      'slits and low walls',
    ),
    about(
      count(({ kind }) => kind === 'portcullis'),
      'portcullis',
      (gates) => `Weight is not held: made a see-through door of ${gates}.`,
      'portcullises',
    ),
    about(
      count((door) => swings(door) && (door.state === 'stuck' || door.state === 'spiked')),
      'door',
      (stuck) => `Stuck and spiked doors are not held: ${stuck} became locked.`,
    ),
  ].flat();
}

/** A scene in the shape of Foundry 12, with no padding. The picture's `src` is its file's name. */
export function writeFoundry(scenario: Scenario, setup: Setup, picture: PictureSpec): Written {
  const { board } = setup;
  const [solid, brinks] = [wallsOf(board), brinksOf(board)];
  const barriers = barriersOf(board).filter(({ kind }) => kind !== 'crawlway');
  const lines = [...solid, ...barriers.map(({ line }) => line)];
  const size = sizeFor(lines);
  const pixels = (cells: number): number => Math.round(cells * size) + 0;
  const wall = (line: Segment, kind: object): object => ({
    c: line.map(pixels),
    dir: 0,
    door: DOOR.none,
    ds: DOOR_STATE.shut,
    threshold: { light: null, sight: null, sound: null, attenuation: false },
    ...kind,
  });
  const tokens = tokensOf(setup, size);
  const notes = notesOn(scenario).map(({ at: [x, y], about: subject, lines: words }) => ({
    entryId: null,
    pageId: null,
    x: pixels(x + 0.5),
    y: pixels(y + 0.5),
    texture: { src: NOTE_ICONS[subject] },
    iconSize: 40,
    text: words.map(plain).join('\n'),
    fontSize: 24,
    global: false,
  }));
  const lights = board.lights.map(({ cell, feet }) => ({
    x: pixels(board.xs[cell] + 0.5),
    y: pixels(board.ys[cell] + 0.5),
    walls: true,
    hidden: false,
    config: glow(feet),
  }));
  const data = {
    name: plain(scenario.name ?? 'Hotfoot scene'),
    navigation: false,
    background: { src: picture.src, offsetX: pixels(-picture.x), offsetY: pixels(-picture.y) },
    width: pixels(picture.width),
    height: pixels(picture.height),
    padding: 0,
    grid: { type: 1, size, distance: board.cellFeet, units: 'ft' },
    tokenVision: true,
    environment: { darknessLevel: board.dark ? 1 : 0, globalLight: { enabled: !board.dark } },
    walls: withIds('wall', [
      ...solid.map((line) => wall(line, stops(SENSE.blocks))),
      ...brinks.map((line) => wall(line, stops(SENSE.none))),
      ...barriers.map((barrier) => wall(barrier.line, barrierWall(barrier))),
    ]),
    lights: withIds('light', lights),
    tokens: withIds('token', tokens),
    notes: withIds('note', notes),
    drawings: [],
    sounds: [],
    regions: [],
    templates: [],
    tiles: [],
    flags: {
      hotfoot_export: {
        floor: floorWithin(board, [...lines, ...brinks]).map(({ x, y }) => ({ x: pixels(x), y: pixels(y) })),
      },
    },
    _stats: { coreVersion: VERSION },
  };
  const rounded = lines.filter((line) => !line.every((value) => isWhole(value, size))).length;
  const lost = [
    groundLost(board),
    brinks.length > 0 ? 'A chasm is edged with walls that stop steps and not sight.' : [],
    barriersLost(board),
    about(
      rounded,
      'wall',
      (walls) =>
        `Walls end on whole pixels: ${walls} moved a hair, so a line of sight that grazes one may change.`,
    ),
    tokens.length > 0
      ? 'Tokens have no actors: a figure keeps only its name, side, darkvision and light.'
      : [],
    notes.length > 0
      ? 'Traps, levers and orders are only notes, which players may see: remove or link them before play.'
      : [],
  ].flat();
  return {
    data,
    walls: solid.length + brinks.length,
    doors: barriers.length,
    lights: lights.length,
    figures: tokens.length,
    notes: notes.length,
    lost,
  };
}
