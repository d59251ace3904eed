import { readDraft } from '../scenario/read.ts';
import type { Scenario } from '../scenario/schema.ts';

/** Each is sent for by itself, so that the first screen waits for only one. */
const files = import.meta.glob<string>('../../maps/*.yaml', { query: '?raw', import: 'default' });
const texts = new Map(
  Object.entries(files).map(([path, load]) => [path.replace(/^.*\/|\.yaml$/g, ''), load]),
);

/** The app opens on the first of these, and the gallery shows them before the rest. */
const LEADING = ['kobold-horde', 'kobold-guardroom'];

/** Of the run that the app opens on. */
export const OPENING_SEED = '25';

export const BUNDLED: readonly string[] = [
  ...new Set([...LEADING.filter((name) => texts.has(name)), ...texts.keys()]),
];

export async function bundledScenario(name: string): Promise<Scenario> {
  const load = texts.get(name);
  if (!load) throw new Error(`No bundled scenario is called "${name}".`);
  return readDraft(await load());
}
