import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { RELOADED } from './address.ts';

const CHECK_MS = 30 * 60_000;
const NUDGE_MS = 1000;

/** The worker of a newer build than this page's. It waits, unless another tab has already loaded that build. */
const successor = signal<ServiceWorker | null>(null);

/**
 * Chromium stops the old worker before it lets the new one in. A request in that instant starts the old one
 * again, and the new one is then left waiting, for minutes at worst. Any navigation makes it try again.
 */
function nudge(worker: ServiceWorker): void {
  if (worker.state !== 'installed') return;
  const frame = Object.assign(document.createElement('iframe'), { src: worker.scriptURL, hidden: true });
  frame.onload = () => frame.remove();
  document.body.append(frame);
}

/** Work is kept as on any reload. */
function loadSuccessor(): void {
  const worker = successor.peek();
  if (worker?.state !== 'installed') {
    location.reload();
    return;
  }
  worker.addEventListener('statechange', () => worker.state !== 'activating' && location.reload());
  worker.postMessage({ type: 'SKIP_WAITING' });
  setInterval(nudge, NUDGE_MS, worker);
}

/** Keeps the app for use with no network, and looks for a new build now and then. */
export async function watchForUpdates(): Promise<void> {
  // A reload asks for the new build, so she gets it unasked until she has started on something.
  let wanted = RELOADED;
  for (const type of ['pointerdown', 'keydown', 'drop', 'visibilitychange']) {
    const started = (): void => {
      wanted = false;
    };
    addEventListener(type, started, { capture: true, once: true });
  }
  const registration = await navigator.serviceWorker.register('./sw.js');
  const follow = (worker: ServiceWorker | null): void => {
    const look = (): void => {
      // The first worker of all has none to succeed.
      if (worker?.state !== 'installed' || !registration.active) return;
      successor.value = worker;
      if (wanted) loadSuccessor();
    };
    worker?.addEventListener('statechange', look);
    look();
  };
  follow(registration.waiting);
  follow(registration.installing);
  registration.addEventListener('updatefound', () => follow(registration.installing));
  // Once another tab has moved on, the scripts that this one has not loaded yet are gone.
  addEventListener('vite:preloadError', () => successor.peek() && loadSuccessor());
  // With no network there is nothing to find.
  const check = (): void => void (document.hidden || registration.update().catch(() => {}));
  setInterval(check, CHECK_MS);
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  check();
}

export function UpdateButton(): JSX.Element {
  return (
    <span class="update" aria-live="polite">
      {successor.value && (
        <button
          type="button"
          class="quiet prompt"
          title="A new version of Hotfoot is ready. Your work is kept."
          onClick={loadSuccessor}
        >
          <span>
            Update<span class="wide-only"> to the new version</span>
          </span>
        </button>
      )}
    </span>
  );
}
