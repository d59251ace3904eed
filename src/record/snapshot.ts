import * as z from 'zod';
import type { State } from '../encounter/encounter.ts';
import { copyWorld, type WorldState, worldStateSchema } from '../encounter/state/world-state.ts';
import { blankNotes } from '../encounter/thinking.ts';
import type { Newcomer } from '../encounter/world.ts';
import { count } from '../knowledge/fields.ts';
import { isErrand } from '../rules/lair.ts';
import type { Setup } from '../scenario/setup.ts';

/** Where a game stands. It has no minds' memories, but for how far each figure has come along its route. */
export const snapshotSchema = z.object({ world: worldStateSchema, waypoints: z.array(count) });
export type Snapshot = z.infer<typeof snapshotSchema>;

export function snapshotOf({ world, notes }: State): Snapshot {
  return { world: copyWorld(world), waypoints: notes.map(({ intent }) => intent.waypoints) };
}

export function stateFrom({ world, waypoints }: Snapshot, newcomers: readonly Newcomer[]): State {
  const notes = world.figures.map(blankNotes);
  for (const [id, { intent }] of notes.entries()) intent.waypoints = waypoints[id] ?? 0;
  return { world, newcomers, notes };
}

export function isSameWorld(a: WorldState, b: WorldState): boolean {
  const [one, other] = [a, b].map((world) => JSON.stringify(worldStateSchema.parse(world)));
  return one === other;
}

/** Whether every number in a snapshot names something that its scenario has. */
export function fitsScenario(
  { world }: Snapshot,
  { board, groups, lair }: Setup,
  newcomers: readonly Newcomer[],
): boolean {
  const { figures, turn, tally, accounts, litter, result } = world;
  const below = (limit: number, ...lists: (readonly number[])[]): boolean =>
    lists.every((list) => list.every((number) => number < limit));
  const ordersOf = [
    ...groups.flatMap((group) => group.members.map(() => group)),
    ...newcomers.map(({ group }) => groups[group]),
  ];
  const allNews = figures.map(({ news }) => news);
  const { trails, scents, stirs, glimpses } = world.streets;
  const sightings = allNews.flatMap((news) => news.sightings);
  return (
    accounts !== null &&
    figures.length === groups.flatMap(({ members }) => members).length + newcomers.length &&
    world.groups.length === groups.length &&
    world.groups.every(({ chart }, id) => (chart === null) === groups[id].knowsMap) &&
    [world, accounts.party, accounts.foes].every(({ doors }) => doors.length === board.doors.length) &&
    figures.every(({ at }) => board.canStandOn(at)) &&
    (result !== null || turn.order.some((id) => figures[id]?.move.open && figures[id].fate === null)) &&
    below(
      groups.length,
      newcomers.map(({ group }) => group),
    ) &&
    below(
      figures.length,
      turn.order,
      tally.caught,
      [...stirs, ...glimpses].map(({ figure }) => figure),
      sightings.map(({ enemy }) => enemy),
      world.groups.flatMap(({ hiders, creepers }) => [...hiders, ...creepers]),
    ) &&
    below(
      lair.traps.length,
      world.lair.spent,
      ...allNews.flatMap(({ findings }) => [findings.traps, findings.spent]),
    ) &&
    figures.every(({ bidding }, id) =>
      bidding.errands.every((order) => isErrand(ordersOf[id]?.standing[order]?.task)),
    ) &&
    below(
      board.doors.length,
      world.lair.falling.map(([door]) => door),
      world.breached,
      allNews.flatMap(({ doorsFound }) => doorsFound.map(([door]) => door)),
    ) &&
    below(
      board.size,
      world.lair.fires.map(([cell]) => cell),
      world.lair.doused,
      [...trails.flat(), ...glimpses.map(({ mark }) => mark)].map(([cell]) => cell),
      scents.flatMap(({ path }) => path),
      figures.flatMap(({ bidding, news }) => [bidding.post, ...news.findings.fires]),
      [...litter, ...sightings, ...stirs].map(({ cell }) => cell),
      allNews.flatMap(({ signs, rally, firstAlarm }) => [
        rally,
        firstAlarm,
        ...signs.map(({ place }) => place),
      ]),
    )
  );
}
