import type { GameEvent } from '../../../knowledge/events.ts';
import type { Incident, Setting } from '../../../narration/story/incident.ts';
import { type Remark, remarksOf } from '../../../narration/story/speech.ts';
import { storyOf } from '../../../narration/story/story.ts';

/** A point at which the action freezes under a caption. */
export interface Hold {
  readonly incident: Incident;
  /** One of the run's few moments, for which the camera goes close. */
  readonly close: boolean;
  /** At normal speed. */
  readonly ms: number;
}

/** How a run is to be shown. It is made from one point of view's events and the map, so it can betray nothing else. */
export interface Plan {
  readonly story: readonly Incident[];
  readonly holds: readonly Hold[];
  /** Lines that are put up while the action goes on. */
  readonly asides: readonly Incident[];
  readonly remarks: readonly Remark[];
}

/** A little under the 4 words a second that people read. */
const WORD_MS = 290;
const SHORTEST_HOLD_MS = 1500;
const [FEWEST_MOMENTS, MOST_MOMENTS] = [3, 5];
/** Beyond the fewest, a moment must be worth this much. */
const WORTH_A_MOMENT = 5.75;
/** These, and whatever weighs as much as the fall of one of the party, are held even when they are not among the moments. */
const GRAVE = 9;
const ALWAYS_HELD = ['caught', 'near-miss', 'escaped', 'contact', 'pulled'];
/** What weighs this much is put up in passing, but for blows, which the board shows well enough. */
const WORTH_AN_ASIDE = 5.5;

export function readingMs(text: string): number {
  return Math.max(SHORTEST_HOLD_MS, WORD_MS * text.split(/\s+/).filter(Boolean).length);
}

/** The weightiest incidents, with a liking for variety, for spread, and for the one that settles the run. */
function momentsOf(story: readonly Incident[]): Set<Incident> {
  const candidates = story.filter(({ kind, round }) => kind !== 'end' && round > 0);
  const climax = candidates.findLast(({ weight }) => weight >= 6);
  const chosen: Incident[] = [];
  const worth = (incident: Incident): number =>
    incident.weight +
    (incident === climax ? 4 : 0) -
    (incident.kind === 'move' ? 1.5 : 0) -
    chosen.filter(({ kind }) => kind === incident.kind).length -
    chosen.filter(({ round }) => round === incident.round).length;
  while (chosen.length < MOST_MOMENTS) {
    const [best] = candidates.filter((each) => !chosen.includes(each)).sort((a, b) => worth(b) - worth(a));
    if (!best || (chosen.length >= FEWEST_MOMENTS && worth(best) < WORTH_A_MOMENT)) break;
    chosen.push(best);
  }
  return new Set(chosen);
}

/** `mute` names those who have no speech. */
export function planOf(events: readonly GameEvent[], setting: Setting, mute: ReadonlySet<string>): Plan {
  const story = storyOf(events, setting);
  const moments = momentsOf(story);
  const lines = story.filter(({ kind }) => kind !== 'end');
  const isHeld = (line: Incident): boolean =>
    moments.has(line) || ALWAYS_HELD.includes(line.kind) || line.weight >= GRAVE;
  const holds = lines
    .filter(isHeld)
    .flatMap((line) =>
      (line.parts ?? [line]).map((incident, i): Hold => {
        const { text, die } = incident;
        return {
          incident,
          close: moments.has(line) && i === 0,
          ms: readingMs(`${text} ${die?.label ?? ''}`),
        };
      }),
    )
    .sort(({ incident: a }, { incident: b }) => a.event - b.event || (a.step ?? 0) - (b.step ?? 0));
  const asides = lines.filter(
    (line) => !isHeld(line) && line.weight >= WORTH_AN_ASIDE && line.kind !== 'attack' && line.round > 0,
  );
  return { story, holds, asides, remarks: remarksOf(events, mute) };
}
