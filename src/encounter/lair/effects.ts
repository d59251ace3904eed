import type { Cell } from '../../board/layout.ts';
import type { Effects } from '../../rules/lair.ts';
import { takesSides } from '../../rules/terms.ts';
import type { Figure } from '../figure.ts';
import { makeNoise } from '../senses/hearing.ts';
import { settle } from '../senses/settle.ts';
import type { World } from '../world.ts';
import { douse, kindle } from './fire.ts';
import { workDoors } from './gates.ts';
import { affect } from './harm.ts';

/** One use of some effects. They set off nothing else, so there are no chains. */
export interface Blast {
  readonly effects: Effects;
  /** The figure that wields it, or the name of a trap or lever. */
  readonly by: Figure | string;
  /** Whose deed or misstep set it off, and where its noise comes from. */
  readonly cause: Figure;
  readonly at: Cell;
  readonly cells: readonly Cell[];
}

export function unleash(world: World, { effects, by, cause, at, cells }: Blast): void {
  world.state.tick++;
  world.state.busyRound = world.round;
  if (effects.door) workDoors(world, effects.door.leaves, effects.door.state);
  if (effects.douses) douse(world, cells);
  if (effects.burns > 0) kindle(world, cells, effects.burns);
  settle(world);
  if (effects.noise) makeNoise(world, cause, effects.noise === 'loud' ? 'din' : 'rattle', at);
  for (const figure of world.figures)
    if (figure.fate === null && takesSides(figure) && cells.includes(figure.at))
      affect(world, figure, effects, by);
  settle(world);
}
