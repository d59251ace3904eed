import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Loading } from '../../loading.tsx';
import { complain } from '../../notices.tsx';

/** It brings parts of Build and Odds with it, so it loads only when a lair is opened. */
export function LazyLair({ name }: { name: string }): JSX.Element {
  const [loaded, setLoaded] = useState<typeof import('./lair.tsx') | null>(null);
  useEffect(() => {
    import('./lair.tsx').then(setLoaded, (cause) =>
      complain('The lair could not be loaded. Try reloading the page.', cause),
    );
  }, []);
  return loaded ? <loaded.Lair key={name} name={name} /> : <Loading />;
}
