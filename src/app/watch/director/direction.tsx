import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Setup } from '../../../scenario/setup.ts';
import type { Tabletop } from '../../../view/tabletop.ts';
import { titleOf } from '../../keeping/drafts.ts';
import { useLoaded } from '../../use-loaded.ts';
import { following, underCard } from '../playback.ts';
import type { Showing } from '../showing.ts';
import { Director } from './director.ts';
import './direction.css';
import { planOf } from './plan.ts';
import { clipping, sounding } from './tools.tsx';

export { Tools } from './tools.tsx';

function muteIn({ groups }: Setup): Set<string> {
  const dumb = groups.flatMap(({ nature, members }) =>
    members.filter(({ beast }) => beast || nature === 'mindless'),
  );
  return new Set(dumb.map(({ name }) => name));
}

/** Directs a playback for as long as it is shown, and lays the caption over the board. */
export function Direction({
  table,
  playback,
  reel,
  setup,
  scenario,
  seed,
}: Showing & { table: Tabletop }): JSX.Element | null {
  const setting = { board: setup.board, scenery: scenario.map.sightFeet };
  const plan = useMemo(() => planOf(reel.events, setting, muteIn(setup)), [reel]);
  const [director, setDirector] = useState<Director | null>(null);
  useLayoutEffect(() => {
    const hired = new Director(table, playback, reel, plan, setup.board);
    playback.director = hired;
    if (playback.moment.peek() === 0) hired.rest(0, playback.view.peek());
    setDirector(hired);
    return () => {
      hired.leave();
      playback.director = null;
    };
  }, [table, playback, plan]);
  useEffect(() => {
    if (following.value && playback.moment.peek() > 0) director?.refocus();
  }, [following.value]);
  useEffect(() => {
    if (underCard.value) director?.close();
  }, [director, underCard.value]);
  const sound = useLoaded(() => import('../sound/soundtrack.ts'), 'Sound', sounding.value);
  useEffect(
    () => (sound && director && sounding.value ? sound.accompany(director, setup) : undefined),
    [sound, director, sounding.value],
  );
  const clip = useLoaded(() => import('../clip/clip.tsx'), 'Saving a clip', clipping.value);
  if (!director) return null;
  // A line does not break between a name and its number.
  const caption = director.caption.value.replace(/ (?=\d)/g, '\u00a0');
  return (
    <>
      {caption && (
        <p key={caption} class="caption">
          {caption}
        </p>
      )}
      {clip && clipping.value && <clip.Clip director={director} name={titleOf(scenario)} seed={seed} />}
    </>
  );
}
