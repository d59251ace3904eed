import type { Figure } from '../encounter/figure.ts';
import type { World } from '../encounter/world.ts';
import type { Command } from '../knowledge/commands.ts';
import type { GameEvent } from '../knowledge/events.ts';
import { otherSide, type Side, takesSides } from '../rules/terms.ts';

const ROUTINE: ReadonlySet<Command['type']> = new Set(['gait', 'walk', 'end', 'give-up', 'leave-searcher']);

/**
 * What some commands may have changed in the frame. Nearly every command is a roll, a walk or a halt that leaves the
 * mover's allies as they were. Any command or event that is not named here may have changed anything.
 */
export class Touched {
  /** Who is in pursuit, and all of the frame but its figures and hunches. */
  scenery = false;
  readonly movers: Figure[] = [];
  /** The sides that have walked, that may have sensed a mover in any way, and that have gained or lost sight of one. */
  readonly walking: Record<Side, boolean> = { party: false, foes: false };
  readonly sensing: Record<Side, boolean> = { party: false, foes: false };
  readonly sighting: Record<Side, boolean> = { party: false, foes: false };
  noise = false;

  constructor(public anything: boolean) {}

  /** A command has been carried out, and has led to these events. */
  note(world: World, figure: Figure, { type }: Command, events: readonly GameEvent[]): void {
    // A torch lights the way for others.
    if (!ROUTINE.has(type) || !takesSides(figure) || (type === 'walk' && world.bearers.includes(figure))) {
      this.anything = true;
      return;
    }
    if (!this.movers.includes(figure)) this.movers.push(figure);
    const enemy = otherSide(figure.side);
    for (const event of events) this.noteEvent(event, enemy);
    // Scents, traps and glows may be found with no event.
    this.scenery ||= world.streetwise;
    if (type === 'gait') return;
    this.scenery ||= world.prepared || world.bearers.length > 0;
    this.sensing[enemy] = true;
    if (type !== 'walk') return;
    this.walking[figure.side] = true;
  }

  private noteEvent({ type }: GameEvent, enemy: Side): void {
    switch (type) {
      case 'gait':
      case 'move':
      case 'sensed':
      case 'check':
      case 'waited':
      case 'searcher-left':
        return;
      case 'noise':
        this.noise = true;
        return;
      case 'sighted':
      case 'lost-sight':
        this.sighting[enemy] = true;
        this.scenery = true;
        return;
      case 'gave-up':
        this.scenery = true;
        return;
      default:
        this.anything = true;
    }
  }
}
