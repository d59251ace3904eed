import type { Incident } from '../../../narration/story/incident.ts';
import type { Remark } from '../../../narration/story/speech.ts';
import type { Reel } from '../../../record/reel.ts';
import { type Cue, cuesOf, glided } from '../../../view/timing.ts';
import type { Hold, Plan } from './plan.ts';

/** One stretch of a plan. Times are in milliseconds from its start, before its pace and the speed. */
export interface Shot {
  readonly pace: number;
  readonly cues: readonly Cue[];
  readonly holds: readonly (Hold & { readonly time: number })[];
  readonly aside?: { readonly incident: Incident; readonly time: number };
  /** Only in a shot with nothing else to read. */
  readonly remark?: Remark & { readonly time: number };
}

const PACES = { close: 0.65, held: 1, told: 1.2, dull: 1.8 };
/** A half round is dull if no line of its story weighs this much. */
export const STIRRING = 4;
/** By then a token wears what befell it, and the word over it has faded in. */
const SHOWN_MS = 160;

/** The moment from which a hold's own shot runs: the start of the move that leads to it. */
export function leadIn(reel: Reel, { incident }: Hold): number {
  return reel.stopBefore(reel.momentWith(incident.event));
}

/** Where the shot that starts after a moment ends. A hold has a shot to itself, so that no mob moves across it. */
export function cutAfter(plan: Plan, reel: Reel, moment: number): number {
  const turnEnd = reel.turnEndAfter(moment);
  const next = plan.holds.find(({ incident }) => incident.event >= reel.countAt(moment));
  if (!next) return turnEnd;
  const lead = leadIn(reel, next);
  return Math.min(turnEnd, lead > moment ? lead : reel.momentWith(next.incident.event));
}

/** The share of its time that a token takes to glide this share of its way. */
function timeToGlide(way: number): number {
  let share = way;
  for (let i = 0; i < 12; i++) share += way - glided(share);
  return share;
}

function timeOf({ event, start, duration }: Cue, step: number | undefined): number {
  // One who escapes is held on the threshold, while there is still a token to see.
  if (event.type === 'escaped') return Math.max(0, start - 40);
  if (event.type !== 'move') return start + Math.min(duration, SHOWN_MS);
  return start + duration * (step === undefined ? 1 : timeToGlide(step / Math.max(1, event.path.length - 1)));
}

export function shotOf(plan: Plan, reel: Reel, from: number, to: number): Shot {
  const [first, end] = [reel.countAt(from), reel.countAt(to)];
  const isWithin = ({ event }: { event: number }): boolean => event >= first && event < end;
  const cues = cuesOf(reel.between(from, to));
  let latest = 0;
  const holds = plan.holds
    .filter(({ incident }) => isWithin(incident))
    .map((hold) => {
      // The board overlaps what the story tells in order.
      latest = Math.max(latest, timeOf(cues[hold.incident.event - first], hold.incident.step));
      return { ...hold, time: latest };
    });
  // What comes of a hold is told once the action goes on.
  const since = holds.at(-1)?.incident.event ?? -1;
  const [incident] = plan.asides
    .filter((each) => isWithin(each) && each.event > since)
    .sort((a, b) => b.weight - a.weight);
  const aside = incident && { incident, time: Math.max(latest + 1, cues[incident.event - first].start) };
  if (holds.length > 0 || aside)
    return { pace: holds.some(({ close }) => close) ? PACES.close : PACES.held, cues, holds, aside };
  const remark = plan.remarks.find(isWithin);
  const isStirring = plan.story.some((incident) => isWithin(incident) && incident.weight >= STIRRING);
  return {
    pace: isStirring || remark ? PACES.told : PACES.dull,
    cues,
    holds,
    remark: remark && { ...remark, time: cues[remark.event - first].start },
  };
}
