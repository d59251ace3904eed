import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Runs `hotfoot` in a process of its own, and gives its time by the clock and its peak of memory. It must succeed, or else give the `refusal`. */
export function timeCommand(call: readonly string[], refusal?: RegExp): Cost {
  const cli = join(fileURLToPath(import.meta.url), '../cli.js');
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_PEAK, cli, ...call], {
    encoding: 'utf8',
  });
  if (refusal ? status === 0 || !refusal.test(stderr) : status !== 0) throw new Error(stderr);
  const kilobytes = Number(stderr.trim().split('\n').at(-1));
  return { seconds: (performance.now() - began) / 1000, megabytes: kilobytes / 1024 };
}

export function timeOdds(file: string, runs: number, workers: number): Cost {
  return timeCommand(['odds', file, '--runs', `${runs}`, '--workers', `${workers}`, '--seed', '1', '--json']);
}
