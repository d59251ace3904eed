import { swings } from '../../board/barriers.ts';
import type { Cell, Door, DoorState } from '../../board/layout.ts';
import type { Routes } from '../../board/routes.ts';
import { TOLL } from '../../board/tolls.ts';
import type { Side } from '../../rules/terms.ts';
import type { Figure } from '../figure.ts';
import { knowsOf } from '../senses/finding-doors.ts';
import type { Dropped, WitnessState } from '../state/world-state.ts';
import type { World } from '../world.ts';
import { Lookout } from './lookout.ts';

function knowsDoor(members: readonly Figure[], door: Door): boolean {
  return !door.secret || members.some((member) => knowsOf(member, door));
}

/** What a side takes the doors for, before it has seen any. */
export function firstImpressions(world: World, side: Side): WitnessState {
  const knowsMap = world.groups.some(({ orders }) => orders.side === side && orders.knowsMap);
  const doors = world.board.doors.map((door) => {
    if (!knowsDoor(world.inPlay[side], door)) return null;
    return knowsMap || !swings(door) ? door.state : 'shut';
  });
  return { doors, litter: [], departed: [] };
}

/** Keeps how one side last saw the doors and the litter. It attends only to those that it has wrong. */
export class Impressions {
  private readonly members: readonly Figure[];
  private readonly doorLookout: Lookout<Door>;
  private readonly litterLookout: Lookout<number>;
  /** The doors that do not stand as it thinks, and those that have been touched since it last looked. */
  private readonly mistaken = new Set<Door>();
  private touched: Door[];
  /** What its members believed of the doors when it last looked. */
  private beliefs: { routes: Routes; secrets: readonly number[] }[] = [];
  private lying: readonly Dropped[] | null = null;

  constructor(
    private readonly world: World,
    side: Side,
    private readonly state: WitnessState,
  ) {
    this.members = world.inPlay[side];
    this.doorLookout = new Lookout(world);
    this.litterLookout = new Lookout(world);
    this.touched = [...world.board.doors];
  }

  noteDoor(id: number): void {
    this.touched.push(this.world.board.doors[id]);
    this.doorLookout.noteDoor(id);
    this.litterLookout.noteDoor(id);
  }

  /** A peek by one of its own shows the doors and the litter in those cells. */
  notePeek(peeker: string, cells: readonly Cell[]): void {
    if (!this.members.some(({ name }) => name === peeker)) return;
    const { state, world } = this;
    const glimpsed = new Set(cells);
    for (const door of [...this.mistaken]) {
      if (!world.atlas.doorsteps[door.id].some((cell) => glimpsed.has(cell))) continue;
      state.doors[door.id] = this.appearance(door);
      this.weigh(door);
    }
    state.litter = [
      ...state.litter.filter(({ cell }) => !glimpsed.has(cell)),
      ...world.state.litter.filter(({ cell }) => glimpsed.has(cell)),
    ];
  }

  lookAround(): void {
    this.lookAtDoors();
    this.lookAtLitter();
  }

  private lookAtDoors(): void {
    if (this.mistaken.size > 0 && this.hasLearnt()) this.touched.push(...this.mistaken);
    if (this.touched.length > 0) {
      for (const door of this.touched) this.weigh(door);
      this.touched = [];
      this.beliefs = this.members.map(({ routes, news }) => ({ routes, secrets: news.secrets }));
    }
    for (const door of this.doorLookout.look(this.members)) {
      this.state.doors[door.id] = this.appearance(door);
      this.weigh(door);
    }
  }

  private hasLearnt(): boolean {
    const { members, beliefs } = this;
    if (members.length !== beliefs.length) return true;
    for (let i = 0; i < members.length; i++)
      if (members[i].routes !== beliefs[i].routes || members[i].news.secrets !== beliefs[i].secrets)
        return true;
    return false;
  }

  private weigh(door: Door): void {
    const { doors } = this.state;
    const { id } = door;
    // A secret door goes on the map as soon as it is known, in view or not.
    doors[id] ??= this.appearance(door);
    const right = doors[id] === this.world.doors[id];
    if (right) this.mistaken.delete(door);
    else this.mistaken.add(door);
    if (right || this.appearance(door) === doors[id]) this.doorLookout.forget(door);
    else this.doorLookout.expect(door, this.world.atlas.doorsteps[id]);
  }

  /** A door that is not open looks merely shut to those who have not tried it. */
  private appearance(door: Door): DoorState | null {
    if (!knowsDoor(this.members, door)) return this.state.doors[door.id];
    const state = this.world.doors[door.id];
    const expected = this.members.some(({ routes }) => routes.tollOf(door) >= TOLL.HARD);
    return state === 'open' || expected || state === this.state.doors[door.id] ? state : 'shut';
  }

  private lookAtLitter(): void {
    const { litterLookout: lookout, state } = this;
    const lying = this.world.state.litter;
    const known = state.litter;
    if (lying !== this.lying) {
      const [there, thought] = [lying, known].map((things) => new Set(things.map(({ id }) => id)));
      for (const { id, cell } of [...(this.lying ?? []), ...known, ...lying]) {
        if (there.has(id) === thought.has(id)) lookout.forget(id);
        else lookout.expect(id, [cell]);
      }
      this.lying = lying;
    }
    const seen = lookout.look(this.members);
    if (seen.length > 0)
      state.litter = [
        ...known.filter(({ id }) => !seen.includes(id)),
        ...lying.filter(({ id }) => seen.includes(id)),
      ];
  }
}
