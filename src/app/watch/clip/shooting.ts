import { upshotIn } from '../../../narration/ending.ts';
import { headlineOf } from '../../../narration/result.ts';
import type { Director } from '../director/director.ts';
import { type Hold, readingMs } from '../director/plan.ts';
import { leadIn } from '../director/shots.ts';
import { speed } from '../playback.ts';
import { rest } from '../slices.ts';
import { speakers } from '../sound/soundtrack.ts';
import { Film } from './film.ts';

/** The last picture of a moment stays this long. */
const TAIL_MS = 600;

function listenIn(): MediaStreamAudioDestinationNode {
  const { context, synth } = speakers();
  const ear = context.createMediaStreamDestination();
  synth.out.connect(ear);
  return ear;
}

/** Plays the run, or one moment of it, at normal speed, and films it. Null if the playing was broken off. */
export async function shootClip(
  director: Director,
  moment: Hold | null,
  title: string,
  withSound: boolean,
): Promise<Blob | null> {
  const { playback, reel, table } = director;
  // A moment begins a move early, so that there is something to see it against.
  const from = moment ? reel.stopBefore(leadIn(reel, moment)) : 0;
  const to = moment ? reel.momentWith(moment.incident.event) : reel.last;
  const upshot = moment ? null : upshotIn(reel.events);
  const speedBefore = speed.peek();
  const ear = withSound ? listenIn() : null;
  let [film, closing]: [Film | undefined, string] = [undefined, ''];
  speed.value = 1;
  try {
    const isWhole = await playback.playStretch(from, to, () => {
      film = new Film(
        table,
        { title, caption: () => closing || director.caption.peek() },
        ear?.stream ?? null,
      );
    });
    closing = upshot ? `${headlineOf(upshot)}.` : '';
    if (isWhole) await rest(TAIL_MS + (closing ? readingMs(closing) : 0));
    const video = await (film as Film | undefined)?.finish();
    if (isWhole && !video?.size) throw new Error('The browser recorded nothing.');
    return (isWhole && video) || null;
  } finally {
    speed.value = speedBefore;
    if (ear) speakers().synth.out.disconnect(ear);
  }
}
