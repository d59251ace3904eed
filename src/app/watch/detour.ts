import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Script } from '../../lab/course.ts';
import type { Footage } from '../../record/footage.ts';
import { mode, scenario, seed } from '../scene.ts';
import type { Playback } from './playback.ts';

/** What Watch shows in place of the run from its start, since somebody has asked "what if?". */
export interface Detour {
  /** Where the change is made. */
  readonly screen?: JSX.Element;
  /** The run that follows from the change, and the ways back from it. */
  readonly branch?: { readonly footage: Footage; readonly script: Script; readonly buttons: JSX.Element };
  /** Sets where the playing begins. */
  readonly cue?: (playback: Playback) => void;
}

export const detour = signal<Detour>({});

effect(() => {
  for (const part of [mode, scenario, seed]) part.value;
  detour.value = {};
});
