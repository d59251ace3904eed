import type { Line } from '../../narration/log.ts';
import { narrate } from '../../narration/narrate.ts';
import type { Setting } from '../../narration/story/incident.ts';
import { storyOf } from '../../narration/story/story.ts';
import type { Reel } from '../../record/reel.ts';

/** A reel's story, or its full log. */
export function linesOf({ events }: Reel, setting: Setting, full: boolean): readonly Line[] {
  return full ? narrate(events) : storyOf(events, setting);
}
