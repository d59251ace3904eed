import type { GameEvent } from '../knowledge/events.ts';
import { easeInOut } from './clock.ts';

/** When an event is shown, in milliseconds at normal speed. */
export interface Cue {
  readonly event: GameEvent;
  /** The figure that it is shown on. */
  readonly actor: string | null;
  readonly start: number;
  readonly duration: number;
}

const STEP_MS = { rolled: 85, steady: 105, sneak: 130, creep: 170 };
const LONGEST_LEG_MS = 1800;
/** Each figure sets off a little after the last, and a whole mob within `LONGEST_STAGGER_MS`. */
const STAGGER_MS = 140;
const LONGEST_STAGGER_MS = 900;

const PAUSES: Partial<Record<GameEvent['type'], number>> = {
  door: 140,
  heaved: 350,
  hid: 350,
  searched: 350,
  found: 450,
  caught: 650,
  escaped: 250,
  contact: 800,
  attack: 800,
  down: 350,
  woke: 200,
  stumbled: 300,
  disposition: 100,
  trap: 700,
  pulled: 400,
  power: 650,
  affected: 600,
  held: 250,
  freed: 400,
  order: 250,
  arrived: 500,
};

/** How far along its path a token is, when this share of its time has gone. */
export function glided(share: number): number {
  return (share + easeInOut(share)) / 2;
}

function actorOf(event: GameEvent): string | null {
  if (event.type === 'check') return event.rolls[0]?.figure ?? null;
  if (event.type === 'order') return event.figures[0];
  return 'figure' in event ? event.figure : null;
}

function durationOf(event: GameEvent): number {
  if (event.type === 'move')
    return Math.min(LONGEST_LEG_MS, (event.path.length - 1) * STEP_MS[event.gait ?? 'steady']);
  if (event.type === 'gait') return event.dice.length > 0 ? 260 : 0;
  return PAUSES[event.type] ?? 0;
}

function isBlast({ type }: GameEvent): boolean {
  return type === 'trap' || type === 'pulled' || type === 'power';
}

/** Whether an event would mislead if it were shown before all that came first had been. */
function waitsForAll(event: GameEvent): boolean {
  if (event.type === 'door') return event.change === 'shut' || event.change === 'spiked';
  return isBlast(event) || ['turn', 'contact', 'morale', 'end'].includes(event.type);
}

function partnerOf(event: GameEvent): string | null {
  if (event.type === 'caught' || event.type === 'down') return event.by;
  return event.type === 'attack' || event.type === 'found' || event.type === 'freed' ? event.target : null;
}

/** A point in the acting at which the words beside the board can catch up with it. */
export interface Beat {
  readonly time: number;
  /** So many events from the first on have all begun. */
  readonly begun: number;
  /** The figures whose last event has begun. */
  readonly done: readonly string[];
}

/** Beats come no oftener than this, however large the mob. */
const BEAT_MS = 150;

export function beatsOf(cues: readonly Cue[]): Beat[] {
  const lastStarts = new Map<string, number>();
  for (const { event, actor, start } of cues) {
    for (const name of [actor, partnerOf(event)]) {
      if (name) lastStarts.set(name, Math.max(start, lastStarts.get(name) ?? 0));
    }
  }
  const times = new Set(cues.map(({ start }) => Math.ceil(start / BEAT_MS) * BEAT_MS));
  return [...times]
    .sort((a, b) => a - b)
    .map((time) => {
      const waiting = cues.findIndex(({ start }) => start > time);
      const done = [...lastStarts].filter(([, start]) => start <= time).map(([name]) => name);
      return { time, begun: waiting < 0 ? cues.length : waiting, done };
    });
}

/** Overlaps the moves of different figures, and keeps each figure's own deeds in order. */
export function cuesOf(events: readonly GameEvent[]): Cue[] {
  const movers = new Set(events.filter((event) => durationOf(event) > 0).map(actorOf));
  const stagger = Math.min(STAGGER_MS, LONGEST_STAGGER_MS / Math.max(1, movers.size));
  const freeAt = new Map<string | null, number>();
  const opened = new Map<string, number>();
  const begun = new Set<string | null>();
  let [nextOff, lastEnd, latest, blastEnd] = [0, 0, 0, 0];
  return events.map((event) => {
    const actor = actorOf(event);
    const partner = partnerOf(event);
    const duration = durationOf(event);
    // An instant event, such as a sighting, comes of whatever happened just before it.
    let start = Math.max(freeAt.get(actor) ?? 0, duration === 0 && event.type !== 'gait' ? lastEnd : 0);
    if (duration > 0 && !begun.has(actor)) {
      begun.add(actor);
      start = Math.max(start, nextOff);
      nextOff += stagger;
    }
    if (partner) start = Math.max(start, freeAt.get(partner) ?? 0);
    // Whatever a trap, a lever or a power does, and whatever anyone does about it, comes after it.
    start = Math.max(start, blastEnd);
    if (waitsForAll(event)) start = latest;
    if (isBlast(event)) blastEnd = start + duration;
    if (event.type === 'turn') {
      nextOff = latest;
      begun.clear();
    }
    if (event.type === 'door') opened.set(String(event.at), start + duration);
    if (event.type === 'move') {
      event.path.forEach((point, step) => {
        const reached = (duration * step) / Math.max(1, event.path.length - 1);
        start = Math.max(start, (opened.get(String(point)) ?? 0) - reached);
      });
    }
    if (duration > 0) {
      lastEnd = start + duration;
      latest = Math.max(latest, lastEnd);
      freeAt.set(actor, lastEnd);
      if (partner) freeAt.set(partner, lastEnd);
    }
    return { event, actor, start, duration };
  });
}
