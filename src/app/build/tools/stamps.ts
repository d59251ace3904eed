import { EXIT, type Point, samePoint } from '../../../board/layout.ts';
import { loner, survey } from '../../../board/ruler.ts';
import { IMPASSABLE } from '../../../board/step-cost.ts';
import type { Kind } from '../../keeping/kind.ts';
import { type Draft, edit, figureAt, NOTHING } from '../draft.ts';
import { stamp } from '../edits/figures.ts';
import type { Pair } from '../edits/ground.ts';
import { route } from './order-tools.ts';
import { COLOURS, canStand, cellOf, cellsOf, type Stroke, slip, type Tool } from './tool.ts';

/** Whether a figure may start there, once those who are `leaving` have gone. */
export function isFree(draft: Draft, at: Point, leaving: readonly string[] = []): boolean {
  const { board } = draft;
  if (!canStand(draft, at) || board.steps.inShutDoorway(board.cellAt(at), board.startingDoors()))
    return false;
  const holder = figureAt(draft, at);
  return holder === undefined || leaving.includes(holder);
}

export const NO_ROOM = 'A figure needs a free cell of floor.';

export function stampOf(kind: Kind): Tool {
  const cells = (draft: Draft, stroke: Stroke): Pair[] =>
    cellsOf(stroke).filter(
      (at, i, all) => all.findIndex((other) => samePoint(other, at)) === i && isFree(draft, at),
    );
  return {
    name: kind.figure.name,
    hint: `Click where each ${kind.figure.name} starts, or drag out a file of them.`,
    preview: (draft, stroke) => ({
      markers: cells(draft, stroke).map((at) => ({ at, shape: 'ring', colour: COLOURS[kind.group.side] })),
    }),
    finish: (draft, stroke) => {
      const free = cells(draft, stroke);
      if (free.length === 0) slip(NO_ROOM);
      edit(
        free.reduce((scenario, at) => stamp(scenario, kind, at), draft.scenario),
        NOTHING,
      );
    },
  };
}

/** Stamps several kinds at once, in the free cells nearest to a click. */
export function bandOf(name: string, kinds: readonly Kind[]): Tool {
  const cells = (draft: Draft, stroke: Stroke): Point[] => {
    const { board } = draft;
    const at = cellOf(stroke.points[0]);
    if (!isFree(draft, at)) return [];
    const shut = loner(board, ({ state }) => (state === 'open' ? 0 : IMPASSABLE));
    const { halves } = survey(board, board.cellAt(at), 'alternating', shut, 4 * kinds.length);
    return board
      .cellsWithin(board.cellAt(at), 2 * kinds.length * board.cellFeet)
      .filter(
        (cell) =>
          halves[cell] < Infinity && board.terrain[cell] !== EXIT && isFree(draft, board.pointOf(cell)),
      )
      .sort((a, b) => halves[a] - halves[b])
      .slice(0, kinds.length)
      .map((cell) => board.pointOf(cell));
  };
  return {
    name,
    hint: `Click where the ${name.toLowerCase()} starts: ${kinds.map((kind) => kind.figure.name).join(', ')}.`,
    claims: () => false,
    successor: ({ setup }) =>
      setup.groups.some((group) => group.plan === 'advance' && group.route.length === 0) ? route : undefined,
    preview: (draft, stroke) => ({
      markers: cells(draft, stroke).map((at) => ({
        at,
        shape: 'ring',
        colour: COLOURS[kinds[0].group.side],
      })),
    }),
    finish: (draft, stroke) => {
      const free = cells(draft, stroke);
      if (free.length < kinds.length) slip(`${NO_ROOM} There is no room for ${kinds.length} there.`);
      else
        edit(
          free.reduce((scenario, at, i) => stamp(scenario, kinds[i], at), draft.scenario),
          NOTHING,
        );
    },
  };
}
