import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { View } from '../../knowledge/view.ts';
import { upshotIn } from '../../narration/ending.ts';
import { Recording } from '../../record/recording.ts';
import { Reel } from '../../record/reel.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import type { BoardPointer } from '../../view/pointer.ts';
import type { Tabletop } from '../../view/tabletop.ts';
import { FigureList } from '../figure-list.tsx';
import { openNewDungeon, openStaged, STAGE_INSTEAD } from '../files.ts';
import { useKeys } from '../keys.tsx';
import { Loading } from '../loading.tsx';
import { complain } from '../notices.tsx';
import { goTo, openings, playable, scenario, seed, setupProblem } from '../scene.ts';
import { useLoaded } from '../use-loaded.ts';
import { Workspace } from '../workspace.tsx';
import { detour } from './detour.ts';
import { DirectedBoard } from './directed-board.tsx';
import { Ending } from './ending.tsx';
import { Playback } from './playback.ts';
import { RecordingCard, useRecording } from './recording.tsx';
import { RunLog } from './run-log.tsx';
import { SeedField } from './seed-field.tsx';
import { Timeline } from './timeline.tsx';
import { pointOfView, showingBelief, Viewpoints } from './viewpoints.tsx';

/** A tap this near a token's centre, in cells, picks it. */
const TAP_REACH = 0.9;

/** Whether the run ended low on the screen: at its last catch or escape, or else where most figures stand. */
function endedLow(reel: Reel, { figures }: View, { camera }: Tabletop): boolean {
  const { top, bottom } = camera.inView;
  const ends = reel
    .recentAt(reel.last)
    .flatMap((event) => (event.type === 'caught' || event.type === 'escaped' ? [event.at] : []));
  const places = ends.length > 0 ? ends.slice(-1) : figures.map(({ at }) => at);
  return 2 * places.filter(([, y]) => y > (top + bottom) / 2).length > places.length;
}

function Theatre({ scene, staged }: { scene: Scenario; staged: Setup }): JSX.Element {
  const recording = useRecording(staged, seed.value);
  const { replay, busy } = recording;
  const { branch, cue } = detour.value;
  // While the run is still being played out, the board shows one that stops at its start.
  const source = useMemo(
    () => (busy ? new Recording(staged, seed.value, () => true) : (branch?.footage ?? replay)),
    [replay, busy, branch],
  );
  const reel = useMemo(() => new Reel(source, pointOfView.value), [source, pointOfView.value]);
  const playback = useMemo(() => {
    const made = new Playback(reel);
    if (!busy) cue?.(made);
    return made;
  }, [source]);
  const [table, setTable] = useState<Tabletop | null>(null);
  const [selected, setSelected] = useState<string | null>(null);
  const [moment, view] = [playback.moment.value, playback.view.value];
  const overlay = useMemo(
    () => ({ selected: selected ? [selected] : [], belief: showingBelief.value }),
    [selected, showingBelief.value],
  );
  // The button brings all of the abstract chase with it, which the first chase on the screen should not wait for.
  const CarryOn = useLoaded(
    () => import('../abstract/carry-on.tsx'),
    'The chase by the table',
    moment > reel.last / 2,
  )?.CarryOnButton;
  const setting = { board: staged.board, scenery: scene.map.sightFeet };
  const isOver = !busy && moment === reel.last;
  const [dismissed, setDismissed] = useState(false);
  useLayoutEffect(() => setDismissed(false), [isOver]);
  playback.star = selected;
  useKeys('Watching', [
    { keys: ['d'], does: 'New dungeon', run: () => openNewDungeon('rooms') },
    { keys: ['b'], does: 'Edit the scene in Build', run: () => goTo('build') },
  ]);
  const pick = ({ type, x, y }: BoardPointer): void => {
    if (type !== 'tap') return;
    const reach = ({ at }: { at: readonly number[] }): number => Math.hypot(at[0] + 0.5 - x, at[1] + 0.5 - y);
    const near = view.figures.filter((figure) => figure.fate !== 'exit' && reach(figure) < TAP_REACH);
    setSelected(near.sort((a, b) => reach(a) - reach(b))[0]?.name ?? null);
  };
  const figures = <FigureList view={view} selected={selected} onSelect={setSelected} />;
  // The notes are the GM's, and may give the scene away.
  const notes = reel.pointOfView === 'referee' ? scene.notes : undefined;
  const log = (
    <RunLog playback={playback} reel={reel} {...setting} preface={notes?.split(/\n\s*\n|\n(?=\d)/)[0]} />
  );
  const chances = useLoaded(() => import('./chances/watching.tsx'), 'The chances', table !== null);
  const dismiss = (): void => setDismissed(true);
  const ending = isOver && !dismissed && (
    <Ending
      upshot={upshotIn(reel.between(-1, reel.last))}
      high={table !== null && endedLow(reel, view, table)}
      explanation={chances && <chances.Explanation reel={reel} />}
      onDismiss={dismiss}
      onReplay={() => playback.restart()}
    >
      {replay.outcome && !branch && CarryOn && reel.pointOfView === 'referee' && (
        <CarryOn setup={staged} outcome={replay.outcome} view={() => replay.viewAt(reel.last, 'referee')} />
      )}
    </Ending>
  );
  return (
    <Workspace
      class="watch"
      left={{ title: 'Figures', content: figures }}
      right={{ title: 'Log', content: log }}
      below={
        <Timeline
          playback={playback}
          reel={reel}
          curve={
            chances ? (
              <chances.Chances
                setup={staged}
                playback={playback}
                reel={reel}
                whole={replay.outcome !== null}
              />
            ) : null
          }
        >
          <SeedField />
        </Timeline>
      }
      card={ending ? { content: ending, dismiss } : undefined}
    >
      <DirectedBoard
        showing={{ scenario: scene, seed: seed.value, setup: staged, reel, playback }}
        label={`The map in round ${view.round}. The log and the list of figures say what is on it.`}
        fitKey={openings.value}
        overlay={overlay}
        onPointer={pick}
        onReady={setTable}
      >
        <Viewpoints setup={staged} view={view} />
        {busy && <RecordingCard {...recording} />}
      </DirectedBoard>
    </Workspace>
  );
}

function NothingToWatch({ draft }: { draft: Scenario }): JSX.Element {
  const isBare = !draft.groups?.length && !setupProblem.value;
  const stage = (): Promise<void> =>
    openStaged({ ...draft, groups: undefined }).catch((cause) =>
      complain('No chase could be staged on this map.', cause),
    );
  return (
    <div class="empty">
      <h2>{isBare ? 'Nobody is on this map yet' : 'This scene cannot run yet'}</h2>
      <p>{setupProblem.value ?? 'A chase needs a party and some foes.'}</p>
      <div class="row">
        {isBare && (
          <button type="button" class="primary" onClick={stage}>
            Stage a chase on it
          </button>
        )}
        <button type="button" class={isBare ? undefined : 'primary'} onClick={() => goTo('build')}>
          {isBare ? 'Place figures in Build' : 'Fix it in Build'}
        </button>
        {!isBare && !setupProblem.value && (
          <button type="button" onClick={stage}>
            {STAGE_INSTEAD}
          </button>
        )}
      </div>
    </div>
  );
}

export default function Watch(): JSX.Element {
  const [scene, staged] = [scenario.value, playable.value];
  if (!scene) return <Loading />;
  if (!staged) return <NothingToWatch draft={scene} />;
  return detour.value.screen ?? <Theatre scene={scene} staged={staged} />;
}
