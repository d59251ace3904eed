import { NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Lead } from '../../knowledge/lead.ts';
import { type BasicMemory, freshFootwork } from '../footwork.ts';
import type { Vanishing } from './trail.ts';

export interface QuarryMemory extends BasicMemory {
  readonly stance: 'flee';
  /** The door that it has just come through and means to shut, or -1. */
  doorBehind: number;
  shutFrom: Cell;
  slammed: readonly number[];
  hidIn: Cell;
  /** A hiding spot that has failed it. */
  spoilt: Cell;
  /** How often it has turned back from a way out, and the last round for which it lets that way be. */
  turnedBack: number;
  waitsUntil: number;
  /** Where it has stayed, since which round, and whether it has given up waiting. */
  staysAt: Cell;
  staysSince: number;
  desperate: boolean;
  luredRound: number;
  whisperRound: number;
  /** The round in which it made a move that it had thought through. */
  foreseenRound: number;
}

export function quarryMemory(): QuarryMemory {
  return {
    stance: 'flee',
    footwork: freshFootwork(),
    doorBehind: -1,
    shutFrom: NOWHERE,
    slammed: [],
    hidIn: NOWHERE,
    spoilt: NOWHERE,
    turnedBack: 0,
    waitsUntil: -1,
    staysAt: NOWHERE,
    staysSince: 0,
    desperate: false,
    luredRound: -1,
    whisperRound: -1,
    foreseenRound: -1,
  };
}

export interface PursuerMemory extends BasicMemory {
  readonly stance: 'pursue';
  lead: Lead | null;
  /** The cells from which its last three moves began, newest first. */
  track: readonly Cell[];
  /** The side from which it comes to the lead. */
  cameFrom: Cell;
  /** What it believed of the doors when it picked up the trail. */
  doorsHash: number;
  /** An empty dead end or exit, whose hiding spots come next. */
  emptyEnd: Cell;
  /** For each sighting, in a pack that leaves searchers. */
  vanishings: readonly Vanishing[];
  /** The nearest that it has come, and when. */
  closest: number;
  gainRound: number;
  /** The last round in which it had both news of the quarry and a way to it. */
  hopeRound: number;
  quitRound: number;
  /** Where it took the quarry to be when it last weighed the chase. */
  quitAt: Cell;
  outrun: boolean;
  judgedRound: number;
  /** The round in which it made a move that it had thought through. */
  foreseenRound: number;
}

export function pursuerMemory({ self, routes }: Knowledge): PursuerMemory {
  const { at, round } = self;
  return {
    stance: 'pursue',
    footwork: freshFootwork(),
    lead: null,
    track: [at, at, at],
    cameFrom: at,
    doorsHash: routes.doorsHash,
    emptyEnd: NOWHERE,
    vanishings: [],
    closest: NO_WAY,
    gainRound: round,
    hopeRound: round - 1,
    quitRound: -1,
    quitAt: NOWHERE,
    outrun: false,
    judgedRound: -1,
    foreseenRound: -1,
  };
}
