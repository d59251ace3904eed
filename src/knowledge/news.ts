import * as z from 'zod';
import { type Cell, DOOR_STATES, NOWHERE } from '../board/layout.ts';
import { count, index, indexOrNone, moment, signKind } from './fields.ts';
import { findingsSchema } from './lair.ts';

/** What one figure knows of one enemy that it has seen or been told of. */
const sightingSchema = z.strictObject({
  enemy: index,
  cell: indexOrNone.default(NOWHERE),
  /** When it was there, on a clock that ticks with every step. */
  tick: moment.default(-1),
  round: count.default(0),
  inSight: z.boolean().default(false),
  /** Seen to leave play. */
  gone: z.boolean().default(false),
  /** The cell that allies nearby last heard about. */
  told: indexOrNone.default(NOWHERE),
  /** A figure shows its kind, and so its rate and whether it shoots. */
  rate: z.int().min(-1000).max(1000).default(0),
  shoots: z.boolean().default(false),
  /** What shows of its purpose. */
  posture: z.enum(['fleeing', 'threatening', 'idle', 'unready']).default('idle'),
  wounded: z.boolean().default(false),
  /** Armour shows, and so does the way that a figure faces. */
  armourClass: count.default(0),
  facing: indexOrNone.max(7).default(-1),
});
export type Sighting = z.infer<typeof sightingSchema>;
export type Posture = Sighting['posture'];

/** A noise or a glow. It gives a rough place, and not who made it. */
const signSchema = z.strictObject({ kind: signKind, place: index, tick: count, round: count });
export type Sign = Readonly<z.infer<typeof signSchema>>;

/** What one figure's senses have told it. Only they write here; its mind reads it through `Knowledge`. */
export const newsSchema = z.strictObject({
  /** Only the enemies that it has seen or been told of, in the order that it learnt of them. */
  sightings: z.array(sightingSchema).default([]),
  signs: z.array(signSchema).default([]),
  /** The last round in which it saw, heard or was told anything of an enemy. */
  newsRound: moment.default(-1),
  /** The last round in which its pack worked at a door that the quarry was seen to use. */
  toilRound: moment.default(-1),
  glowRound: moment.default(-1),
  /** The tick at which the enemy last stopped moving: what was true since then still is. */
  stillSince: count.default(0),
  /** The tick of the newest sign that allies nearby have heard about. */
  signsTold: moment.default(-1),
  /** Its first sign or sighting. */
  firstAlarm: indexOrNone.default(NOWHERE),
  /** The ground that an ally has bidden it come and guard. */
  rally: indexOrNone.default(NOWHERE),
  /** Secret doors that it knows, and doors that it saw an enemy use. */
  secrets: z.array(index).readonly().default([]),
  doorsUsed: z.array(index).readonly().default([]),
  /** The doors that it has found easier or harder than it took them for, and how they stood. */
  doorsFound: z
    .array(z.tuple([index, z.enum(DOOR_STATES)]))
    .readonly()
    .default([]),
  /** The cells on which it has seen an obstacle. */
  obstacles: z.array(index).readonly().default([]),
  findings: findingsSchema.prefault({}),
});
export type News = z.infer<typeof newsSchema>;

const UNSIGHTED = sightingSchema.parse({ enemy: 0 });

function copySighting(from: Sighting, enemy: number): Sighting {
  return {
    enemy,
    cell: from.cell,
    tick: from.tick,
    round: from.round,
    inSight: from.inSight,
    gone: from.gone,
    told: from.told,
    rate: from.rate,
    shoots: from.shoots,
    posture: from.posture,
    wounded: from.wounded,
    armourClass: from.armourClass,
    facing: from.facing,
  };
}

export function blankSighting(enemy: number): Sighting {
  return copySighting(UNSIGHTED, enemy);
}

export function copyNews(from: News): News {
  const sightings: Sighting[] = [];
  for (const sighting of from.sightings) sightings.push(copySighting(sighting, sighting.enemy));
  return {
    sightings,
    signs: from.signs.slice(),
    newsRound: from.newsRound,
    toilRound: from.toilRound,
    glowRound: from.glowRound,
    stillSince: from.stillSince,
    signsTold: from.signsTold,
    firstAlarm: from.firstAlarm,
    rally: from.rally,
    secrets: from.secrets,
    doorsUsed: from.doorsUsed,
    doorsFound: from.doorsFound,
    obstacles: from.obstacles,
    findings: from.findings,
  };
}

/** Whether the enemy is known to be in that cell now. */
export function isFresh(news: News, sighting: Sighting): boolean {
  return !sighting.gone && (sighting.inSight || sighting.tick >= news.stillSince);
}

export function noteNews(news: News, round: number, place: Cell): void {
  if (news.firstAlarm === NOWHERE) news.firstAlarm = place;
  if (round > news.newsRound) news.newsRound = round;
}
