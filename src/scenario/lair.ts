import { swings } from '../board/barriers.ts';
import type { Board } from '../board/board.ts';
import { flanksOf, type Loopholes } from '../board/cover.ts';
import { type Cell, type Door, NOWHERE, type Point } from '../board/layout.ts';
import { loner, survey } from '../board/ruler.ts';
import { parseDice } from '../dice/expression.ts';
import type { Orders, Profile } from '../rules/cast.ts';
import type { Effects, Lever, Power, StandingOrder, Task, Trap, When } from '../rules/lair.ts';
import type { Side } from '../rules/terms.ts';
import type { CellsSpec, EffectsSpec, OrderSpec, PowerSpec } from './lair-schema.ts';
import { called, figuresCalled, namesOf, pointsOf } from './naming.ts';
import { orderInWords } from './order-words.ts';
import type { GroupSpec, MapSpec } from './schema.ts';

/** What has been prepared on a map, compiled. */
export interface Lair {
  readonly traps: readonly Trap[];
  readonly levers: readonly Lever[];
  readonly trapsAt: ReadonlyMap<Cell, readonly Trap[]>;
  readonly loopholes: Loopholes;
  /** It has traps, levers or slits, or its figures have orders, powers or a round to arrive in. Other runs skip all that. */
  readonly prepared: boolean;
}

function cellsOf(board: Board, cells: CellsSpec): Cell[] {
  return [...new Set(pointsOf(cells).map((point) => board.cellAt(point)))];
}

function hangTogether(board: Board, a: Door, b: Door): boolean {
  if (a.kind !== b.kind) return false;
  if (!a.line || !b.line) return a.line === b.line && board.span(a.cell, b.cell) === 1;
  const ends = ({ line }: Door): string[] => [`${line?.slice(0, 2)}`, `${line?.slice(2)}`];
  return ends(a).some((end) => ends(b).includes(end));
}

/** The door or portcullis in a cell, or else beside it, with the other leaves of its doorway. Empty if there is none. */
export function leavesAt(board: Board, at: Point): Door[] {
  const cell = board.cellAt(at);
  if (cell === NOWHERE) return [];
  const doors = board.doors.filter(swings);
  const away = (door: Door): number => board.span(cell, door.cell);
  const first =
    doors.find((door) => door.cell === cell) ??
    board.steps
      .doorsBeside(cell)
      .filter(swings)
      .sort((a, b) => away(a) - away(b))[0];
  const leaves = first ? [first] : [];
  for (const leaf of leaves)
    leaves.push(...doors.filter((door) => !leaves.includes(door) && hangTogether(board, leaf, door)));
  return leaves;
}

export function effectsOf(spec: EffectsSpec, board: Board): Effects {
  const { damage, heals, door } = spec;
  return {
    damage: damage === undefined ? null : parseDice(damage),
    holds: spec.holds ?? 0,
    sleeps: spec.sleeps ?? false,
    heals: heals === undefined ? null : parseDice(heals),
    noise: spec.noise ?? null,
    door: door ? { leaves: leavesAt(board, door.at).map(({ id }) => id), state: door.state ?? 'shut' } : null,
    burns: spec.burns ?? 0,
    douses: spec.douses ?? false,
    save: spec.save ?? 0,
  };
}

export function powerOf(spec: PowerSpec, board: Board): Power {
  const { name, range = 0, radius = 0, uses = 1 } = spec;
  return { name, range, radius, uses, effects: effectsOf(spec, board) };
}

export function trapsOf({ traps = [] }: MapSpec, board: Board): Trap[] {
  return traps.map((spec, id) => ({
    id,
    name: spec.name,
    owner: spec.owner ?? 'foes',
    cells: cellsOf(board, spec.at),
    rearms: spec.rearms ?? false,
    area: spec.area ? cellsOf(board, spec.area) : null,
    effects: effectsOf(spec, board),
  }));
}

export function leversOf({ levers = [] }: MapSpec, board: Board): Lever[] {
  return levers.map((spec, id) => ({
    id,
    name: spec.name,
    owner: spec.owner ?? 'foes',
    cell: board.cellAt(spec.at),
    area: spec.area ? cellsOf(board, spec.area) : null,
    effects: effectsOf(spec, board),
  }));
}

function whenOf({ when }: OrderSpec, board: Board): When {
  if (typeof when === 'string') return { kind: when };
  if (when.enters) return { kind: 'enters', cells: cellsOf(board, when.enters) };
  if (when.round !== undefined) return { kind: 'round', number: when.round };
  return when.within === undefined
    ? { kind: 'losses', number: when.losses ?? 0 }
    : { kind: 'within', number: when.within };
}

/** Null for one that names nothing, which the checker refuses. */
function taskOf(
  task: OrderSpec['do'],
  allies: readonly GroupSpec[],
  members: readonly Profile[],
  levers: readonly Lever[],
  board: Board,
): Task | null {
  if (typeof task === 'string') return { kind: task };
  const { goTo, fallBack, fetch, pull, plan, pace, entry } = task;
  if (goTo) return { kind: 'goTo', cells: cellsOf(board, goTo) };
  if (fallBack) return { kind: 'fallBack', cells: cellsOf(board, fallBack) };
  if (plan) return { kind: 'plan', plan };
  if (pace) return { kind: 'pace', pace };
  if (entry) return { kind: 'entry', entry };
  if (pull) {
    const lever = called(pull, levers);
    return lever ? { kind: 'pull', lever } : null;
  }
  const names = fetch ? figuresCalled(fetch, allies) : [];
  const first = members.find(({ name }) => name === names[0]);
  if (!first) return null;
  // Only one who starts in ambush is at its post before any alarm.
  const posted = first.post !== NOWHERE && first.disposition === 'ambushing';
  return { kind: 'fetch', names, cell: posted ? first.post : first.start };
}

export function whoOf({ who }: OrderSpec, group: GroupSpec): readonly string[] {
  return who === undefined
    ? group.figures.flatMap(namesOf)
    : [who].flat().flatMap((name) => figuresCalled(name, [group]));
}

export function standingOrdersOf(
  group: GroupSpec,
  groups: readonly GroupSpec[],
  members: readonly Profile[],
  levers: readonly Lever[],
  board: Board,
): StandingOrder[] {
  const allies = groups.filter(({ side }) => side === group.side);
  return (group.orders ?? []).flatMap((order) => {
    const task = taskOf(order.do, allies, members, levers, board);
    return task
      ? { when: whenOf(order, board), who: whoOf(order, group), task, words: orderInWords(order, group) }
      : [];
  });
}

/** Farther than any walk. */
const CUT_OFF = 1e7;

/** A slit's inner side is the one that its defenders reach sooner than the other side does. */
function loopholesOf(board: Board, groups: readonly Orders[]): Loopholes {
  const loopholes = new Map<Cell, Door[]>();
  const slits = board.doors.filter(({ kind }) => kind === 'slit');
  if (slits.length === 0) return loopholes;
  const guarding = (side: Side): boolean =>
    groups.some((group) => group.side === side && group.plan === 'guard');
  const defenders: Side = guarding('party') && !guarding('foes') ? 'party' : 'foes';
  const [ours, theirs] = [true, false].map((own) =>
    groups
      .filter(({ side }) => side !== 'neutral' && (side === defenders) === own)
      .flatMap(({ members }) => members.map(({ start, post }) => (post === NOWHERE ? start : post))),
  );
  const mover = loner(board, () => 0);
  for (const slit of slits) {
    const sides = flanksOf(board, slit).map((cells) => {
      const { halves } = survey(board, cells[0], 'alternating', mover);
      const nearest = (posts: readonly Cell[]): number =>
        Math.min(CUT_OFF, ...posts.map((post) => halves[post]));
      return { cells, lead: nearest(ours) - nearest(theirs) };
    });
    for (const cell of sides.sort((a, b) => a.lead - b.lead)[0]?.cells ?? [])
      loopholes.set(cell, [...(loopholes.get(cell) ?? []), slit]);
  }
  return loopholes;
}

export function lairOf(
  board: Board,
  traps: readonly Trap[],
  levers: readonly Lever[],
  groups: readonly Orders[],
): Lair {
  const trapsAt = new Map<Cell, Trap[]>();
  for (const trap of traps)
    for (const cell of trap.cells) trapsAt.set(cell, [...(trapsAt.get(cell) ?? []), trap]);
  const loopholes = loopholesOf(board, groups);
  const drilled = groups.some(
    ({ standing, arrives, members }) =>
      standing.length > 0 ||
      arrives > 0 ||
      members.some(({ onHit, powers }) => onHit !== null || powers.length > 0),
  );
  return {
    traps,
    levers,
    trapsAt,
    loopholes,
    prepared: drilled || traps.length + levers.length + loopholes.size > 0,
  };
}
