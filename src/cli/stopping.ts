import { remark } from './terminal.ts';

const INTERRUPTED = 130;

/** The result of long work, or after Ctrl+C as much of it as there is, which may be nothing. */
export async function unlessStopped<Result>(
  work: Promise<Result>,
  soFar: () => Result | null,
): Promise<{ result: Result | null; stopped: boolean }> {
  let stop = (): void => {};
  const stopping = new Promise<null>((resolve) => {
    stop = (): void => resolve(null);
  });
  process.once('SIGINT', stop);
  try {
    const result = await Promise.race([work, stopping]);
    if (result !== null) return { result, stopped: false };
    process.exitCode = INTERRUPTED;
    remark('Stopped. Any figures are from the runs so far.');
    return { result: soFar(), stopped: true };
  } finally {
    process.off('SIGINT', stop);
  }
}
