import { CROWD_FEET } from '../../board/crowds.ts';
import { CROWD, WATER } from '../../board/layout.ts';
import { cellName } from '../../scenario/problem.ts';
import type { Setup } from '../../scenario/setup.ts';
import type { Entry, Section } from './sheet-key.tsx';

/** The rules that she needs to run a hunt or a street chase. It has no entries for any other scene. */
export function streetKey({ board, groups, rules }: Setup): Section {
  const tracks = groups.some(({ members }) => members.some(({ track }) => track > 0));
  const bystanders = groups
    .flatMap(({ side, members }) => (side === 'neutral' ? members : []))
    .map(({ name, start }) => `${name} ${cellName(board.pointOf(start))}`);
  const entries: (Entry | false)[] = [
    tracks && {
      name: 'Scent',
      words: `A trail lasts ${rules.scentRounds} rounds. With nobody in sight, the trackers on it get one Track check a round. Where it enters water or a crowd, or doubles back, they need two successes running.`,
    },
    board.surface.includes(WATER) && { name: 'Shallows', words: 'Cost double, and hold no scent.' },
    board.surface.includes(CROWD) && {
      name: 'Crowd',
      words: `Costs double, holds no scent, and stops sight after ${CROWD_FEET} feet. The unwatched can hide anywhere in it. A rolled move leaves a stir that shows over its heads.`,
    },
    bystanders.length > 0 && {
      name: 'Bystanders',
      words: `${bystanders.join(', ')}. One who saw the quarry points the way on ${rules.pointChance} in 6.`,
    },
  ];
  return { title: 'Hunts and streets', entries: entries.filter((entry) => entry !== false) };
}
