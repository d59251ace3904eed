import { useEffect, useState } from 'preact/hooks';
import { complain } from './notices.tsx';

/** Loads a module that the first screen need not wait for, once it is wanted. `what` names it if that fails. */
export function useLoaded<Module>(load: () => Promise<Module>, what: string, wanted = true): Module | null {
  const [loaded, setLoaded] = useState<Module | null>(null);
  useEffect(() => {
    const fail = (cause: unknown): void =>
      complain(`${what} could not be loaded. Try reloading the page.`, cause);
    // Whatever is ready to be drawn goes first.
    if (wanted) requestAnimationFrame(() => load().then(setLoaded, fail));
  }, [wanted]);
  return loaded;
}
