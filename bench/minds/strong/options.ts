import { type Field, NO_WAY } from '../../../src/board/field.ts';
import type { Cell } from '../../../src/board/layout.ts';
import { waysFrom } from '../../../src/board/ways.ts';
import type { Command } from '../../../src/knowledge/commands.ts';
import type { Knowledge, Sighting } from '../../../src/knowledge/knowledge.ts';
import { moveAreaOf } from '../../../src/minds/fight/move-area.ts';
import { DONE } from '../../../src/minds/mind.ts';
import type { Gait, Stance } from '../../../src/rules/terms.ts';
import type { Ploy } from './ploys.ts';

/** A ploy for the figure that is due, or for all of its side in the same stance. It lasts so many more `rounds`. */
export interface Option extends Omit<Ploy, 'until' | 'stance'> {
  readonly rounds?: number;
  readonly all?: boolean;
}

/** For as long as it takes. */
const LONG = 20;
const NEAREST = { exits: 3, spots: 2, ways: 2, enemies: 4 };
/** How many stopping places are tried, spread over the whole move. */
const STOPS = 4;

function nearest({ self }: Knowledge, fields: readonly Field[], count: number): Field[] {
  const near = fields.filter((field) => field.at(self.at) < NO_WAY);
  return near.sort((a, b) => a.at(self.at) - b.at(self.at)).slice(0, count);
}

function exits(known: Knowledge): Field[] {
  const { routes, self } = known;
  const fields = routes.gatewaysNear(self.at).map((gateway) => routes.toGateway(gateway));
  return nearest(known, fields, NEAREST.exits);
}

function spots({ routes, self, grid }: Knowledge): Cell[] {
  const free = routes.spots().filter((spot) => !self.allyAt(spot) && !self.groupHasSearched(spot));
  return free.sort((a, b) => grid.span(self.at, a) - grid.span(self.at, b)).slice(0, NEAREST.spots);
}

function enemies(known: Knowledge): Sighting[] {
  const { grid, self } = known;
  const fresh = known.sightings.filter((seen) => known.isFresh(seen));
  return fresh
    .sort((a, b) => grid.span(self.at, a.cell) - grid.span(self.at, b.cell))
    .slice(0, NEAREST.enemies);
}

/** So many things, evenly spread. The round shifts them, so that other moves try others. */
function spread<Thing>({ self }: Knowledge, things: readonly Thing[], count: number): Thing[] {
  const gap = Math.max(1, Math.ceil(things.length / count));
  return things.filter((_, i) => (i + self.round + self.id) % gap === 0);
}

function stops(known: Knowledge, count: number): Option[] {
  const { stance } = known.self;
  const deeds: Command[] = stance === 'guard' ? [{ type: 'ambush' }] : attacks(known);
  const cells = moveAreaOf(known).cells.slice(1);
  return spread(known, cells, count).map((cell) => ({
    name: 'stop elsewhere',
    field: known.routes.to(cell).key,
    gait: stance === 'guard' ? 'sneak' : 'steady',
    deeds,
  }));
}

function ways(known: Knowledge, aim: 'flee' | 'split'): Option[] {
  const onward = waysFrom(known.routes, known.self.at).all.filter(({ leadsOut }) => !leadsOut);
  return spread(known, onward, NEAREST.ways).map(({ end }) => ({
    name: 'take another way',
    field: known.routes.to(end).key,
    gait: 'rolled',
    aim,
    rounds: 2,
  }));
}

function gaits({ self }: Knowledge, choices: readonly Gait[]): Option[] {
  return self.gait === null ? choices.map((gait) => ({ name: `go ${gait}`, gait })) : [];
}

function attacks(known: Knowledge): Command[] {
  return enemies(known).map(({ enemy }) => ({ type: 'attack', target: enemy }));
}

const WAIT: Option = { name: 'wait', deeds: [DONE] };

function toFlee(known: Knowledge): Option[] {
  const paces: Gait[] = known.self.gait === null ? ['steady', 'rolled'] : ['rolled'];
  const runs = exits(known).flatMap(({ key }, i) =>
    paces.map(
      (gait): Option => ({ name: `exit ${i + 1}, ${gait}`, field: key, gait, aim: 'exit', rounds: LONG }),
    ),
  );
  return [
    ...gaits(known, ['steady', 'rolled', 'creep']),
    ...runs,
    ...runs.filter(({ gait }) => gait === 'rolled').map((run) => ({ ...run, all: true })),
    ...spots(known).flatMap((spot) =>
      paces.map(
        (gait): Option => ({
          name: `hide, ${gait}`,
          field: known.routes.to(spot).key,
          gait,
          aim: 'hide',
          deeds: [{ type: 'hide' }],
          rounds: 3,
        }),
      ),
    ),
    ...ways(known, 'flee'),
    WAIT,
  ];
}

function toPursue(known: Knowledge): Option[] {
  const { routes } = known;
  const runs = exits(known).map(
    ({ goals }, i): Option => ({
      name: `hold exit ${i + 1}`,
      field: routes.beside(goals[0]).key,
      gait: 'rolled',
      aim: 'hold-exit',
      deeds: [DONE],
      rounds: 6,
    }),
  );
  return [
    ...gaits(known, ['steady', 'rolled']),
    ...enemies(known).map(
      ({ enemy }): Option => ({ name: 'chase another', target: enemy, gait: 'rolled', aim: 'chase' }),
    ),
    ...runs,
    ...runs.map((run) => ({ ...run, all: true, rounds: 2 })),
    ...spots(known).map(
      (cell): Option => ({
        name: 'search',
        field: routes.beside(cell).key,
        gait: 'rolled',
        aim: 'search',
        deeds: [{ type: 'search', cell }],
        rounds: 1,
      }),
    ),
    ...ways(known, 'split'),
    WAIT,
  ];
}

function toFight(known: Knowledge): Option[] {
  const blows = attacks(known);
  const charges = enemies(known).map(
    ({ enemy }, i): Option => ({
      name: 'close with another',
      target: enemy,
      aim: 'engage',
      deeds: [blows[i], ...blows],
    }),
  );
  const stand: Option = { name: 'stand and strike', deeds: blows };
  return [
    ...charges,
    ...charges.slice(0, 1).map((charge) => ({ ...charge, name: 'charge', gait: 'rolled' as const })),
    ...charges.slice(0, 2).map((charge) => ({ ...charge, all: true })),
    ...blows.slice(1).map((blow) => ({ name: 'strike another', deeds: [blow, ...blows] })),
    stand,
    { ...stand, all: true, rounds: 1 },
  ];
}

function toGuard(known: Knowledge): Option[] {
  const lie: Command[] = known.self.ambushing ? [DONE] : [{ type: 'ambush' }];
  return [
    ...enemies(known)
      .slice(0, 1)
      .flatMap(({ enemy: target }): Option[] => [
        { name: 'spring', deeds: [{ type: 'spring', target }] },
        { name: 'open fire', deeds: attacks(known) },
        { name: 'charge', target, aim: 'engage', gait: 'steady', deeds: attacks(known) },
      ]),
    { name: 'lie in wait here', deeds: lie, rounds: 1 },
    { ...WAIT, all: true },
  ];
}

function toAdvance(known: Knowledge): Option[] {
  const paces = gaits(known, ['rolled', 'creep']);
  return [
    ...paces,
    ...paces.map((pace) => ({ ...pace, all: true, rounds: 3 })),
    ...(enemies(known).length > 0 ? toFight(known) : [WAIT, { ...WAIT, all: true }]),
  ];
}

const OPTIONS: Record<Stance, (known: Knowledge) => Option[]> = {
  flee: toFlee,
  pursue: toPursue,
  fight: toFight,
  guard: toGuard,
  advance: toAdvance,
  patrol: toAdvance,
};

/** What a figure might do instead, by what it knows. */
export function optionsFor(known: Knowledge, effort: number): Option[] {
  return [...OPTIONS[known.self.stance](known), ...stops(known, STOPS * effort)];
}
