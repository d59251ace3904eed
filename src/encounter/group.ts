import type { Atlas } from '../board/atlas.ts';
import type { Cell, Door, DoorState } from '../board/layout.ts';
import { blankChart, Chart, type Routes, TOLL } from '../board/routes.ts';
import type { Stream } from '../dice/dice.ts';
import type { Orders } from '../rules/cast.ts';
import { liftsTogether } from '../rules/group-checks.ts';
import type { Figure } from './figure.ts';
import { Streams } from './streams.ts';
import type { World } from './world.ts';

type Company = Pick<Group, 'orders' | 'allies'>;

/** What a group expects a door in this state to cost it. */
export function tollFor({ orders, allies }: Company, door: Door, state: DoorState): number {
  const { members } = orders;
  if (state === 'open') return TOLL.open;
  if (door.kind === 'portcullis') {
    const strengths = allies.flatMap((group) => group.members.map((member) => member.strength));
    return liftsTogether(strengths, door.weight) ? TOLL.portcullis : TOLL.BARRED;
  }
  if (state === 'shut' || (state === 'locked' && orders.holdsKeys)) return TOLL.shut;
  if (!members.some((member) => member.force > 0 || (state === 'locked' && member.pick > 0)))
    return TOLL.BARRED;
  return state === 'locked' ? TOLL.locked : TOLL.stuck;
}

function startingTolls(atlas: Atlas, company: Company): readonly number[] {
  const { orders } = company;
  return atlas.tollsOf((door) => {
    if (door.secret && !orders.knowsSecrets && door.state !== 'open') return TOLL.BARRED;
    // A stranger cannot tell a locked door from a plain one until it tries it.
    const looksPlain = !orders.knowsMap && door.kind === 'door';
    return tollFor(company, door, looksPlain ? 'shut' : door.state);
  });
}

/** Every run of a batch starts from the same beliefs, so they are worked out once. */
const startingRoutes = new WeakMap<Orders, Routes>();

function routesOf(atlas: Atlas, company: Company): Routes {
  const { orders } = company;
  if (!orders.knowsMap)
    return atlas.routes(startingTolls(atlas, company), new Chart(blankChart(atlas.board.size)));
  let routes = startingRoutes.get(orders);
  if (routes?.atlas !== atlas) {
    routes = atlas.routes(startingTolls(atlas, company), null);
    startingRoutes.set(orders, routes);
  }
  return routes;
}

/** A check that a group gets once a round, and how it went. */
export interface RoundCheck {
  round: number;
  success: boolean;
}

/** The truth about one group: the books that its once-only checks need. */
export class Group {
  readonly members: Figure[] = [];
  /** What its members believe at the start. */
  readonly routes: Routes;
  readonly secrets: readonly number[];
  /** It has met the enemy, or began in a chase, and so follows its `then`. */
  engaged: boolean;
  /** Its nerve has gone. */
  broken = false;
  searcherRound = -1;
  readonly searched: Cell[] = [];
  readonly secretsTried: number[] = [];
  readonly listening: RoundCheck = { round: -1, success: false };
  readonly spotting: RoundCheck = { round: -1, success: false };
  /** Those who hid or crept in this half of the round, and share one check at its end. */
  hiders: Figure[] = [];
  creepers: Figure[] = [];
  private readonly streams = new Streams();

  constructor(
    private readonly world: World,
    readonly orders: Orders,
    readonly allies: readonly Orders[],
  ) {
    const { plan } = orders;
    this.routes = routesOf(world.atlas, this);
    this.secrets = world.secretDoors
      .filter((door) => orders.knowsSecrets || door.state === 'open')
      .map((door) => door.id);
    this.engaged = plan === 'flee' || plan === 'pursue' || plan === 'fight';
  }

  get inPlay(): Figure[] {
    return this.members.filter((member) => member.fate === null);
  }

  dice(purpose: string): Stream {
    return this.streams.of(this.world.dice, this.orders.name, purpose);
  }

  canSpareSearcher(): boolean {
    if (this.searcherRound === this.world.round) return false;
    let pack = 0;
    for (const member of this.members) if (member.inPack) pack++;
    return pack > this.world.rules.packSize;
  }
}
