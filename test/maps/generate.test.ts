import { RNG } from 'rot-js';
import { describe, expect, it, vi } from 'vitest';
import { Board } from '../../src/board/board.ts';
import { generateMap, MAP_KINDS } from '../../src/maps/generate.ts';
import { acceptScenario } from '../../src/scenario/read.ts';
import { regionsOf } from '../../src/scenario/regions.ts';
import { layoutOf } from '../../src/scenario/setup.ts';

const SEEDS = ['1', '2', '3', '11', 'toad', ''];

/** Every island of rock has a loop around it; pillars are too small to count. */
function loopsIn(rows: string) {
  const inverse = rows.replace(/[^\n]/g, (symbol) => (symbol === '#' ? '.' : '#'));
  return (
    regionsOf(new Board(layoutOf({ rows: inverse })), 0x0f).list.filter(({ size }) => size > 6).length - 1
  );
}

describe.each(MAP_KINDS)('generated %s', (kind) => {
  it.each([
    [16, 16],
    [16, 70],
    [60, 40],
  ])('at %i x %i are all of a piece, with a way out', (width, height) => {
    for (const seed of SEEDS) {
      const scenario = generateMap({ kind, width, height, seed });
      const board = new Board(layoutOf(scenario.map));
      expect(acceptScenario(scenario).warnings).toEqual([]);
      expect([board.width, board.height]).toEqual([width, height]);
      expect(board.exits.length).toBeGreaterThanOrEqual(width < 60 ? 1 : 2);
      expect(regionsOf(board, 0x0f).list).toHaveLength(1);
    }
  });

  it('have loops, hiding spots and rubble', () => {
    for (const seed of SEEDS) {
      const { rows } = generateMap({ kind, seed }).map;
      expect(loopsIn(rows)).toBeGreaterThanOrEqual(2);
      expect(rows).toMatch(/h/);
      expect(rows).toMatch(/,/);
      expect(/[+']/.test(rows)).toBe(kind === 'rooms');
    }
  });

  it('depend on the seed alone, and leave the shared generator as it was', () => {
    const maps = SEEDS.map((seed) => generateMap({ kind, seed }));
    expect(new Set(maps.map(({ map }) => map.rows)).size).toBe(SEEDS.length);
    let now = 0;
    const slowClock = vi.spyOn(Date, 'now').mockImplementation(() => ++now * 60_000);
    const state = RNG.setSeed(99).getState();
    const again = generateMap({ kind, seed: SEEDS[0] });
    slowClock.mockRestore();
    expect(again).toEqual(maps[0]);
    expect(RNG.getState()).toEqual(state);
  });
});

it('refuses a size that it cannot make', () => {
  for (const width of [5, 513, 20.5])
    expect(() => generateMap({ width, seed: '1' })).toThrow(/16 to the limit of 512/);
});
