import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { complain } from '../../notices.tsx';
import { closeDialog } from '../dialog-state.ts';
import type { Draft } from '../draft.ts';

/** The export dialog, whose code is fetched when it is first opened. */
export function Exporter({ draft }: { draft: Draft }): JSX.Element | null {
  const [loaded, setLoaded] = useState<typeof import('./export-dialog.tsx')>();
  useEffect(() => {
    import('./export-dialog.tsx').then(setLoaded, (cause) => {
      closeDialog();
      complain('The export could not be loaded.', cause);
    });
  }, []);
  return loaded ? <loaded.ExportDialog draft={draft} /> : null;
}
