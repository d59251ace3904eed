import type { EventOf } from '../knowledge/events.ts';
import { named, says, the } from './phrases.ts';

// An order's words are for the GM's sheet, and are full of cells. Nobody says those aloud.

const CUES: readonly (readonly [RegExp, string])[] = [
  [/^When the alarm/, 'The alarm is up'],
  [/^When the sides/, 'The sides have met'],
  [/^When an enemy enters/, 'An enemy has reached the mark'],
  [/^When an enemy comes/, 'An enemy has come too near'],
  [/^In round/, 'The time has come'],
  [/^After/, 'The losses tell'],
];

const TASKS: readonly (readonly [RegExp, (object: string) => string])[] = [
  [/ fetch(?:es)? (.+)$/, (name) => `fetch ${name}`],
  [/ pulls? (.+)$/, (name) => `pull ${leverCalled(name)}`],
  [/ falls? back to .+\]$/, () => 'fall back'],
  [/ go(?:es)? to .+\]$/, () => 'take up a new post'],
  [/ rounds? (corners \w+)$/, (how) => `round ${how}`],
  [
    / ((?:hold|keep|run|give|press|stand)(?:e?s)? \w+|(?:patrol|attack|creep|walk|rush)(?:e?s)?)$/,
    (deed) => deed.replace(/^(press|rush)(?:es)?|^(\w+?)s?\b/, '$1$2'),
  ],
];

/** "The winch" is what is pulled, but "the gate" only has a lever. */
export function leverCalled(name: string): string {
  const isHandle = /\b(lever|winch|windlass|rope|chain|cord|handle|switch|wheel|crank)\b/i.test(name);
  return isHandle ? the(name) : `the lever for ${the(name)}`;
}

export function orderText({ figures, words }: EventOf<'order'>): string {
  const cue = CUES.find(([pattern]) => pattern.test(words))?.[1];
  for (const [pattern, task] of TASKS) {
    const found = pattern.exec(words);
    if (found)
      return `${cue ? `${cue}, and ` : ''}${says(figures, '[has|have] orders to ', task(found[1]))}.`;
  }
  return `${words}: so runs the order for ${named(figures)}.`;
}
