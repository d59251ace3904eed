import { STRAIGHT } from '../../board/steps.ts';
import type { Command, CommandOf } from '../../knowledge/commands.ts';
import { plural } from '../../rules/wording.ts';
import type { Figure } from '../figure.ts';
import type { World } from '../world.ts';

/** Why something may not be done, or null if it may. */
export type Refusal = string | null;

/** All that the rules say of one type of command. */
export interface Action<Type extends Command['type']> {
  /** The commands of this type that are worth asking about, where the figure stands. */
  offers(world: World, figure: Figure, type: Type): Command[];
  /** Asking changes nothing. */
  refuse(world: World, figure: Figure, command: CommandOf<Type>): Refusal;
  perform(world: World, figure: Figure, command: CommandOf<Type>): void;
  readonly endsMove: boolean;
  /** It is done even where the figure's place would first spring a meeting or a catch. */
  readonly forestalls?: true;
}

/** The offers of a command that is only its type. */
export function itself(_world: World, _figure: Figure, type: Command['type']): Command[] {
  return [{ type } as Command];
}

export function unaffordable(figure: Figure, points: number): Refusal {
  return figure.halvesLeft >= STRAIGHT * points
    ? null
    : `That takes ${plural(points, 'point')}, and too few are left.`;
}
