import { type Field, NO_WAY } from '../../../src/board/field.ts';
import type { Cell } from '../../../src/board/layout.ts';
import { TRAMPLING } from '../../../src/board/routes.ts';
import { waysFrom } from '../../../src/board/ways.ts';
import type { Knowledge, Sighting } from '../../../src/knowledge/knowledge.ts';
import { moveAreaOf } from '../../../src/minds/fight/move-area.ts';
import { DONE } from '../../../src/minds/mind.ts';
import type { Gait } from '../../../src/rules/terms.ts';
import type { Ploy } from './ploys.ts';

/** A ploy for the figure that is due, or for all of its side in the same stance. It lasts so many more `rounds`. */
export interface Option extends Omit<Ploy, 'until' | 'stance'> {
  readonly rounds?: number;
  readonly all?: boolean;
}

/** For as long as it takes. */
export const LONG = 20;
const NEAREST = { exits: 3, spots: 2, ways: 2, enemies: 3 };

export const WAIT: Option = { name: 'wait', deeds: () => [DONE] };

/** The same field, on the ground that each figure believes in. */
function along({ key }: Field): Ploy['way'] {
  return ({ routes }) => routes.field(key);
}

function exits({ routes, self }: Knowledge): Field[] {
  return routes
    .gatewaysNear(self.at)
    .map((gateway) => routes.toGateway(gateway))
    .filter((field) => field.at(self.at) < NO_WAY)
    .sort((a, b) => a.at(self.at) - b.at(self.at))
    .slice(0, NEAREST.exits);
}

function spots({ routes, self }: Knowledge, moves: number): Cell[] {
  const most = moves * 2 * self.rate;
  const away = (spot: Cell): number => routes.beside(spot).upTo(self.at, most);
  return routes
    .spots()
    .filter((spot) => !self.allyAt(spot) && !self.groupHasSearched(spot) && away(spot) < most)
    .sort((a, b) => away(a) - away(b))
    .slice(0, NEAREST.spots);
}

export function enemies(known: Knowledge): Sighting[] {
  const { grid, self } = known;
  const fresh = known.sightings.filter((seen) => known.isFresh(seen));
  return fresh
    .sort((a, b) => grid.span(self.at, a.cell) - grid.span(self.at, b.cell))
    .slice(0, NEAREST.enemies);
}

/** The part of an option that goes for one enemy, for as long as its place is known. */
export function after(target: number): Pick<Ploy, 'target' | 'way'> {
  return {
    target,
    way(known) {
      const mark = known.sightings.find((seen) => seen.enemy === target && known.isFresh(seen));
      return mark ? known.routes.beside(mark.cell) : null;
    },
  };
}

/** So many things, evenly spread. The round shifts them, so that other moves try others. */
function spread<Thing>({ self }: Knowledge, things: readonly Thing[], count: number): Thing[] {
  const gap = Math.max(1, Math.ceil(things.length / count));
  return things.filter((_, i) => (i + self.round + self.id) % gap === 0);
}

/** So many stopping places, spread over the whole move. */
export function stops(known: Knowledge, count: number, gait: Gait, deeds: Ploy['deeds']): Option[] {
  return spread(known, moveAreaOf(known).cells.slice(1), count).map((cell) => ({
    name: 'stop elsewhere',
    way: along(known.routes.to(cell)),
    gait,
    deeds,
  }));
}

function ways(known: Knowledge, aim: 'flee' | 'split'): Option[] {
  const onward = waysFrom(known.routes, known.self.at).all.filter(({ leadsOut }) => !leadsOut);
  return spread(known, onward, NEAREST.ways).map(({ end }) => ({
    name: 'take another way',
    way: along(known.routes.to(end)),
    gait: 'rolled',
    aim,
    rounds: 2,
  }));
}

export function gaits(choices: readonly Gait[]): Option[] {
  return choices.map((gait) => ({ name: `go ${gait}`, gait }));
}

export function toFlee(known: Knowledge, places: number): Option[] {
  const { self, routes } = known;
  const hides = spots(known, 2).map((spot): Option => {
    const field = routes.to(spot);
    return {
      name: 'hide',
      way: along(field),
      gait: field.at(self.at) - TRAMPLING <= self.halvesLeft ? 'steady' : 'rolled',
      aim: 'hide',
      deeds: () => [{ type: 'hide' }],
      rounds: 3,
    };
  });
  const elsewhere = stops(known, places, 'steady', WAIT.deeds);
  if (self.gait !== null) return [...hides, ...elsewhere];
  const runs = (gait: Gait): Option[] =>
    exits(known).map((field, i) => ({
      name: `exit ${i + 1}, ${gait}`,
      way: along(field),
      gait,
      aim: 'exit',
      rounds: LONG,
    }));
  return [
    ...gaits(['steady', 'rolled']),
    ...runs('rolled'),
    ...runs('steady'),
    ...runs('rolled').map((run) => ({ ...run, all: true })),
    ...hides,
    ...ways(known, 'flee'),
    ...elsewhere,
    WAIT,
  ];
}

export function toPursue(known: Knowledge, places: number): Option[] {
  const { routes, self } = known;
  const chases = enemies(known).map(
    ({ enemy }): Option => ({ name: 'chase another', ...after(enemy), gait: 'rolled', aim: 'chase' }),
  );
  const elsewhere = stops(known, places, 'steady', WAIT.deeds);
  if (self.gait !== null) return [...chases, ...elsewhere];
  const runs = exits(known).map(
    ({ goals }, i): Option => ({
      name: `hold exit ${i + 1}`,
      way: along(routes.beside(goals[0])),
      gait: 'rolled',
      aim: 'hold-exit',
      deeds: WAIT.deeds,
      rounds: 6,
    }),
  );
  return [
    ...gaits(['steady', 'rolled']),
    ...chases,
    ...runs,
    ...runs.map((run) => ({ ...run, all: true, rounds: 2 })),
    ...spots(known, 2).map(
      (cell): Option => ({
        name: 'search',
        way: along(routes.beside(cell)),
        gait: 'rolled',
        aim: 'search',
        deeds: () => [{ type: 'search', cell }],
        rounds: 1,
      }),
    ),
    ...ways(known, 'split'),
    ...elsewhere,
    WAIT,
  ];
}
