import { signal } from '@preact/signals';
import { RELOADED } from '../address.ts';
import { noteInTab, tabNote } from '../keeping/tab-notes.ts';

/** The dialog that is open over the editor. */
export const dialog = signal<'import' | 'export' | 'new' | 'library' | 'resize' | 'monster' | null>(
  // Those that take typing come back after a reload, with what was in them.
  (['import', 'new', 'resize', 'monster'] as const).find(
    (name) => RELOADED && name === tabNote('build-dialog'),
  ) ?? null,
);
dialog.subscribe((name) => noteInTab('build-dialog', name ?? undefined));

export function closeDialog(): void {
  dialog.value = null;
}
