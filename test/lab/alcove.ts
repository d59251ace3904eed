import { soloCrew as plainCrew } from '../../src/lab/solo-crew.ts';
import { drawn } from '../support/drawn.ts';

/** A crew of one on this thread, which notes every batch seed that it is given. */
export function soloCrew(stride = 50) {
  const crew = plainCrew(stride);
  const seeds = [];
  const play = async (task, scenario, stretch) => {
    if (seeds.at(-1) !== stretch.seed) seeds.push(stretch.seed);
    return crew.play(task, scenario, stretch);
  };
  return { ...crew, play, seeds };
}

/** Only the alcove at [10, 1] is out of sight. From it a guard surprises all who miss one of two `spot` rolls. */
export function alcove(post, spot = 2) {
  return drawn(
    `################
     ##########.#####
     #A...........k.#
     ################`,
    {
      party: { plan: 'advance', route: [[14, 2]] },
      foes: { plan: 'guard' },
      figures: { A: { move: 3, spot, listen: 0 }, k: { disposition: 'vigilant', post, sneak: 6 } },
    },
  );
}

/** A lone walker with `spot` 2 dies in the pit unless it finds it. The nook and the guard are off its way. */
export function pitfall(at = [4, 1]) {
  return drawn(
    `##########
     #A.......>
     ##.#######
     ##.###k###`,
    {
      rules: { contact: 'fight' },
      map: {
        traps: [
          { name: 'Pit', at, damage: 100 },
          { name: 'Idle', at: [2, 3], damage: 100 },
        ],
      },
      party: { plan: 'advance', route: [[9, 1]] },
      foes: { plan: 'guard' },
      figures: { A: { spot: 2 } },
    },
  );
}
