import { Container } from 'pixi.js';
import type { Door, DoorState } from '../board/layout.ts';
import { hung, type Placed } from './ink/barriers.ts';
import type { Draft } from './ink/draft.ts';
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
  change(id: number, state: DoorState): Placed | undefined {
    if (!this.states[id]) return undefined;
    this.show(this.states.with(id, state));
    return hung(this.draft, this.draft.board.doors[id], state);
  }

  private hang(door: Door, state: DoorState): void {
    const { art, x, y, angle } = hung(this.draft, door, state);
    const stamp = this.stamps.get(door.id) ?? this.addChild(new Stamp(this.press, art));
    this.stamps.set(door.id, stamp);
    stamp.show(art);
    stamp.position.set(x, y);
    stamp.rotation = angle;
  }
}
