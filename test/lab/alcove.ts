import { Station } from '../../src/lab/station.ts';
import { drawn } from '../support/drawn.ts';

/** A crew of one on this thread, which notes every batch seed that it is given. */
export function soloCrew(stride = 50) {
  const station = new Station();
  const maps = [];
  const seeds = [];
  const play = async (task, { map, rules, groups }, stretch) => {
    if (!maps.includes(map)) station.lay(maps.push(map) - 1, map);
    if (seeds.at(-1) !== stretch.seed) seeds.push(stretch.seed);
    return station.play({ task, map: maps.indexOf(map), cast: { rules, groups }, stretch });
  };
  return { size: 1, stride: () => stride, play, seeds };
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
