import type { Cell } from '../../board/layout.ts';
import { seesCell } from '../../knowledge/eyesight.ts';
import type { Figure } from '../figure.ts';
import type { World } from '../world.ts';

/** Where a member last looked from, and what kept things from its view that may change while it stands there. */
interface Vantage<Thing> {
  readonly at: Cell;
  /** The number of its last look. One who has been out of play has missed some. */
  look: number;
  /** The ids of the shut doors in its way. */
  readonly screens: number[];
  /** Those to which it has a line, but no light. */
  readonly unlit: Thing[];
}

const NOTHING: readonly never[] = [];

/**
 * Waits for things to come into a side's view. A member looks again only when it has moved or a door has opened
 * before it, so a step costs one figure's look, however many stand by.
 */
export class Lookout<Thing> {
  private readonly awaited = new Map<Thing, readonly Cell[]>();
  private readonly vantages: (Vantage<Thing> | undefined)[] = [];
  private looks = 0;
  /** Since the last look. */
  private added: Thing[] = [];
  private moved: number[] = [];

  constructor(private readonly world: World) {}

  /** The thing shows in any of these cells. */
  expect(thing: Thing, cells: readonly Cell[]): void {
    if (!this.awaited.has(thing)) this.added.push(thing);
    this.awaited.set(thing, cells);
  }

  forget(thing: Thing): void {
    this.awaited.delete(thing);
  }

  noteDoor(id: number): void {
    this.moved.push(id);
  }

  /** Those that have come into view, which are no longer awaited. */
  look(members: readonly Figure[]): readonly Thing[] {
    const { added, moved } = this;
    if (added.length > 0) this.added = [];
    if (moved.length > 0) this.moved = [];
    this.looks++;
    // While nothing is awaited the vantages go stale, which their numbers show.
    return this.awaited.size === 0 ? NOTHING : this.lookFrom(members, added, moved);
  }

  private lookFrom(members: readonly Figure[], added: readonly Thing[], moved: readonly number[]): Thing[] {
    const { awaited, vantages, looks: look } = this;
    const seen: Thing[] = [];
    for (const member of members) {
      let vantage = vantages[member.id];
      let things: Iterable<Thing> = added;
      if (
        vantage?.at !== member.at ||
        vantage.look !== look - 1 ||
        (moved.length > 0 && vantage.screens.some((id) => moved.includes(id)))
      ) {
        vantage = { at: member.at, look, screens: [], unlit: [] };
        vantages[member.id] = vantage;
        things = awaited.keys();
      } else if (vantage.unlit.length > 0) things = [...vantage.unlit.splice(0), ...added];
      vantage.look = look;
      if (things === added && added.length === 0) continue;
      for (const thing of things) {
        if (!this.shows(thing, member, vantage)) continue;
        awaited.delete(thing);
        seen.push(thing);
      }
    }
    return seen;
  }

  private shows(thing: Thing, member: Figure, { at, screens, unlit }: Vantage<Thing>): boolean {
    const { board, doors } = this.world;
    for (const cell of this.awaited.get(thing) ?? []) {
      if (cell === at) return true;
      const between = board.within(at, cell, board.sightFeet) && board.lines.doorsBetween(at, cell);
      if (!between) continue;
      const screen = between.find(({ id }) => doors[id] !== 'open');
      if (screen) {
        if (!screens.includes(screen.id)) screens.push(screen.id);
      } else if (seesCell(this.world, member, cell)) return true;
      else if (!unlit.includes(thing)) unlit.push(thing);
    }
    return false;
  }
}
