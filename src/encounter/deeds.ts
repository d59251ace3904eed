import { type Door, EXIT, SPOT } from '../board/layout.ts';
import { STRAIGHT } from '../board/steps.ts';
import type { Command, DoorDeed } from '../knowledge/commands.ts';
import { COST } from '../rules/movement.ts';
import { catchWhoeverIsBeside, escapeBy } from './catching.ts';
import { attemptDoor, findShut, openDoor, opensFor, setDoor, shutDoor } from './doors.ts';
import { attack, retreat } from './fight.ts';
import type { Figure } from './figure.ts';
import { makeNoise } from './hearing.ts';
import { hide, search } from './hiding.ts';
import { endMove, takeGait } from './moves.ts';
import { everyoneLooks, exchangeLooks } from './sight.ts';
import { callOut, wakeSleepers } from './telling.ts';
import { meetsEnemy, walk } from './walking.ts';
import type { World } from './world.ts';

function endsTheMove(type: Command['type']): boolean {
  switch (type) {
    case 'end':
    case 'hide':
    case 'search':
    case 'force':
    case 'pick':
    case 'lift':
    case 'spike':
    case 'scatter':
    case 'wake':
    case 'ambush':
    case 'attack':
    case 'give-up':
    case 'arrive':
      return true;
    default:
      return false;
  }
}

function pay(figure: Figure, points: number): void {
  figure.spent += STRAIGHT * points;
}

function workDoor(world: World, figure: Figure, deed: DoorDeed, door: Door, reason?: string): void {
  if (deed === 'open') {
    if (opensFor(world, figure, door)) {
      pay(figure, COST.door);
      openDoor(world, figure, door, reason);
    } else findShut(world, figure, door);
  } else if (deed === 'shut') {
    pay(figure, COST.door);
    shutDoor(world, figure, door, reason);
  } else if (deed === 'spike') {
    pay(figure, COST.spike);
    figure.spikes--;
    setDoor(world, figure, door, 'spiked', 'spiked', reason);
  } else attemptDoor(world, figure, door, deed, reason);
}

export function lieInWait(world: World, figure: Figure, reason?: string): void {
  figure.ambushing = true;
  figure.exposedTo = figure.enemies.filter((enemy) =>
    world.board.lines.join(figure.at, enemy.at, world.doors),
  );
  world.log?.add({ type: 'ambushing', figure: figure.name, at: world.point(figure.at), reason });
  if (world.board.terrain[figure.at] !== SPOT) return;
  hide(world, figure);
  if (figure.hidden) figure.exposedTo = [];
}

function act(world: World, figure: Figure, command: Command, reason: string | undefined): void {
  const { name } = figure;
  switch (command.type) {
    case 'gait':
      takeGait(world, figure, command.gait, reason);
      break;
    case 'walk':
      if (figure.gait === null) takeGait(world, figure, 'steady');
      figure.aim = command.aim ?? null;
      if (command.aim === 'chase') figure.searcher = false;
      world.log?.setOut(command);
      walk(world, figure, command.path);
      break;
    case 'open':
    case 'shut':
    case 'spike':
    case 'force':
    case 'pick':
    case 'lift':
      workDoor(world, figure, command.type, world.board.doors[command.door], reason);
      break;
    case 'search':
      search(world, figure, command.cell, reason);
      break;
    case 'lure':
      pay(figure, COST.lure);
      figure.lures--;
      world.log?.add({ type: 'lured', figure: name, at: world.point(command.cell), reason });
      makeNoise(world, figure, 'lure', command.cell);
      break;
    case 'light':
      pay(figure, COST.light);
      figure.light = command.state;
      world.log?.add({ type: 'light', figure: name, state: command.state, reason });
      everyoneLooks(world);
      break;
    case 'attack':
      attack(world, figure, world.figures[command.target], reason);
      break;
    case 'retreat':
      retreat(world, figure);
      break;
    case 'shout':
    case 'whisper':
      callOut(world, figure, command.type === 'shout', reason);
      break;
    case 'hide':
      hide(world, figure, reason);
      break;
    case 'drop': {
      const kind = figure.load?.kind ?? 'gear';
      pay(figure, COST.drop);
      figure.load = null;
      world.litter.push({ kind, cell: figure.at, passedBy: [] });
      world.log?.add({
        type: 'dropped',
        figure: name,
        load: kind,
        at: world.point(figure.at),
        reason,
      });
      break;
    }
    case 'scatter':
      pay(figure, COST.scatter);
      figure.obstacles--;
      world.litter.push({ kind: 'obstacle', cell: figure.at, passedBy: [] });
      world.log?.add({ type: 'scattered', figure: name, at: world.point(figure.at), reason });
      break;
    case 'wake':
      wakeSleepers(world, figure);
      break;
    case 'ambush':
      lieInWait(world, figure, reason);
      break;
    case 'leave-searcher':
      figure.searcher = true;
      figure.group.searcherRound = world.round;
      world.log?.add({ type: 'searcher-left', figure: name, reason });
      break;
    case 'give-up':
    case 'rejoin':
      figure.gaveUp = command.type === 'give-up';
      figure.searcher = false;
      world.log?.add({ type: figure.gaveUp ? 'gave-up' : 'rejoined', figure: name, reason });
      exchangeLooks(world, figure);
      break;
    case 'arrive':
    case 'end':
      figure.arrived ||= command.type === 'arrive';
      if (reason && !figure.stepped) world.log?.add({ type: 'waited', figure: name, reason });
  }
}

/** What happens to a figure just by where it stands. True if that uses up its move. */
function settleStanding(world: World, figure: Figure): boolean {
  if (figure.stance === 'flee' && world.board.terrain[figure.at] === EXIT) {
    escapeBy(world, figure);
    return true;
  }
  return (
    meetsEnemy(world, figure, figure.at) ||
    (figure.stance === 'pursue' && catchWhoeverIsBeside(world, figure))
  );
}

/** Carries out a command that has not been refused. */
export function carryOut(world: World, figure: Figure, command: Command): void {
  const { type, reason } = command;
  if (reason && type !== 'gait') figure.reason = reason;
  if (!settleStanding(world, figure)) {
    act(world, figure, command, reason);
    if (figure.mayMove && endsTheMove(type)) endMove(world, figure);
  }
  world.log?.settle();
}
