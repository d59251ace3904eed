import type { Point } from '../../../board/layout.ts';
import type { GameEvent } from '../../../knowledge/events.ts';
import type { View } from '../../../knowledge/view.ts';
import { stepsBetween } from '../../../narration/story/incident.ts';
import type { Noise } from '../../../rules/noise.ts';
import type { Gait } from '../../../rules/terms.ts';
import type { Cue } from '../../../view/timing.ts';

export type Voice =
  | 'step'
  | 'patter'
  | 'dice'
  | 'creak'
  | 'slam'
  | 'clank'
  | 'murmur'
  | 'shout'
  | 'cry'
  | 'howl'
  | 'growl'
  | 'swish'
  | 'blow'
  | 'crash'
  | 'fanfare';

export interface Sound {
  readonly time: number;
  readonly voice: Voice;
  /** From 0 to 1. */
  readonly loudness: number;
  /** Where the point of view takes it to come from. Dice are rolled at the table, and have no place. */
  readonly at?: Point;
}

/** Whose ears, and what they know: a side's own views before and after the stretch. */
export interface Hearing {
  readonly before: View;
  readonly after: View;
  /** How far a loud noise carries, in steps. */
  readonly earshot: number;
}

const NOISES: Partial<Record<Noise, Voice>> = {
  running: 'patter',
  footsteps: 'patter',
  scuttling: 'patter',
  armour: 'clank',
  clinking: 'clank',
  arming: 'clank',
  rattle: 'clank',
  lure: 'clank',
  fighting: 'blow',
  shout: 'shout',
  outcry: 'cry',
  revelry: 'murmur',
  muttering: 'murmur',
  snoring: 'growl',
  growling: 'growl',
  waking: 'murmur',
  howl: 'howl',
  forcing: 'slam',
  din: 'crash',
};

const DEEDS: Partial<Record<GameEvent['type'], Voice>> = {
  caught: 'cry',
  wriggled: 'shout',
  down: 'cry',
  escaped: 'fanfare',
  stumbled: 'blow',
  dropped: 'clank',
  pulled: 'creak',
  power: 'swish',
};

const TREADS: Record<Gait, number> = { rolled: 0.6, steady: 0.45, creep: 0.15, sneak: 0.1 };
const FAINT = 0.3;
/** Like sounds nearer together than this, in milliseconds, are one, or a mob would roar. */
const APART_MS: Partial<Record<Voice, number>> = { step: 75, dice: 300 };
const OTHERS_APART_MS = 220;

function hasDice(event: GameEvent): boolean {
  if (event.type === 'gait' || event.type === 'morale') return event.dice.length > 0;
  return event.type === 'attack' || (event.type === 'check' && event.skill !== 'listen');
}

/** What a point of view hears of a stretch. A side hears an unseen enemy only as the signs that it sensed. */
export function soundsOf(cues: readonly Cue[], { before, after, earshot }: Hearing): Sound[] {
  const { pointOfView } = after;
  const own = [...before.figures, ...after.figures].filter(({ side }) => side === pointOfView);
  const isOwn = (name: string): boolean =>
    pointOfView === 'referee' || own.some((figure) => figure.name === name);
  const carried = (at: Point): number => {
    if (pointOfView === 'referee') return 1;
    return Math.max(0, 1 - Math.min(...own.map((figure) => stepsBetween(figure.at, at))) / (earshot + 1));
  };
  const runners = new Set(
    cues.flatMap(({ event }) => (event.type === 'gait' && event.dice.length > 0 ? [event.figure] : [])),
  );
  const sounds = cues.flatMap(({ event, start, duration }): Sound[] => {
    const from = (at: Point, voice: Voice | undefined, loudness = 1, time = start): Sound[] =>
      voice ? [{ time, voice, at, loudness: loudness * carried(at) }] : [];
    const dice: Sound[] = hasDice(event) ? [{ time: start, voice: 'dice', loudness: 0.5 }] : [];
    switch (event.type) {
      case 'move': {
        // An enemy who is seen is not thereby heard, unless it runs.
        const tread = isOwn(event.figure)
          ? TREADS[event.gait ?? 'steady']
          : runners.has(event.figure)
            ? TREADS.rolled
            : 0;
        const steps = event.path.slice(1);
        return steps.flatMap((at, i) =>
          i % 2 ? [] : from(at, 'step', tread, start + (duration * i) / steps.length),
        );
      }
      case 'noise':
        // Feet and blows have sounds of their own.
        if (['patter', 'blow'].includes(NOISES[event.noise] ?? '')) return [];
        return from(event.at, NOISES[event.noise], event.loud ? 0.8 : FAINT);
      case 'sensed': {
        const voice = pointOfView === 'referee' ? undefined : NOISES[event.sign as Noise];
        // What was heard at all must be audible, however rough its place.
        const loudness = (event.loud ? 0.8 : FAINT) * Math.max(FAINT, carried(event.place));
        return voice ? [{ time: start, voice, at: event.place, loudness }] : [];
      }
      case 'door':
        if (event.change === 'found') return [];
        if (event.change === 'shut' && event.portcullis) return from(event.at, 'crash');
        return ['shut', 'spiked', 'forced', 'cracked', 'held'].includes(event.change)
          ? from(event.at, 'slam')
          : from(event.at, 'creak', 0.5);
      case 'attack': {
        const at = [...after.figures, ...before.figures].find(({ name }) => name === event.target)?.at;
        return [
          ...dice,
          ...(at ? from(at, event.damage > 0 ? 'blow' : 'swish', 0.8, start + duration / 4) : []),
        ];
      }
      case 'trap':
        return event.sprung ? from(event.at, 'crash') : [];
      default:
        return [...dice, ...('at' in event ? from(event.at, DEEDS[event.type]) : [])];
    }
  });
  const latest = new Map<Voice, number>();
  return sounds
    .sort((a, b) => a.time - b.time || b.loudness - a.loudness)
    .filter(({ time, voice, loudness }) => {
      if (loudness === 0 || time - (latest.get(voice) ?? -Infinity) < (APART_MS[voice] ?? OTHERS_APART_MS))
        return false;
      latest.set(voice, time);
      return true;
    });
}
