import type { Encounter } from '../../../src/encounter/encounter.ts';
import { estimate } from '../trials.ts';
import type { Belief } from './belief.ts';
import type { Ploys } from './ploys.ts';
import { playOn, promiseFor, type Seat } from './seat.ts';

export interface Choice {
  readonly name: string;
  readonly ploys: Ploys;
  /** It is for one figure's next move only. */
  readonly brief: boolean;
}

/** The best so many options go into each heat, and are played out so many more times. */
const HEATS = [
  { options: Infinity, playouts: 3 },
  { options: 5, playouts: 5 },
  { options: 3, playouts: 8 },
  { options: 2, playouts: 12 },
  { options: 1, playouts: 16 },
  { options: 1, playouts: 20 },
];
/** An option that promises less than this is dropped. */
const WORTHWHILE = 0.01;
/** The standard errors by which the winner must lead, and by which one wins early, after so many playouts. */
const LEAD = { last: 1.5, early: 3, playouts: 16 };

/** The choice that plays out better than going on as before, by successive halving. It is given no true state. */
export function winnerOf(
  choices: readonly Choice[],
  standing: Ploys,
  seat: Seat,
  belief: Belief,
  worlds: readonly Encounter[],
): Choice | undefined {
  const most = seat.side === 'party' ? seat.contest.most(worlds[0].world) : 1;
  let played = 0;
  let field = choices.map((choice) => ({ choice, gains: [] as number[], by: 0, interval: 0 }));
  const leads = (errors: number): boolean => field[0].by > (errors * field[0].interval) / 2;
  for (const { options, playouts } of HEATS) {
    if (field.length === 0) return undefined;
    if (played >= LEAD.playouts * seat.effort && leads(LEAD.early)) break;
    field = field.slice(0, options);
    // Every option meets the same worlds and the same dice.
    const trials = Array.from({ length: playouts * seat.effort }, () => {
      const [world, dice] = [worlds[played++ % worlds.length], belief.freshDice()];
      return (ploys: Ploys): number => promiseFor(seat, playOn(seat, world.fork(dice), ploys));
    });
    const before = trials.map((play) => play(standing));
    if (played === trials.length && before.every((promise) => promise === most)) return undefined;
    field = field
      .map(({ choice, gains: earlier }) => {
        const gains = [...earlier, ...trials.map((play, i) => play(choice.ploys) - before[i])];
        return { choice, gains, ...estimate(gains) };
      })
      .filter(({ by }) => by > WORTHWHILE)
      .sort((a, b) => b.by - a.by);
  }
  return field.length > 0 && leads(LEAD.last) ? field[0].choice : undefined;
}
