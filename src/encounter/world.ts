import { Atlas } from '../board/atlas.ts';
import type { Board } from '../board/board.ts';
import { type Cell, type Door, type DoorState, type Point, ROUGH } from '../board/layout.ts';
import { shutBits } from '../board/sound.ts';
import type { Dice, Stream } from '../dice/dice.ts';
import type { Rules } from '../rules/settings.ts';
import type { Fate, LoadKind, Opening, Side } from '../rules/terms.ts';
import type { Setup } from '../scenario/setup.ts';
import type { Chronicle } from './chronicle.ts';
import { Figure } from './figure.ts';
import { Group } from './group.ts';
import type { Alarm, FirstContact } from './outcome.ts';
import { Streams } from './streams.ts';

export interface Dropped {
  readonly kind: LoadKind | 'obstacle';
  readonly cell: Cell;
  /** Those who have resisted it. */
  readonly passedBy: Figure[];
}

/** A meeting that has cut the round short. */
export interface Upset {
  /** The side with a free round, if either was surprised. */
  readonly free: Side | null;
}

/** The true state of one run. No mind can import it. */
export class World {
  readonly board: Board;
  readonly rules: Rules;
  readonly atlas: Atlas;
  readonly secretDoors: readonly Door[];
  readonly groups: Group[] = [];
  readonly figures: Figure[] = [];
  readonly inPlay: Record<Side, Figure[]> = { party: [], foes: [] };
  /** Those in play who carry a light, on a dark map. */
  bearers: Figure[] = [];

  /** Someone senses through walls, so sight is not a matter of lines alone. */
  blindsensing = false;
  /** Those who have hidden in this run, in file order. Only their spots are worth a glance. */
  hiders: Figure[] = [];

  readonly doors: DoorState[];
  /** `doors` again, as sound needs them, and a count of their changes. Set a door by `setDoor`. */
  readonly shutDoors: Int32Array;
  doorChanges = 0;
  /** Doors that someone may think hard to pass, and that have been opened. */
  readonly breached: Door[] = [];
  /** Locks that have been forced once. */
  readonly cracked: Door[] = [];
  /** The doors that have had their one try in this half of the round. */
  doorsTried: Door[] = [];
  litter: Dropped[] = [];

  round = 0;
  tick = 0;
  /** The last round in which anyone took a step, worked at a door or struck a blow. */
  busyRound = 0;
  /** The rounds of fighting or rout since a blow was last aimed that could land. */
  lull = 0;
  /** Some group has yet to meet the enemy. */
  approaching = false;
  upset: Upset | null = null;
  /** Null in a batch, which then builds no events. */
  log: Chronicle | null = null;
  footfall: Uint32Array | null = null;

  opening: Opening = 'no-contact';
  quarry: Side | null = null;
  pursued = false;
  firstContact: FirstContact | null = null;
  alarm: Alarm | null = null;
  steps = 0;
  readonly caught: Figure[] = [];
  readonly sightLost: Cell[] = [];
  readonly hides: { figure: Figure; cell: Cell; found: boolean }[] = [];

  private readonly initiative = { party: new Streams(), foes: new Streams() };
  /** Each figure's number plus one, so that zero is an empty cell. */
  private readonly occupants: Uint16Array;

  constructor(
    setup: Setup,
    readonly dice: Dice,
  ) {
    this.board = setup.board;
    this.rules = setup.rules;
    this.atlas = Atlas.of(setup.board, setup.rules);
    this.doors = setup.board.startingDoors();
    this.shutDoors = shutBits(this.doors);
    this.secretDoors = setup.board.doors.filter((door) => door.secret);
    this.occupants = new Uint16Array(setup.board.size);
    const count = setup.groups.reduce((total, orders) => total + orders.members.length, 0);
    for (const orders of setup.groups) {
      const group = new Group(
        this,
        orders,
        setup.groups.filter(({ side }) => side === orders.side),
      );
      this.groups.push(group);
      this.approaching ||= !group.engaged;
      for (const profile of orders.members)
        this.enter(new Figure(this, this.figures.length, profile, group, count));
    }
  }

  sideDice(side: Side): Stream {
    return this.initiative[side].of(this.dice, side, 'initiative');
  }

  figureAt(cell: Cell): Figure | undefined {
    const number = this.occupants[cell];
    return number === 0 ? undefined : this.figures[number - 1];
  }

  point(cell: Cell): Point {
    return this.board.pointOf(cell);
  }

  setDoor(door: number, state: DoorState): void {
    this.doors[door] = state;
    if (state === 'open') this.shutDoors[door >> 5] &= ~(1 << door);
    else this.shutDoors[door >> 5] |= 1 << door;
    this.doorChanges++;
    this.tick++;
  }

  isRough(cell: Cell): boolean {
    if (this.board.terrain[cell] === ROUGH) return true;
    if (this.litter.length === 0) return false;
    for (const thing of this.litter) if (thing.cell === cell && thing.kind === 'obstacle') return true;
    return false;
  }

  /** Whether one legal step joins two cells, with the doors as they stand. */
  adjoins(from: Cell, to: Cell): boolean {
    const { steps } = this.board;
    const direction = steps.direction(from, to);
    if (direction < 0 || (steps.walkable[from] & this.atlas.pricing.directions & (1 << direction)) === 0)
      return false;
    if (steps.doored[from] === 0) return true;
    for (const door of steps.doorsOn(from, direction)) if (this.doors[door.id] !== 'open') return false;
    return true;
  }

  enter(figure: Figure): void {
    this.figures.push(figure);
    this.blindsensing ||= figure.profile.blindsense > 0;
    figure.group.members.push(figure);
    figure.allies.push(figure);
    this.occupants[figure.at] = figure.id + 1;
    if (this.board.dark && figure.profile.light > 0) this.bearers.push(figure);
  }

  /** A figure that is passing through an ally leaves the cell to that ally. */
  place(figure: Figure, cell: Cell): void {
    if (this.occupants[figure.at] === figure.id + 1) this.occupants[figure.at] = 0;
    if (this.occupants[cell] === 0) this.occupants[cell] = figure.id + 1;
    figure.at = cell;
    this.tick++;
  }

  remove(figure: Figure, fate: Fate): void {
    figure.allies.splice(figure.allies.indexOf(figure), 1);
    this.bearers = this.bearers.filter((bearer) => bearer !== figure);
    this.occupants[figure.at] = 0;
    figure.fate = fate;
    figure.mayMove = false;
    this.tick++;
  }
}
