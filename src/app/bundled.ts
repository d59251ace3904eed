import { readDraft } from '../scenario/read.ts';
import type { Scenario } from '../scenario/schema.ts';

const files = import.meta.glob<string>('../../maps/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const texts = new Map(
  Object.entries(files).map(([path, text]) => [path.replace(/^.*\/|\.yaml$/g, ''), text]),
);

/** The app opens on the first of these, and the gallery shows them before the rest. */
const LEADING = ['kobold-horde', 'kobold-guardroom'];

export const BUNDLED: readonly string[] = [
  ...new Set([...LEADING.filter((name) => texts.has(name)), ...texts.keys()]),
];

export function bundledScenario(name: string): Scenario {
  const text = texts.get(name);
  if (text === undefined) throw new Error(`No bundled scenario is called "${name}".`);
  return readDraft(text);
}
