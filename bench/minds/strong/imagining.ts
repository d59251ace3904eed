import { NO_WAY } from '../../../src/board/field.ts';
import { type Cell, EXIT, NOWHERE } from '../../../src/board/layout.ts';
import type { Routes } from '../../../src/board/routes.ts';
import type { Dice, Stream } from '../../../src/dice/dice.ts';
import { copyState, Encounter, type State } from '../../../src/encounter/encounter.ts';
import type { Figure } from '../../../src/encounter/figure.ts';
import { settle } from '../../../src/encounter/senses/settle.ts';
import { copyFigure, type FigureState } from '../../../src/encounter/state/figure-state.ts';
import { copyNotes } from '../../../src/encounter/thinking.ts';
import { seesCell } from '../../../src/knowledge/eyesight.ts';
import { bestRoll } from '../../../src/rules/movement.ts';
import type { Setup } from '../../../src/scenario/setup.ts';
import type { Clue, Senses } from './senses.ts';

/** How many of the nearest cells that would do are drawn from, for one who is not where it was imagined. */
const SCATTER = 6;

/** The first so many cells that will do, spreading from one by steps. */
export function cellsAround(
  routes: Routes,
  from: Cell,
  count: number,
  willDo: (cell: Cell) => boolean,
): Cell[] {
  const found: Cell[] = [];
  const reached = new Set([from]);
  for (const cell of reached) {
    if (willDo(cell) && found.push(cell) === count) break;
    for (let direction = 0; direction < 8; direction++)
      if (routes.links(cell) & (1 << direction)) reached.add(cell + routes.offsets[direction]);
  }
  return found;
}

export function drawFrom<Thing>(things: readonly Thing[], luck: Stream): Thing | undefined {
  return things.length === 0 ? undefined : things[luck.roll(things.length) - 1];
}

export function isRoom({ board }: Setup, doors: Senses['doors'], cell: Cell): boolean {
  return board.canStandOn(cell) && board.terrain[cell] !== EXIT && !board.steps.inShutDoorway(cell, doors);
}

/** Writes all that a side knows of itself over an imagined state. What is kept secret from it stays as imagined. */
function graftOwn({ world, notes }: State, guess: Encounter, senses: Senses): void {
  const { opening, turn, ...common } = senses.common;
  Object.assign(world, common, { turn: { ...turn }, doors: senses.doors.slice(), result: null });
  world.tally.opening = opening;
  world.busyRound = Math.max(world.busyRound, world.round - 1);
  for (const [id, own] of senses.own) {
    const state = copyFigure(own.state);
    const { concealment } = world.figures[id];
    if (
      concealment.hiding === state.concealment.hiding &&
      concealment.ambushing === state.concealment.ambushing
    )
      state.concealment = concealment;
    world.figures[id] = state;
    notes[id] = copyNotes(own.notes);
    const { stillSince, sightings, signs } = state.news;
    world.tick = Math.max(world.tick, stillSince, ...[...sightings, ...signs].map(({ tick }) => tick));
    Object.assign(world.groups[guess.world.figures[id].group.id], senses.group);
  }
}

/** Makes an imagined enemy look as it was last seen to. */
function dress(state: FigureState, guess: Encounter, clue: Clue, luck: Stream): void {
  const { posture, wounded, facing } = clue.sighting;
  if (!wounded) state.hp = state.fullHp;
  else if (state.hp <= 0 || state.hp === state.fullHp) state.hp = luck.roll(Math.max(1, state.fullHp - 1));
  if (!clue.shows) return;
  const { alertness, ...conditions } = clue.shows;
  Object.assign(state.conditions, conditions);
  state.alertness = alertness;
  state.facing = facing;
  state.duty.gaveUp = posture === 'idle';
  state.concealment.hidden = false;
  if (posture === 'fleeing') state.stance = 'flee';
  else if (state.stance === 'flee' && posture === 'threatening' && guess.world.policy.hasBlows)
    state.stance = 'fight';
}

/** The sides have met, though not in this guess. Those of the enemy who were seen have joined in. */
function join({ world }: State, guess: Encounter, enemies: readonly Figure[], senses: Senses): void {
  const { orders, id } = enemies[0].group;
  const group = world.groups[id];
  const running = enemies.map((enemy) => senses.clues.get(enemy.id)).filter((clue) => clue?.shows);
  if (guess.world.policy.hasBlows && running.length > 0)
    group.broken = running.some((clue) => clue?.sighting.posture === 'fleeing') && orders.plan !== 'flee';
  if (group.engaged || !senses.group.engaged) return;
  group.engaged = true;
  for (const enemy of enemies) {
    const state = world.figures[enemy.id];
    state.duty.outOfTouch = !senses.clues.has(enemy.id);
    if (state.duty.outOfTouch) continue;
    state.stance = guess.world.policy.stanceAtContact(orders.afterContact.even);
    Object.assign(state.concealment, { hiding: false, hidden: false, ambushing: false });
  }
}

/** Whether a side would now see someone who stood in a cell, in a world that holds the side as it is. */
function viewOf({ world }: Encounter, { side }: Senses): (cell: Cell) => boolean {
  const watchers = world.inPlay[side].filter(({ unwary }) => !unwary);
  return (cell) => watchers.some((watcher) => seesCell(world, watcher, cell));
}

/** Whether an enemy could have got to a cell since it was last seen. */
function couldBeAt(enemy: Figure, clue: Clue | undefined, round: number, cell: Cell): boolean {
  if (!clue) return true;
  const most = 2 * bestRoll(clue.sighting.rate) * Math.max(1, round - clue.sighting.round);
  return enemy.routes.to(clue.sighting.cell).upTo(cell, Math.min(most + 1, NO_WAY)) <= most;
}

/** How badly a guess fits what a side has sensed, roughly in cells. `agreed` is any world that agrees with it. */
export function misfit(guess: Encounter, agreed: Encounter, senses: Senses): number {
  const { board, figures } = guess.world;
  const inView = viewOf(agreed, senses);
  const enemies = figures.filter(({ id }) => !senses.own.has(id));
  const apart = (a: Cell, b: Cell): number => Math.sqrt(board.span(a, b));
  let sum = enemies[0].group.state.engaged === senses.group.engaged ? 0 : 50;
  for (const enemy of enemies) {
    const clue = senses.clues.get(enemy.id);
    if (clue?.fate) continue;
    if (clue?.fresh) sum += apart(enemy.at, clue.sighting.cell) / 4;
    else if (enemy.fate === null && !enemy.concealment.hidden && inView(enemy.at)) sum += 6;
  }
  const [sign] = senses.signs;
  if (sign && sign.round >= senses.common.round - 1)
    sum += Math.min(...enemies.map(({ at }) => apart(at, sign.place)));
  return sum;
}

/** The world nearest to a guess that agrees with all that a side has sensed. */
export function reconcile(guess: Encounter, senses: Senses, dice: Dice): Encounter {
  const { setup } = guess;
  const luck = dice.stream('imagining', 'places');
  const state = copyState(guess.state);
  const enemies = guess.world.figures.filter(({ id }) => !senses.own.has(id));
  graftOwn(state, guess, senses);
  join(state, guess, enemies, senses);
  const { figures } = state.world;
  const taken = new Set([...senses.own.values()].flatMap((own) => (own.state.fate ? [] : [own.state.at])));
  const unplaced: Figure[] = [];
  for (const enemy of enemies) {
    const clue = senses.clues.get(enemy.id);
    const imagined = figures[enemy.id];
    const lately = clue !== undefined && (clue.fresh || clue.sighting.inSight);
    // One may slip out by an exit unseen, but is not caught or felled unseen.
    imagined.fate = clue?.fate ?? (imagined.fate === 'exit' && !lately ? 'exit' : null);
    imagined.move.open = false;
    if (imagined.fate !== null) continue;
    if (imagined.hp <= 0) imagined.hp = imagined.fullHp;
    if (clue) dress(imagined, guess, clue, luck);
    // The fleeing side moves first, so one that has just been imagined has had its move, and may be caught.
    imagined.duty.hasFled = imagined.stance === 'flee';
    if (lately && !taken.has(clue.sighting.cell)) {
      imagined.at = clue.sighting.cell;
      taken.add(imagined.at);
    } else unplaced.push(enemy);
  }
  const inView =
    unplaced.length > 0 ? viewOf(Encounter.resume(setup, dice, state, null), senses) : () => false;
  for (const enemy of unplaced) {
    const clue = senses.clues.get(enemy.id);
    const imagined = figures[enemy.id];
    const isFree = (cell: Cell): boolean => !taken.has(cell) && isRoom(setup, senses.doors, cell);
    const near = couldBeAt(enemy, clue, senses.common.round, imagined.at);
    if (!near || !isFree(imagined.at) || (!imagined.concealment.hidden && inView(imagined.at))) {
      // Of two cells out of sight, the one nearer to where it was last seen needs no walk through plain view.
      const from =
        clue && (!near || clue.sighting.round >= senses.common.round - 1) ? clue.sighting.cell : imagined.at;
      const cells = cellsAround(enemy.routes, from, SCATTER, (cell) => isFree(cell) && !inView(cell));
      imagined.at = drawFrom(cells, luck) ?? NOWHERE;
      Object.assign(imagined.concealment, { hiding: false, hidden: false });
    }
    // With nowhere left to be, it must have gone.
    if (imagined.at === NOWHERE) Object.assign(imagined, { at: enemy.at, fate: 'exit' });
    else taken.add(imagined.at);
  }
  for (const { news } of figures)
    for (const sighting of news.sightings) sighting.inSight &&= figures[sighting.enemy].fate === null;
  const world = Encounter.resume(setup, dice, state, null);
  world.world.stir();
  settle(world.world);
  return world;
}
