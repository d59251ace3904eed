import type { Point } from '../board/layout.ts';
import type { CheckKind } from '../rules/group-checks.ts';
import type { Noise } from '../rules/noise.ts';
import type {
  Disposition,
  Gait,
  LightState,
  LoadKind,
  Opening,
  Plan,
  Result,
  Side,
  Skill,
} from '../rules/terms.ts';
import type { Aim } from './commands.ts';

/** `held` is a door that would not give, `cracked` a lock forced once of the two times it takes. */
export type DoorChange =
  'opened' | 'unlocked' | 'shut' | 'spiked' | 'forced' | 'cracked' | 'picked' | 'lifted' | 'held' | 'found';

/** Where something lies for a listener, by the way that it last moved. */
export type Bearing =
  'ahead' | 'ahead-right' | 'right' | 'behind-right' | 'behind' | 'behind-left' | 'left' | 'ahead-left';

export type Surprise = 'asleep' | 'distracted' | 'arming' | 'ambushed';

/** How the sides met. The first two are ambushes that sprang. */
export type Meeting = 'corner' | 'hiding-spot' | 'side-by-side' | 'closed-in';

interface Deed {
  readonly figure: string;
  /** The mind's own reason. The other side is never given it. */
  readonly reason?: string;
}

export type Happening =
  /** A side's half of a round begins. */
  | { type: 'turn'; side: Side; free: boolean }
  | (Deed & { type: 'disposition'; disposition: Disposition; die: number | null })
  /** `dice` is empty unless the gait is rolled; `points` includes the remainder of the rate. */
  | (Deed & { type: 'gait'; gait: Gait; dice: number[]; points: number })
  /**
   * One leg of a move, from the cell where the leg starts. A move is split wherever something else
   * happens during it. The other side gets only the stretches that it saw, without `points`.
   */
  | (Deed & { type: 'move'; path: Point[]; points?: number; gait?: Gait; aim?: Aim; target?: string })
  /** A figure stands still on purpose. */
  | (Deed & { type: 'waited' })
  | (Deed & { type: 'sighted' | 'lost-sight'; target: string; at: Point })
  | (Deed & { type: 'noise'; noise: Noise; loud: boolean; at: Point })
  /** A group heard something or saw a glow. `figure` is its nearest member, and `place` is only rough. */
  | (Deed & {
      type: 'sensed';
      group: string;
      sign: Noise | 'glow';
      loud: boolean;
      place: Point;
      bearing: Bearing;
    })
  /** `about` finishes the phrase "rolls to ...". No side is told of a secret check. */
  | {
      type: 'check';
      group: string;
      skill: Skill | 'agility' | 'search' | 'temptation';
      kind: CheckKind;
      about: string;
      rolls: { figure: string; skill: number; die: number }[];
      success: boolean;
      secret: boolean;
    }
  | (Deed & { type: 'heaved'; helpers: string[]; strength: number; weight: number; success: boolean })
  /** `figure` is null for a side that saw the door move but not who moved it. */
  | {
      type: 'door';
      figure: string | null;
      reason?: string;
      door: number;
      at: Point;
      change: DoorChange;
      portcullis: boolean;
    }
  /** Told allies what it knows. */
  | (Deed & { type: 'called'; loud: boolean; heardBy: string[] })
  | (Deed & { type: 'hid' | 'ambushing' | 'scattered' | 'stumbled' | 'escaped'; at: Point })
  | (Deed & { type: 'searched'; at: Point; found: string | null })
  /** A hidden or unseen enemy is discovered. */
  | (Deed & { type: 'found'; target: string; at: Point; by: 'spot' | 'bump' })
  | (Deed & { type: 'dropped' | 'tempted'; load: LoadKind; at: Point })
  | (Deed & { type: 'lured'; at: Point })
  | (Deed & { type: 'light'; state: LightState })
  | (Deed & { type: 'tired'; rate: number })
  | (Deed & { type: 'searcher-left' | 'gave-up' | 'rejoined' | 'arming' | 'ready' })
  /** `by` is null for a sleeper woken by noise. */
  | (Deed & { type: 'woke'; by: string | null })
  | (Deed & { type: 'caught'; by: string; at: Point })
  /** `figure` walked into it, and `target` is the enemy that it met. Only the first contact is the opening. */
  | (Deed & {
      type: 'contact';
      target: string;
      meeting: Meeting;
      bold: boolean;
      opening: Exclude<Opening, 'no-contact'>;
      surprised: { figure: string; why: Surprise }[];
    })
  | { type: 'initiative'; party: number; foes: number; winner: Side }
  | { type: 'plan'; group: string; plan: Plan | 'fight' }
  | (Deed & {
      type: 'attack';
      target: string;
      missile: boolean;
      die: number;
      bonus: number;
      armourClass: number;
      /** Why the bonus is higher than the attacker's own. */
      edges: ('behind' | 'surprised' | 'bold')[];
      /** Zero on a miss. */
      damage: number;
    })
  | (Deed & { type: 'down'; by: string; at: Point })
  /** `dice` is empty when a group retreats at its share of losses. */
  | {
      type: 'morale';
      group: string;
      cause: 'first-loss' | 'half-strength' | 'losses';
      dice: number[];
      morale: number;
      holds: boolean;
    }
  /** `quarry` is the side that fled, if any did. */
  | {
      type: 'end';
      result: Result;
      quarry: Side | null;
      caught: string[];
      escaped: string[];
      eluded: string[];
    };

/** Round 0 holds what is true at the start. */
export type GameEvent = { round: number } & Happening;
