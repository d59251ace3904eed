import type { Cell } from '../board/layout.ts';
import { cellName } from '../scenario/problem.ts';
import type { Setup } from '../scenario/setup.ts';
import { type Setting, valueIn, valueWords } from './settings.ts';
import { legible } from './words.ts';

/** What the tuner has done to a set-up, in words. */
export function changesOf(before: Setup, after: Setup, settings: readonly Setting[]): string[] {
  const place = (cell: Cell): string => cellName(after.board.pointOf(cell));
  const old = new Map(before.groups.flatMap(({ members }) => members.map((member) => [member.name, member])));
  const reset = settings.filter((setting) => valueIn(after, setting) !== valueIn(before, setting));
  return [
    ...reset.map((setting) => `${setting.label} ${valueWords(setting, valueIn(after, setting))}`),
    ...after.lair.traps.flatMap(({ name, cells }) => {
      const was = before.lair.traps.find((trap) => trap.name === name);
      if (was?.cells.join() === cells.join()) return [];
      const where =
        cells.length > 1 ? `${place(cells[0])} to ${place(cells[cells.length - 1])}` : place(cells[0]);
      return was ? `${legible(name)} now lies at ${where}` : `A new trap, ${legible(name)}, lies at ${where}`;
    }),
    ...after.groups
      .flatMap(({ members }) => members)
      .flatMap(({ name, start, post }) => [
        ...(start === (old.get(name)?.start ?? start) ? [] : [`${legible(name)} starts at ${place(start)}`]),
        ...(post === (old.get(name)?.post ?? post) ? [] : [`${legible(name)} takes post at ${place(post)}`]),
      ]),
  ];
}
