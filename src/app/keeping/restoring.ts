import { signal } from '@preact/signals';
import { plural } from '../../rules/wording.ts';
import { complain, notify } from '../notices.tsx';
import { addHoldings } from './library.ts';
import type { Holdings } from './library-file.ts';

/** Counts the library files that have been read, so that the library can be brought into view. */
export const restores = signal(0);

function tally({ scenarios, kinds }: Holdings): string {
  return `${plural(scenarios.length, 'scenario')} and ${plural(kinds.length, 'kind')}`;
}

/** Adds a library file to the library, and says what was really stored. */
export async function restoreLibrary(text: string): Promise<void> {
  const { skipped, lairs, ...incoming } = (await import('./library-file.ts')).readLibrary(text);
  const { added, refused } = await addHoldings(incoming);
  const known = incoming.scenarios.length - added.scenarios.length - refused.scenarios.length;
  const already = known > 0 ? ` It already held ${plural(known, 'scenario')} of the file.` : '';
  const dug = await (await import('../play/lairs/records.ts')).restoreLairs(lairs);
  const news = `Added ${tally(added)} to your library.${already}${dug}`;
  if (refused.scenarios.length + refused.kinds.length === 0) notify(news);
  else {
    complain(
      `${news} The browser would not store ${tally(refused)}. Keep the file, make room, and open it again.`,
    );
  }
  if (skipped.length > 0) complain(skipped.join('\n'));
  restores.value++;
}
