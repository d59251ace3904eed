import { Container } from 'pixi.js';
import type { Grid } from '../board/grid.ts';
import type { View } from '../knowledge/view.ts';
import { litterArt, signArt } from './ink/pieces.ts';
import { ghostArt } from './ink/tokens.ts';
import { between, Lines } from './lines.ts';
import { INK, VAPOUR } from './palette.ts';
import { clear, type Press, Stamp } from './stamp.ts';

/** Trails of scent, as a row of dots. */
function scentLines(grid: Grid, { scent }: View): Lines {
  const lines = new Lines();
  for (const stretch of scent) {
    for (const [i, cell] of stretch.entries()) {
      lines.around(grid.pointOf(cell), 0.1);
      if (i > 0) lines.around(between(grid.pointOf(stretch[i - 1]), grid.pointOf(cell), 0.5), 0.06);
    }
  }
  return lines.wash(VAPOUR, 1).ink({ colour: INK, width: 0.03 });
}

/** What figures have left behind them: scent, litter, where they were last seen and where they were heard. */
export class Traces extends Container {
  constructor(private readonly press: Press) {
    super();
  }

  show(grid: Grid, view: View): void {
    const { press } = this;
    clear(this);
    if (view.scent.length > 0) this.addChild(scentLines(grid, view));
    for (const { kind, at } of view.litter) this.addChild(new Stamp(press, litterArt(kind)).at(at));
    for (const ghost of view.ghosts) this.addChild(new Stamp(press, ghostArt(ghost), 'token').at(ghost.at));
    // The referee sees what made each sign, and needs no guess at where.
    for (const { sign, place, round } of view.pointOfView === 'referee' ? [] : view.signs) {
      this.addChild(new Stamp(press, signArt(sign === 'glow')).at(place)).alpha =
        round < view.round ? 0.45 : 0.9;
    }
  }
}
