import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../dialog.tsx';
import { download } from '../../keeping/download.ts';
import { complain, notify } from '../../notices.tsx';
import type { Director } from '../director/director.ts';
import type { Hold } from '../director/plan.ts';
import { clipping, sounding } from '../director/tools.tsx';
import './clip.css';
import { shootClip } from './shooting.ts';

function close(): void {
  clipping.value = false;
}

interface ClipProps {
  readonly director: Director;
  /** The scenario's. */
  readonly name: string;
  readonly seed: string;
}

async function save({ director, name, seed }: ClipProps, moment: Hold | null): Promise<void> {
  try {
    const video = await shootClip(director, moment, `${name} · seed ${seed}`, sounding.value);
    const part = moment ? `, round ${moment.incident.round}` : '';
    if (video) download(`${name}${part}.${video.type.includes('mp4') ? 'mp4' : 'webm'}`, video);
    else notify('The run was stopped, so no clip was saved.');
  } catch (cause) {
    complain('The clip could not be made.', cause);
  }
  close();
}

/** Asks what to film, and then says that it is being filmed. */
export function Clip(props: ClipProps): JSX.Element {
  const [filming, setFilming] = useState(false);
  const { playback, plan } = props.director;
  if (filming)
    return (
      <section class="filming card" aria-label="Recording a clip">
        <span role="status">Recording…</span>
        <button type="button" onClick={() => playback.seek(playback.moment.peek())}>
          Cancel
        </button>
      </section>
    );
  const film = (moment: Hold | null): void => {
    setFilming(true);
    void save(props, moment);
  };
  return (
    <Dialog title="Save a clip" onClose={close}>
      <div class="stack clip-choices">
        <p class="muted">
          It is recorded as it plays, with captions, from this point of view. Keep this tab in front.
        </p>
        <button type="button" class="primary" onClick={() => film(null)}>
          The whole run
        </button>
        {plan.holds
          .filter((hold) => hold.close)
          .map((hold) => (
            <button key={hold.incident.event} type="button" onClick={() => film(hold)}>
              Round {hold.incident.round}: {hold.incident.text}
            </button>
          ))}
        <label class="row">
          <input
            type="checkbox"
            checked={sounding.value}
            onChange={(event) => {
              sounding.value = event.currentTarget.checked;
            }}
          />
          With sound
        </label>
      </div>
    </Dialog>
  );
}
