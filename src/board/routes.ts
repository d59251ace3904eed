import { type Belief, BelievedGround, type Hazards, type Truth } from './believed-ground.ts';
import type { Chart } from './chart.ts';
import { type Approach, Field } from './field.ts';
import { type Gateway, gatewaysOf, MOST_GATEWAYS, nearestOf } from './gateways.ts';
import { type Cell, type DoorFrame, LARGE_MAP, lowestBit } from './layout.ts';
import { Memo } from './memo.ts';
import { Plots } from './plots.ts';
import { doorsCost, IMPASSABLE, type Mover } from './step-cost.ts';
import { TOLL } from './tolls.ts';

const HANDY_BYTES = 16_000_000;
/** What a field adds for a hiding spot, so that nobody tramples one that it could pass. */
export const TRAMPLING = 3;

const FINDINGS = ['ways', 'crowd', 'banks'] as const;

const ONTO: Approach = { beside: false, keepsToSeen: false };
const BESIDE: Approach = { beside: true, keepsToSeen: false };
const ONTO_BY_SEEN: Approach = { beside: false, keepsToSeen: true };
const BESIDE_BY_SEEN: Approach = { beside: true, keepsToSeen: true };

function hashOf(numbers: ArrayLike<number>, start = 0): number {
  let hash = start;
  for (let i = 0; i < numbers.length; i++) hash = (Math.imul(hash, 263) + numbers[i]) & 0x3fffffff;
  return hash;
}

function areSame(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return a.length === b.length;
}

/** Plans a whole journey: it expects to force what must be forced, and to meet nobody. */
class Planner implements Mover {
  constructor(private readonly ground: BelievedGround) {}

  doorCost(door: DoorFrame): number {
    const toll = this.ground.tollOf(door);
    return toll >= TOLL.BARRED ? IMPASSABLE : toll;
  }

  entryCost(cell: Cell): number {
    return (this.ground.isSpot(cell) ? TRAMPLING : 0) + this.ground.hazardAt(cell);
  }
}

/** Keeps the routes over one board, so that all who know the map and believe alike share their fields. */
export class RouteStore {
  readonly fields: Memo<number, Field>;
  /** The latest field for each of some slots, which is quicker to find than in the memo. */
  readonly handyFields: (Field | undefined)[];
  readonly findings = new Memo<number, { readonly bytes: number }>(16);
  private readonly shared = new Memo<number, Routes>(2);
  private nextId = 0;
  private anywhere: Plots | null = null;

  constructor(readonly truth: Truth) {
    // A large map's other tables need the room, and its fields are paged.
    this.fields = new Memo(truth.grid.size > LARGE_MAP ? 28 : 64);
    let slots = 8192;
    while (slots * 2 * truth.board.plots.cells.length > HANDY_BYTES) slots /= 2;
    this.handyFields = Array.from({ length: slots });
  }

  /** A stranger's fields may cross what it does not know to be rock, and anyone's goal may lie in rock. */
  plotsFor(mapless: boolean, goal: Cell): Plots {
    const { plots } = this.truth.board;
    if (!mapless && plots.of[goal] !== 0) return plots;
    this.anywhere ??= new Plots(this.truth.grid, () => true);
    return this.anywhere;
  }

  routes(belief: Belief): Routes {
    if (belief.chart) return new Routes(this, this.nextId++, belief);
    const key = belief.hazards.reduce(
      (hash, hazard) => hashOf(hazard, hash),
      hashOf(belief.obstacles, hashOf(belief.tolls)),
    );
    const shared = this.shared.get(key);
    return shared?.follows(belief) ? shared : this.shared.keep(key, new Routes(this, this.nextId++, belief));
  }
}

/** Believed ground, with the distances over it. Doors are priced by belief, never by their true state, which would leak. */
export class Routes extends BelievedGround {
  readonly bytes: number;
  /** A hash that changes with what it believes of the doors. */
  readonly doorsHash: number;
  readonly hasHardDoors: boolean;
  readonly #store: RouteStore;
  readonly #belief: Belief;
  readonly #chart: Chart | null;
  readonly #planner = new Planner(this);
  readonly #firstKey: number;
  readonly #firstSlot: number;
  #gateways: readonly Gateway[] = [];
  #gatewaysRevision = -1;
  #edges: readonly Cell[] = [];
  #edgesRevision = -1;

  constructor(
    store: RouteStore,
    /** No other routes on its grid have it. */
    readonly id: number,
    belief: Belief,
  ) {
    super(store.truth, belief);
    const { tolls } = belief;
    this.bytes = 11 * tolls.length + 400;
    this.doorsHash = hashOf(tolls);
    this.#store = store;
    this.#belief = belief;
    this.#chart = belief.chart;
    this.hasHardDoors = tolls.some((toll) => toll >= TOLL.HARD && toll !== TOLL.WALL);
    this.#firstKey = id * 5 * this.grid.size;
    this.#firstSlot = (id * 1021) % store.handyFields.length;
  }

  follows({ tolls, obstacles, hazards }: Belief): boolean {
    const own = this.#belief;
    return (
      areSame(own.tolls, tolls) &&
      areSame(own.obstacles, obstacles) &&
      own.hazards.length === hazards.length &&
      own.hazards.every((hazard, i) => areSame(hazard, hazards[i]))
    );
  }

  to(goal: Cell): Field {
    return this.#cached(goal) ?? this.#keep(goal, [goal], ONTO);
  }

  beside(goal: Cell): Field {
    const key = this.grid.size + goal;
    return this.#cached(key) ?? this.#keep(key, [goal], BESIDE);
  }

  /** For a stranger: to a cell that it has seen, or one step into the unseen, with no short cut through the rest. */
  toBySeenGround(goal: Cell): Field {
    const key = 4 * this.grid.size + goal;
    return this.#cached(key) ?? this.#keep(key, [goal], ONTO_BY_SEEN);
  }

  /** As `beside`, but a stranger's covers only what it has seen, so it never floods the rest. */
  besideOnSeenGround(goal: Cell): Field {
    if (this.#chart === null || !this.knows(goal)) return this.beside(goal);
    const { lasting, gained } = this.#chart;
    const { plots } = this.#store.truth.board;
    const key = 3 * this.grid.size + goal;
    const field =
      lasting.get(this.#firstKey + key) ??
      lasting.keep(
        this.#firstKey + key,
        new Field(plots, this, this.#planner, key, [goal], BESIDE_BY_SEEN, lasting),
      );
    field.takeIn(gained);
    return field;
  }

  /** The cells that it has seen from which a step that nothing bars leads into the unseen. */
  edges(): readonly Cell[] {
    if (this.#chart === null || this.#edgesRevision === this.#chart.revision) return this.#edges;
    this.#edgesRevision = this.#chart.revision;
    this.#edges = this.#chart
      .edges(this.#store.truth.board.steps.walkable)
      .filter((cell) => this.isEdge(cell));
    return this.#edges;
  }

  isEdge(cell: Cell): boolean {
    if (!this.knows(cell) || (this.links(cell) & ~this.knowsAround(cell)) === 0) return false;
    return !this.hasHardDoors || this.stepsIntoUnseen(cell).length > 0;
  }

  /** What the doors are expected to cost on the easiest step from an edge into the unseen. */
  tollPast(edge: Cell): number {
    if (!this.hasHardDoorBeside(edge)) return 0;
    return Math.min(
      ...this.stepsIntoUnseen(edge).map((to) => this.toll(edge, this.grid.direction(edge, to))),
    );
  }

  stepsIntoUnseen(from: Cell): Cell[] {
    const cells: Cell[] = [];
    for (let links = this.links(from) & ~this.knowsAround(from); links !== 0; links &= links - 1)
      if (this.toll(from, lowestBit(links)) < IMPASSABLE) cells.push(from + this.offsets[lowestBit(links)]);
    return cells;
  }

  /** To any cell of one of `gatewaysNear`. */
  toGateway(gateway: Gateway): Field {
    const key = 2 * this.grid.size + gateway[0];
    return this.#cached(key) ?? this.#keep(key, gateway, ONTO);
  }

  /** The field with that `Field.key`. */
  field(key: number): Field {
    const { size } = this.grid;
    if (key < 2 * size) return key < size ? this.to(key) : this.beside(key - size);
    if (key >= 4 * size) return this.toBySeenGround(key - 4 * size);
    return this.#cached(key) ?? this.toGateway(this.#gatewayOf(key - 2 * size));
  }

  /** The known ways out, or on a map with very many, the nearest as the crow flies. */
  gatewaysNear(cell: Cell): readonly Gateway[] {
    const all = this.#allGateways();
    return all.length <= MOST_GATEWAYS ? all : nearestOf(this.grid, all, cell);
  }

  /** Something worked out from these routes and one cell, kept for as long as it holds. */
  finding<Finding extends { readonly bytes: number }>(
    kind: (typeof FINDINGS)[number],
    cell: Cell,
    workOut: (routes: Routes, cell: Cell) => Finding,
  ): Finding {
    const { findings } = this.#chart ?? this.#store;
    const key = this.#firstKey + FINDINGS.indexOf(kind) * this.grid.size + cell;
    return (findings.get(key) ?? findings.keep(key, workOut(this, cell))) as Finding;
  }

  /** What the doors on a step are expected to cost: `IMPASSABLE` or more if one is barred. */
  toll(from: Cell, direction: number): number {
    return doorsCost(this, this.#planner, from, direction);
  }

  /** The door on a step that is expected to need forcing, picking or lifting. */
  hardDoorOn(from: Cell, direction: number): DoorFrame | undefined {
    if (this.hasHardDoors)
      for (const door of this.doorsOn(from, direction)) if (this.tollOf(door) >= TOLL.HARD) return door;
    return undefined;
  }

  hasHardDoorBeside(cell: Cell): boolean {
    if (!this.hasHardDoors || !this.hasDoorBeside(cell)) return false;
    for (let direction = 0; direction < 8; direction++) if (this.hardDoorOn(cell, direction)) return true;
    return false;
  }

  /** What the hard doors are expected to cost on the known part of a way. */
  hardTollsAlong(field: Field, from: Cell): number {
    if (!this.hasHardDoors) return 0;
    let halves = 0;
    for (let cell = from; field.at(cell) > 0 && this.knows(cell); cell = field.next(cell)) {
      const door = this.hardDoorOn(cell, field.direction(cell));
      if (door) halves += this.tollOf(door);
    }
    return halves;
  }

  /** Routes never change: this and `withObstacles` give others. */
  withToll(door: Pick<DoorFrame, 'id'>, toll: number): Routes {
    const belief = this.#belief;
    return belief.tolls[door.id] === toll
      ? this
      : this.#store.routes({ ...belief, tolls: belief.tolls.with(door.id, toll) });
  }

  /** As if every barred door took no more than a portcullis does. */
  unbarred(): Routes {
    const tolls = this.#belief.tolls.map((toll) => (toll === TOLL.BARRED ? TOLL.portcullis : toll));
    return this.#store.routes({ ...this.#belief, tolls });
  }

  withObstacles(obstacles: readonly Cell[], hazards: Hazards): Routes {
    const belief = this.#belief;
    return obstacles.length + belief.obstacles.length + hazards.length + belief.hazards.length === 0
      ? this
      : this.#store.routes({ ...belief, obstacles, hazards });
  }

  #gatewayOf(exit: Cell): Gateway {
    return this.#allGateways().find((cells) => cells.includes(exit)) ?? [exit];
  }

  #allGateways(): readonly Gateway[] {
    const revision = this.#chart?.revision ?? 0;
    if (revision !== this.#gatewaysRevision) {
      this.#gateways = gatewaysOf(this, this.exits());
      this.#gatewaysRevision = revision;
    }
    return this.#gateways;
  }

  #cached(key: number): Field | undefined {
    if (this.#chart) return this.#chart.fields.get(this.#firstKey + key);
    const { handyFields, fields } = this.#store;
    const slot = (key + this.#firstSlot) & (handyFields.length - 1);
    const handy = handyFields[slot];
    if (handy !== undefined && handy.key === key && handy.ground === this) return handy;
    const field = fields.get(this.#firstKey + key);
    if (field) handyFields[slot] = field;
    return field;
  }

  #keep(key: number, goals: readonly Cell[], approach: Approach): Field {
    const { fields } = this.#chart ?? this.#store;
    const field = new Field(
      this.#store.plotsFor(this.mapless && !approach.keepsToSeen, goals[0]),
      this,
      this.#planner,
      key,
      goals,
      approach,
      fields,
    );
    return fields.keep(this.#firstKey + key, field);
  }
}
