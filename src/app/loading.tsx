import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const PATIENCE_MS = 8000;

/** Holds the screen while something loads. A load may stall and never fail, so in time it offers a way out. */
export function Loading({ words = 'Lighting the torches…' }: { words?: string }): JSX.Element {
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="empty" role="status">
      <p>{words}</p>
      {late && (
        <>
          <p>This is taking too long. The connection may be down, or the browser's storage busy.</p>
          <button type="button" class="primary" onClick={() => location.reload()}>
            Reload the page
          </button>
        </>
      )}
    </div>
  );
}
