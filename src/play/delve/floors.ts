import type { Point } from '../../board/layout.ts';
import type { FigureSpec, GroupSpec, MapSpec, Scenario } from '../../scenario/schema.ts';
import type { Site } from './site.ts';
import { cellsOf, type Room } from './warren.ts';

/** What a kind of floor adds to the bare rooms. */
export interface Stock {
  readonly groups: GroupSpec[];
  readonly map?: Omit<MapSpec, 'rows'>;
  readonly rules?: Scenario['rules'];
  /** What she finds at the foot of the stairs. */
  readonly thief?: Pick<FigureSpec, 'load'>;
  readonly loot?: Point[];
}

export interface Floor {
  readonly title: string;
  readonly threat: string;
  readonly counter: string;
  /** `menace` is 0 near the top of a delve, and 1 farther down. */
  readonly stock: (site: Site, menace: number) => Stock;
}

type Foe = Omit<FigureSpec, 'at'>;
type Orders = Partial<Omit<GroupSpec, 'figures'>>;

function pack(site: Site, foe: Foe, orders: Orders = {}): GroupSpec {
  const figures = [{ ...foe, at: [...site.pack] } satisfies FigureSpec];
  return { name: 'The pack', side: 'foes', plan: 'pursue', lastSeen: [...site.thief], ...orders, figures };
}

/** Each is a group of its own, since each has its own ears and its own round. The last `patrols` walk one. */
function sentries(site: Site, rooms: readonly Room[], foe: Foe, orders: Orders, patrols = 0): GroupSpec[] {
  return rooms.map((room, i) => ({
    name: `Post ${site.held.indexOf(room) + 1}`,
    side: 'foes',
    plan: 'pursue',
    wits: 'dim',
    ...(i >= rooms.length - patrols && { route: [[...site.beatFrom(room)]] }),
    ...orders,
    figures: [
      {
        mutters: true,
        ...foe,
        name: rooms.length > 1 ? `${foe.name} ${i + 1}` : foe.name,
        at: [...room.middle],
      },
    ],
  }));
}

const SHORT_LEASH: Orders = { leash: 25, pace: 'creep' };
/** It hears a runner, and never a walker. */
const SENTRY: Foe = { name: 'Sentry', icon: 'goblin', move: 7, gait: 'steady', listen: 0 };

/** Deeper down, one more walks a round on every floor. */
export function prowler(site: Site): GroupSpec[] {
  return sentries(
    site,
    site.posts(0, 1),
    { ...SENTRY, name: 'Prowler', icon: 'orc', move: 8 },
    { leash: 40, pace: 'creep' },
    1,
  );
}

const cellars: Floor = {
  title: 'The cellars',
  threat: 'Slow zombies are behind you, and sentries keep posts ahead.',
  counter: 'Sentries mutter. Go round the rooms where you hear them.',
  stock(site) {
    site.hangDoors(50, '+');
    site.addSpots(50);
    const zombies = pack(
      site,
      { name: 'Zombie', count: 3, move: 6, gait: 'steady' },
      { wits: 'dim', patience: 20 },
    );
    return { groups: [zombies, ...sentries(site, site.posts(2, 1), SENTRY, SHORT_LEASH)] };
  },
};

const wolves: Floor = {
  title: 'The wolf pens',
  threat: 'Hungry wolves, faster than you. You have found a haunch of meat.',
  counter:
    'Wolves open no doors, so shut them behind you and walk, since they hear a runner. Dropped meat stops one.',
  stock(site, menace) {
    site.hangDoors(100, "'");
    const wolf: Foe = {
      name: 'Wolf',
      count: 2,
      move: 14 + menace,
      gait: 'steady',
      beast: true,
      hungry: true,
      listen: 0,
      mutters: true,
    };
    return {
      groups: [
        pack(site, wolf, { wits: 'dim', patience: 2 }),
        ...sentries(site, site.posts(1, 0), { ...SENTRY, name: 'Keeper' }, SHORT_LEASH),
      ],
      rules: { temptation: 6 },
      thief: { load: { points: 0, kind: 'food' } },
    };
  },
};

const listeners: Floor = {
  title: 'The whispering halls',
  threat: 'Blind listeners rush at any footfall, and feel whoever is within two cells.',
  counter: 'Creep when one is near, and throw a lure to draw it off.',
  stock(site, menace) {
    const blind = { icon: 'ghost', blind: true, blindsense: 10, listen: 6 };
    const gropers = pack(
      site,
      { ...blind, name: 'Groper', count: 2, move: 3, gait: 'steady' },
      { wits: 'dim' },
    );
    const listener: Foe = { ...blind, name: 'Listener', move: 7, gait: 'steady' };
    return { groups: [gropers, ...sentries(site, site.posts(3, menace), listener, { leash: 40 })] };
  },
};

const sleepers: Floor = {
  title: 'The hoard',
  threat: 'Swift drakes sleep on their gold, and mummies shuffle after you.',
  counter: 'Running wakes a drake, and walking does not. Take no more than you can walk with.',
  stock(site, menace) {
    site.hangDoors(30, '+');
    site.addSpots(40);
    const keeper = sentries(site, site.posts(0, 1), { ...SENTRY, name: 'Keeper' }, SHORT_LEASH, 1);
    const free = (room: Room): boolean => site.depthOf(room) > 1 && !site.held.includes(room);
    const aside = site.warren.rooms.filter((room) => free(room) && !site.straight.includes(room));
    const dens = [...site.luck.shuffled(aside).slice(0, 2), ...site.luck.shuffled(site.straight).slice(0, 4)];
    site.held.push(...dens);
    const drake: Foe = { name: 'Drake', move: 15, beast: true, listen: 6, disposition: 'asleep' };
    const mummy: Foe = { name: 'Mummy', count: 2, move: 6 + menace, gait: 'steady', listen: 4 };
    return {
      groups: [
        pack(site, mummy, { wits: 'dim', patience: 20 }),
        ...keeper,
        ...sentries(site, dens, drake, { leash: 100 }),
      ],
      loot: dens.slice(-5).map((room) => site.cacheIn(room)),
    };
  },
};

/** Traps must differ in name, and numbers would tell her how many there are. */
const SNARES = ['snare', 'noose', 'net', 'loop', 'tangle'].flatMap((kind) =>
  ['Wire', 'Rope', 'Gut', 'Chain', 'Hair', 'Hide'].map((stuff) => `${stuff} ${kind}`),
);

/** The per cent of heaps that hide one. */
export const SNARED_HEAPS = 80;

const snares: Floor = {
  title: 'The kobold warren',
  threat: 'Kobolds are after you, and four heaps of rubble in five hide a snare.',
  counter: 'A runner never sees a snare. Walk over rubble, or creep, or go round.',
  stock(site, menace) {
    site.addSpots(50);
    site.hangDoors(30, '+');
    const heaps = site.passages
      .filter((passage) => site.isStraight(passage) || site.luck.percent(25))
      .map(({ cells }) => cells[cells.length >> 1]);
    for (const heap of heaps) site.grid.set(...heap, ',');
    const traps = heaps
      .filter(() => site.luck.percent(SNARED_HEAPS))
      .map((at, i) => ({
        name: SNARES[i],
        at: [...at] as [number, number],
        holds: 1,
        noise: 'loud' as const,
      }));
    const kobolds = pack(site, { name: 'Kobold', count: 3 + menace, move: 6, gait: 'steady' });
    const lookout = { ...SENTRY, name: 'Lookout', icon: 'kobold' };
    return { groups: [kobolds, ...sentries(site, site.posts(1, 0), lookout, SHORT_LEASH)], map: { traps } };
  },
};

const hunt: Floor = {
  title: 'The drowned garden',
  threat:
    'Swift hounds have your scent. The mist hides all beyond four cells, and they bay too loud to hear you.',
  counter:
    'Water holds no trail, and hiding is no use. Take the flooded passages, and each will cost them time.',
  stock(site, menace) {
    site.bogDownPack(';');
    for (const passage of site.passages) {
      if (!site.isStraight(passage) && site.luck.percent(90)) site.fill(passage.cells.slice(0, 2), ';');
    }
    const hound: Foe = {
      name: 'Hound',
      count: 2 + menace,
      move: 13 + menace,
      gait: 'steady',
      beast: true,
      deaf: true,
      track: 6,
      mutters: true,
    };
    const warden = { ...SENTRY, name: 'Gamekeeper', icon: 'archer' };
    return {
      groups: [
        pack(site, hound, { wits: 'dim', patience: 4 }),
        ...sentries(site, site.posts(2, 0), warden, SHORT_LEASH),
      ],
      map: { sightFeet: 20 },
    };
  },
};

const market: Floor = {
  title: 'The goblin market',
  threat: 'The market watch is faster than you, and has seen you.',
  counter: 'A crowd hides you, but a runner leaves a stir. Walk from crowd to crowd, and hide in each.',
  stock(site, menace) {
    const { first, warren, luck } = site;
    site.bogDownPack('&');
    for (const room of warren.rooms) {
      const bare = room === first || room === warren.last || room === warren.entry.ends[0];
      if (!bare && (site.depthOf(room) === 1 || luck.percent(40))) site.fill(cellsOf(room), '&');
    }
    const watchman: Foe = {
      name: 'Watchman',
      count: 2 + menace,
      move: 14,
      gait: 'steady',
      listen: 0,
      clanks: true,
      mutters: true,
    };
    const tollman = { ...SENTRY, name: 'Tollman' };
    return {
      groups: [
        pack(site, watchman, { wits: 'dim', atFork: 'give-up' }),
        ...sentries(site, site.posts(1, 2), tollman, SHORT_LEASH, 2),
      ],
    };
  },
};

const gate: Floor = {
  title: 'The last gate',
  threat: 'It is dark. Wardens with lanterns see only what is lit, and their captain paces before the gate.',
  counter:
    'You see in the dark. Keep out of the glow, and dash for the flag when the captain is away or lured.',
  stock(site) {
    site.addSpots(50);
    site.hangDoors(30, "'");
    const warden: Foe = { name: 'Warden', icon: 'guard', move: 8, gait: 'steady', light: 15, listen: 0 };
    const wights = pack(site, { name: 'Wight', count: 3, move: 7, gait: 'steady', darkvision: 30 });
    const wardens = sentries(site, site.posts(3, 1), warden, SHORT_LEASH, 1);
    const loot = site.sacks();
    // No way goes round this one, so the delve ends on a dash.
    const captain = { ...warden, name: 'Captain', icon: 'fighter', light: 20 };
    const keeper = sentries(
      site,
      [site.warren.last],
      captain,
      { name: 'The gate', leash: 30, pace: 'creep' },
      1,
    );
    return {
      groups: [wights, ...wardens, ...keeper],
      loot,
      map: { light: 'dark' },
    };
  },
};

export const FLOORS = { cellars, wolves, listeners, sleepers, snares, hunt, market, gate } as const;
export type FloorKind = keyof typeof FLOORS;
