import { build } from 'vite';
import { expect, LONG, test } from './journey.ts';

const VOICES = 'step patter dice creak slam clank murmur shout cry howl growl swish blow crash fanfare'.split(
  ' ',
);

test(
  'every voice is audible, a faint one is softer, and all of them at once do not clip',
  LONG,
  async ({ page }) => {
    const lib = { entry: 'src/app/watch/sound/synth.ts', name: 'sound', formats: ['iife'] };
    const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
    await page.addScriptTag({ content: output[0].code });
    const peakOf = (voices, loudness = 1) =>
      page.evaluate(
        async ([voices, loudness]) => {
          const context = new OfflineAudioContext(2, 64_000, 32_000);
          const synth = new window.sound.Synth(context);
          // By then the compressor has settled.
          Object.defineProperty(context, 'currentTime', { value: 0.5 });
          for (const voice of voices) synth.play(voice, loudness, 0.8);
          const right = (await context.startRendering()).getChannelData(1);
          return right.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
        },
        [voices, loudness],
      );
    for (const voice of VOICES) expect(await peakOf([voice]), voice).toBeGreaterThan(0.1);
    expect(await peakOf(['shout'], 0.3)).toBeLessThan((await peakOf(['shout'])) / 2);
    expect(await peakOf(VOICES)).toBeLessThan(0.9);
  },
);
