import { defineConfig } from 'vitest/config';

/** These replace modules or globals, so each needs a process of its own. The rest share a warm one. */
const MOCKING = [
  'test/app/{store,players-window}.test.ts',
  'test/board/edits.test.ts',
  'test/maps/generate.test.ts',
  'test/play/save.test.ts',
  'test/record/released.test.ts',
];

export default defineConfig({
  test: {
    maxWorkers: '100%',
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
