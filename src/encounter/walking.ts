import { type Cell, type DoorFrame, EXIT } from '../board/layout.ts';
import { groundCost, IMPASSABLE, type Mover, OPENING, passingCost, stepCost } from '../board/step-cost.ts';
import { STRAIGHT } from '../board/steps.ts';
import { halvesIn, pointsFor } from '../rules/movement.ts';
import { catchFugitive, catchWhoeverIsBeside } from './catching.ts';
import { breakCover } from './concealment.ts';
import { isBold, lastChanceAt } from './contact/ambush.ts';
import { type Contact, contactMade } from './contact/meeting.ts';
import { cutsRound, meet } from './contact/opening.ts';
import { openDoor, opensFor } from './doors.ts';
import type { Figure } from './figure.ts';
import { isOnItsWay, noteProgress } from './goals.ts';
import { careAt } from './lair/findings.ts';
import { scorch } from './lair/fire.ts';
import { watchForSignals } from './lair/orders.ts';
import { findsTrap, springsTrap } from './lair/traps.ts';
import { escapeBy } from './leaving.ts';
import { isTempted, stumbles } from './mishaps.ts';
import { endMove } from './moves.ts';
import { goQuietly, mayGoQuietly } from './quiet-steps.ts';
import { glanceAtSpots, uncover } from './searching.ts';
import { findShut, noticeBreaches, passSecretDoors } from './senses/finding-doors.ts';
import { settle } from './senses/settle.ts';
import { comeToRest, reveal } from './senses/sight.ts';
import { leaveTraces, lookForTraces } from './streets/streets.ts';
import type { World } from './world.ts';

const BLOCKED = -1;
const BOLD_CELLS = 2;

/** A figure as the step rule charges it. An enemy in the way costs nothing: the walk gets that far, and bumps into it. */
class TrueMover implements Mover {
  constructor(
    private readonly world: World,
    private readonly figure: Figure,
  ) {}

  doorCost({ id, kind }: DoorFrame): number {
    const { world, figure } = this;
    if (kind === 'crawlway' && !figure.profile.small) return IMPASSABLE;
    if (world.doors[id] === 'open') return 0;
    return opensFor(world, figure, world.board.doors[id]) ? OPENING : IMPASSABLE;
  }

  entryCost(cell: Cell): number {
    const { world, figure } = this;
    const other = world.figureAt(cell);
    const passes = other !== undefined && other !== figure && !figure.opposes(other);
    return (passes ? passingCost(true, world.rules.passThrough) : 0) + careAt(world, figure, cell);
  }
}

function bump(world: World, figure: Figure, enemy: Figure): void {
  if (figure.sees(enemy)) return;
  world.log?.add({
    type: 'found',
    figure: figure.name,
    target: enemy.name,
    at: world.point(enemy.at),
    by: 'bump',
  });
  uncover(world, figure, enemy);
  breakCover(world, enemy);
  reveal(world, enemy, figure);
  if (world.adjoins(figure.at, enemy.at) && catchFugitive(world, figure, enemy)) figure.move.open = false;
}

/**
 * Nobody may stop on an ally, nor a pursuer on an exit, so the steps over them are taken as one
 * stride or not at all. Gives the index at which the stride that starts at `first` ends.
 */
function strideEnd(world: World, figure: Figure, path: readonly Cell[], first: number): number {
  const { steps, terrain } = world.board;
  let left = halvesIn(figure.move.points) - figure.move.spent;
  let from = figure.at;
  let behindDoor = false;
  const mover = new TrueMover(world, figure);
  for (let i = first; i < path.length; i++) {
    const to = path[i];
    const direction = steps.direction(from, to);
    if (direction < 0 || (world.ground.links(from) & (1 << direction)) === 0) break;
    for (const door of steps.doorsOn(from, direction)) {
      const cost = mover.doorCost(door);
      if (cost === IMPASSABLE && i === first) findShut(world, figure, door);
      behindDoor ||= cost > 0;
      if (cost === IMPASSABLE) return BLOCKED;
    }
    left -= stepCost(world.ground, mover, from, direction);
    if (left < 0) break;
    const other = world.figureAt(to);
    if (other !== undefined && figure.opposes(other)) {
      if (!behindDoor) bump(world, figure, other);
      break;
    }
    if ((other === undefined || other === figure) && (terrain[to] !== EXIT || figure.stance !== 'pursue'))
      return i;
    from = to;
  }
  return BLOCKED;
}

/** Opens the plain doors on the next step. False if there was one and it could not. */
function openWay(world: World, figure: Figure, to: Cell): boolean {
  const { steps } = world.board;
  if (steps.doored[figure.at] === 0) return true;
  const direction = steps.direction(figure.at, to);
  if (direction < 0 || (steps.walkable[figure.at] & (1 << direction)) === 0) return true;
  for (const door of steps.doorsOn(figure.at, direction)) {
    if (world.doors[door.id] === 'open' || !opensFor(world, figure, door)) continue;
    if (figure.halvesLeft < OPENING) return false;
    figure.move.spent += OPENING;
    openDoor(world, figure, door);
    settle(world);
  }
  return true;
}

function step(world: World, figure: Figure, to: Cell, direction: number, halves: number): void {
  const from = figure.at;
  const { log } = world;
  figure.move.spent += halves;
  figure.state.facing = direction;
  world.state.tally.steps++;
  if (world.footfall !== null && figure.stance === 'flee') world.footfall[to]++;
  log?.beginStep(figure, to);
  world.place(figure, to);
  if (!figure.move.stepped) setOff(world, figure);
  settle(world);
  log?.endStep(figure, from);
  if (world.prepared) watchForSignals(world, figure);
  if (world.streetwise) leaveTraces(world, figure);
  if (world.hiders.length > 0) glanceAtSpots(world, figure);
  if (world.board.steps.doored[to] !== 0 && world.hasSecretDoors) passSecretDoors(world, figure);
  if (world.state.breached.length > 0) noticeBreaches(world, figure);
}

function setOff(world: World, figure: Figure): void {
  figure.move.stepped = true;
  figure.concealment.ambushing = false;
  world.state.busyRound = world.round;
  breakCover(world, figure);
}

function stepAnywhere(world: World, figure: Figure, to: Cell): void {
  const direction = world.board.steps.direction(figure.at, to);
  // Its doors have been opened, and paid for.
  step(
    world,
    figure,
    to,
    direction,
    groundCost(world.ground, direction, to) + new TrueMover(world, figure).entryCost(to),
  );
}

function leavesBy(world: World, figure: Figure, cell: Cell, leave: boolean): boolean {
  if (world.board.terrain[cell] !== EXIT) return false;
  const { route } = figure.orders;
  return (
    figure.stance === 'flee' ||
    (figure.stance === 'advance' && (leave || route.length === 0 || route.at(-1) === cell))
  );
}

/** A bold entrant runs on into the room, on points that its dash grants it. */
function burstIn(world: World, figure: Figure): void {
  const direction = figure.state.facing;
  for (let cells = 0; cells < BOLD_CELLS && direction >= 0; cells++) {
    const to = figure.at + world.board.steps.offsets[direction];
    if (!world.adjoins(figure.at, to) || world.figureAt(to) || world.board.terrain[to] === EXIT) return;
    if (world.board.steps.doorsOn(figure.at, direction).some(({ kind }) => kind === 'crawlway')) return;
    if (careAt(world, figure, to) > 0 || world.fires.includes(to)) return;
    figure.move.points = Math.max(
      figure.move.points,
      pointsFor(figure.move.spent + groundCost(world.ground, direction, to)),
    );
    stepAnywhere(world, figure, to);
    if (world.prepared && springsTrap(world, figure)) return;
  }
}

function makeContact(world: World, contact: Contact): void {
  const { entrant } = contact;
  if (contact.meeting === 'corner' && isBold(entrant)) burstIn(world, entrant);
  if (entrant.fate !== null || contact.enemy.fate !== null) return;
  comeToRest(world, entrant);
  // Its own noise would come too late to warn anyone.
  entrant.move.open = false;
  entrant.move.lastGait = entrant.move.gait;
  meet(world, contact);
}

/** Ambushers spring rather than let a walker get away. True if they do. */
function isWaylaid(world: World, figure: Figure, to: Cell, leave: boolean): boolean {
  const enemy = lastChanceAt(world, figure, to, leavesBy(world, figure, to, leave));
  if (enemy) makeContact(world, { entrant: figure, enemy, meeting: 'unseen' });
  return enemy !== undefined;
}

/** Traps and fire. A figure that they leave able to move has stopped to think again. True if its move is over. */
function comesToGrief(world: World, figure: Figure): boolean {
  const sprung = springsTrap(world, figure);
  if (figure.fate === null) scorch(world, figure);
  figure.move.startled ||= sprung;
  if (figure.mayMove) return false;
  if (figure.fate !== null) return true;
  endMove(world, figure);
  meetsEnemy(world, figure, figure.at);
  return true;
}

/** What follows from standing in a new cell. True if it ends the move. */
function arrive(world: World, figure: Figure, from: Cell, leave: boolean): boolean {
  if (world.prepared && comesToGrief(world, figure)) return true;
  if (isOnItsWay(figure)) noteProgress(world, figure);
  if (leavesBy(world, figure, figure.at, leave)) {
    escapeBy(world, figure);
    return true;
  }
  if (meetsEnemy(world, figure, from)) return true;
  if (stumbles(world, figure)) {
    endMove(world, figure);
    return true;
  }
  if (world.streetwise && lookForTraces(world, figure)) return true;
  if (figure.stance === 'pursue' && catchWhoeverIsBeside(world, figure)) return true;
  if (world.state.litter.length === 0 || !isTempted(world, figure)) return false;
  endMove(world, figure);
  return true;
}

function meetsEnemy(world: World, figure: Figure, from: Cell): boolean {
  const contact = world.approaching ? contactMade(world, figure, from) : null;
  if (!contact) return false;
  if (cutsRound(world, contact)) {
    makeContact(world, contact);
    return true;
  }
  meet(world, contact);
  figure.move.startled = true;
  return false;
}

/** Takes the stride that starts at `next`, with all its doors and passing. Gives where the path goes on, or `BLOCKED`. */
function stride(world: World, figure: Figure, path: readonly Cell[], next: number): number {
  if (!openWay(world, figure, path[next])) return BLOCKED;
  if (figure.move.startled) {
    // An opened door can show an enemy, spring an ambush or put a fugitive within reach.
    if (!meetsEnemy(world, figure, figure.at) && figure.stance === 'pursue')
      catchWhoeverIsBeside(world, figure);
    return BLOCKED;
  }
  const last = strideEnd(world, figure, path, next);
  if (last === BLOCKED || (world.prepared && findsTrap(world, figure, path[last]))) return BLOCKED;
  for (let i = next; i <= last; i++) {
    openWay(world, figure, path[i]);
    stepAnywhere(world, figure, path[i]);
  }
  return last + 1;
}

/** A step that anyone may take for the price of the ground. */
function isOpenStep({ board: { steps }, atlas, doors }: World, from: Cell, direction: number): boolean {
  if ((steps.walkable[from] & atlas.pricing.directions & (1 << direction)) === 0) return false;
  if ((steps.doored[from] & (1 << direction)) === 0) return true;
  for (const { id, kind } of steps.doorsOn(from, direction))
    if (doors[id] !== 'open' || kind === 'crawlway') return false;
  return true;
}

/** Goes along a path as far as the points reach, and stops early for whatever is new or in the way. */
export function walk(world: World, figure: Figure, path: readonly Cell[], leave: boolean): void {
  const { steps, terrain } = world.board;
  const { pricing } = world.atlas;
  figure.move.startled = false;
  for (let next = 0; next < path.length; ) {
    const taken = mayGoQuietly(world, figure) ? goQuietly(world, figure, path, next) : 0;
    if (taken > 0 && !figure.move.stepped) setOff(world, figure);
    next += taken;
    if (next === path.length) break;
    const from = figure.at;
    const to = path[next];
    if (world.approaching && figure.halvesLeft >= STRAIGHT && isWaylaid(world, figure, to, leave)) break;
    const direction = steps.direction(from, to);
    // Most steps are onto empty floor, and need none of a stride's care.
    const empty =
      terrain[to] !== EXIT && world.occupants[to] === 0 && !(world.prepared && world.lair.trapsAt.has(to));
    if (empty && direction >= 0 && isOpenStep(world, from, direction)) {
      const halves = pricing.step(direction, world.ground.isRough(to));
      if (figure.move.spent + halves > halvesIn(figure.move.points)) break;
      step(world, figure, to, direction, halves);
      next++;
    } else next = stride(world, figure, path, next);
    if (next === BLOCKED || arrive(world, figure, from, leave) || figure.move.startled) break;
  }
  if (figure.fate === null) comeToRest(world, figure);
}

/** What happens to a figure just by where it stands. True if that uses up its move. */
export function settleStanding(world: World, figure: Figure): boolean {
  if (figure.stance === 'flee' && world.board.terrain[figure.at] === EXIT) {
    escapeBy(world, figure);
    return true;
  }
  return (
    meetsEnemy(world, figure, figure.at) ||
    (world.streetwise && lookForTraces(world, figure)) ||
    (figure.stance === 'pursue' && catchWhoeverIsBeside(world, figure))
  );
}
