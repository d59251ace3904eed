import type { DiceExpression } from '../dice/expression.ts';
import type { Effects, Power, StandingOrder } from './lair.ts';
import type {
  Allegiance,
  AtFork,
  Disposition,
  Entry,
  GaitOrder,
  LoadKind,
  Nature,
  Pace,
  Skill,
  Stance,
  Standing,
  Wits,
} from './terms.ts';

export interface Load {
  readonly points: number;
  readonly kind: LoadKind;
}

export interface Missile {
  readonly range: number;
  readonly damage: DiceExpression;
}

/** One figure's numbers, with every default filled in. Cells are board cells, or -1 for none. */
export interface Profile extends Readonly<Record<Skill, number>> {
  readonly name: string;
  readonly icon: string | null;
  readonly start: number;
  readonly move: number;
  readonly gait: GaitOrder;
  readonly agility: number;
  readonly strength: number;
  readonly stamina: number;
  readonly darkvision: number;
  readonly blindsense: number;
  readonly light: number;
  readonly clanks: boolean;
  readonly mutters: boolean;
  readonly blind: boolean;
  readonly deaf: boolean;
  readonly invisible: boolean;
  readonly beast: boolean;
  readonly greedy: boolean;
  readonly hungry: boolean;
  readonly load: Load | null;
  readonly spikes: number;
  readonly obstacles: number;
  readonly lures: number;
  readonly wriggles: number;
  readonly disposition: Disposition | null;
  readonly post: number;
  readonly hp: DiceExpression;
  readonly armourClass: number;
  readonly attack: number;
  readonly damage: DiceExpression;
  readonly missile: Missile | null;
  readonly small: boolean;
  readonly attacks: number;
  readonly onHit: Effects | null;
  readonly powers: readonly Power[];
}

/** One group's orders, with every default filled in. */
export interface Orders {
  readonly name: string;
  readonly side: Allegiance;
  readonly plan: Stance;
  /** The file's `then`, by how its side came out of the opening. */
  readonly afterContact: Readonly<Record<Standing, Stance>>;
  readonly wits: Wits;
  readonly knowsMap: boolean;
  readonly knowsSecrets: boolean;
  readonly holdsKeys: boolean;
  readonly together: boolean;
  readonly lastSeen: number;
  readonly atFork: AtFork;
  readonly searchers: boolean;
  readonly patience: number;
  /** In feet. Null for pursuers who go anywhere. */
  readonly leash: number | null;
  readonly route: readonly number[];
  readonly pace: Pace;
  readonly entry: Entry;
  readonly halt: number;
  readonly cover: boolean;
  readonly scout: string | null;
  readonly slipBy: boolean;
  readonly nature: Nature;
  readonly triggers: readonly number[];
  readonly springFeet: number | null;
  /** Null for a group with no nerve to lose. */
  readonly morale: number | null;
  /** Null for a group that checks morale instead. */
  readonly retreatAt: number | null;
  /** The round in which it comes onto the board, or 0 if it starts there. */
  readonly arrives: number;
  /** The file's `orders`. */
  readonly standing: readonly StandingOrder[];
  readonly members: readonly Profile[];
}

/** Whether a group's ambush waits for a trigger or a range, and not for its own best moment. A trigger is for its first. */
export function holdsForSignal({ triggers, springFeet }: Orders, regrouped: boolean): boolean {
  return (triggers.length > 0 && !regrouped) || springFeet !== null;
}

export function handsOf({ beast }: Profile, { holdsKeys }: Orders): 'none' | 'bare' | 'keys' {
  return beast ? 'none' : holdsKeys ? 'keys' : 'bare';
}

/** How one who mutters sounds while it is awake. */
export function voiceOf({ beast, clanks }: Profile): 'growling' | 'armour' | 'muttering' {
  return beast ? 'growling' : clanks ? 'armour' : 'muttering';
}
