import { type Point, samePoint } from '../../board/layout.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import { type Draft, draft, edit, figureAt } from '../build/draft.ts';
import { moveFigures } from '../build/edits/figures.ts';
import { setPost } from '../build/edits/orders.ts';
import { notify } from '../notices.tsx';
import { chosen, type Piece } from './state.ts';

/** A piece, and the cell that it is on. */
export interface Placed extends Piece {
  readonly at: Point;
}

/** Figures come first, since one may stand on a flag. */
export function piecesOf({ groups, board }: Setup): Placed[] {
  const members = groups.flatMap((group) => group.members);
  const posted = members.filter(({ post }) => post >= 0);
  return [
    ...members.map(({ name, start }) => ({ name, isPost: false, at: board.pointOf(start) })),
    ...posted.map(({ name, post }) => ({ name, isPost: true, at: board.pointOf(post) })),
  ];
}

export function isChosen({ name, isPost }: Piece): boolean {
  return name === chosen.value?.name && isPost === chosen.value.isPost;
}

/** The scenario with a piece moved, or null if it cannot go there. */
export function withPiece(scene: Draft, { name, at, isPost }: Placed, to: Point): Scenario | null {
  const { scenario, board, places } = scene;
  const cell = board.cellAt(to);
  if (samePoint(at, to)) return scenario;
  if (!board.canStandOn(cell) || board.steps.inShutDoorway(cell, board.startingDoors())) return null;
  if (isPost) return setPost(scenario, name, places, to);
  return figureAt(scene, to) ? null : moveFigures(scenario, [name], places, [to[0] - at[0], to[1] - at[1]]);
}

/** Moves the chosen piece to the next free cell that way, over whatever lies between. */
export function nudge([dx, dy]: Point): void {
  const scene = draft.peek();
  const piece = scene && piecesOf(scene.setup).find(isChosen);
  if (!piece) return;
  const next = ([x, y]: Point): Point => [x + dx, y + dy];
  for (let to = next(piece.at); scene.board.cellAt(to) >= 0; to = next(to)) {
    const moved = withPiece(scene, piece, to);
    if (!moved) continue;
    edit(moved);
    return;
  }
  notify('There is no free floor that way.');
}

export const NUDGES: readonly { key: string; way: string; sign: string; by: Point }[] = [
  { key: 'ArrowLeft', way: 'west', sign: '←', by: [-1, 0] },
  { key: 'ArrowUp', way: 'north', sign: '↑', by: [0, -1] },
  { key: 'ArrowDown', way: 'south', sign: '↓', by: [0, 1] },
  { key: 'ArrowRight', way: 'east', sign: '→', by: [1, 0] },
];
