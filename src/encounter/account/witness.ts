import type { Door, DoorState } from '../../board/layout.ts';
import { TOLL } from '../../board/tolls.ts';
import type { GameEvent } from '../../knowledge/events.ts';
import { seesCell } from '../../knowledge/eyesight.ts';
import type { Side } from '../../rules/terms.ts';
import type { Figure } from '../figure.ts';
import { knowsOf, seesDoor } from '../senses/finding-doors.ts';
import type { Dropped, WitnessState } from '../state/world-state.ts';
import type { World } from '../world.ts';

/** What an enemy does that shows to whoever sees it. Anything not listed is withheld. */
const SHOWS = new Set<GameEvent['type']>([
  'gait',
  'dropped',
  'tempted',
  'lured',
  'light',
  'scattered',
  'stumbled',
  'escaped',
  'searched',
  'searcher-left',
  'gave-up',
  'rejoined',
  'arming',
  'binding',
  'lost-move',
]);

/** What befalls a figure of each side at once. */
const SHARED = new Set<GameEvent['type']>(['caught', 'attack', 'down']);

function knowsDoor(members: readonly Figure[], door: Door): boolean {
  return !door.secret || members.some((member) => knowsOf(member, door));
}

/** What a side takes the doors for, before it has seen any. */
export function firstImpressions(world: World, side: Side): WitnessState {
  const knowsMap = world.groups.some(({ orders }) => orders.side === side && orders.knowsMap);
  const doors = world.board.doors.map((door) => {
    if (!knowsDoor(world.inPlay[side], door)) return null;
    return knowsMap ? door.state : 'shut';
  });
  return { doors, litter: [], departed: [] };
}

/** Keeps one side's record of a watched run: which events it may have, and how it last saw doors and litter. */
export class Witness {
  private readonly doors: (DoorState | null)[];
  private readonly byName = new Map<string, Figure>();

  constructor(
    private readonly world: World,
    private readonly side: Side,
    private readonly state: WitnessState,
  ) {
    this.doors = state.doors;
  }

  private get members(): Figure[] {
    return this.world.inPlay[this.side];
  }

  sees(enemy: Figure): boolean {
    return this.members.some((member) => member.sees(enemy));
  }

  seeOff(enemy: Figure): void {
    // A captor leaves with its captive, who knows well enough where it is.
    const { figures, state } = this.world;
    const captor = figures[state.tally.caught.at(-1) ?? -1]?.side === this.side && enemy.stance === 'pursue';
    if (captor || this.sees(enemy)) this.state.departed = [...this.state.departed, enemy.id];
  }

  lookAround(): void {
    const { world } = this;
    for (const door of world.board.doors) {
      if (this.doors[door.id] === world.doors[door.id]) continue;
      const shown = this.appearance(door);
      if (shown !== this.doors[door.id] && (this.doors[door.id] === null || this.seesDoor(door)))
        this.doors[door.id] = shown;
    }
    const [lying, known] = [world.state.litter, this.state.litter];
    if (lying.length === 0 && known.length === 0) return;
    const inView = ({ cell }: Dropped): boolean =>
      this.members.some((member) => member.at === cell || seesCell(world, member, cell));
    const isAmong = (things: readonly Dropped[], { id }: Dropped): boolean =>
      things.some((each) => each.id === id);
    this.state.litter = [
      ...known.filter((thing) => isAmong(lying, thing) || !inView(thing)),
      ...lying.filter((thing) => !isAmong(known, thing) && inView(thing)),
    ];
  }

  /** The event as this side would have it, or null if it would not. */
  account(event: GameEvent): GameEvent | null {
    switch (event.type) {
      case 'turn':
      case 'initiative':
      case 'end':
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
          surprised: event.surprised.filter(({ figure }) => this.isOurs(figure) || this.seesNamed(figure)),
        };
      case 'found':
        return this.isOurs(event.figure) || event.by === 'bump' ? event : null;
      default:
        if (SHARED.has(event.type))
          return event.type === 'attack' && this.isOurs(event.figure)
            ? event
            : { ...event, reason: undefined };
        if (this.isOurs(event.figure)) return event;
        return SHOWS.has(event.type) && this.seesNamed(event.figure) ? { ...event, reason: undefined } : null;
    }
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

  /** A door that is not open looks merely shut to those who have not tried it. */
  private appearance(door: Door): DoorState | null {
    if (!knowsDoor(this.members, door)) return this.doors[door.id];
    const state = this.world.doors[door.id];
    const expected = this.members.some(({ routes }) => routes.tollOf(door) >= TOLL.HARD);
    return state === 'open' || expected || state === this.doors[door.id] ? state : 'shut';
  }

  private seesDoor(door: Door): boolean {
    return this.members.some((member) => seesDoor(this.world, member, door));
  }

  private named(name: string): Figure | undefined {
    const { figures } = this.world;
    // The GM may have added some since.
    for (const figure of figures.slice(this.byName.size)) this.byName.set(figure.name, figure);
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
