import type { Atlas } from '../board/atlas.ts';
import { type Cell, ROUGH } from '../board/layout.ts';
import { BareGround } from '../board/step-cost.ts';
import type { WorldState } from './state/world-state.ts';

/** The board as it is, with the obstacles that lie on it. */
export class TrueGround extends BareGround {
  constructor(
    { board, pricing }: Atlas,
    private readonly state: WorldState,
  ) {
    super(board, pricing);
  }

  override isRough(cell: Cell): boolean {
    if (this.board.terrain[cell] === ROUGH) return true;
    const { litter } = this.state;
    for (let i = 0; i < litter.length; i++)
      if (litter[i].cell === cell && litter[i].kind === 'obstacle') return true;
    return false;
  }
}
