import { signal } from '@preact/signals';

/** The dialog that is open over the editor. */
export const dialog = signal<'import' | 'export' | 'new' | 'library' | 'resize' | 'monster' | null>(null);

export function closeDialog(): void {
  dialog.value = null;
}
