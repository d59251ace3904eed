import type { Cell, DoorState } from '../../board/layout.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Match } from '../../record/match.ts';
import type { Turn } from '../turn.ts';
import { dangerOf, WATCHED } from './danger.ts';
import { HIDDEN } from './threat.ts';

/** Hiding does nothing for one who is watched. */
export function riskHidden({ danger }: Turn, cell: Cell): number {
  return danger.caught[cell] * (danger.watched[cell] === WATCHED ? 1 : HIDDEN);
}

/** The chance of being caught on a cell, if a door stood otherwise. */
export function riskBehind(
  match: Match,
  { figure, outlook, reach }: Turn,
  cell: Cell,
  door: number,
  state: DoorState,
): number {
  const view = { ...outlook.view, doors: outlook.view.doors.with(door, state) };
  return dangerOf(match, figure, { ...outlook, view }, figure.move.gait, reach).caught[cell];
}

/** The chance of being caught where she stands, after hiding or barring a door. Null for any other command. */
export function riskAfter(match: Match, turn: Turn, order: Command): number | null {
  const { at } = turn.reach.traveller;
  if (order.type === 'hide') return riskHidden(turn, at);
  if (order.type !== 'shut' && order.type !== 'spike') return null;
  return riskBehind(match, turn, at, order.door, order.type === 'shut' ? 'shut' : 'spiked');
}
