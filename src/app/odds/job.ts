import { signal } from '@preact/signals';
import type { Crew } from '../../lab/crew.ts';
import { messageOf } from '../notices.tsx';
import { crewUntil } from './workers.ts';

export interface Progress<Result> {
  readonly state: 'idle' | 'running' | 'done' | 'stopped' | 'failed';
  /** From 0 to 1. */
  readonly share: number;
  /** The result, or as much of it as there is so far. */
  readonly result?: Result;
  readonly failure?: string;
}

/** `show` may be called often, and is heeded now and then. What is given to `offer` always shows. */
type Work<Result> = (
  crew: Crew,
  show: (share: number, soFar?: () => Result) => void,
  offer: (result: Result) => void,
) => Promise<Result>;

const REFRESH_MS = 150;

/** Long work for the workers, with its progress. Starting again drops what was under way. */
export class Job<Result> {
  readonly progress = signal<Progress<Result>>({ state: 'idle', share: 0 });
  private under = new AbortController();

  async start(work: Work<Result>): Promise<void> {
    this.clear();
    this.under = new AbortController();
    const { signal: cancelled } = this.under;
    const report = (change: Partial<Progress<Result>>): void => {
      if (!cancelled.aborted) this.progress.value = { ...this.progress.peek(), ...change };
    };
    let shownAt = performance.now();
    report({ state: 'running' });
    try {
      const show = (share: number, soFar?: () => Result): void => {
        if (performance.now() - shownAt < REFRESH_MS) return;
        shownAt = performance.now();
        report({ share, ...(soFar && { result: soFar() }) });
      };
      const result = await work(crewUntil(cancelled), show, (soFar) => report({ result: soFar }));
      report({ state: 'done', share: 1, result });
    } catch (cause) {
      report({ state: 'failed', failure: messageOf(cause) });
      if (this.under.signal === cancelled) this.under.abort();
    }
  }

  stop(): void {
    this.under.abort();
    const now = this.progress.peek();
    if (now.state === 'running') this.progress.value = { ...now, state: 'stopped' };
  }

  clear(): void {
    this.under.abort();
    this.progress.value = { state: 'idle', share: 0 };
  }
}
