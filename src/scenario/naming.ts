import type { Point } from '../board/layout.ts';
import { stemOf } from '../rules/wording.ts';
import type { CellsSpec } from './lair-schema.ts';
import type { FigureSpec, GroupSpec } from './schema.ts';

/** "Kobold" with a count of 3 is "Kobold 1" to "Kobold 3". */
export function namesOf({ name, count = 1 }: FigureSpec): string[] {
  return count === 1 ? [name] : Array.from({ length: count }, (_, i) => `${name} ${i + 1}`);
}

/** A key that takes a cell or several, as a list. */
export function pointsOf(cells: CellsSpec = []): Point[] {
  return typeof cells[0] === 'number' ? [cells as Point] : (cells as Point[]);
}

/** The one of that name, or else the one that differs from it only in letter case. */
export function called<Thing extends { readonly name: string }>(
  name: string,
  things: readonly Thing[],
): Thing | undefined {
  return (
    things.find((thing) => thing.name === name) ??
    things.find((thing) => thing.name.toLowerCase() === name.toLowerCase())
  );
}

/** The figures that a name stands for: one, all that a `count` made, a whole group, or all that are numbered so. */
export function figuresCalled(name: string, groups: readonly GroupSpec[]): readonly string[] {
  const figures = groups.flatMap((group) => group.figures);
  const meanings = [
    ...figures.flatMap(namesOf).map((each) => ({ name: each, names: [each] })),
    ...figures.map((figure) => ({ name: figure.name, names: namesOf(figure) })),
    ...groups.map((group) => ({ name: group.name, names: group.figures.flatMap(namesOf) })),
  ];
  const isNumbered = (each: string): boolean => stemOf(each).toLowerCase() === name.toLowerCase();
  return called(name, meanings)?.names ?? figures.flatMap(namesOf).filter(isNumbered);
}
