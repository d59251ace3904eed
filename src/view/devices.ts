import { Container } from 'pixi.js';
import { type LairView, NO_LAIR } from '../knowledge/view.ts';
import { lairPieces } from './ink/lair.ts';
import { clear, type Press, Stamp } from './stamp.ts';

/** The traps, levers and fires on the board. A view holds only those that it knows of, so they lie over the darkness. */
export class Devices extends Container {
  /** These lie under it, with the braziers that they cover. */
  readonly deadLights = new Container();
  lair: LairView = NO_LAIR;

  constructor(private readonly press: Press) {
    super();
  }

  show(lair: LairView): void {
    if (lair === this.lair) return;
    this.lair = lair;
    this.stamp(this.deadLights, { ...NO_LAIR, doused: lair.doused });
    this.stamp(this, { ...lair, doused: [] });
  }

  private stamp(layer: Container, lair: LairView): void {
    clear(layer);
    for (const { art, x, y } of lairPieces(lair))
      layer.addChild(new Stamp(this.press, art)).position.set(x, y);
  }
}
