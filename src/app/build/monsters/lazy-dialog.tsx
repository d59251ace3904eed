import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { complain } from '../../notices.tsx';
import { closeDialog } from '../dialog-state.ts';

/** The readers of stat blocks load only when they are wanted. */
export function LazyMonsterDialog(): JSX.Element | null {
  const [loaded, setLoaded] = useState<typeof import('./monster-dialog.tsx') | null>(null);
  useEffect(() => {
    import('./monster-dialog.tsx').then(setLoaded, (cause) => {
      closeDialog();
      complain('The reader of stat blocks could not be loaded.', cause);
    });
  }, []);
  return loaded && <loaded.MonsterDialog />;
}
