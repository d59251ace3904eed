import { type Cell, DX, DY } from '../../board/layout.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { isAtBack } from '../../rules/fighting.ts';
import type { MoveArea } from './move-area.ts';
import { type Gambit, standsGround, type Target, touches } from './targets.ts';

/** What a cell to strike from gains or loses, on the scale of a target's worth. */
const WORTH = { back: 0.6, eachOtherEnemy: -0.3, eachHalfPoint: -0.01 } as const;

/** A target that can be struck from some cell. */
export interface Blow {
  readonly target: Target;
  readonly worth: number;
  readonly reason: string;
  /** How many who stand their ground are beside that cell. */
  readonly enemies: number;
}

function isAtItsBack({ grid }: Knowledge, cell: Cell, { sighting, busy }: Target): boolean {
  const { facing, posture } = sighting;
  if (facing < 0 || !(busy || posture === 'fleeing')) return false;
  const { xs, ys } = grid;
  return isAtBack(DX[facing], DY[facing], xs[cell] - xs[sighting.cell], ys[cell] - ys[sighting.cell]);
}

export function blowFrom(known: Knowledge, cell: Cell, targets: readonly Target[]): Blow | null {
  const { self, grid } = known;
  let choice: Target | null = null;
  let worth = -Infinity;
  let behind = false;
  let enemies = 0;
  for (const target of targets) {
    const { sighting } = target;
    if (grid.span(cell, sighting.cell) > 2 || !touches(known, cell, sighting.cell)) continue;
    // One that it only supposes to be there must be come upon before it can be struck.
    if (cell === self.at && !known.isFresh(sighting)) continue;
    if (standsGround(target)) enemies++;
    const back = self.orders.wits === 'clever' && isAtItsBack(known, cell, target);
    if (target.worth + (back ? WORTH.back : 0) <= worth) continue;
    choice = target;
    worth = target.worth + (back ? WORTH.back : 0);
    behind = back;
  }
  if (!choice) return null;
  const reason = behind ? 'that one has its back turned' : (choice.reason ?? 'that one is within reach');
  return { target: choice, worth, reason, enemies };
}

/** The best blow to be had from where it stands, or from anywhere in `area`. */
export function bestBlow(known: Knowledge, targets: readonly Target[], area: MoveArea | null): Gambit | null {
  const { self } = known;
  let best: Gambit | null = null;
  let most = -Infinity;
  for (const cell of area?.cells ?? [self.at]) {
    const blow = blowFrom(known, cell, targets);
    if (!blow) continue;
    const { target, reason, enemies } = blow;
    if (self.orders.wits === 'dim')
      return { path: area?.pathTo(cell) ?? [], target, aim: 'engage', reason: 'that one is the nearest' };
    const worth =
      blow.worth +
      (WORTH.eachOtherEnemy * Math.max(0, enemies - 1) + WORTH.eachHalfPoint * (area?.cost(cell) ?? 0));
    if (worth <= most) continue;
    most = worth;
    best = { path: area?.pathTo(cell) ?? [], target, aim: 'engage', reason };
  }
  return best;
}
