import type { Point } from '../../board/layout.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { type Draft, draft, edit, figureAt } from '../build/draft.ts';
import { moveFigures } from '../build/edits/figures.ts';
import { samePoint } from '../build/edits/ground.ts';
import { setPost } from '../build/edits/orders.ts';
import { notify } from '../notices.tsx';
import { chosen } from './state.ts';

/** A figure, or the flag of its post. */
export interface Piece {
  readonly name: string;
  readonly from: Point;
  readonly isPost: boolean;
}

export function pieceAt(scene: Draft, from: Point): Piece | null {
  const name = figureAt(scene, from);
  if (name) return { name, from, isPost: false };
  const cell = scene.board.cellAt(from);
  const guard = scene.setup.groups
    .flatMap(({ members }) => members)
    .find(({ post }) => post >= 0 && post === cell);
  return guard ? { name: guard.name, from, isPost: true } : null;
}

/** The scenario with a piece moved, or null if it cannot go there. */
export function withPiece(scene: Draft, { name, from, isPost }: Piece, to: Point): Scenario | null {
  const { scenario, board, places } = scene;
  const cell = board.cellAt(to);
  if (samePoint(from, to)) return scenario;
  if (!board.canStandOn(cell) || board.steps.inShutDoorway(cell, board.startingDoors())) return null;
  if (isPost) return setPost(scenario, name, places, to);
  return figureAt(scene, to)
    ? null
    : moveFigures(scenario, [name], places, [to[0] - from[0], to[1] - from[1]]);
}

/** Moves the chosen figure to the next free cell that way, over whatever lies between. */
export function nudge([dx, dy]: Point): void {
  const [scene, name] = [draft.peek(), chosen.peek()];
  const from = name && scene?.places.get(name);
  if (!scene || !from) return;
  for (
    let to: Point = [from[0] + dx, from[1] + dy];
    scene.board.cellAt(to) >= 0;
    to = [to[0] + dx, to[1] + dy]
  ) {
    const moved = withPiece(scene, { name, from, isPost: false }, to);
    if (!moved) continue;
    edit(moved);
    return;
  }
  notify(`There is no free floor that way from ${name}.`);
}

export const NUDGES: readonly { key: string; way: string; sign: string; by: Point }[] = [
  { key: 'ArrowLeft', way: 'west', sign: '←', by: [-1, 0] },
  { key: 'ArrowUp', way: 'north', sign: '↑', by: [0, -1] },
  { key: 'ArrowDown', way: 'south', sign: '↓', by: [0, 1] },
  { key: 'ArrowRight', way: 'east', sign: '→', by: [1, 0] },
];
