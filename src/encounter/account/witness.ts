import type { Door, DoorState, Point } from '../../board/layout.ts';
import type { GameEvent } from '../../knowledge/events.ts';
import { UNSEEN } from '../../knowledge/view.ts';
import type { Side } from '../../rules/terms.ts';
import type { Figure } from '../figure.ts';
import { seesDoor } from '../senses/finding-doors.ts';
import type { WitnessState } from '../state/world-state.ts';
import type { World } from '../world.ts';
import { hasInView } from './lair-account.ts';

/** What an enemy does that shows to whoever sees it. Anything not listed is withheld. */
const SHOWS = new Set<GameEvent['type']>([
  'gait',
  'dropped',
  'tempted',
  'lured',
  'light',
  'scattered',
  'stumbled',
  'searched',
  'searcher-left',
  'gave-up',
  'rejoined',
  'arming',
  'binding',
  'lost-move',
  'affected',
  'held',
  'pulled',
]);

/** The figures whom an event of a side's account makes known to it. */
function namesIn(event: GameEvent): (string | null)[] {
  switch (event.type) {
    case 'sighted':
      return [event.target];
    case 'found':
    case 'attack':
    case 'contact':
      return [event.figure, event.target];
    case 'wriggled':
    case 'caught':
    case 'down':
      return [event.figure, event.by];
    case 'searched':
      return [event.found];
    case 'peeked':
      return event.seen.map(({ figure }) => figure);
    default:
      return [];
  }
}

/** Keeps one side's record of a watched run: which events it may have, and whom it has met. */
export class Witness {
  private readonly doors: (DoorState | null)[];
  private readonly byName = new Map<string, Figure>();
  private readonly met = new Set<string | null>();
  /** How many of its events `met` has been drawn from. */
  private read = 0;

  constructor(
    private readonly world: World,
    readonly side: Side,
    private readonly state: WitnessState,
    readonly events: readonly GameEvent[],
  ) {
    this.doors = state.doors;
  }

  private get members(): Figure[] {
    return this.world.inPlay[this.side];
  }

  sees(enemy: Figure): boolean {
    return enemy.fate === null ? enemy.seenBy > 0 : this.members.some((member) => member.sees(enemy));
  }

  /** Whether it has ever seen or touched that enemy. */
  hasMet(name: string): boolean {
    for (; this.read < this.events.length; this.read++)
      for (const each of namesIn(this.events[this.read])) this.met.add(each);
    return this.met.has(name);
  }

  seeOff(enemy: Figure): void {
    // A captor leaves with its captive, who knows well enough where it is.
    const captor = enemy.duty.captives > 0 && this.world.rules.bindRounds === 'never';
    if (captor || this.sees(enemy)) this.state.departed = [...this.state.departed, enemy.id];
  }

  /** The event as this side would have it, or null if it would not. */
  account(event: GameEvent): GameEvent | null {
    switch (event.type) {
      case 'turn':
      case 'initiative':
        return event;
      case 'check':
        return !event.secret && this.isOurs(event.rolls[0].figure) ? event : null;
      case 'plan':
      case 'morale':
        return this.world.groups.some(
          ({ orders }) => orders.name === event.group && orders.side === this.side,
        )
          ? event
          : null;
      case 'door':
        return this.accountOfDoor(event);
      case 'contact':
        return {
          ...event,
          figure: this.madeOut(event.figure),
          target: this.madeOut(event.target),
          surprised: event.surprised.filter(({ figure }) => this.isOurs(figure) || this.seesNamed(figure)),
        };
      case 'found':
        return this.isOurs(event.figure) || event.by !== 'spot'
          ? {
              ...event,
              figure: this.madeOut(event.figure),
              reason: this.isOurs(event.figure) ? event.reason : undefined,
            }
          : null;
      case 'attack':
        return this.isOurs(event.figure)
          ? { ...event, target: this.madeOut(event.target) }
          : { ...event, figure: this.madeOut(event.figure), reason: undefined };
      case 'wriggled':
      case 'caught':
        return { ...event, reason: undefined };
      case 'trap':
        return this.isOurs(event.figure) || this.seesNamed(event.figure) ? event : null;
      case 'order':
        return this.isOurs(event.figures[0]) ? event : null;
      case 'freed':
        if (this.isOurs(event.figure)) return event;
        return this.seesNamed(event.figure) && this.seesNamed(event.target)
          ? { ...event, reason: undefined }
          : null;
      case 'power':
        if (this.isOurs(event.figure)) return event;
        return this.seesNamed(event.figure) || this.seesAt(event.at)
          ? { ...event, figure: this.madeOut(event.figure), reason: undefined }
          : null;
      case 'fire':
      case 'doused': {
        const cells = event.cells.filter((at) => this.seesAt(at));
        return cells.length > 0 ? { ...event, cells } : null;
      }
      case 'down':
        if (!this.isOurs(event.figure) && !this.knowsOfFall(event.figure, event.mishap ? null : event.by))
          return null;
        return {
          ...event,
          figure: this.madeOut(event.figure),
          by: this.madeOut(event.by),
          fleeing: this.isEnemyInFlight(event.figure),
        };
      case 'lost-sight':
        return this.isOurs(event.figure) ? { ...event, fleeing: this.isEnemyInFlight(event.target) } : null;
      case 'escaped':
        return this.isOurs(event.figure) || this.seesNamed(event.figure)
          ? { ...event, fleeing: this.isEnemyInFlight(event.figure) }
          : null;
      // A side has an end of its own.
      case 'end':
        return null;
      default:
        if (this.isOurs(event.figure)) return event;
        return SHOWS.has(event.type) && this.seesNamed(event.figure) ? { ...event, reason: undefined } : null;
    }
  }

  /** An enemy is named only while it is in sight or within arm's reach. */
  private madeOut(name: string): string {
    const figure = this.named(name);
    if (!figure || figure.side === this.side || this.sees(figure)) return name;
    return this.members.some(({ at }) => this.world.adjoins(at, figure.at)) ? name : UNSEEN;
  }

  private seesAt(at: Point): boolean {
    return hasInView(this.world, this.side, this.world.board.cellAt(at));
  }

  /** It is in sight, or was felled by one of this side who knew of it. */
  private knowsOfFall(name: string, by: string | null): boolean {
    const [fallen, feller] = [this.named(name), by === null ? undefined : this.named(by)];
    return (
      fallen !== undefined &&
      (this.sees(fallen) || (feller?.side === this.side && feller.sightingOf[fallen.id] !== undefined))
    );
  }

  private isEnemyInFlight(name: string): true | undefined {
    return (!this.isOurs(name) && this.named(name)?.stance === 'flee') || undefined;
  }

  private accountOfDoor(event: Extract<GameEvent, { type: 'door' }>): GameEvent | null {
    if (event.figure !== null && this.isOurs(event.figure)) return event;
    const door = this.world.board.doors[event.door];
    if (event.change === 'found' || !this.seesDoor(door)) return null;
    if (event.figure !== null && this.seesNamed(event.figure)) return { ...event, reason: undefined };
    // From the far side, only a door that moves shows anything.
    const open = this.world.doors[door.id] === 'open';
    if (open === (this.doors[door.id] === 'open')) return null;
    return { ...event, figure: null, reason: undefined, change: open ? 'opened' : 'shut' };
  }

  private seesDoor(door: Door): boolean {
    return this.members.some((member) => seesDoor(this.world, member, door));
  }

  private named(name: string): Figure | undefined {
    const { figures } = this.world;
    // The GM may have added some since.
    for (let id = this.byName.size; id < figures.length; id++) this.byName.set(figures[id].name, figures[id]);
    return this.byName.get(name);
  }

  private isOurs(name: string): boolean {
    return this.named(name)?.side === this.side;
  }

  private seesNamed(name: string): boolean {
    const figure = this.named(name);
    return figure !== undefined && this.sees(figure);
  }
}
