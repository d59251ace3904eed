import type { Cell } from '../../board/layout.ts';
import { seesCell } from '../../knowledge/eyesight.ts';
import type { Streetwise } from '../../knowledge/streets.ts';
import { SIDES, type Side } from '../../rules/terms.ts';
import { catchFugitive } from '../catching.ts';
import { breakCover } from '../concealment.ts';
import type { Figure } from '../figure.ts';
import { uncover } from '../searching.ts';
import type { World } from '../world.ts';
import { askTheWay, beGlimpsed, mayAsk } from './bystanders.ts';
import { calmStirs, shove, watchForStirs } from './stirs.ts';
import { scentOf, sniff } from './tracking.ts';
import { fadeTrails, layFirstTrail, layTrail, stretchesOf, trackersAfter } from './trails.ts';

// Where the rules of a run call on those of scent, crowds and bystanders. Runs whose `World.streetwise` is false never do.

export function startInStreets(world: World, figure: Figure): void {
  if (figure.fate !== null) return;
  layFirstTrail(world, figure);
  beGlimpsed(world, figure);
}

/** After each step. */
export function leaveTraces(world: World, figure: Figure): void {
  layTrail(world, figure);
  shove(world, figure);
  if (world.inPlay.neutral.length > 0) beGlimpsed(world, figure);
}

/** Gives the enemy that its nose has led it to. */
function takeBearings(world: World, figure: Figure): Figure | null {
  watchForStirs(world, figure);
  if (!figure.chasing) return null;
  askTheWay(world, figure);
  return sniff(world, figure);
}

/** What a figure learns from where it stands. True if it has caught someone. */
export function lookForTraces(world: World, figure: Figure): boolean {
  const quarry = takeBearings(world, figure);
  if (!quarry) return false;
  const at = world.point(quarry.at);
  world.log?.add({ type: 'found', figure: figure.name, target: quarry.name, at, by: 'scent' });
  uncover(world, figure, quarry);
  breakCover(world, quarry);
  return catchFugitive(world, figure, quarry);
}

export function beginHalfInStreets(world: World, movers: readonly Figure[]): void {
  calmStirs(world, world.state.turn.side);
  fadeTrails(world);
  for (const side of SIDES) for (const figure of world.inPlay[side]) layTrail(world, figure);
  for (const figure of movers) takeBearings(world, figure);
}

function lastSeenOf(world: World, figure: Figure): Streetwise['lastSeen'] {
  const orders = figure.orders.plan === 'flee' ? trackersAfter(world, figure)?.orders : undefined;
  if (!orders) return null;
  return {
    cell: orders.lastSeen,
    rate: Math.max(...orders.members.map(({ track, move }) => (track > 0 ? move : 0))),
  };
}

function knowsOfTrackers(world: World, figure: Figure): boolean {
  const { news } = figure;
  return (
    lastSeenOf(world, figure) !== null ||
    news.sightings.some(({ enemy, gone }) => !gone && world.figures[enemy].profile.track > 0)
  );
}

export function streetsKnownTo(world: World, figure: Figure): Streetwise {
  return {
    scent: scentOf(world, figure),
    knowsOfTrackers: knowsOfTrackers(world, figure),
    lastSeen: lastSeenOf(world, figure),
    wasPointedTo: (cell) =>
      world.state.streets.asked.some(({ group, to }) => group === figure.group.id && to === cell),
    toAsk: () =>
      world.inPlay.neutral
        .filter((each) => mayAsk(world, figure, each) && seesCell(world, figure, each.at))
        .map(({ at }) => at),
  };
}

/** The trails that a side may be shown, or with none, the referee. */
export function scentIn(world: World, side: Side | null): { scent?: (readonly Cell[])[] } {
  if (world.trackers.length === 0) return {};
  if (side === null) return { scent: world.figures.flatMap((figure) => stretchesOf(world, figure)) };
  const ours = world.inPlay[side];
  const followed = ours
    .flatMap((figure) => scentOf(world, figure) ?? [])
    .filter(({ round }) => round >= world.round - 1);
  const hunted = ours.some((figure) => knowsOfTrackers(world, figure)) ? ours : [];
  return {
    scent: [...followed.map(({ path }) => path), ...hunted.flatMap((figure) => stretchesOf(world, figure))],
  };
}

export function sidesSeeing(world: World, bystander: Figure): Side[] {
  return SIDES.filter((side) =>
    world.inPlay[side].some(
      (figure) => seesCell(world, figure, bystander.at) || world.adjoins(figure.at, bystander.at),
    ),
  );
}
