import { ROCK } from '../board/layout.ts';
import { beliefOf } from '../knowledge/belief.ts';
import {
  type Badge,
  type FigureCard,
  type FigureView,
  type Ghost,
  GREY,
  LIT,
  type PointOfView,
  REMEMBERED,
  type SignView,
  type View,
} from '../knowledge/view.ts';
import { pointsFor } from '../rules/movement.ts';
import { otherSide, type Result, type Side } from '../rules/terms.ts';
import { fateOf, isChasing } from './ending.ts';
import type { Figure } from './figure.ts';
import { cellsAround, isLit } from './light.ts';
import { wasRemoved } from './rulings.ts';
import type { World } from './world.ts';

function badgeOf(figure: Figure, ours: boolean): Badge | null {
  if (figure.fate !== null) return null;
  if (figure.alertness === 'distracted' && figure.disposition === 'noisy') return 'noisy';
  if (figure.alertness !== 'ready') return figure.alertness;
  if (figure.ambushing && ours) return 'ambushing';
  if (figure.hidden) return 'hidden';
  if (figure.gaveUp) return 'given-up';
  switch (figure.stance) {
    case 'flee':
      return 'fleeing';
    case 'fight':
      return 'fighting';
    case 'pursue':
      return !ours ||
        figure.known.sightings.some(
          (sighting) => figure.known.isFresh(sighting) || sighting.round >= figure.round - 1,
        )
        ? 'chasing'
        : 'searching';
    case 'advance':
      return 'advancing';
    default:
      return ours && figure.alarmed ? 'alarmed' : 'vigilant';
  }
}

function cardOf(world: World, figure: Figure): FigureCard {
  return {
    pointsLeft: figure.mayMove && figure.gait !== null ? figure.points - pointsFor(figure.spent) : null,
    mayMove: figure.mayMove,
    sees:
      figure.fate === null
        ? figure.enemies.filter((enemy) => figure.sees(enemy)).map((enemy) => enemy.name)
        : [],
    reason: figure.reason,
    load: figure.load?.kind ?? null,
    spikes: figure.spikes,
    obstacles: figure.obstacles,
    lures: figure.lures,
    darkvision: figure.profile.darkvision,
    hp: world.rules.contact === 'fight' ? { left: Math.max(0, figure.hp), full: figure.fullHp } : null,
  };
}

function figureView(world: World, figure: Figure, ours: boolean, result: Result | null): FigureView {
  const { light, icon } = figure.profile;
  const eluded = result !== null && fateOf(figure, result) === 'eluded';
  return {
    name: figure.name,
    icon,
    group: figure.orders.name,
    side: figure.side,
    at: world.point(figure.at),
    badge: figure.searcher && figure.fate === null ? 'searching' : badgeOf(figure, ours),
    fate: eluded ? 'eluded' : figure.fate,
    light: light > 0 ? { feet: light, state: figure.light } : null,
    wounded: figure.hp < figure.fullHp,
    rate: ours ? figure.rate : Math.max(0, figure.seemingRate),
    card: ours ? cardOf(world, figure) : null,
  };
}

/** Where a side last saw each enemy that it no longer does. */
function ghostsOf(world: World, side: Side): Ghost[] {
  const watchers = world.inPlay[side];
  return world.figures.flatMap((enemy) => {
    const sightings = watchers.flatMap((watcher) => watcher.sightingOf[enemy.id] ?? []);
    if (sightings.length === 0 || sightings.some((sighting) => sighting.inSight || sighting.gone)) return [];
    const { cell, round } = sightings.reduce((latest, sighting) =>
      sighting.tick > latest.tick ? sighting : latest,
    );
    return [{ name: enemy.name, icon: enemy.profile.icon, side: enemy.side, at: world.point(cell), round }];
  });
}

function signsOf(world: World, side: Side): SignView[] {
  const recent = world.inPlay[side]
    .flatMap(({ known }) => known.signs)
    .filter((sign) => sign.round >= world.round - 1);
  const byPlace = new Map(recent.sort((a, b) => a.tick - b.tick).map((sign) => [sign.place, sign]));
  return [...byPlace.values()].map(({ kind, place, round }) => ({
    sign: kind,
    place: world.point(place),
    round,
  }));
}

function groundFor(world: World, pointOfView: PointOfView): Uint8Array {
  const { board } = world;
  const referee = pointOfView === 'referee';
  const ground = new Uint8Array(board.size);
  const charts = world.groups.filter(({ orders }) => orders.side === pointOfView).map(({ routes }) => routes);
  // The far side of a secret door is as unknown as the door.
  const unfound = new Set(
    referee
      ? []
      : world.secretDoors
          .filter((door) => !door.line && world.log?.witnesses[pointOfView].doors[door.id] === null)
          .map((door) => door.cell),
  );
  for (let cell = 0; cell < board.size; cell++) {
    if (board.terrain[cell] === ROCK || unfound.has(cell)) continue;
    if (referee) ground[cell] = isLit(world, cell) ? LIT : REMEMBERED;
    else if (charts.some((routes) => routes.knows(cell))) ground[cell] = REMEMBERED;
  }
  if (referee && !board.dark) return ground;
  for (const watcher of referee ? [...world.inPlay.party, ...world.inPlay.foes] : world.inPlay[pointOfView]) {
    for (const cell of cellsAround(world, watcher)) {
      if (ground[cell] < GREY && watcher.seesCell(cell)) ground[cell] = isLit(world, cell) ? LIT : GREY;
    }
  }
  return ground;
}

/** Builds a side's view by listing what it is allowed, never by striking things from the referee's. */
export function viewOf(
  world: World,
  pointOfView: PointOfView,
  turn: Side | null,
  result: Result | null,
): View {
  const witness = pointOfView === 'referee' ? null : world.log?.witnesses[pointOfView];
  if (witness === undefined) throw new Error("Only a watched encounter has a side's view.");
  const fleesByOrders = world.groups.find(({ orders }) => orders.afterContact === 'flee')?.orders.side;
  const quarry = world.quarry ?? fleesByOrders ?? 'party';
  const sensing = pointOfView === 'referee' ? otherSide(quarry) : pointOfView;
  const pursuers = world.inPlay[otherSide(quarry)].filter(isChasing);
  return {
    pointOfView,
    round: world.round,
    turn,
    quarry,
    figures: world.figures.flatMap((figure) => {
      if (wasRemoved(figure)) return [];
      const ours = !witness || figure.side === pointOfView;
      return ours || witness.sees(figure) || witness.departed.has(figure)
        ? figureView(world, figure, ours, result)
        : [];
    }),
    ghosts: ghostsOf(world, sensing),
    signs: witness ? signsOf(world, sensing) : [...signsOf(world, 'party'), ...signsOf(world, 'foes')],
    doors: [...(witness?.doors ?? world.doors)],
    ground: groundFor(world, pointOfView),
    litter: (witness?.litter ?? world.litter).map(({ kind, cell }) => ({ kind, at: world.point(cell) })),
    belief: pointOfView === quarry ? null : beliefOf(pursuers.map(({ known }) => known)),
  };
}
