import type { Command } from '../../knowledge/commands.ts';
import type { Figure } from '../figure.ts';
import { dropFallingDoors } from '../lair/gates.ts';
import { endMove } from '../moves.ts';
import { settle } from '../senses/settle.ts';
import { settleStanding } from '../walking.ts';
import type { World } from '../world.ts';
import type { Action, Refusal } from './action.ts';
import { ATTACK, RETREAT, SPRING } from './attack.ts';
import { CALL, WAKE } from './calls.ts';
import { FORCE, LIFT, OPEN, PICK, SHUT, SPIKE } from './doors.ts';
import { ARRIVE, END, GIVE_UP, LEAVE_SEARCHER, REJOIN } from './duty.ts';
import { AMBUSH, HIDE, SEARCH } from './hide.ts';
import { LIGHT, LURE, SCATTER } from './kit.ts';
import { DONE, FREE, POWER, PULL } from './lair.ts';
import { DROP, TAKE } from './loot.ts';
import { PEEK } from './peek.ts';
import { GAIT, WALK } from './walk.ts';

/** A type of command with no row here does not compile. */
const TABLE: { readonly [Type in Command['type']]: Action<Type> } = {
  gait: GAIT,
  walk: WALK,
  open: OPEN,
  shut: SHUT,
  spike: SPIKE,
  force: FORCE,
  pick: PICK,
  lift: LIFT,
  attack: ATTACK,
  spring: SPRING,
  power: POWER,
  pull: PULL,
  free: FREE,
  done: DONE,
  retreat: RETREAT,
  hide: HIDE,
  ambush: AMBUSH,
  search: SEARCH,
  peek: PEEK,
  lure: LURE,
  light: LIGHT,
  scatter: SCATTER,
  drop: DROP,
  take: TAKE,
  shout: CALL,
  whisper: CALL,
  wake: WAKE,
  'leave-searcher': LEAVE_SEARCHER,
  'give-up': GIVE_UP,
  rejoin: REJOIN,
  arrive: ARRIVE,
  end: END,
};

const ACTIONS = new Map(Object.entries(TABLE) as [Command['type'], Action<Command['type']>][]);

function actionFor({ type }: Command): Action<Command['type']> {
  // Nine commands in ten are one of these.
  const common = type === 'walk' ? WALK : type === 'end' ? END : type === 'gait' ? GAIT : undefined;
  return (common ?? ACTIONS.get(type)) as Action<Command['type']>;
}

/** Why a figure may not do this now, or null if it may. Asking changes nothing. */
export function refusalOf(world: World, figure: Figure, command: Command): Refusal {
  if (figure.fate !== null) return `${figure.name} has left play.`;
  if (!figure.mayMove) return `${figure.name} has no move now.`;
  if (figure.move.blows > 0 && command.type !== 'attack' && command.type !== 'end')
    return 'It has begun its attacks.';
  return actionFor(command).refuse(world, figure, command);
}

/** Every command that a figure may give now. Its walks are of one step. */
export function optionsOf(world: World, figure: Figure): Command[] {
  return [...ACTIONS]
    .flatMap(([type, action]) => action.offers(world, figure, type))
    .filter((command) => refusalOf(world, figure, command) === null);
}

/** Carries out a command that has not been refused. */
export function carryOut(world: World, figure: Figure, command: Command): void {
  const action = actionFor(command);
  const reason = action === GAIT ? undefined : command.reason;
  if (reason) figure.state.reason = reason;
  if (action.forestalls || !settleStanding(world, figure)) {
    action.perform(world, figure, command);
    if (figure.mayMove && action.endsMove) endMove(world, figure);
  }
  settle(world);
  if (world.prepared) dropFallingDoors(world);
  world.log?.endCommand();
}
