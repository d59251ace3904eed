import type { Setup } from '../../../scenario/setup.ts';
import type { Director } from '../director/director.ts';
import { soundsOf } from './sounds.ts';
import { Synth } from './synth.ts';

let shared: { context: AudioContext; synth: Synth } | undefined;

/** Made only once sound has been asked for. */
export function speakers(): { context: AudioContext; synth: Synth } {
  if (!shared) {
    const context = new AudioContext();
    shared = { context, synth: new Synth(context) };
  }
  return shared;
}

/** Plays the sounds of each shot. It gives back a way to stop. */
export function accompany(director: Director, { board, rules }: Setup): () => void {
  const { context, synth } = speakers();
  const { camera } = director.table;
  void context.resume();
  const earshot = rules.earshotFeet / board.cellFeet;
  director.listener = ({ cues }, { before, after }, schedule) => {
    for (const { time, voice, loudness, at } of soundsOf(cues, { before, after, earshot }))
      schedule(time, () => {
        const across = at ? camera.toScreen(at[0], at[1])[0] / camera.viewport.screenWidth : 0.5;
        synth.play(voice, loudness, Math.max(-0.8, Math.min(0.8, 2 * across - 1)));
      });
  };
  return () => {
    director.listener = null;
    void context.suspend();
  };
}
