import { expect, test } from 'vitest';
import { hasKeenNose } from '../../src/monsters/temper.ts';

test.each([
  ['Keen Smell', true],
  ['Keen Hearing and Smell', true],
  ['It has a keen sense of smell.', true],
  ['Tracking: tracks prey by scent.', true],
  ['Keen Hearing and Sight. It smells of the swamp.', false],
])('"%s" gives a nose: %s', (text, keen) => expect(hasKeenNose(text)).toBe(keen));
