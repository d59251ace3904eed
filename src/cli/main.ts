#!/usr/bin/env node
import { exitStatusOf } from './failure.ts';
import { runProgram } from './program.ts';

// A reader such as `head` may stop listening before we stop talking.
process.stdout.on('error', (thrown: NodeJS.ErrnoException) =>
  process.exit(thrown.code === 'EPIPE' ? 0 : exitStatusOf(thrown)),
);

try {
  await runProgram(process.argv.slice(2));
} catch (thrown) {
  process.exitCode = exitStatusOf(thrown);
}
