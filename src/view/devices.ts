import { Container } from 'pixi.js';
import { type LairView, NO_LAIR } from '../knowledge/view.ts';
import { lairPieces } from './ink/lair.ts';
import { clear, type Press, Stamp } from './stamp.ts';

/** The traps, levers, fires and dead lights on the board. */
export class Devices extends Container {
  lair: LairView = NO_LAIR;

  constructor(private readonly press: Press) {
    super();
  }

  show(lair: LairView): void {
    if (lair === this.lair) return;
    this.lair = lair;
    clear(this);
    for (const { art, x, y } of lairPieces(lair))
      this.addChild(new Stamp(this.press, art)).position.set(x, y);
  }
}
