import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Runs `hotfoot odds` in a process of its own, and gives its time by the clock and its peak of memory. */
export function timeOdds(
  file: string,
  runs: number,
  workers: number,
): { seconds: number; megabytes: number } {
  const cli = join(fileURLToPath(import.meta.url), '../cli.js');
  const call = ['odds', file, '--runs', `${runs}`, '--workers', `${workers}`, '--seed', '1', '--json'];
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_PEAK, cli, ...call], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  const kilobytes = Number(stderr.trim().split('\n').at(-1));
  return { seconds: (performance.now() - began) / 1000, megabytes: kilobytes / 1024 };
}
