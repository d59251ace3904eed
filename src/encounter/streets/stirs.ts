import { isLit } from '../../knowledge/eyesight.ts';
import type { Side } from '../../rules/terms.ts';
import type { Figure } from '../figure.ts';
import { bearingOf, noteSign, raiseAlarm } from '../senses/signs.ts';
import type { StreetsState } from '../state/streets-state.ts';
import type { World } from '../world.ts';

type Stir = StreetsState['stirs'][number];

/** The feet within which a noise of running is taken for the same thing as a stir. */
const SAME_PLACE = 20;

/** One who runs through a crowd leaves a stir where it last shoved through. */
export function shove(world: World, { id, at, move }: Figure): void {
  if (move.gait !== 'rolled' || !world.inCrowd(at)) return;
  const others = world.state.streets.stirs.filter(({ figure }) => figure !== id);
  world.changeStreets({ stirs: [...others, { figure: id, cell: at, seenBy: [] }] });
}

/** A stir lasts until its maker's side moves again. */
export function calmStirs(world: World, side: Side): void {
  const { stirs } = world.state.streets;
  if (stirs.length > 0)
    world.changeStreets({ stirs: stirs.filter(({ figure }) => world.figures[figure].side !== side) });
}

/** It shows over the heads of the crowd. */
function notices(world: World, watcher: Figure, { figure, cell, seenBy }: Stir): boolean {
  const { board } = world;
  const runner = world.figures[figure];
  if (!watcher.opposes(runner) || watcher.sees(runner) || seenBy.includes(watcher.id)) return false;
  if (!board.within(watcher.at, cell, board.sightFeet) || !board.lines.join(watcher.at, cell, world.doors))
    return false;
  return isLit(world, cell) || board.within(watcher.at, cell, watcher.darkvision);
}

export function watchForStirs(world: World, watcher: Figure): void {
  if (watcher.sightless || watcher.unwary) return;
  for (const stir of world.state.streets.stirs)
    if (notices(world, watcher, stir)) noteStir(world, watcher, stir);
}

function noteStir(world: World, watcher: Figure, stir: Stir): void {
  const { cell } = stir;
  const { stirs } = world.state.streets;
  const { signs } = watcher.news;
  world.changeStreets({
    stirs: stirs.with(stirs.indexOf(stir), { ...stir, seenBy: [...stir.seenBy, watcher.id] }),
  });
  const apart = signs.filter(
    ({ kind, place }) => kind !== 'running' || !world.board.within(place, cell, SAME_PLACE),
  );
  signs.splice(0, signs.length, ...apart);
  if (world.approaching) raiseAlarm(world, watcher, 'sight', cell);
  noteSign(world, watcher, { kind: 'stir', place: cell, tick: world.state.tick, round: world.round });
  watcher.move.startled = true;
  world.log?.add({
    type: 'sensed',
    figure: watcher.name,
    group: watcher.orders.name,
    sign: 'stir',
    loud: false,
    place: world.point(cell),
    bearing: bearingOf(world, watcher, cell),
  });
}
