import { signal } from '@preact/signals';
import { type Point, samePoint } from '../../../board/layout.ts';
import { pathIn, survey, walker } from '../../../board/ruler.ts';
import { pointsFor } from '../../../rules/movement.ts';
import { plural } from '../../../rules/wording.ts';
import type { Overlay } from '../../../view/overlay.ts';
import type { Draft } from '../draft.ts';
import { COLOURS, endCellsOf, type Tool } from './tool.ts';

/** The last two cells measured. They stay on the board until another tool is taken. */
export const measured = signal<readonly [from: Point, to: Point] | null>(null);

/** What the ruler says of two cells, and its picture: the straight line and the cheapest way. */
export function reading({ board, setup }: Draft, from: Point, to: Point): { text: string; overlay: Overlay } {
  const [start, end] = [board.cellAt(from), board.cellAt(to)];
  if (start < 0 || end < 0 || samePoint(from, to)) return { text: '', overlay: {} };
  const { diagonals } = setup.rules;
  const line = board.lines.join(start, end, board.startingDoors());
  const upright = survey(board, start, diagonals, walker(board, false));
  const crawling = board.doors.some(({ kind }) => kind === 'crawlway')
    ? survey(board, start, diagonals, walker(board, true))
    : upright;
  const feet = Math.round(Math.sqrt(board.span(start, end)) * board.cellFeet);
  const [long, short] = [upright, crawling].map(({ halves }) =>
    halves[end] === Infinity ? 'no way' : plural(pointsFor(halves[end]), 'point'),
  );
  const price = long === short ? long : `${long}, or ${short} for the small`;
  const text = `${feet} ft, ${line ? 'a clear line' : 'no line'}, ${price}`;
  const way = [start, ...pathIn(crawling, end)].map((cell) => board.pointOf(cell));
  const paths = [
    { points: [from, to], colour: line ? COLOURS.good : COLOURS.bad, dashed: !line },
    { points: way, colour: COLOURS.accent, arrow: true },
  ];
  return { text, overlay: { paths, labels: [{ at: to, text }] } };
}

export const ruler: Tool = {
  name: 'Ruler',
  key: 'i',
  hint: 'Drag between two cells, for the line of sight and the cost in points.',
  spans: 'once',
  preview: (draft, stroke) => reading(draft, ...endCellsOf(stroke)).overlay,
  finish: (_draft, stroke) => {
    measured.value = endCellsOf(stroke);
  },
};
