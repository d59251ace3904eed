import type { Board } from './board.ts';
import type { Edit } from './edit.ts';
import { Glow } from './glow.ts';
import { type Cell, type DoorStates, NOWHERE } from './layout.ts';
import { Memo } from './memo.ts';

interface Pool {
  readonly cells: readonly Cell[];
  readonly bytes: number;
}

/** Where light falls. Each list holds what could be lit with every door open, and is checked against the doors. */
export class Lighting {
  private readonly lightsOver: (readonly Cell[] | undefined)[];
  private readonly pools = new Memo<number, Pool>(8);
  private readonly glows = new Memo<number, Glow>(16);

  constructor(private readonly board: Board) {
    this.lightsOver = new Array(board.dark ? board.size : 0).fill(undefined);
  }

  /** Whether the cell is lit without anyone's torch. */
  litByMap(cell: Cell, states: DoorStates): boolean {
    const { board } = this;
    if (!board.dark) return true;
    this.lightsOver[cell] ??= this.fixedLightsOver(cell);
    for (const light of this.lightsOver[cell]) if (board.lines.join(light, cell, states)) return true;
    return false;
  }

  /** The same, with the fixed lights in some cells put out. */
  litWithout(doused: readonly Cell[], cell: Cell, states: DoorStates): boolean {
    return (
      this.litByMap(cell, states) &&
      (!this.board.dark ||
        this.board.lights.some(
          (light) => !doused.includes(light.cell) && this.lights(light.cell, light.feet, cell, states),
        ))
    );
  }

  lights(source: Cell, feet: number, cell: Cell, states: DoorStates): boolean {
    return this.board.within(source, cell, feet) && this.board.lines.join(source, cell, states);
  }

  /** The brightest cell lit from `source` that the watcher has in view, or `NOWHERE`. */
  glowSeen(source: Cell, feet: number, watcher: Cell, states: DoorStates): Cell {
    const { lines } = this.board;
    const glow = this.glowOf(source, feet);
    const cells = glow.seenFrom(watcher) ?? glow.note(watcher, this.glowCells(source, feet, watcher));
    for (const cell of cells) {
      if (lines.join(source, cell, states) && lines.join(watcher, cell, states)) return cell;
    }
    return NOWHERE;
  }

  inherit(old: Lighting, edit: Edit): void {
    const { xs, ys, size, cellFeet } = this.board;
    const spoils = (source: Cell, feet: number, watcher: Cell): boolean => {
      const reach = Math.floor(feet / cellFeet);
      return edit.meets(
        Math.min(xs[source] - reach, xs[watcher]),
        Math.min(ys[source] - reach, ys[watcher]),
        Math.max(xs[source] + reach, xs[watcher]),
        Math.max(ys[source] + reach, ys[watcher]),
      );
    };
    for (const [key, glow] of old.glows.entries()) {
      const [source, feet] = [key % size, Math.floor(key / size)];
      if (!spoils(source, feet, source))
        this.glowOf(source, feet).inherit(glow, (watcher) => !spoils(source, feet, watcher));
    }
  }

  private glowOf(source: Cell, feet: number): Glow {
    const { glows, board } = this;
    const key = feet * board.size + source;
    return glows.get(key) ?? glows.keep(key, new Glow(board.plots, glows));
  }

  private fixedLightsOver(cell: Cell): Cell[] {
    const { board } = this;
    const near = board.lights.filter(
      (light) => board.within(light.cell, cell, light.feet) && board.lines.doorsBetween(light.cell, cell),
    );
    const sure = near.find((light) => board.lines.alwaysJoin(light.cell, cell));
    return (sure ? [sure] : near).map((light) => light.cell);
  }

  private pool(source: Cell, feet: number): readonly Cell[] {
    const { board } = this;
    const key = feet * board.size + source;
    const known = this.pools.get(key);
    if (known) return known.cells;
    const cells = board.cellsWithin(source, feet).filter((cell) => board.lines.doorsBetween(source, cell));
    cells.sort((a, b) => board.span(source, a) - board.span(source, b));
    return this.pools.keep(key, { cells, bytes: 120 + 8 * cells.length }).cells;
  }

  private glowCells(source: Cell, feet: number, watcher: Cell): Cell[] {
    const { board } = this;
    const cells: Cell[] = [];
    const doorsTried = new Set<string>();
    for (const cell of this.pool(source, feet)) {
      const toWatcher =
        board.within(watcher, cell, board.sightFeet) && board.lines.doorsBetween(watcher, cell);
      if (!toWatcher) continue;
      // A dimmer cell behind the same doors could never be the brightest in view.
      const doors = [...toWatcher, ...(board.lines.doorsBetween(source, cell) ?? [])]
        .map((door) => door.id)
        .join();
      if (!doorsTried.has(doors)) cells.push(cell);
      if (doors === '') break;
      doorsTried.add(doors);
    }
    return cells;
  }
}
