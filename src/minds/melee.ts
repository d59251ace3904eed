import { type Field, NO_WAY } from '../board/field.ts';
import { type Cell, DX, DY, isDiagonal, NOWHERE } from '../board/layout.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import type { Fellow } from '../knowledge/self.ts';
import { isAtBack } from '../rules/fighting.ts';
import type { Reach } from './reach.ts';
import { type Gambit, standsGround, type Target, touches } from './targets.ts';

/** What a cell to strike from gains or loses, on the scale of a target's worth. */
const WORTH = { back: 0.35, eachOtherEnemy: -0.3, eachHalfPoint: -0.01 } as const;
/** How many steps behind a doorway still count as sheltered by it. */
const SHELTER_STEPS = 3;

function isAtItsBack({ board }: Knowledge, cell: Cell, { sighting, busy }: Target): boolean {
  const { facing, posture } = sighting;
  if (facing < 0 || !(busy || posture === 'fleeing')) return false;
  const { xs, ys } = board;
  return isAtBack(DX[facing], DY[facing], xs[cell] - xs[sighting.cell], ys[cell] - ys[sighting.cell]);
}

/** The best blow to be had from where it stands, or from anywhere in `reach`. */
export function bestBlow(known: Knowledge, targets: readonly Target[], reach: Reach | null): Gambit | null {
  const { self, board } = known;
  const { wits } = self.orders;
  let best: Gambit | null = null;
  let most = -Infinity;
  for (const cell of reach?.cells ?? [self.at]) {
    let choice: Target | null = null;
    let worth = -Infinity;
    let behind = false;
    let enemies = 0;
    for (const target of targets) {
      if (board.span(cell, target.sighting.cell) > 2 || !touches(known, cell, target.sighting.cell)) continue;
      if (standsGround(target)) enemies++;
      const back = wits === 'clever' && isAtItsBack(known, cell, target);
      if (target.worth + (back ? WORTH.back : 0) <= worth) continue;
      choice = target;
      worth = target.worth + (back ? WORTH.back : 0);
      behind = back;
    }
    if (!choice) continue;
    if (wits === 'dim')
      return {
        path: reach?.pathTo(cell) ?? [],
        target: choice,
        aim: 'engage',
        reason: 'that one is the nearest',
      };
    worth += WORTH.eachOtherEnemy * Math.max(0, enemies - 1) + WORTH.eachHalfPoint * (reach?.cost(cell) ?? 0);
    if (worth <= most) continue;
    most = worth;
    const reason = behind ? 'that one has its back turned' : (choice.reason ?? 'that one is within reach');
    best = { path: reach?.pathTo(cell) ?? [], target: choice, aim: 'engage', reason };
  }
  return best;
}

/** Whether the next step toward the enemy has no lane beside it, so that they must come one at a time. */
export function isDoorway({ board, routes }: Knowledge, field: Field, cell: Cell): boolean {
  if (field.at(cell) === NO_WAY) return false;
  const ahead = field.direction(cell);
  if (isDiagonal(ahead) || !routes.knows(cell)) return false;
  const opens = (from: Cell, direction: number): boolean => (routes.links(from) & (1 << direction)) !== 0;
  const hasLane = (side: number): boolean =>
    opens(cell, side) && opens(field.next(cell), side) && opens(cell + board.steps.offsets[side], ahead);
  return !hasLane(ahead ^ 2) && !hasLane(ahead ^ 3);
}

/** The first doorway within so many half points on the way to the enemy, unless a fellow is caught outside it. */
export function doorwayAhead(
  known: Knowledge,
  field: Field,
  halves: number,
  fellows: readonly Fellow[],
): Cell {
  const whole = field.at(known.self.at);
  if (whole === NO_WAY) return NOWHERE;
  let cell = known.self.at;
  while (!isDoorway(known, field, cell)) {
    if (field.at(cell) === 0) return NOWHERE;
    cell = field.next(cell);
    if (whole - field.at(cell) > halves) return NOWHERE;
  }
  const away = field.at(cell);
  const outside = ({ at }: Fellow): boolean => field.upTo(at, away) < away && !isDoorway(known, field, at);
  return fellows.some(outside) ? NOWHERE : cell;
}

/** The nearest free cell in or just behind a doorway, no nearer the enemy than the figure is now. */
export function doorwayBehind(known: Knowledge, field: Field, reach: Reach): Cell {
  const now = field.at(known.self.at);
  const isSheltered = (start: Cell): boolean => {
    if (field.at(start) < now || field.at(start) === NO_WAY) return false;
    if (isDoorway(known, field, start)) return true;
    for (let cell = start, steps = 0; steps < SHELTER_STEPS && field.at(cell) > 0; steps++) {
      cell = field.next(cell);
      if (known.self.allyAt(cell) && isDoorway(known, field, cell)) return true;
    }
    return false;
  };
  return reach.cells.find(isSheltered) ?? NOWHERE;
}
