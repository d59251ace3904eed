import { effect } from '@preact/signals';
import type { CellsSpec } from '../../scenario/lair-schema.ts';
import { draft, selection } from './draft.ts';
import { cellsSpec } from './edits/lair-cells.ts';
import { type Link, linkTo, middleOf, nearestDoor } from './edits/links.ts';
import { take, tool } from './hand.ts';
import { floorUnder } from './tools/lair-tools.ts';
import { select } from './tools/select.ts';
import { COLOURS, fromCorner, NO_FLOOR, slip, type Tool, tint } from './tools/tool.ts';

/** Lends the board to a field for one stroke. Any other change ends the loan, as the field may be gone. */
function lend(picker: Tool): void {
  const [open, chosen] = [draft.peek(), selection.peek()];
  take(picker);
  const stop = effect(() => {
    if (tool.value === picker && draft.value === open && selection.value === chosen) return;
    stop();
    if (tool.peek() === picker) take(select);
  });
}

export function pickCells(name: string, picked: (cells: CellsSpec) => void): void {
  lend({
    name,
    hint: 'Click a cell on the map, or drag over several. Escape leaves it as it is.',
    preview: (open, stroke) => tint(open, floorUnder(open, stroke)),
    finish: (open, stroke) => {
      const cells = cellsSpec(floorUnder(open, stroke));
      if (cells) picked(cells);
      else slip(NO_FLOOR);
    },
  });
}

/** In cells. */
const NEAR = 2;

export function pickDoor(picked: (link: Link) => void): void {
  lend({
    name: 'Which door',
    hint: 'Click a door or portcullis on the map. Escape leaves it as it is.',
    claims: () => false,
    preview: ({ board }, { points }) => {
      const door = nearestDoor(board, points[0], NEAR);
      return {
        markers: door && [{ at: fromCorner(middleOf(board, door)), shape: 'ring', colour: COLOURS.accent }],
      };
    },
    finish: ({ board }, { points }) => {
      const door = nearestDoor(board, points[0], NEAR);
      if (door) picked(linkTo(board, door));
      else slip('There is no door or portcullis there.');
    },
  });
}
