import { callOut, sleepersBeside, wakeSleepers } from '../senses/telling.ts';
import type { Action } from './action.ts';
import { itself } from './action.ts';

export const CALL: Action<'shout' | 'whisper'> = {
  endsMove: false,
  offers: itself,
  refuse: () => null,
  perform: (world, figure, command) => callOut(world, figure, command.type === 'shout', command),
};

export const WAKE: Action<'wake'> = {
  endsMove: true,
  offers: itself,
  refuse: (world, figure) => (sleepersBeside(world, figure).length > 0 ? null : 'Nobody sleeps beside it.'),
  perform: wakeSleepers,
};
