import type { Edit } from './edit.ts';
import { type Cell, type Door, type DoorStates, LARGE_MAP } from './layout.ts';
import { type Plots, Tab } from './plots.ts';
import { type Between, CROWDED, isLine, Sightlines, type Street } from './sightlines.ts';
import { NO_DOORS, type Tracer } from './tracer.ts';

/** A large map's other tables need the room, and it gets half. */
const MOST_BYTES = 36_000_000;

/** The lines of the map before an edit. Each cell's are taken over when they are first wanted. */
interface Legacy {
  readonly kept: readonly (Sightlines | undefined)[];
  readonly edit: Edit;
  readonly doors: readonly Door[];
}

/** Remembers which cells have a line. */
export class Lines {
  private readonly kept: (Sightlines | undefined)[];
  /** Apart from this, so that the sightlines in a legacy do not keep the one before alive. */
  private readonly held = new Tab();
  private legacy: Legacy | null = null;

  constructor(
    private readonly grid: Street,
    private readonly plots: Plots,
    private readonly tracer: Tracer,
  ) {
    this.kept = new Array(grid.size).fill(undefined);
  }

  /** Whether two cells have a line, if only over a crowd, with the doors as given. It is quickest to vary `b`. */
  join(a: Cell, b: Cell, states: DoorStates): boolean {
    const between = this.between(a, b, states);
    return isLine(between) || between === CROWDED;
  }

  between(a: Cell, b: Cell, states: DoorStates): Between {
    return this.from(a).between(b, states);
  }

  /** Whether two cells have a line whatever the doors do. */
  alwaysJoin(a: Cell, b: Cell): boolean {
    return this.doorsBetween(a, b) === NO_DOORS;
  }

  /** The doors that must be open for a line, or null if there is none even then. */
  doorsBetween(a: Cell, b: Cell): readonly Door[] | null {
    return this.from(a).doorsTo(b);
  }

  from(cell: Cell): Sightlines {
    return this.kept[cell] ?? this.open(cell);
  }

  inherit({ kept }: Lines, edit: Edit, doors: readonly Door[]): void {
    this.legacy = { kept, edit, doors };
  }

  private open(cell: Cell): Sightlines {
    if (this.held.bytes > (this.grid.size > LARGE_MAP ? MOST_BYTES / 2 : MOST_BYTES)) {
      this.kept.fill(undefined);
      this.legacy = null;
      this.held.bytes = 0;
    }
    const { legacy } = this;
    const sightlines = new Sightlines(this.grid, this.tracer, cell, this.plots, this.held);
    this.held.charge(sightlines.bytes);
    const old = legacy?.kept[cell];
    if (old) sightlines.inherit(old, legacy.edit, legacy.doors);
    this.kept[cell] = sightlines;
    return sightlines;
  }
}
