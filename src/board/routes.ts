import type { Board } from './board.ts';
import { Field } from './field.ts';
import { type Cell, type DoorFrame, DX, DY, opposite, ROUGH, SPOT } from './layout.ts';
import { Memo } from './memo.ts';
import { doorsCost, type Ground, IMPASSABLE, type Mover, OPENING } from './step-cost.ts';
import type { Pricing } from './steps.ts';
import { NO_DOORS } from './tracer.ts';

/** What a figure expects a door to cost, in half points. From `HARD` up it takes a check. */
export const TOLL = {
  open: 0,
  shut: OPENING,
  HARD: 20,
  portcullis: 20,
  stuck: 30,
  locked: 56,
  BARRED: 255,
} as const;

/** A bit for each cell of a board, with none set. */
export function blankChart(size: number): number[] {
  return new Array<number>((size + 31) >> 5).fill(0);
}

/** The ground that a group without a map has seen. Seeing a cell shows the ways out of it. */
export class Chart {
  fields = new Memo<number, Field>(16);
  findings = new Memo<number, { readonly bytes: number }>(2);

  /** `seen` starts as `blankChart`. It is its caller's, and must change only by `add`. */
  constructor(readonly seen: number[]) {}

  has(cell: Cell): boolean {
    return (this.seen[cell >> 5] & (1 << cell)) !== 0;
  }

  add(cells: readonly Cell[]): void {
    if (cells.length === 0) return;
    for (const cell of cells) this.seen[cell >> 5] |= 1 << cell;
    this.fields = new Memo(16);
    this.findings = new Memo(2);
  }
}

/** What all the routes over one board share. */
export interface RouteStore {
  readonly board: Board;
  readonly pricing: Pricing;
  readonly gateways: readonly (readonly Cell[])[];
  readonly fields: Memo<number, Field>;
  readonly handyFields: (Field | undefined)[];
  readonly findings: Memo<number, { readonly bytes: number }>;
  routes(tolls: readonly number[], chart: Chart | null): Routes;
}

/** What a field adds for a hiding spot, so that nobody tramples one that it could pass. */
export const TRAMPLING = 3;

/** Plans a whole journey: it expects to force what must be forced, and to meet nobody. */
class Planner implements Mover {
  constructor(private readonly routes: Routes) {}

  doorCost({ id }: DoorFrame): number {
    const toll = this.routes.tolls[id];
    return toll >= TOLL.BARRED ? IMPASSABLE : toll;
  }

  entryCost(cell: Cell): number {
    return this.routes.board.terrain[cell] === SPOT && this.routes.knows(cell) ? TRAMPLING : 0;
  }
}

/**
 * The map as one figure believes it to be. Doors are priced by belief, never by their true state,
 * which would leak; and all who believe alike share the same cached fields.
 */
export class Routes implements Ground {
  readonly pricing: Pricing;
  readonly offsets: Int32Array;
  private readonly planner = new Planner(this);
  readonly board: Board;
  readonly bytes: number;
  readonly hasHardDoors: boolean;
  private readonly firstKey: number;
  private readonly firstSlot: number;

  /** With a chart, unseen ground is taken for open floor. */
  constructor(
    readonly atlas: RouteStore,
    /** No other routes of its store have it. */
    readonly id: number,
    readonly tolls: readonly number[],
    readonly chart: Chart | null,
  ) {
    this.board = atlas.board;
    this.pricing = atlas.pricing;
    this.offsets = atlas.board.offsets;
    this.bytes = 3 * tolls.length + 200;
    this.hasHardDoors = tolls.some((toll) => toll >= TOLL.HARD);
    this.firstKey = id * 3 * this.board.size;
    this.firstSlot = (id * 1021) % atlas.handyFields.length;
  }

  to(goal: Cell): Field {
    return this.cached(goal) ?? this.keep(goal, [goal], false);
  }

  beside(goal: Cell): Field {
    const key = this.board.size + goal;
    return this.cached(key) ?? this.keep(key, [goal], true);
  }

  /** To any cell of one of `Atlas.gateways`. */
  toGateway(gateway: readonly Cell[]): Field {
    const key = 2 * this.board.size + gateway[0];
    return (
      this.cached(key) ??
      this.keep(key, this.chart ? gateway.filter((cell) => this.knows(cell)) : gateway, false)
    );
  }

  /** The known ways out, or on a map with very many, the nearest as the crow flies. */
  gatewaysNear(cell: Cell): readonly (readonly Cell[])[] {
    const most = 8;
    const all = this.atlas.gateways;
    const known = this.chart ? all.filter((gateway) => gateway.some((exit) => this.knows(exit))) : all;
    if (known.length <= most) return known;
    return known.toSorted((a, b) => this.board.span(cell, a[0]) - this.board.span(cell, b[0])).slice(0, most);
  }

  /** The field with that `Field.key`. */
  field(key: number): Field {
    const { size } = this.board;
    if (key < 2 * size) return key < size ? this.to(key) : this.beside(key - size);
    return (
      this.cached(key) ??
      this.toGateway(this.atlas.gateways.find(([first]) => first === key - 2 * size) ?? [])
    );
  }

  /** Something worked out from these routes and one cell, kept for as long as it holds. */
  finding<Finding extends { readonly bytes: number }>(cell: Cell, workOut: () => Finding): Finding {
    const { findings } = this.chart ?? this.atlas;
    return (findings.get(this.firstKey + cell) ?? findings.keep(this.firstKey + cell, workOut())) as Finding;
  }

  withToll(door: number, toll: number): Routes {
    return this.tolls[door] === toll ? this : this.atlas.routes(this.tolls.with(door, toll), this.chart);
  }

  knows(cell: Cell): boolean {
    return this.chart === null || this.chart.has(cell);
  }

  /** A bit for each direction in which a step is believed possible, doors aside. */
  links(cell: Cell): number {
    const { walkable, offsets } = this.board.steps;
    const { directions } = this.atlas.pricing;
    if (this.knows(cell)) return walkable[cell] & directions;
    let links = 0;
    for (let direction = 0; direction < 8; direction++) {
      const x = this.board.xs[cell] + DX[direction];
      const y = this.board.ys[cell] + DY[direction];
      if (x < 0 || y < 0 || x >= this.board.width || y >= this.board.height) continue;
      const next = cell + offsets[direction];
      if (!this.knows(next) || walkable[next] & (1 << opposite(direction))) links |= 1 << direction;
    }
    return links & directions;
  }

  isRough(cell: Cell): boolean {
    return this.board.terrain[cell] === ROUGH && this.knows(cell);
  }

  doorsOn(from: Cell, direction: number): readonly DoorFrame[] {
    const { steps } = this.board;
    if (this.knows(from)) return steps.doorsOn(from, direction);
    const to = from + this.offsets[direction];
    return this.knows(to) ? steps.doorsOn(to, opposite(direction)) : NO_DOORS;
  }

  /** What the doors on a step are expected to cost: `IMPASSABLE` or more if one is barred. */
  toll(from: Cell, direction: number): number {
    return doorsCost(this, this.planner, from, direction);
  }

  /** What a step really costs, as far as the ground is known. */
  cost(direction: number, to: Cell): number {
    return this.pricing.step(direction, this.isRough(to));
  }

  private cached(key: number): Field | undefined {
    if (this.chart) return this.chart.fields.get(this.firstKey + key);
    const { handyFields, fields } = this.atlas;
    const slot = (key + this.firstSlot) & (handyFields.length - 1);
    const handy = handyFields[slot];
    if (handy !== undefined && handy.key === key && handy.ground === this) return handy;
    const field = fields.get(this.firstKey + key);
    if (field) handyFields[slot] = field;
    return field;
  }

  private keep(key: number, goals: readonly Cell[], beside: boolean): Field {
    return (this.chart ?? this.atlas).fields.keep(
      this.firstKey + key,
      new Field(this.board, this, this.planner, key, goals, beside),
    );
  }
}
