import { Container } from 'pixi.js';
import type { Door, DoorState } from '../board/layout.ts';
import type { Draft } from './ink/draft.ts';
import { doorArt } from './ink/pieces.ts';
import { type Press, Stamp } from './stamp.ts';

/** The doors of one draft of the map. */
export class Doors extends Container {
  states: readonly (DoorState | null)[] = [];
  private readonly stamps = new Map<number, Stamp>();

  constructor(
    private readonly press: Press,
    private readonly draft: Draft,
  ) {
    super();
  }

  show(states: readonly (DoorState | null)[]): void {
    for (const door of this.draft.board.doors) {
      const state = states[door.id];
      if (state && state !== this.states[door.id]) this.hang(door, state);
    }
    this.states = states;
  }

  /** A door that the draft has as wall waits for the next draft. */
  change(id: number, state: DoorState): void {
    if (this.states[id]) this.show(this.states.with(id, state));
  }

  private hang(door: Door, state: DoorState): void {
    const [x1, y1, x2, y2] = door.line ?? this.lineAcross(door);
    const art = doorArt(door, state, Math.round(10 * Math.hypot(x2 - x1, y2 - y1)) / 10);
    const stamp = this.stamps.get(door.id) ?? this.addChild(new Stamp(this.press, art));
    this.stamps.set(door.id, stamp);
    stamp.show(art);
    stamp.position.set((x1 + x2) / 2, (y1 + y2) / 2);
    stamp.rotation = Math.atan2(y2 - y1, x2 - x1);
  }

  private lineAcross({ cell }: Door): [number, number, number, number] {
    const { draft } = this;
    const [x, y] = draft.board.pointOf(cell);
    const posts = (dx: number, dy: number): number =>
      Number(draft.isRock(x + dx, y + dy)) + Number(draft.isRock(x - dx, y - dy));
    return posts(0, 1) > posts(1, 0) ? [x + 0.5, y, x + 0.5, y + 1] : [x, y + 0.5, x + 1, y + 0.5];
  }
}
