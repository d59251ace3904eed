import { type Cell, type DoorFrame, NOWHERE } from '../board/layout.ts';
import type { Aim } from '../knowledge/commands.ts';

/** Where a walk stops short, to think again: within call of its goal, or with the goal in view. */
export type Halt = 'within-call' | 'in-view';

/** A course as it is remembered while its gait is rolled. */
export interface Heading {
  /** The key of the field that it follows. */
  readonly field: number;
  readonly aim: Aim;
  readonly reason: string;
  readonly target: number | null;
  readonly halt: Halt | null;
  readonly most: number | null;
  readonly inFile: boolean;
}

/** What every mind remembers about getting about. */
export interface Footwork {
  heading: Heading | null;
  /** The goal of this move's walk and where its points run out, so that it need not work that out twice. */
  walked: Cell;
  walkedTo: Cell;
  /** Where this move's walk must end, if that is well short of its goal. */
  shortAt: Cell;
  /** How things stood at its last decision, and how many decisions in a row have spent nothing. */
  round: number;
  halvesLeft: number;
  idle: number;
  /** The portcullis that it last failed to lift, with the most hands that have tried, and how often. */
  heave: { readonly door: number; readonly hands: number; readonly tries: number } | null;
  /** The portcullises that it gave up on, and how many were there to lift each. */
  tooHeavy: readonly { readonly door: DoorFrame; readonly hands: number }[];
}

/** A mind changes its memory's own fields and those of its footwork. All that lies deeper is replaced whole. */
export interface BasicMemory {
  readonly footwork: Footwork;
}

const NONE: Footwork['tooHeavy'] = [];

export function freshFootwork(): Footwork {
  return {
    heading: null,
    walked: NOWHERE,
    walkedTo: NOWHERE,
    shortAt: NOWHERE,
    round: -1,
    halvesLeft: 0,
    idle: 0,
    heave: null,
    tooHeavy: NONE,
  };
}
