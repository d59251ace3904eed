import { seedLine } from '../../maps/seed-line.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { writeScenario } from '../../scenario/write.ts';
import { titleOf } from './drafts.ts';

/** The browser needs the file's address only until the download has begun. */
const LINGER_MS = 60_000;

/** Hands a file to the user. The browser itself makes the name safe. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINGER_MS);
}

/** With a seed, the file opens on that run. */
export function downloadScenario(scenario: Scenario, seed?: string): void {
  const parts = [seed === undefined ? '' : seedLine(seed), writeScenario(scenario)];
  download(`${titleOf(scenario)}.yaml`, new Blob(parts, { type: 'application/yaml' }));
}
