import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Atlas } from '../../src/board/atlas.ts';
import { NOWHERE } from '../../src/board/layout.ts';
import { playOut } from '../../src/encounter/run.ts';
import { Foresight } from '../../src/minds/chase/foresight.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';

const gallery = () =>
  setUp(readScenario(readFileSync(new URL('murder-gallery.yaml', import.meta.url), 'utf8')).scenario);

test('every run in the murder gallery ends, and the same with cold caches as with warm', () => {
  const warm = gallery();
  const seeds = Array.from({ length: 40 }, (_, i) => `1/${i}`);
  const outcomes = seeds.map((seed) => playOut(warm, seed));
  for (const i of [27, 33, 39]) expect(playOut(gallery(), seeds[i])).toEqual(outcomes[i]);
});

test('a look-ahead counts the ground that the pursuers have, as well as the quarry', () => {
  const rows = ['....#............', ...Array(11).fill('#####............')].join('\n');
  const { board, rules } = setUp({
    hotfoot: 1,
    map: { rows },
    groups: [
      { name: 'Quarry', side: 'party', figures: [{ name: 'A', at: [0, 0] }] },
      { name: 'Pursuers', side: 'foes', figures: [{ name: 'k', at: [3, 0] }] },
    ],
  });
  const routes = Atlas.of(board, rules).routes([], null);
  const [quarry, near, far] = [
    [0, 0],
    [3, 0],
    [10, 5],
  ].map((point) => board.cellAt(point));
  expect(new Foresight(routes, [6, 6], 3).horizon([quarry, near, NOWHERE])).toBe(32);
  const two = new Foresight(routes, [6, 6, 6], 3);
  expect(two.horizon([quarry, near, near - 1])).toBe(3);
  expect(two.horizon([quarry, far, far + 1])).toBe(0);
});
