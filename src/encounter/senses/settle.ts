import type { Cell } from '../../board/layout.ts';
import { isLit, seesCell } from '../../knowledge/eyesight.ts';
import type { Figure, Group } from '../figure.ts';
import { lookAtLair } from '../lair/findings.ts';
import type { World } from '../world.ts';
import { chartPortcullises, tryDoorsAtHand } from './finding-doors.ts';
import {
  betweenThem,
  exchangeGlows,
  exchangeLooks,
  exchangeLooksInPassing,
  exchangeLooksPastDoors,
} from './sight.ts';

/** Adds what a figure sees, and the ground under its feet, to the chart of a group with no map. */
function chartSurroundings(world: World, watcher: Figure): void {
  const { chart } = watcher.group;
  if (!chart) return;
  const unseen = world.atlas.vistas.cellsFrom(watcher.at, chart.seen);
  if (unseen.length === 0) return;
  const cells = unseen.filter((cell) => cell === watcher.at || seesCell(world, watcher, cell));
  chart.add(cells);
  chartPortcullises(world, watcher, cells);
}

/** What a figure finds out about its footing: doors at hand, and obstacles, levers and fires in view. */
function lookAtGround(world: World, figure: Figure): void {
  const { news, at } = figure;
  if (figure.routes.hasHardDoorBeside(at)) tryDoorsAtHand(world, figure);
  if (world.prepared) lookAtLair(world, figure);
  const { litter } = world.state;
  for (let i = 0; i < litter.length; i++) {
    const { kind, cell } = litter[i];
    if (kind !== 'obstacle' || news.obstacles.includes(cell)) continue;
    // In order, so that all who have seen the same ones share their routes.
    if (cell === at || seesCell(world, figure, cell))
      news.obstacles = [...news.obstacles, cell].sort((a, b) => a - b);
  }
}

/** A torch that moves lights and darkens those around it. */
function carryLight(world: World, bearer: Figure): void {
  const reach = bearer.profile.light + 2 * world.board.cellFeet;
  for (const other of world.figures) {
    if (other === bearer || other.fate !== null || !world.board.within(bearer.at, other.at, reach)) continue;
    if (other.state.lit === isLit(world, other.at)) continue;
    other.state.lit = !other.state.lit;
    exchangeLooks(world, other);
  }
}

function lookAfterStep(world: World, figure: Figure, from: Cell): void {
  if (world.board.dark) {
    figure.state.lit = isLit(world, figure.at);
    if (figure.light === 'lit') carryLight(world, figure);
  }
  exchangeLooksInPassing(world, figure, from);
  if (world.bearers.length > 0) exchangeGlows(world, figure, false);
  if (!figure.orders.knowsMap) chartSurroundings(world, figure);
  if (world.prepared || world.state.litter.length > 0 || figure.routes.hasHardDoorBeside(figure.at))
    lookAtGround(world, figure);
}

function hasNoMap({ chart }: Group): boolean {
  return chart !== null;
}

function everyoneLooks(world: World): void {
  if (world.board.dark) {
    for (const figure of world.figures) if (figure.fate === null) figure.state.lit = isLit(world, figure.at);
  }
  for (const figure of world.inPlay.party) exchangeLooks(world, figure);
  for (const bearer of world.bearers) exchangeGlows(world, bearer, false);
  for (const group of world.groups) {
    if (!group.orders.knowsMap) for (const member of group.inPlay) chartSurroundings(world, member);
  }
}

/**
 * The one place where anyone looks. Whatever moves a figure, door or light only marks it in the world.
 * With nothing marked this costs nothing, so a rule that turns on who sees whom may call it first.
 */
export function settle(world: World): void {
  const { unsettled } = world;
  if (!unsettled.any) return;
  const { everything, door, shut, obstacle, walker, halted, figures } = unsettled;
  unsettled.any = false;
  unsettled.walker = null;
  if (walker !== null && !everything) lookAfterStep(world, walker, unsettled.from);
  if (!everything && !door && !obstacle && halted === null && figures.length === 0) return;
  unsettled.everything = false;
  unsettled.door = false;
  unsettled.shut = false;
  unsettled.obstacle = false;
  unsettled.halted = null;
  if (everything) everyoneLooks(world);
  else {
    if (door && (world.board.dark || world.groups.some(hasNoMap))) everyoneLooks(world);
    else if (door) exchangeLooksPastDoors(world, shut);
    for (const figure of figures) if (figure.fate === null) exchangeLooks(world, figure);
  }
  if (figures.length > 0) figures.length = 0;
  if (everything || door || obstacle)
    for (const figure of world.figures) if (figure.fate === null) lookAtGround(world, figure);
  if (halted !== null) exchangeGlows(world, halted, true);
}

/** Fills the caches of sight in a world that was made from a state. Nobody learns anything. */
export function recallSight(world: World, original: World | null): void {
  for (const figure of world.figures) {
    if (figure.fate !== null) continue;
    for (const { enemy, inSight } of figure.news.sightings) {
      if (!inSight) continue;
      figure.seeing++;
      world.figures[enemy].seenBy++;
    }
    if (original) figure.between = original.figures[figure.id].between.slice();
    else for (const enemy of figure.enemies) figure.between[enemy.id] = betweenThem(world, figure, enemy);
  }
}
