import type { Voice } from './sounds.ts';

/** One ingredient of a sound: a wave or a hiss that swells at once and dies away. Times are in seconds. */
interface Grain {
  readonly wave: OscillatorType | 'hiss';
  /** The pitches that it glides through. For a hiss, those of its filter. */
  readonly hertz: readonly number[];
  readonly length: number;
  readonly gain: number;
  readonly delay?: number;
  /** A vowel, as the pitch of a formant. A grain with one is held, as a voice is. */
  readonly vowel?: number;
}

function repeated(grain: Grain, ...delays: readonly number[]): Grain[] {
  return delays.map((delay) => ({ ...grain, delay }));
}

function voiced(hertz: readonly number[], length: number, ...vowels: readonly number[]): Grain[] {
  return vowels.map((vowel) => ({ wave: 'sawtooth', hertz, length, gain: 0.8, vowel }));
}

const STEP: Grain = { wave: 'hiss', hertz: [520, 220], length: 0.08, gain: 1.6 };
const THUD: Grain = { wave: 'sine', hertz: [130, 45], length: 0.25, gain: 0.7 };
/** Metal rings at pitches that are not in tune with each other. */
const RING = [1180, 1870, 2790].map(
  (pitch): Grain => ({ wave: 'sine', hertz: [pitch], length: 0.25, gain: 0.08 }),
);

const VOICES: Record<Voice, readonly Grain[]> = {
  step: [STEP],
  patter: repeated(STEP, 0, 0.12, 0.23, 0.36, 0.47),
  dice: repeated({ wave: 'hiss', hertz: [3200, 2400], length: 0.03, gain: 0.8 }, 0, 0.07, 0.12, 0.2, 0.24),
  creak: voiced([55, 90, 70, 120], 0.4, 1100),
  slam: [THUD, { wave: 'hiss', hertz: [700, 150], length: 0.22, gain: 1.6 }],
  clank: RING.flatMap((grain) => repeated(grain, 0, 0.14)),
  murmur: voiced([115, 140, 105, 130, 100], 0.5, 450),
  shout: voiced([190, 260, 200], 0.3, 650, 1800),
  cry: voiced([380, 540, 470, 260], 0.5, 850, 1250),
  howl: voiced([300, 470, 490, 460, 330], 1.1, 480),
  growl: voiced([48, 60, 42], 0.7, 260),
  swish: [{ wave: 'hiss', hertz: [900, 3500], length: 0.18, gain: 0.7 }],
  blow: [
    { ...THUD, length: 0.14 },
    { wave: 'hiss', hertz: [1600, 500], length: 0.08, gain: 1 },
  ],
  crash: [{ ...THUD, length: 0.5 }, { wave: 'hiss', hertz: [1800, 200], length: 0.6, gain: 1.3 }, ...RING],
  fanfare: [392, 494, 587].map((pitch, i) => ({
    wave: 'triangle',
    hertz: [pitch],
    length: 0.4,
    gain: 0.25,
    delay: 0.1 * i,
  })),
};

const SILENT = 0.001;
/** The limiter takes up to so many times full scale, and never gives more than `CEILING`. */
const HEADROOM = 4;
const CEILING = 0.85;

/** Makes every sound from waves and noise, so that nothing is downloaded. */
export class Synth {
  /** All that is heard passes through here, where a clip can listen in. */
  readonly out: AudioNode;
  private readonly mix: AudioNode;
  private readonly hiss: AudioBuffer;

  constructor(readonly context: BaseAudioContext) {
    const { sampleRate } = context;
    // The compressor is too slow for the first instant of a blow, so a soft limiter follows it.
    const curve = Float32Array.from(
      { length: 1025 },
      (_, i) => CEILING * Math.tanh(HEADROOM * (i / 512 - 1)),
    );
    this.mix = new DynamicsCompressorNode(context, { threshold: -12 });
    this.out = this.mix
      .connect(new GainNode(context, { gain: 1 / HEADROOM }))
      .connect(new WaveShaperNode(context, { curve }));
    this.out.connect(context.destination);
    this.hiss = new AudioBuffer({ length: sampleRate, sampleRate });
    this.hiss.copyToChannel(
      Float32Array.from({ length: sampleRate }, () => 2 * Math.random() - 1),
      0,
    );
  }

  /** `pan` is from -1, the left, to 1. */
  play(voice: Voice, loudness: number, pan: number): void {
    const { context } = this;
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(this.mix);
    // No two footfalls are quite alike.
    const tuning = voice === 'fanfare' ? 1 : 0.9 + 0.2 * Math.random();
    for (const { wave, hertz, length, gain, delay = 0, vowel } of VOICES[voice]) {
      const start = context.currentTime + delay;
      const filter = new BiquadFilterNode(context, {
        type: vowel || wave === 'hiss' ? 'bandpass' : 'allpass',
        frequency: vowel,
        Q: vowel ? 4 : 1,
      });
      const source =
        wave === 'hiss'
          ? new AudioBufferSourceNode(context, { buffer: this.hiss })
          : new OscillatorNode(context, { type: wave });
      const pitch = source instanceof OscillatorNode ? source.frequency : filter.frequency;
      pitch.setValueAtTime(hertz[0] * tuning, start);
      for (let i = 1; i < hertz.length; i++)
        pitch.exponentialRampToValueAtTime(hertz[i] * tuning, start + (length * i) / (hertz.length - 1));
      const swell = new GainNode(context, { gain: 0 });
      const peak = Math.max(SILENT, gain * loudness);
      swell.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + (vowel ? 0.04 : 0.004));
      if (vowel) swell.gain.setValueAtTime(peak, start + 0.6 * length);
      swell.gain.exponentialRampToValueAtTime(SILENT, start + length);
      source.connect(filter).connect(swell).connect(panner);
      source.start(start);
      source.stop(start + length);
    }
  }
}
