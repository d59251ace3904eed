import type { Board } from '../board/board.ts';
import { InputError } from '../scenario/problem.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Variant } from './compare.ts';
import { type Setting, type Value, valueWords, withSetting } from './settings.ts';

export const MOST_VARIANTS = 64;

/** A variant for each combination of values that fits on the map. The scenario as it stands comes first. */
export function sweep(scenario: Scenario, board: Board, settings: readonly Setting[]): Variant[] {
  const combinations = settings.reduce((count, { values }) => count * values.length, 1);
  if (combinations > MOST_VARIANTS) {
    throw new InputError(
      `That makes ${combinations} set-ups, and the limit is ${MOST_VARIANTS}.`,
      'Sweep fewer values.',
    );
  }
  const named = (setting: Setting, value: Value): string =>
    `${setting.caption.toLowerCase()} ${valueWords(setting, value)}`;
  let variants = [{ words: [] as string[], scenario }];
  for (const setting of settings) {
    variants = variants.flatMap((variant) =>
      setting.values.flatMap((value) => {
        const next =
          value === setting.now ? variant.scenario : withSetting(variant.scenario, board, setting, value);
        return next ? [{ words: [...variant.words, named(setting, value)], scenario: next }] : [];
      }),
    );
  }
  const others = variants.filter((variant) => variant.scenario !== scenario);
  return [
    {
      label: `${settings.map((setting) => named(setting, setting.now)).join(', ')} (as it stands)`,
      scenario,
    },
    ...others.map((variant) => ({ label: variant.words.join(', '), scenario: variant.scenario })),
  ];
}
