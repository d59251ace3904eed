import { defineConfig } from 'vitest/config';
import { bindImports } from './tools/bind-imports.js';

/** These replace modules or globals, so each needs a process of its own. The rest share a warm one. */
const MOCKING = ['test/app/{store,players-window}.test.ts', 'test/record/released.test.ts'];

export default defineConfig({
  plugins: [bindImports()],
  test: {
    maxWorkers: '100%',
    restoreMocks: true,
    // A test is over before V8 has repaid the compiling of deeply inlined code.
    execArgv: ['--max-inlined-bytecode-size-cumulative=100', '--max-semi-space-size=32'],
    // Generous, because no test measures speed and a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: MOCKING, isolate: false },
      },
      { extends: true, test: { name: 'apart', include: MOCKING } },
    ],
  },
});
