import type { ComponentChildren, JSX } from 'preact';
import type { Reel } from '../../record/reel.ts';
import { Glyph } from '../glyph.tsx';
import { IconButton } from '../icon-button.tsx';
import { useKeys } from '../keys.tsx';
import { type Playback, SPEEDS, speed } from './playback.ts';
import './watch.css';

function changeSpeed(notches: number): void {
  speed.value = SPEEDS[(SPEEDS as readonly number[]).indexOf(speed.value) + notches] ?? speed.value;
}

interface TimelineProps {
  readonly playback: Playback;
  readonly reel: Reel;
  /** The chances, above the track. Null keeps their room while they load. */
  readonly curve?: ComponentChildren;
  /** More controls, after the speed. */
  readonly children?: ComponentChildren;
}

export function Timeline({ playback, reel, curve, children }: TimelineProps): JSX.Element {
  const moment = playback.moment.value;
  const playing = playback.playing.value;
  const winding = playback.winding.value;
  // A move that ends a round leaves the view in the next one, which is what plays next.
  const { round } = playing ? playback.view.value : reel.footage.moments[moment];
  const when = round === 0 ? 'The start' : `Round ${round}`;
  useKeys('Playing', [
    { keys: ['Space'], does: 'Play or pause', run: () => playback.toggle() },
    { keys: ['ArrowRight'], does: 'Step one move on', run: () => playback.stepOn() },
    { keys: ['ArrowLeft'], does: 'Step one move back', run: () => playback.stepBack() },
    { keys: ['Home'], does: 'Go to the start', run: () => playback.seek(0) },
    { keys: ['End'], does: 'Go to the end', run: () => playback.seek(reel.last) },
    { keys: [']'], does: 'Faster', run: () => changeSpeed(1) },
    { keys: ['['], does: 'Slower', run: () => changeSpeed(-1) },
    { keys: ['r'], does: 'Replay', run: () => playback.restart() },
  ]);
  return (
    <div class={curve === undefined ? 'timeline' : 'timeline curved'}>
      <div class="transport">
        <IconButton class="quiet" label="Replay" shortcut="R" onClick={() => playback.restart()}>
          <Glyph name="replay" />
        </IconButton>
        <IconButton class="quiet" label="Step back" shortcut="←" onClick={() => playback.stepBack()}>
          <Glyph name="back" />
        </IconButton>
        <button
          type="button"
          class="primary"
          aria-label={playing ? 'Pause' : 'Play'}
          data-once
          onClick={() => playback.toggle()}
        >
          <Glyph name={playing ? 'pause' : 'play'} />
        </button>
        <IconButton class="quiet" label="Step on" shortcut="→" onClick={() => playback.stepOn()}>
          <Glyph name="forward" />
        </IconButton>
      </div>
      <div class="scrub">
        <span class="scrub-round">{when}</span>
        {winding !== null && (
          <section class="slow-work card" aria-label="Finding that moment">
            <p>Finding that moment…</p>
            <progress aria-label="Progress" value={winding} />
            <button type="button" onClick={() => playback.stay()}>
              Cancel
            </button>
          </section>
        )}
        <div class="scrub-line">
          {curve}
          <div class="scrub-track">
            {reel.landmarks
              .filter((point) => point.moment <= playback.furthest.value)
              .map((point, i) => (
                <i key={i} class={point.type} style={{ left: `${(100 * point.moment) / reel.last}%` }} />
              ))}
            <input
              type="range"
              aria-label="Timeline"
              aria-valuetext={when}
              min={0}
              max={reel.last}
              value={moment}
              onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
            />
          </div>
        </div>
      </div>
      <select
        aria-label="Speed"
        value={speed.value}
        onChange={(event) => {
          speed.value = Number(event.currentTarget.value);
        }}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
      {children}
    </div>
  );
}
