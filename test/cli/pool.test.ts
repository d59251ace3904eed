import { expect, test } from 'vitest';
import { usualWorkers } from '../../src/cli/pool.ts';

test('a batch uses every core, unless it is short or memory is scarce', () => {
  expect(usualWorkers(100_000, 16, 32e9)).toBe(16);
  expect(usualWorkers(1000, 16, 32e9)).toBe(2);
  expect(usualWorkers(100_000, 16, 2e9)).toBe(4);
  expect(usualWorkers(100_000, 16, 0.2e9)).toBe(1);
});
