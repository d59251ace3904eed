import { Board } from '../../../board/board.ts';
import { type Cell, EXIT, type Point, samePoint } from '../../../board/layout.ts';
import { survey, walker } from '../../../board/ruler.ts';
import type { LairLevel } from '../../../play/lairs/levels.ts';
import { type Piece, type Plan, STOCK, stockOf } from '../../../play/lairs/pieces.ts';
import { partyOf, type Visit } from '../../../play/lairs/visitors.ts';
import { orderInWords } from '../../../scenario/order-words.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { layoutOf } from '../../../scenario/setup.ts';
import { addDevice } from '../../build/edits/devices.ts';
import { figuresOf, groupOf, stamp } from '../../build/edits/figures.ts';
import { addOrder, orderFor } from '../../build/edits/standing-orders.ts';

/** How far the daylight reaches beyond the first of a party, in half points. */
const DAYLIGHT = 6;

/** A level's cave, before she has put anything in it. */
export interface Site {
  readonly level: LairLevel;
  readonly bare: Scenario;
  readonly board: Board;
  /** Where the party starts, and nothing may be put. */
  readonly daylight: readonly Cell[];
}

export function siteOf(level: LairLevel, bare: Scenario): Site {
  const board = new Board(layoutOf(bare.map));
  const { halves } = survey(board, board.cellAt(level.porch), 'alternating', walker(board, false));
  const daylight = [...halves.keys()].filter(
    (cell) => board.canStandOn(cell) && (halves[cell] <= DAYLIGHT || board.terrain[cell] === EXIT),
  );
  return { level, bare, board, daylight };
}

export function nameAt(scenario: Scenario, at: Point): string | undefined {
  return figuresOf(scenario).find((figure) => samePoint(figure.at, at))?.name;
}

/** Her lair as a scenario, with no party in it. `orders` has each piece's order in words. */
export function furnish(
  { bare, board }: Site,
  plan: Plan,
): { lair: Scenario; orders: (string | undefined)[] } {
  let lair = bare;
  for (const { ware, at } of plan) {
    const goods = STOCK[ware];
    if ('kobold' in goods) lair = stamp(lair, goods.kobold, at);
    else lair = addDevice(lair, 'trap', { name: ware, at, ...goods.trap });
  }
  const orders = plan.map(({ at, order: to }) => {
    const who = to && nameAt(lair, at);
    if (!who) return undefined;
    const order = orderFor(lair, board, who, to, nameAt(lair, to));
    if (typeof order === 'string') return undefined;
    const group = groupOf(lair, who);
    lair = addOrder(lair, group, order);
    return lair.groups && orderInWords(order, lair.groups[group]);
  });
  return { lair, orders };
}

export function visitedBy({ porch, hoard }: LairLevel, lair: Scenario, visit: Visit): Scenario {
  return { ...lair, groups: [partyOf(visit, porch, hoard), ...(lair.groups ?? [])] };
}

/** Why a piece cannot join the others, if it cannot. */
export function refusal(
  { level, bare, board, daylight }: Site,
  others: Plan,
  piece: Piece,
): string | undefined {
  const { ware, at, order } = piece;
  const cell = board.cellAt(at);
  if (!level.wares.includes(ware)) return `There is no ${ware} to be had here.`;
  if (!board.canStandOn(cell) || board.doors.some((door) => door.cell === cell && !door.line))
    return 'Choose a cell of open floor.';
  if (daylight.includes(cell)) return 'That is in the daylight, where the party comes in.';
  const fixed = [level.hoard, ...[...figuresOf(bare), ...(bare.map.levers ?? [])].map((each) => each.at)];
  if ([...fixed, ...others.map((other) => other.at)].some((taken) => samePoint(taken, at)))
    return 'That cell is taken.';
  if (order && 'trap' in STOCK[ware]) return 'A trap takes no orders.';
  if (order && !board.canStandOn(board.cellAt(order)))
    return 'Point it at a friend, a lever or a cell of floor.';
  if (stockOf(level.budget, others, ware) <= 0)
    return `You have no ${ware} left. Choose a piece to move it or take it back.`;
  return order && stockOf(level.budget, others, 'Order') <= 0
    ? 'You have no orders left. Choose a kobold to take its order back.'
    : undefined;
}

/** As much of a stored plan as the level allows. */
export function allowed(site: Site, plan: Plan): Plan {
  const kept: Plan = [];
  for (const piece of plan) if (!refusal(site, kept, piece)) kept.push(piece);
  return kept;
}
