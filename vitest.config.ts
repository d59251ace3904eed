import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    maxWorkers: '100%',
    // Generous, because no test measures speed and a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
