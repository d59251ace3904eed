import type { Cell } from '../board/layout.ts';
import type { Gait, LightState } from '../rules/terms.ts';

/** What a walk is for. It changes no rule: it tells the story and sets the figure's badge. */
export type Aim =
  | 'chase'
  | 'head-off'
  | 'hold-exit'
  | 'trail'
  | 'split'
  | 'guess'
  | 'search'
  | 'exit'
  | 'flee'
  | 'hide'
  | 'explore'
  | 'route'
  | 'scout'
  | 'investigate'
  | 'wake'
  | 'fetch'
  | 'post'
  | 'engage'
  | 'keep-away';

export type DoorDeed = 'open' | 'shut' | 'spike' | 'force' | 'pick' | 'lift';

/**
 * What a mind or a player tells one figure to do. A move is any number of commands. Its first may
 * be `gait`, and is steady otherwise; it lasts until `end` or an act that ends it.
 */
export type Command = {
  /** A clause that can follow a colon: "it heard armour there". Every mind gives one. */
  readonly reason?: string;
} & (
  | { readonly type: 'gait'; readonly gait: Gait }
  /**
   * Goes along `path`, which leaves out the starting cell, as far as the points reach. It opens
   * plain doors on the way, and stops early at what is in the way or when an enemy comes into view.
   */
  | { readonly type: 'walk'; readonly path: readonly Cell[]; readonly aim?: Aim; readonly target?: number }
  | { readonly type: DoorDeed; readonly door: number }
  | { readonly type: 'search' | 'lure'; readonly cell: Cell }
  | { readonly type: 'light'; readonly state: LightState }
  /** `target` is a figure's number, in file order. */
  | { readonly type: 'attack'; readonly target: number }
  /** Its whole group breaks off a fight and flees. It costs no points. */
  | { readonly type: 'retreat' }
  /** A shout tells every ally in earshot and is loud. A whisper tells those close by. */
  | { readonly type: 'shout' | 'whisper' }
  | { readonly type: 'hide' | 'drop' | 'scatter' | 'wake' | 'ambush' | 'leave-searcher' }
  /** `arrive` says that an advance or a patrol has walked its whole route. */
  | { readonly type: 'give-up' | 'rejoin' | 'arrive' | 'end' }
);
