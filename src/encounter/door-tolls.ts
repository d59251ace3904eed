import { sumBy } from 'es-toolkit/math';
import type { Atlas } from '../board/atlas.ts';
import type { Chart } from '../board/chart.ts';
import type { Door, DoorState } from '../board/layout.ts';
import type { Routes } from '../board/routes.ts';
import { TOLL } from '../board/tolls.ts';
import type { Orders } from '../rules/cast.ts';
import { liftsTogether } from '../rules/group-checks.ts';

/** A group's orders, and those of all the groups of its side. */
export interface Company {
  readonly orders: Orders;
  readonly allies: readonly Orders[];
  /** It speaks for the group's beasts, who work no doors. */
  readonly beast: boolean;
  /** And for its small members, who pass a crawlway. */
  readonly small: boolean;
}

/** Members of one kind believe alike at the start. There are four. */
export function kindOf({ beast, small }: Company): number {
  return Number(beast) + 2 * Number(small);
}

/** What a group expects a door in this state to cost it. */
function tollFor({ orders, allies, beast, small }: Company, door: Door, state: DoorState): number {
  const { members } = orders;
  if (door.kind === 'crawlway') return small ? TOLL.open : TOLL.BARRED;
  if (state === 'open') return TOLL.open;
  if (beast) return TOLL.BARRED;
  if (door.kind === 'portcullis') {
    const strengths = allies.map((group) => sumBy(group.members, ({ strength }) => strength));
    return liftsTogether(strengths, door.weight) ? TOLL.portcullis : TOLL.BARRED;
  }
  if (state === 'shut' || (state === 'locked' && orders.holdsKeys)) return TOLL.shut;
  if (!members.some((member) => member.force > 0 || (state === 'locked' && member.pick > 0)))
    return TOLL.BARRED;
  return state === 'locked' ? TOLL.locked : TOLL.stuck;
}

/** Plain doors swing all the time, and pricing each swing would share no fields between runs. */
export function tollOnceFound(company: Company, door: Door, state: DoorState): number {
  return tollFor(company, door, state === 'open' && door.kind === 'door' && !company.beast ? 'shut' : state);
}

function startingTolls(atlas: Atlas, company: Company): readonly number[] {
  const { orders } = company;
  return atlas.tollsOf((door) => {
    if (door.secret && !orders.knowsSecrets && door.state !== 'open') return TOLL.WALL;
    // A stranger cannot tell a locked door from a plain one until it tries it, nor how a portcullis stands until it sees it.
    return tollFor(company, door, orders.knowsMap ? door.state : 'shut');
  });
}

/** Every run of a batch starts from the same beliefs, so they are worked out once. */
type Kept = WeakMap<Orders, { atlas: Atlas; routes: Routes }>;
const keptByKind = Array.from({ length: 4 }, (): Kept => new WeakMap());

/** What a group's members believe of the map at the start. `chart` is null for a group that knows it. */
export function startingRoutes(atlas: Atlas, company: Company, chart: Chart | null): Routes {
  if (chart) return atlas.routes(startingTolls(atlas, company), chart);
  const shared = keptByKind[kindOf(company)];
  let kept = shared.get(company.orders);
  if (kept?.atlas !== atlas) {
    kept = { atlas, routes: atlas.routes(startingTolls(atlas, company), null) };
    shared.set(company.orders, kept);
  }
  return kept.routes;
}
