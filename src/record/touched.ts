import type { Figure } from '../encounter/figure.ts';
import type { World } from '../encounter/world.ts';
import type { Command } from '../knowledge/commands.ts';
import type { GameEvent } from '../knowledge/events.ts';
import { otherSide, type Side, takesSides } from '../rules/terms.ts';

const ROUTINE: ReadonlySet<Command['type']> = new Set([
  'gait',
  'walk',
  'end',
  'shout',
  'whisper',
  'give-up',
  'leave-searcher',
]);

/** Whether one side has walked, may have had any news of an enemy, and has gained or lost sight of one. */
class Doings {
  walking = false;
  sensing = false;
  sighting = false;

  constructor(readonly side: Side) {}
}

/**
 * What some commands may have changed in the frame. Nearly every command is a roll, a walk, a call or a halt, which shows on few
 * figures. Any command or event that is not named here may have changed anything.
 */
export class Touched {
  /** Who is in pursuit, and all of the frame but its figures and hunches. */
  scenery = false;
  readonly movers: Figure[] = [];
  readonly party = new Doings('party');
  readonly foes = new Doings('foes');
  noise = false;

  constructor(public anything: boolean) {}

  of(side: Side): Doings {
    return side === 'party' ? this.party : this.foes;
  }

  /** A command has been carried out, and has led to these events. */
  note(world: World, figure: Figure, { type }: Command, events: readonly GameEvent[]): void {
    // A torch lights the way for others.
    if (!ROUTINE.has(type) || !takesSides(figure) || (type === 'walk' && world.bearers.includes(figure))) {
      this.anything = true;
      return;
    }
    if (!this.movers.includes(figure)) this.movers.push(figure);
    const own = this.of(figure.side);
    const enemy = this.of(otherSide(figure.side));
    for (const event of events) this.noteEvent(event, enemy);
    // Scents, traps and glows may be found with no event.
    this.scenery ||= world.streetwise;
    if (type === 'gait') return;
    this.scenery ||= world.prepared || world.bearers.length > 0;
    enemy.sensing = true;
    if (type === 'walk') own.walking = true;
    if (type !== 'shout' && type !== 'whisper') return;
    // What its allies are told changes where their enemies were last seen.
    own.sensing = true;
    enemy.sighting = true;
    this.scenery = true;
  }

  private noteEvent({ type }: GameEvent, enemy: Doings): void {
    switch (type) {
      case 'gait':
      case 'move':
      case 'called':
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
        enemy.sighting = true;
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
