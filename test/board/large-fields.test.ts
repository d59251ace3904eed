import { expect, test } from 'vitest';
import { Atlas } from '../../src/board/atlas.ts';
import { Board } from '../../src/board/board.ts';
import { generateMap } from '../../src/maps/generate.ts';
import { DEFAULT_RULES } from '../../src/rules/settings.ts';
import { layoutOf } from '../../src/scenario/setup.ts';

test('a field on a large map gives the same ways as on a small one, in a small part of the memory', () => {
  const { rows } = generateMap({ kind: 'rooms', width: 100, height: 70, seed: 'pages' }).map;
  const [small, large] = [rows, `${rows}#\n${`${'.'.repeat(100)}\n`.repeat(430)}`].map(
    (text) => new Board(layoutOf({ rows: text })),
  );
  const floor = [...small.terrain.keys()].filter((cell) => small.canStandOn(cell));
  const [whole, paged] = [small, large].map((board) => {
    const atlas = Atlas.of(board, DEFAULT_RULES);
    return atlas
      .routes(
        atlas.tollsOf(() => 2),
        null,
      )
      .to(floor[500]);
  });
  const ways = (field) => floor.map((cell) => [field.at(cell), field.direction(cell)]);
  expect(ways(paged)).toEqual(ways(whole));
  expect(paged.bytes).toBeLessThan(large.size);
});
