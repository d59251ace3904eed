import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Glyph } from '../../glyph.tsx';
import { IconButton } from '../../icon-button.tsx';
import { useKeys } from '../../keys.tsx';

/** Off whenever the page opens: sound starts only when it is asked for. */
export const sounding = signal(false);
/** A clip is being chosen or recorded. */
export const clipping = signal(false);

function toggleSound(): void {
  sounding.value = !sounding.value;
}

function askForClip(): void {
  clipping.value = true;
}

export function Tools(): JSX.Element {
  useKeys('Sound and clips', [
    { keys: ['m'], does: 'Turn sound on or off', run: toggleSound },
    { keys: ['v'], does: 'Save a clip', run: askForClip },
  ]);
  return (
    <>
      <IconButton label="Sound" shortcut="M" pressed={sounding.value} onClick={toggleSound}>
        <Glyph name={sounding.value ? 'sound' : 'silence'} />
      </IconButton>
      <IconButton label="Save a clip" shortcut="V" onClick={askForClip}>
        <Glyph name="film" />
      </IconButton>
    </>
  );
}
