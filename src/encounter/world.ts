import { Atlas } from '../board/atlas.ts';
import type { Board } from '../board/board.ts';
import { Chart } from '../board/chart.ts';
import { type Cell, CROWD, type DoorState, NOWHERE, type Point, SPOT } from '../board/layout.ts';
import type { Lighting } from '../board/lighting.ts';
import { shutBits } from '../board/sound.ts';
import type { Ground } from '../board/step-cost.ts';
import type { Dice, Stream } from '../dice/dice.ts';
import type { CommandOf } from '../knowledge/commands.ts';
import type { Happening } from '../knowledge/events.ts';
import type { Profile } from '../rules/cast.ts';
import type { Rules } from '../rules/settings.ts';
import type { Allegiance, Fate, Side, Stance } from '../rules/terms.ts';
import type { Lair } from '../scenario/lair.ts';
import type { Setup } from '../scenario/setup.ts';
import { tollOnceFound } from './door-tolls.ts';
import { Figure, Group } from './figure.ts';
import { emptyCells } from './occupants.ts';
import { Streams } from './state/draws.ts';
import { changedStreets, type StreetsState } from './state/streets-state.ts';
import type { Dropped, LairState, WorldState } from './state/world-state.ts';
import { TrueGround } from './true-ground.ts';

/** What reaching an enemy means. Catching and fighting are the two, and a run has one. */
export interface Policy {
  readonly hasBlows: boolean;
  /** Readies a figure that is joining the run. */
  enlist(figure: Figure): void;
  /** What a group does first on meeting the enemy. */
  stanceAtContact(afterContact: Stance): Stance;
  /** A pursuer has laid hands on a fugitive. */
  seize(world: World, pursuer: Figure, fugitive: Figure): void;
  beginMove(world: World, figure: Figure): void;
  /** Whether those who have met the enemy still have others to meet, along their route. */
  isPressingOn(world: World): boolean;
  /** Whether the last move has left nothing to decide. */
  isDecided(world: World): boolean;
}

/** Where a watched run is written down. */
export interface Log {
  add(happening: Happening): void;
  setOut(walk: CommandOf<'walk'>): void;
  beginStep(figure: Figure, to: Cell): void;
  endStep(figure: Figure, from: Cell): void;
  depart(figure: Figure): void;
  noteDoor(id: number): void;
  endCommand(): void;
}

/** A figure that the GM has added to a group. */
export interface Newcomer {
  readonly group: number;
  readonly profile: Profile;
}

/** Against so many, a figure asks the tables of its own cell about them all, which is quicker than asking each of theirs. */
export const THRONG = 24;

const NO_CELLS: readonly Cell[] = [];
const NO_SIDES: readonly Allegiance[] = [];

/** What has changed since the senses last settled. Between commands there is nothing. */
class Unsettled {
  any = false;
  everything = false;
  /** A door has moved, and one has been shut. */
  door = false;
  shut = false;
  obstacle = false;
  /** One who has just stepped from `from`, and one whose move has ended. */
  walker: Figure | null = null;
  from: Cell = NOWHERE;
  halted: Figure | null = null;
  /** Those who look different, or look differently. */
  readonly figures: Figure[] = [];
}

/** A run's true state, with the handles and caches through which the rules work on it. No mind can import it. */
export class World {
  readonly board: Board;
  readonly rules: Rules;
  readonly lair: Lair;
  /** Whether the rules of a lair have anything to do. */
  prepared: boolean;
  /** Whether the rules of scent, crowds and bystanders have anything to do. */
  streetwise: boolean;
  /** The sides that have a tracker. */
  trackers: readonly Allegiance[] = NO_SIDES;
  /** Parts of `state.lair`, as light needs them. `changeLair` sets them. */
  fires: readonly Cell[] = NO_CELLS;
  doused: readonly Cell[];
  readonly atlas: Atlas;
  readonly lighting: Lighting;
  readonly ground: Ground;
  /** Set a door by `setDoor`. */
  readonly doors: readonly DoorState[];
  readonly hasSecretDoors: boolean;
  readonly groups: Group[] = [];
  readonly figures: Figure[] = [];
  readonly inPlay: Record<Allegiance, Figure[]> = { party: [], foes: [], neutral: [] };
  readonly unsettled = new Unsettled();
  /** Those in play who carry a light, on a dark map. */
  bearers: Figure[] = [];
  /** Someone senses through walls, so sight is not a matter of lines alone. */
  blindsensing = false;
  /** Someone works no doors, and so heeds every one that opens. */
  hasBeasts = false;
  /** Those who may be hidden, in file order. Only their spots are worth a glance. */
  hiders: Figure[] = [];
  /** Someone has yet to meet the enemy. */
  approaching = false;
  /** Null in a batch, which then builds no events. */
  log: Log | null = null;
  /** Counts the fugitives' steps onto each cell. */
  footfall: Uint32Array | null = null;

  /** Counts the times that a figure or a door has moved. */
  private shifts = 0;
  /** `doors` again, as sound needs them. */
  private readonly shutDoors: Int32Array;
  readonly occupants: Uint16Array;
  private readonly sideStreams: Record<Side, Streams>;

  constructor(
    setup: Setup,
    readonly policy: Policy,
    readonly dice: Dice,
    readonly state: WorldState,
    newcomers: readonly Newcomer[],
  ) {
    this.board = setup.board;
    this.rules = setup.rules;
    this.lair = setup.lair;
    this.prepared = setup.lair.prepared;
    this.streetwise = setup.board.crowded;
    this.doused = state.lair.doused;
    if (state.lair.fires.length > 0) this.fires = state.lair.fires.map(([cell]) => cell);
    this.atlas = Atlas.of(setup.board, setup.rules);
    this.lighting = this.atlas.lighting;
    this.ground = new TrueGround(this.atlas, state);
    this.doors = state.doors;
    this.shutDoors = shutBits(state.doors);
    this.hasSecretDoors = setup.board.doors.some((door) => door.secret);
    this.occupants = emptyCells(setup.board);
    this.sideStreams = {
      party: new Streams(dice, 'party', state.draws.party),
      foes: new Streams(dice, 'foes', state.draws.foes),
    };
    for (const orders of setup.groups) {
      const id = this.groups.length;
      const allies = setup.groups.filter(({ side }) => side === orders.side);
      const seen = state.groups[id].chart;
      const chart = seen && new Chart(seen, this.board);
      this.groups.push(new Group(id, state.groups[id], orders, allies, chart, this.atlas, dice));
      for (const profile of orders.members) this.enter(id, profile);
    }
    for (const { group, profile } of newcomers) this.enter(group, profile);
  }

  get round(): number {
    return this.state.round;
  }

  /** Takes up the next figure of the state. */
  enter(groupId: number, profile: Profile): Figure {
    const { board, figures } = this;
    const group = this.groups[groupId];
    const id = figures.length;
    const state = this.state.figures[id];
    const sightlines = board.lines.from(state.at);
    const figure = new Figure(
      id,
      state,
      profile,
      group,
      this.inPlay,
      sightlines,
      this.dice,
      this.state.figures.length,
    );
    for (const [door, found] of state.news.doorsFound)
      figure.routes = figure.routes.withToll(
        board.doors[door],
        tollOnceFound(figure.company, board.doors[door], found),
      );
    figures.push(figure);
    group.members.push(figure);
    this.hasBeasts ||= profile.beast;
    this.blindsensing ||= profile.blindsense > 0;
    this.prepared ||= profile.onHit !== null || profile.powers.length > 0;
    this.streetwise ||= profile.track > 0 || figure.side === 'neutral';
    if (profile.track > 0 && !this.trackers.includes(figure.side))
      this.trackers = [...this.trackers, figure.side];
    if (state.fate === null) this.putInPlay(figure);
    return figure;
  }

  private putInPlay(figure: Figure): void {
    figure.allies.push(figure);
    this.shifts++;
    this.approaching ||= !figure.engaged;
    this.occupants[figure.at] = figure.id + 1;
    if (this.board.dark && figure.profile.light > 0) this.bearers.push(figure);
    if (figure.concealment.hidden) this.hiders.push(figure);
  }

  /** One who was awaited comes onto the board. */
  admit(figure: Figure, cell: Cell): void {
    figure.state.fate = null;
    figure.duty.awaited = false;
    figure.state.at = cell;
    figure.at = cell;
    figure.sightlines = this.board.lines.from(cell);
    this.putInPlay(figure);
    // A world that is made from this state will have them in file order.
    for (const figures of [figure.allies, this.bearers]) figures.sort((a, b) => a.id - b.id);
    this.state.tick++;
    this.stir();
  }

  changeLair(changes: Partial<LairState>): void {
    const lair = { ...this.state.lair, ...changes };
    this.state.lair = lair;
    this.fires = lair.fires.map(([cell]) => cell);
    this.doused = lair.doused;
  }

  changeStreets(changes: Partial<StreetsState>): void {
    this.state.streets = changedStreets(this.state.streets, changes);
  }

  inCrowd(cell: Cell): boolean {
    return this.board.surface[cell] === CROWD;
  }

  /** A hiding spot, a crowd, or the cell behind a slit. */
  isSpot(cell: Cell): boolean {
    if (this.inCrowd(cell)) return true;
    return this.board.terrain[cell] === SPOT || (this.prepared && this.lair.loopholes.has(cell));
  }

  sideDice(side: Side): Stream {
    return this.sideStreams[side].for('initiative');
  }

  figureAt(cell: Cell): Figure | undefined {
    const number = this.occupants[cell];
    return number === 0 ? undefined : this.figures[number - 1];
  }

  point(cell: Cell): Point {
    return this.board.pointOf(cell);
  }

  anyone(is: (figure: Figure) => boolean): boolean {
    return this.inPlay.party.some(is) || this.inPlay.foes.some(is);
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

  /** Its own cell, or one a legal step away. */
  isAtHand({ at }: Figure, cell: Cell): boolean {
    return at === cell || this.adjoins(at, cell);
  }

  /** Whether a noise from one cell comes to another within so many feet. It is quickest to vary `to`. */
  soundCarries(from: Cell, to: Cell, feet: number): boolean {
    return this.atlas.acoustics.carries(from, to, feet, this.doors, this.shutDoors);
  }

  /** By the way that sound goes. */
  alliesWithin(figure: Figure, feet: number): readonly Figure[] {
    const isEarshot = feet === this.rules.earshotFeet;
    if (isEarshot && figure.inEarshotAsOf === this.shifts) return figure.inEarshot;
    const { allies, at } = figure;
    // Mostly they are the same as last time, and then so is the list.
    const last = figure.inEarshot;
    let changed: Figure[] | null = null;
    let count = 0;
    for (let i = 0; i < allies.length; i++) {
      const ally = allies[i];
      if (ally === figure || !this.soundCarries(at, ally.at, feet)) continue;
      if (changed === null && (count === last.length || last[count] !== ally)) changed = last.slice(0, count);
      changed?.push(ally);
      count++;
    }
    const near = changed ?? (count === last.length ? last : last.slice(0, count));
    if (isEarshot) {
      figure.inEarshot = near;
      figure.inEarshotAsOf = this.shifts;
    }
    return near;
  }

  /** The allies with whom it can call back and forth. */
  fellowsOf(figure: Figure): readonly Figure[] {
    return figure.profile.deaf ? [] : this.alliesWithin(figure, this.rules.earshotFeet);
  }

  /** Marks a change to how one figure looks or looks about, or with none, a change that may touch anyone. */
  stir(figure?: Figure): void {
    const { unsettled } = this;
    unsettled.any = true;
    if (figure === undefined) unsettled.everything = true;
    else if (!unsettled.figures.includes(figure)) unsettled.figures.push(figure);
  }

  /** Marks the end of a move that took a figure somewhere. */
  halt(figure: Figure): void {
    this.unsettled.any = true;
    this.unsettled.halted = figure;
  }

  setDoor(door: number, state: DoorState): void {
    this.state.doors[door] = state;
    this.log?.noteDoor(door);
    if (state === 'open') this.shutDoors[door >> 5] &= ~(1 << door);
    else this.shutDoors[door >> 5] |= 1 << door;
    this.state.tick++;
    this.unsettled.any = true;
    this.shifts++;
    this.unsettled.door = true;
    this.unsettled.shut ||= state !== 'open';
  }

  place(figure: Figure, cell: Cell): void {
    const { unsettled } = this;
    unsettled.any = true;
    unsettled.walker = figure;
    unsettled.from = figure.at;
    this.shift(figure, cell, 1);
  }

  /** Moves a figure by so many steps, and marks nothing. One that is passing through an ally leaves the cell to that ally. */
  shift(figure: Figure, cell: Cell, steps: number): void {
    const { occupants } = this;
    const { state, id } = figure;
    if (occupants[state.at] === id + 1) occupants[state.at] = 0;
    if (occupants[cell] === 0) occupants[cell] = id + 1;
    state.at = cell;
    figure.at = cell;
    this.shifts++;
    this.state.tick += steps;
  }

  remove(figure: Figure, fate: Fate): void {
    figure.allies.splice(figure.allies.indexOf(figure), 1);
    if (this.bearers.includes(figure)) {
      this.bearers = this.bearers.filter((bearer) => bearer !== figure);
      this.stir();
    }
    this.occupants[figure.at] = 0;
    this.shifts++;
    figure.state.fate = fate;
    figure.move.open = false;
    this.approaching &&= this.anyone(({ engaged }) => !engaged);
    this.state.tick++;
  }

  drop(kind: Dropped['kind'], cell: Cell, points: number): void {
    const { state } = this;
    state.litter = [...state.litter, { id: state.littered++, kind, cell, points, passedBy: [] }];
    if (kind !== 'obstacle') return;
    this.unsettled.any = true;
    this.unsettled.obstacle = true;
  }

  pickUp({ id }: Dropped): void {
    this.state.litter = this.state.litter.filter((thing) => thing.id !== id);
  }
}
