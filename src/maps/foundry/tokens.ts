import { Board } from '../../board/board.ts';
import type { Cell, Point } from '../../board/layout.ts';
import { plural } from '../../rules/wording.ts';
import type { Kind } from '../../scenario/bestiary.ts';
import { kindNamed } from '../../scenario/kinds.ts';
import { regionsOf } from '../../scenario/regions.ts';
import type { FigureSpec, GroupSpec, MapSpec } from '../../scenario/schema.ts';
import { layoutOf } from '../../scenario/setup.ts';
import { FARTHEST_LIGHT_FEET } from '../fitting.ts';
import { EVERY_WAY } from '../regions.ts';
import { firstFew } from '../remarks.ts';
import type { Canvas } from './canvas.ts';
import type { SceneToken } from './scene-file.ts';

export const DISPOSITION = { hostile: -1, neutral: 0, friendly: 1 } as const;

const LONGEST_NAME = 190;

/** The middle of a token, in the board's units. */
export function middleOf({ x, y, width, height }: SceneToken, size: number, canvas: Canvas): Point {
  return canvas.place(x + ((width || 1) * size) / 2, y + ((height || 1) * size) / 2);
}

function nameOf({ name }: SceneToken): string {
  return (
    (name ?? '')
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim()
      .slice(0, LONGEST_NAME) || 'Token'
  );
}

/** "Goblin 3", "Goblin (2)" and "Goblin B" are goblins. */
function kindOf({ name }: { name: string }): Kind | undefined {
  return kindNamed(name.replace(/(?: ?\([^(]*\)| #?\d+| [A-Z])+$/, ''));
}

/** A group for each kind of monster, with its temper, and one for all the rest. */
function bandsOf(hostile: readonly FigureSpec[]): GroupSpec[] {
  const bands = new Map<string, GroupSpec>();
  for (const figure of hostile) {
    const own = kindOf(figure)?.group;
    const group = own?.side === 'foes' ? own : ({ name: 'Foes', side: 'foes' } as const);
    bands.set(group.name, { ...group, figures: [...(bands.get(group.name)?.figures ?? []), figure] });
  }
  return [...bands.values()];
}

/** Tokens that share a name are numbered. */
function uniqueNames(tokens: readonly SceneToken[]): string[] {
  const names = tokens.map(nameOf);
  const taken = new Set(names);
  return names.map((name) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name;
    let number = 1;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return `${name} ${number}`;
  });
}

function namesOf(tokens: readonly SceneToken[]): string {
  return firstFew(tokens.map(nameOf));
}

/** Each token keeps its own cell if it can, and otherwise takes the nearest that is free on its side of the walls. */
function footings(board: Board, wanted: readonly (Cell | null)[]): (Cell | null)[] {
  const doors = board.startingDoors();
  const { of } = regionsOf(board, EVERY_WAY, () => true);
  const taken = new Set<Cell>();
  const isFree = (cell: Cell): boolean =>
    board.canStandOn(cell) && !taken.has(cell) && !board.steps.inShutDoorway(cell, doors);
  const claim = (cell: Cell | null | undefined): Cell | null => {
    if (cell === null || cell === undefined || !isFree(cell)) return null;
    taken.add(cell);
    return cell;
  };
  const nearest = (cell: Cell): Cell | undefined => {
    const walledOff = (other: Cell): number => Number(of[other] !== of[cell]);
    return board
      .cellsWithin(cell, 6 * board.cellFeet)
      .filter(isFree)
      .sort((a, b) => walledOff(a) - walledOff(b) || board.span(cell, a) - board.span(cell, b))[0];
  };
  const kept = wanted.map(claim);
  return wanted.map((cell, i) => kept[i] ?? (cell === null ? null : claim(nearest(cell))));
}

export interface Cast {
  readonly groups: GroupSpec[];
  readonly guessed: readonly string[];
  readonly warnings: readonly string[];
}

/** Makes figures of tokens. `wanted` has the cell of each, or null if it is off the scene. */
export function castTokens(
  tokens: readonly SceneToken[],
  wanted: readonly (Cell | null)[],
  map: MapSpec,
  canvas: Canvas,
): Cast {
  if (tokens.length === 0) return { groups: [], guessed: [], warnings: [] };
  const board = new Board(layoutOf(map));
  const cells = footings(board, wanted);
  const names = uniqueNames(tokens);
  const figuresWho = (test: (disposition: number) => boolean): FigureSpec[] =>
    tokens.flatMap((token, i) => {
      const cell = cells[i];
      if (cell === null || !test(token.disposition ?? DISPOSITION.hostile)) return [];
      const darkvision = Math.min(10_000, canvas.feet(token.darkvision));
      const light = Math.min(FARTHEST_LIGHT_FEET, canvas.feet(token.light));
      const side = Math.max(token.width || 1, token.height || 1);
      return {
        ...structuredClone(kindOf({ name: names[i] })?.figure),
        name: names[i],
        at: [...board.pointOf(cell)],
        ...(side < 1 && { size: 'small' }),
        ...(side > 1 && { size: 'large' }),
        ...(darkvision > 0 && { darkvision }),
        ...(light > 0 && { light }),
      };
    });
  const party = figuresWho((disposition) => disposition > DISPOSITION.neutral);
  const hostile = figuresWho((disposition) => disposition < DISPOSITION.neutral);
  const neutral = figuresWho((disposition) => disposition === DISPOSITION.neutral);
  const chasing: Partial<GroupSpec> =
    party.length > 0 ? { plan: 'pursue', lastSeen: [...party[0].at] } : { plan: 'guard' };
  const all: GroupSpec[] = [
    { name: 'Party', side: 'party', plan: 'flee', figures: party },
    ...bandsOf(hostile).map(({ figures, ...band }) => ({ ...band, ...structuredClone(chasing), figures })),
    { name: 'Bystanders', side: 'neutral', figures: neutral },
  ];
  const groups = all.filter(({ figures }) => figures.length > 0);
  const placed = tokens.filter((_, i) => cells[i] !== null);
  const lost = tokens.filter((_, i) => cells[i] === null);
  const moved = tokens.filter((_, i) => cells[i] !== null && cells[i] !== wanted[i]);
  const large = placed.filter(({ width, height }) => Math.max(width ?? 1, height ?? 1) > 1);
  const hidden = placed.filter((token) => token.hidden);
  const figures = groups.flatMap((group) => group.figures);
  const kinds = new Set(figures.flatMap((figure) => kindOf(figure)?.figure.name ?? []));
  const unknown = figures.filter((figure) => !kindOf(figure)).length;
  const sides = [
    party.length > 0 && `${party.length} friendly as the party`,
    hostile.length > 0 && `${hostile.length} hostile as foes`,
    neutral.length > 0 && `${neutral.length} neutral as bystanders`,
  ].filter(Boolean);
  return {
    groups,
    guessed: [
      placed.length > 0 && `Made figures of the tokens: ${sides.join(', ')}.`,
      kinds.size > 0 && `Took numbers from the bestiary, by name: ${[...kinds].join(', ')}.`,
      unknown > 0 &&
        `A token holds no speed, armour or hit points: gave the defaults to ${plural(unknown, 'figure')}.`,
      placed.some(({ darkvision }) => darkvision > 0) && 'Took each token’s range of sight for darkvision.',
      hidden.length > 0 && `Took hidden tokens like any other: ${namesOf(hidden)}.`,
      large.length > 0 && `Gave large tokens one cell each: ${namesOf(large)}.`,
      moved.length > 0 && `Moved to the nearest free cell: ${namesOf(moved)}.`,
    ].filter((line) => line !== false),
    warnings: [
      lost.length > 0 &&
        `Left out ${plural(lost.length, 'token')} off the scene or its floor: ${namesOf(lost)}.`,
      placed.length > 0 && party.length === 0 && 'No token is friendly: add a party, or stage a chase.',
      party.length > 0 && hostile.length === 0 && 'No token is hostile: add foes, or stage a chase.',
    ].filter((line) => line !== false),
  };
}
