import { type Field, NO_WAY } from '../../src/board/field.ts';
import type { Cell } from '../../src/board/layout.ts';
import type { Routes } from '../../src/board/routes.ts';
import { TOLL } from '../../src/board/tolls.ts';
import type { Encounter } from '../../src/encounter/encounter.ts';
import type { Figure } from '../../src/encounter/figure.ts';
import type { World } from '../../src/encounter/world.ts';
import type { Command } from '../../src/knowledge/commands.ts';

/** Shown each command of one run before it is carried out. It judges by the true state, and says if it is a folly. */
export type Judge = (figure: Figure, command: Command) => boolean;

const ROUNDS_UNDER_FIRE = 3;
/** How far behind the end of a trail a hunter must run to be sweeping the wrong way, in cells. */
const WRONG_WAY = 4;

function toExit(cell: Cell, ground: Routes): number {
  return Math.min(NO_WAY, ...ground.gatewaysNear(cell).map((gateway) => ground.toGateway(gateway).at(cell)));
}

/** It bars a door that lies on the shortest way out of an ally within earshot. */
export function shutOnAnAlly({ world }: Encounter): Judge {
  return (figure, command) => {
    if (command.type !== 'shut' && command.type !== 'spike') return false;
    const door = world.board.doors[command.door];
    const locks = door.state === 'locked' && figure.orders.holdsKeys;
    if (command.type === 'shut' && door.kind === 'door' && !locks) return false;
    return world.alliesWithin(figure, world.rules.earshotFeet).some((ally) => {
      const [open, barred] = [0, TOLL.BARRED].map((toll) =>
        toExit(ally.at, ally.routes.withToll(door, toll)),
      );
      return ally.stance !== 'guard' && barred > open;
    });
  };
}

/** It is shot at before each of three moves in a row, and neither stirs nor strikes in any of them. */
export function standingUnderFire({ world }: Encounter): Judge {
  const shotAt = new Set<number>();
  const idle = world.figures.map(() => 0);
  return (figure, command) => {
    const { id } = figure;
    if (command.type === 'attack') {
      if (!world.adjoins(figure.at, world.figures[command.target].at)) shotAt.add(command.target);
      shotAt.delete(id);
      idle[id] = 0;
    }
    // One who works at a door is doing something about it.
    if ('door' in command) idle[id] = 0;
    if (command.type !== 'end') return false;
    idle[id] = shotAt.delete(id) && !figure.move.stepped && figure.rate > 0 ? idle[id] + 1 : 0;
    return idle[id] >= ROUNDS_UNDER_FIRE;
  };
}

/** It runs up to a ready enemy, though most of its group are near, better armoured and have thrice its hit points. */
export function frailInFront({ world }: Encounter): Judge {
  return (figure, command) => {
    if (command.type !== 'walk' || figure.stance !== 'fight' || figure.orders.wits === 'dim') return false;
    const end = command.path[command.path.length - 1];
    const outclasses = ({ stance, profile, state }: Figure): boolean =>
      stance === 'fight' &&
      profile.armourClass > figure.profile.armourClass &&
      state.fullHp >= 3 * figure.state.fullHp;
    const own = figure.group.inPlay.filter((ally) => ally !== figure);
    // The rank and file do go ahead of their chief.
    if (
      2 * own.filter((ally) => outclasses(ally) && world.board.within(ally.at, figure.at, 60)).length <=
      own.length
    )
      return false;
    return figure.enemies.some(
      (enemy) =>
        enemy.stance === 'fight' &&
        enemy.alertness === 'ready' &&
        world.adjoins(end, enemy.at) &&
        !world.adjoins(figure.at, enemy.at),
    );
  };
}

/** In one round, one of a group that keeps together hides, and another runs on and is still on the board. */
export function partingToHide({ world }: Encounter): Judge {
  const hid = world.figures.map(() => -1);
  const ran = world.figures.map(() => -1);
  return ({ id, group, orders, stance }, command) => {
    if (!orders.together || stance !== 'flee') return false;
    if (command.type === 'hide') hid[id] = world.round;
    if (command.type === 'walk') ran[id] = command.aim === 'hide' ? -1 : world.round;
    const did = (rounds: readonly number[]): boolean =>
      group.inPlay.some((one) => rounds[one.id] === world.round);
    return (command.type === 'end' || command.type === 'hide') && did(hid) && did(ran);
  };
}

function isOpenGround({ board }: World, cell: Cell): boolean {
  return board.cellsWithin(cell, 3 * board.cellFeet).filter((near) => board.canStandOn(near)).length >= 22;
}

/** Where a trail goes cold on open ground, the first way that a hunter takes runs back, from every fugitive and every exit. */
export function sweepingBackward({ world, state }: Encounter): Judge {
  const { board } = world;
  const stops = world.figures.map(({ at }) => [at]);
  const sweeps = new Map<number, { origin: Cell; goal: Cell; round: number; from: Cell | undefined }>();
  const isFar = (a: Cell, b: Cell): boolean => board.span(a, b) >= WRONG_WAY ** 2;
  return ({ id, at, routes, enemies }, command) => {
    if (command.type === 'end') stops[id].unshift(at);
    if (command.type !== 'walk' || (command.aim !== 'split' && command.aim !== 'guess')) return false;
    const { ways, goal, cleared } = state.notes[id].intent;
    // Once it has seen some of the ways empty, turning back is fair.
    if (!ways || cleared !== 0) return false;
    const { origin } = ways;
    if (sweeps.get(id)?.origin !== origin)
      sweeps.set(id, {
        origin,
        goal,
        round: world.round,
        from: stops[id].find((cell) => isFar(cell, origin)),
      });
    const sweep = sweeps.get(id);
    const end = command.path[command.path.length - 1];
    if (
      sweep?.goal !== goal ||
      sweep.from === undefined ||
      !isFar(end, origin) ||
      !isOpenGround(world, origin)
    )
      return false;
    // Later on, a winding passage may bend any way.
    if (world.round > sweep.round + 1) return false;
    const losesGround = (field: Field): boolean => field.at(end) > Math.max(field.at(origin), field.at(at));
    return (
      routes.to(sweep.from).at(end) < routes.to(origin).at(end) &&
      routes.gatewaysNear(origin).every((gateway) => losesGround(routes.toGateway(gateway))) &&
      enemies.every((enemy) => losesGround(routes.to(enemy.at)))
    );
  };
}

/** By the referee's account, a beast arms itself or calls out in words, or the mindless check their morale. */
export function outOfCharacter(encounter: Encounter): { beast: boolean; mindless: boolean } {
  const { figures, groups } = encounter.world;
  const beasts = figures.filter(({ profile }) => profile.beast).map(({ name }) => name);
  const mindless = groups
    .filter(({ orders }) => orders.nature === 'mindless')
    .map(({ orders }) => orders.name);
  const events = encounter.events('referee');
  return {
    beast: events.some(
      (event) =>
        (event.type === 'arming' || (event.type === 'called' && !event.howl)) &&
        beasts.includes(event.figure),
    ),
    mindless: events.some((event) => event.type === 'morale' && mindless.includes(event.group)),
  };
}
