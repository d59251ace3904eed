import type { Gait } from '../../src/rules/terms.ts';

/** What a scripted thief does besides making for the flag. With none of these she rolls and runs straight. */
export interface Habits {
  /** She ends her moves where the board shows least danger, and rolls only when that is safer. */
  readonly readsDanger?: boolean;
  readonly goesRound?: boolean;
  readonly peeks?: boolean;
  readonly hides?: boolean;
  readonly shutsDoors?: boolean;
  readonly spikes?: boolean;
  readonly dropsMeat?: boolean;
  readonly lures?: boolean;
  readonly creepsNearPosts?: boolean;
  /** She runs only for her life, and so only if she reads the danger. */
  readonly walks?: boolean;
  readonly mindsRubble?: boolean;
  /** She takes flooded passages before dry ones. */
  readonly wades?: boolean;
  /** She ends her moves hidden in a crowd. */
  readonly mingles?: boolean;
  /** The most sacks that she takes on a floor, and how far out of her way she goes for one, in points. */
  readonly greed?: readonly [sacks: number, detour: number];
  /** The only gait that she uses. */
  readonly gait?: Gait;
}
