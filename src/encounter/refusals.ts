import { type Cell, type Door, SPOT } from '../board/layout.ts';
import { STRAIGHT } from '../board/steps.ts';
import type { Command, DoorDeed } from '../knowledge/commands.ts';
import { COST } from '../rules/movement.ts';
import type { Gait, LightState } from '../rules/terms.ts';
import { knowsOf } from './doors.ts';
import { isChasing } from './ending.ts';
import { attackRefusal, retreatRefusal } from './fight.ts';
import type { Figure } from './figure.ts';
import { sleepersBeside } from './telling.ts';
import type { World } from './world.ts';

type Refusal = string | null;

function unaffordable(figure: Figure, points: number): Refusal {
  return figure.halvesLeft >= STRAIGHT * points
    ? null
    : `That takes ${points} ${points === 1 ? 'point' : 'points'}, and too few are left.`;
}

function gaitRefusal(figure: Figure, gait: Gait): Refusal {
  if (figure.gait !== null) return 'Its gait is already chosen for this move.';
  if (gait === 'rolled' && figure.groping) return 'It cannot see its way, so it cannot roll.';
  return gait === 'sneak' && figure.stance !== 'guard'
    ? 'Only guards going to their posts sneak at full rate.'
    : null;
}

/** Only what the figure knows can refuse a path: what it does not know stops the real move instead. */
function walkRefusal(world: World, figure: Figure, path: readonly Cell[]): Refusal {
  const { board } = world;
  if (path.length === 0) return 'The path is empty.';
  let from = figure.at;
  for (const to of path) {
    const direction =
      Number.isInteger(to) && to >= 0 && to < board.size ? board.steps.direction(from, to) : -1;
    if (direction < 0) return 'Each step must go to a neighbouring cell.';
    const secret =
      figure.known.routes.knows(from) &&
      board.steps.doorsOn(from, direction).some((door) => !knowsOf(figure, door));
    if (secret || (figure.known.routes.links(from) & (1 << direction)) === 0)
      return 'There is no step that way.';
    const other = world.figureAt(to);
    if (other && figure.sees(other)) return `${other.name} is in the way, and enemies cannot be passed.`;
    from = to;
  }
  if (figure.allyAt(from)) return 'Nobody ends a move on another figure.';
  return unaffordable(figure, 1);
}

function isBlocked(world: World, door: Door): boolean {
  return world.figures.some(
    (other) =>
      other.fate === null &&
      world.board.span(other.at, door.cell) < 64 &&
      world.board.steps.inDoorway(other.at, door),
  );
}

function doorRefusal(world: World, figure: Figure, deed: DoorDeed, id: number): Refusal {
  const door = world.board.steps.doorsBeside(figure.at).find((beside) => beside.id === id);
  if (!door || !knowsOf(figure, door)) return 'There is no door there within reach.';
  const state = world.doors[id];
  const gate = door.kind === 'portcullis';
  if (deed === 'shut' || deed === 'spike') {
    if (deed === 'shut' && state !== 'open') return 'It is shut already.';
    if (deed === 'spike' && (gate || state === 'spiked')) return 'That cannot be spiked.';
    if (deed === 'spike' && figure.spikes === 0) return 'It has no spikes.';
    return isBlocked(world, door)
      ? 'Someone stands in the doorway.'
      : unaffordable(figure, deed === 'spike' ? COST.spike : COST.door);
  }
  if (state === 'open') return 'It is open already.';
  if (gate !== (deed === 'lift'))
    return gate ? 'A portcullis must be lifted.' : 'Only a portcullis is lifted.';
  if (deed === 'open') return unaffordable(figure, COST.door);
  if (deed === 'pick' && state !== 'locked') return 'It is not locked.';
  if (deed === 'force' && state === 'shut') return 'It needs no forcing.';
  return world.doorsTried.includes(door) ? 'Those at that door have had their try this round.' : null;
}

function searchRefusal(world: World, figure: Figure, cell: Cell): Refusal {
  if (world.board.terrain[cell] !== SPOT || !world.adjoins(figure.at, cell))
    return 'A search is made from the cell next to a hiding spot.';
  return figure.groupHasSearched(cell) ? 'Its group has searched there already.' : null;
}

function lureRefusal(world: World, figure: Figure, cell: Cell): Refusal {
  const { board, rules } = world;
  if (figure.lures === 0) return 'It has no lures.';
  const inReach =
    board.canStandOn(cell) &&
    board.within(figure.at, cell, rules.lureFeet) &&
    board.lines.join(figure.at, cell, world.doors);
  return inReach
    ? unaffordable(figure, COST.lure)
    : `A lure is thrown up to ${rules.lureFeet} feet along a line.`;
}

function lightRefusal(figure: Figure, state: LightState): Refusal {
  if (figure.light === 'doused') return 'It has no burning light.';
  return figure.light === state ? 'Its light is like that already.' : unaffordable(figure, COST.light);
}

function hideRefusal(world: World, figure: Figure): Refusal {
  if (world.board.terrain[figure.at] !== SPOT) return 'Hiding needs a hiding spot.';
  if (figure.hidden) return 'It is hidden already.';
  const watcher = figure.enemies.find((enemy) => figure.sees(enemy) && enemy.sees(figure));
  return watcher ? `${watcher.name} is watching.` : null;
}

/** Why a figure may not do this now, or null if it may. Asking changes nothing. */
export function refusalOf(world: World, figure: Figure, command: Command): Refusal {
  if (figure.fate !== null) return `${figure.name} has left play.`;
  if (!figure.mayMove) return `${figure.name} has no move now.`;
  switch (command.type) {
    case 'gait':
      return gaitRefusal(figure, command.gait);
    case 'walk':
      return walkRefusal(world, figure, command.path);
    case 'open':
    case 'shut':
    case 'spike':
    case 'force':
    case 'pick':
    case 'lift':
      return doorRefusal(world, figure, command.type, command.door);
    case 'search':
      return searchRefusal(world, figure, command.cell);
    case 'lure':
      return lureRefusal(world, figure, command.cell);
    case 'light':
      return lightRefusal(figure, command.state);
    case 'attack':
      return attackRefusal(world, figure, world.figures[command.target]);
    case 'retreat':
      return retreatRefusal(figure);
    case 'hide':
      return hideRefusal(world, figure);
    case 'drop':
      return figure.load ? unaffordable(figure, figure.rate === 0 ? 0 : COST.drop) : 'It carries no load.';
    case 'scatter':
      return figure.obstacles > 0 ? unaffordable(figure, COST.scatter) : 'It has no obstacles.';
    case 'wake':
      return sleepersBeside(world, figure).length > 0 ? null : 'Nobody sleeps beside it.';
    case 'ambush':
      return figure.stance === 'guard' ? null : 'Only guards lie in wait.';
    case 'leave-searcher':
      if (!figure.inPack) return 'Only one of a pursuing pack can be left behind.';
      return figure.group.canSpareSearcher()
        ? null
        : `A pack leaves one searcher a round, while it is over ${world.rules.packSize} strong.`;
    case 'give-up':
      return isChasing(figure) ? null : 'It is not pursuing.';
    case 'rejoin':
      return figure.gaveUp ? null : 'It has not given up.';
    case 'arrive':
      return figure.stance === 'advance' || figure.stance === 'patrol' ? null : 'It has no route.';
    case 'shout':
    case 'whisper':
    case 'end':
      return null;
  }
}
