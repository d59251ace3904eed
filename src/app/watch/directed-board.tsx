import type { ComponentProps, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { sceneryOf } from '../../view/ink/draft.ts';
import type { Tabletop } from '../../view/tabletop.ts';
import { BoardPane } from '../board-pane.tsx';
import { Glyph } from '../glyph.tsx';
import { IconButton } from '../icon-button.tsx';
import { useKeys } from '../keys.tsx';
import { useLoaded } from '../use-loaded.ts';
import { following } from './playback.ts';
import type { Showing } from './showing.ts';

type PaneProps = Pick<
  ComponentProps<typeof BoardPane>,
  'label' | 'fitKey' | 'overlay' | 'onPointer' | 'onReady' | 'children'
>;

function toggleFollowing(): void {
  following.value = !following.value;
}

/** A board that plays a run, with the director's camera and captions, sound and clips. */
export function DirectedBoard({
  showing,
  onReady,
  children,
  ...pane
}: PaneProps & { showing: Showing }): JSX.Element {
  const { scenario, setup, reel, playback } = showing;
  const [table, setTable] = useState<Tabletop | null>(null);
  const direction = useLoaded(() => import('./director/direction.tsx'), 'The director', table !== null);
  useLayoutEffect(() => {
    playback.expectsDirector = true;
    if (table) playback.show(table, reel);
    return () => playback.leave();
  }, [table, playback, reel]);
  useEffect(() => {
    following.value = true;
    return table?.camera.onChange((byHand) => {
      if (byHand) following.value = false;
    });
  }, [table, setup]);
  useKeys('The camera', [
    { keys: ['f'], does: 'Follow the chase, or the chosen figure', run: toggleFollowing },
  ]);
  return (
    <BoardPane
      {...pane}
      board={setup.board}
      picture={scenario.map.picture}
      scenery={sceneryOf(scenario.map.sightFeet)}
      onReady={(ready) => {
        setTable(ready);
        onReady?.(ready);
      }}
      tools={
        <span class="direction-tools">
          {direction && <direction.Tools />}
          <IconButton
            label="Follow the chase"
            shortcut="F"
            pressed={following.value}
            onClick={toggleFollowing}
          >
            <Glyph name="follow" />
          </IconButton>
        </span>
      }
    >
      {children}
      {direction && table && <direction.Direction table={table} {...showing} />}
    </BoardPane>
  );
}
