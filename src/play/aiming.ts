import type { Cell } from '../board/layout.ts';
import type { Command, CommandOf } from '../knowledge/commands.ts';
import { UNKNOWN, type View } from '../knowledge/view.ts';
import { named } from '../narration/phrases.ts';
import type { Match } from '../record/match.ts';
import { doesHarm } from '../rules/lair.ts';
import { capitalised } from '../rules/wording.ts';
import { effectsText } from './lair-deeds.ts';
import type { Turn } from './turn.ts';

/** A command that waits for the player to choose its cell. */
export type Aimed = CommandOf<'lure'> | CommandOf<'power'>;

export function needsAim(order: Command): order is Aimed {
  return order.type === 'lure' || order.type === 'power';
}

export function isAiming(aimed: Aimed | null, order: Command): boolean {
  return aimed?.type === 'power' && order.type === 'power'
    ? aimed.power === order.power
    : aimed?.type === order.type;
}

/** What a power would cover, as far as its user's side can tell. */
export interface Burst {
  readonly cells: readonly Cell[];
  readonly text: string;
  readonly warning: string | null;
}

/** The known cells within so many feet of one, that a line joins to it. */
function cellsRound({ outlook: { board, view } }: Turn, centre: Cell, feet: number): Cell[] {
  const doors = view.doors.map((state) => state ?? 'shut');
  return board
    .cellsWithin(centre, feet)
    .filter((cell) => view.ground[cell] !== UNKNOWN && board.canStandOn(cell))
    .filter((cell) => cell === centre || board.lines.join(centre, cell, doors));
}

/** The cells at which it can be aimed. */
export function targetsOf(match: Match, turn: Turn, order: Aimed): Cell[] {
  const { figure, outlook } = turn;
  if (order.type === 'lure') return cellsRound(turn, figure.at, outlook.rules.lureFeet);
  const feet = Math.max(figure.profile.powers[order.power].range, 1.5 * outlook.board.cellFeet);
  return cellsRound(turn, figure.at, feet).filter(
    (cell) => match.refusal(figure.id, { ...order, cell }) === null,
  );
}

/** With no cell, it only says what the power does. */
export function burstOf(match: Match, turn: Turn, order: CommandOf<'power'>, cell: Cell | null): Burst {
  const { figure, outlook } = turn;
  const { board, view } = outlook;
  const { name, radius, effects } = figure.profile.powers[order.power];
  const does = `${capitalised(name)}: ${effectsText(board, effects)}.`;
  if (cell === null) return { cells: [], text: `${does} Choose where.`, warning: null };
  const refusal = match.refusal(figure.id, { ...order, cell });
  if (refusal !== null) return { cells: [], text: does, warning: refusal };
  const cells = cellsRound(turn, cell, radius);
  const within = view.figures.filter(({ at, fate }) => !fate && cells.includes(board.cellAt(at)));
  const names = (figures: View['figures']): string => named(figures.map((each) => each.name));
  const friends = doesHarm(effects) ? within.filter(({ side }) => side === figure.side) : [];
  const others = within.filter((each) => !friends.includes(each));
  const covers = others.length > 0 ? ` It covers ${names(others)}.` : '';
  return {
    cells,
    text: does + (within.length > 0 ? covers : ' Nobody is seen there.'),
    warning: friends.length > 0 ? `It would catch ${names(friends)}!` : null,
  };
}
