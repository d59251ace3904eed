import { expect, test } from 'vitest';
import { readFaces } from '../../src/play/typed-faces.ts';

const thrown = (purpose, count, sides = 6) => ({
  owner: 'A',
  purpose,
  sides,
  first: 0,
  faces: Array(count).fill(1),
});
test.each([
  [' 4 5,2 ', thrown('move', 3), [4, 5, 2]],
  ['452', thrown('move', 3), [4, 5, 2]],
  ['45', thrown('move', 2), [4, 5]],
  ['13', thrown('move', 2), [1, 3]],
  ['4.5.', thrown('move', 2), [4, 5]],
  ['12', thrown('move', 2), [6, 6]],
  ['11', thrown('move', 2), [5, 6]],
  ['11', thrown('force', 2), [1, 1]],
  ['17', thrown('attack', 1, 20), [17]],
])('reads %j', (text, asked, faces) => expect(readFaces(text, asked)).toEqual(faces));

test.each(['2', '19', '4 5', '4 5 7', '-3', '4.5', 'six'])('refuses %j for 3d6', (text) => {
  expect(() => readFaces(text, thrown('move', 3))).toThrow(
    'Type 3 numbers from 1 to 6, or their total from 3 to 18.',
  );
});
