import { type Cell, EXIT, type Point, SPOT } from '../board/layout.ts';
import { UNKNOWN } from '../knowledge/view.ts';
import { perilAt } from './outlook.ts';
import type { Turn } from './turn.ts';
import { counted, percent } from './words.ts';

/** The way to the cursor, and what it would cost and risk. */
export interface Preview {
  /** The points of the way that the sure rate covers, from the figure's own cell, and those beyond. */
  readonly sure: Point[];
  readonly beyond: Point[];
  readonly cost: string;
  readonly warning: string | null;
}

function placeOf({ outlook: { board, view } }: Turn, goal: Cell): string {
  if (view.ground[goal] === UNKNOWN) return 'Into the unknown';
  if (view.litter.some(({ kind, at }) => kind === 'loot' && board.cellAt(at) === goal)) return 'To the loot';
  const kind = { [EXIT]: 'To the exit', [SPOT]: 'To the hiding spot' }[board.terrain[goal]];
  return kind ?? `To ${board.pointOf(goal).join(', ')}`;
}

export function previewOf(turn: Turn, aim: Point): Preview | null {
  const { reach, outlook, figure } = turn;
  const { board } = outlook;
  const attack = turn.attacks.find(({ cell }) => cell === board.cellAt(aim));
  if (attack)
    return {
      sure: [],
      beyond: [board.pointOf(reach.mover.at), aim],
      cost: `${attack.label}: ${attack.terms}.`,
      warning: null,
    };
  const goal = reach.toward(aim);
  if (goal === reach.mover.at) return null;
  const way = reach.wayTo(goal);
  const points = [reach.mover.at, ...way.path].map((cell) => board.pointOf(cell));
  const certain = way.path.filter((cell) => reach.totalAt(cell) <= reach.mover.sure).length;
  const extras = [
    way.doors > 0 && `opening ${counted(way.doors, 'door')}`,
    way.passes > 0 && `passing ${counted(way.passes, 'ally', 'allies')}`,
  ].filter(Boolean);
  const odds =
    way.chance === 1 ? 'sure' : way.chance > 0 ? `${percent(way.chance)}% by dice` : 'too far for this move';
  const goesOn = outlook.view.ground[goal] === UNKNOWN && board.cellAt(aim) !== goal && way.chance === 1;
  const exposed = figure.stance === 'flee' && way.chance > 0 && board.terrain[goal] !== EXIT;
  const peril = exposed ? perilAt(outlook, figure, goal) : 0;
  return {
    sure: points.slice(0, certain + 1),
    beyond: points.slice(certain),
    cost: `${placeOf(turn, goal)}: ${[counted(way.points, 'point'), ...extras].join(', ')}; ${odds}${goesOn ? ', and on if the way is open' : ''}.`,
    warning: peril > 0 ? `Stop there and the risk of capture is about ${percent(peril)}%.` : null,
  };
}
