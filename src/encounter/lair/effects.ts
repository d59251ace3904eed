import type { Cell, DoorState } from '../../board/layout.ts';
import { rollTotal } from '../../dice/expression.ts';
import { type Effects, FIRE, SLUMBER_ROUNDS } from '../../rules/lair.ts';
import { breakCover } from '../concealment.ts';
import { inDoorway, swingDoor } from '../doors.ts';
import { fall } from '../fight/falling.ts';
import type { Figure } from '../figure.ts';
import { knowsOf, learnDoor, seesDoor } from '../senses/finding-doors.ts';
import { makeNoise, wake } from '../senses/hearing.ts';
import { settle } from '../senses/settle.ts';
import type { World } from '../world.ts';

/** One use of some effects. They set off nothing else, so there are no chains. */
export interface Blast {
  readonly effects: Effects;
  /** The figure that wields it, or the name of a trap or lever. */
  readonly by: Figure | string;
  /** Whose deed or misstep set it off, and where its noise comes from. */
  readonly cause: Figure;
  readonly at: Cell;
  readonly cells: readonly Cell[];
}

function wound(world: World, figure: Figure, damage: number, by: Blast['by']): void {
  figure.state.hp -= damage;
  world.state.lull = 0;
  if (figure.state.hp <= 0) fall(world, figure, by);
  else if (figure.alertness === 'asleep') wake(world, figure, null);
}

function disable(figure: Figure, { holds, sleeps }: Effects): void {
  const { conditions } = figure;
  conditions.held = Math.max(conditions.held, holds);
  conditions.snared ||= holds > 0;
  if (sleeps) {
    figure.state.alertness = 'asleep';
    conditions.slumber = SLUMBER_ROUNDS;
    conditions.armed = false;
  }
  figure.concealment.ambushing = false;
  figure.move.open = false;
}

/** What befalls one figure. Its save is against all harm at once, a new fire's included. */
function affect(world: World, figure: Figure, { effects, by }: Blast): void {
  const { hasBlows } = world.policy;
  const { state } = figure;
  const { holds, sleeps, save: chance } = effects;
  const burnt = hasBlows && effects.burns > 0;
  const harms = burnt || holds > 0 || sleeps || (hasBlows && effects.damage !== null);
  const healed =
    hasBlows && effects.heals
      ? Math.min(state.fullHp - state.hp, Math.max(1, rollTotal(figure.dice('healing'), effects.heals)))
      : 0;
  if (!harms && healed === 0) return;
  state.hp += healed;
  if (burnt) figure.conditions.burntRound = world.round;
  const canDodge = chance > 0 && harms && figure.alertness !== 'asleep';
  const save = canDodge ? { die: figure.dice('save').roll(6), chance } : undefined;
  const told = {
    type: 'affected',
    figure: figure.name,
    at: world.point(figure.at),
    save,
    healed: healed || undefined,
  } as const;
  world.stir(figure);
  if (!harms || (save && save.die <= chance)) {
    world.log?.add(told);
    return;
  }
  const harm = figure.dice('harm');
  const dealt = hasBlows && effects.damage ? Math.max(1, rollTotal(harm, effects.damage)) : 0;
  const damage = dealt + (burnt ? rollTotal(harm, FIRE.damage) : 0);
  world.log?.add({
    ...told,
    damage: damage || undefined,
    holds: holds || undefined,
    sleeps: sleeps || undefined,
    burnt: burnt || undefined,
  });
  breakCover(world, figure);
  if (damage > 0) wound(world, figure, damage, by);
  if (figure.fate === null && (holds > 0 || sleeps)) disable(figure, effects);
}

/** One who is in a burning cell is burnt, at most once in a round. */
export function scorch(world: World, figure: Figure): void {
  if (
    !world.policy.hasBlows ||
    !world.fires.includes(figure.at) ||
    figure.conditions.burntRound === world.round
  )
    return;
  figure.conditions.burntRound = world.round;
  const damage = rollTotal(figure.dice('harm'), FIRE.damage);
  world.log?.add({ type: 'affected', figure: figure.name, at: world.point(figure.at), damage, burnt: true });
  world.stir(figure);
  wound(world, figure, damage, 'fire');
  settle(world);
}

function kindle(world: World, cells: readonly Cell[], rounds: number): void {
  const { fires } = world.state.lair;
  // The half in which it is lit is not counted.
  const halves = (cell: Cell): number =>
    Math.max(2 * rounds + 1, fires.find(([at]) => at === cell)?.[1] ?? 0);
  world.changeLair({
    fires: [
      ...fires.filter(([cell]) => !cells.includes(cell)),
      ...cells.map((cell): [Cell, number] => [cell, halves(cell)]),
    ],
  });
  world.stir();
  world.log?.add({ type: 'fire', cells: cells.map((cell) => world.point(cell)), burning: true });
}

function putOut(world: World, cells: readonly Cell[]): void {
  const out = world.fires.filter((cell) => cells.includes(cell));
  if (out.length === 0) return;
  world.log?.add({ type: 'fire', cells: out.map((cell) => world.point(cell)), burning: false });
  world.changeLair({ fires: world.state.lair.fires.filter(([cell]) => !out.includes(cell)) });
  world.stir();
}

/** As a half ends, those who have had it and still stand in a fire are burnt, and the fires burn down. */
export function burnDown(world: World): void {
  if (world.fires.length === 0) return;
  for (const figure of world.inPlay[world.state.turn.side].slice()) scorch(world, figure);
  const { fires } = world.state.lair;
  world.changeLair({ fires: fires.map(([cell, halves]) => [cell, halves - 1]) });
  putOut(
    world,
    fires.filter(([, halves]) => halves <= 1).map(([cell]) => cell),
  );
  // Waiting for a fire to die is no stalemate.
  world.state.busyRound = world.round;
  settle(world);
}

function douse(world: World, cells: readonly Cell[]): void {
  const lamps = world.board.lights
    .map(({ cell }) => cell)
    .filter((cell) => cells.includes(cell) && !world.doused.includes(cell));
  const bearers = world.figures.filter(
    ({ fate, at, light }) => fate === null && light !== 'doused' && cells.includes(at),
  );
  const darkened = [...lamps, ...bearers.map(({ at }) => at)];
  if (darkened.length > 0)
    world.log?.add({ type: 'doused', cells: darkened.map((cell) => world.point(cell)) });
  putOut(world, cells);
  for (const { kit } of bearers) kit.light = 'doused';
  world.changeLair({ doused: [...world.doused, ...lamps] });
  world.stir();
}

/** A door with someone in it shuts as soon as the way is clear. A spiked one does not stir. */
export function workDoors(world: World, leaves: readonly number[], state: DoorState): void {
  const falling = world.state.lair.falling.filter(([id]) => !leaves.includes(id));
  for (const id of leaves) {
    const door = world.board.doors[id];
    if (world.doors[id] === 'spiked' || world.doors[id] === state) continue;
    if (state !== 'open' && inDoorway(world, door)) {
      falling.push([id, state]);
      continue;
    }
    const watchers = world.figures.filter(
      (figure) => figure.fate === null && knowsOf(figure, door) && seesDoor(world, figure, door),
    );
    swingDoor(world, door, state);
    // A lock that turns does not show.
    if (state === 'open' || state === 'shut') for (const watcher of watchers) learnDoor(world, watcher, door);
  }
  world.changeLair({ falling });
  settle(world);
}

export function dropFallingDoors(world: World): void {
  for (const [id, state] of world.state.lair.falling) workDoors(world, [id], state);
}

export function unleash(world: World, blast: Blast): void {
  const { effects, cells, cause, at } = blast;
  world.state.tick++;
  world.state.busyRound = world.round;
  if (effects.door) workDoors(world, effects.door.leaves, effects.door.state);
  if (effects.douses) douse(world, cells);
  if (effects.burns > 0) kindle(world, cells, effects.burns);
  settle(world);
  if (effects.noise) makeNoise(world, cause, effects.noise === 'loud' ? 'din' : 'rattle', at);
  for (const figure of world.figures)
    if (figure.fate === null && cells.includes(figure.at)) affect(world, figure, blast);
  settle(world);
}
