import { describe, expect, it } from 'vitest';
import { DONJON, open, TEXT_MAP, WATABOU } from './exports.ts';

describe('a Watabou dungeon', () => {
  it('keeps its bounds, rounds its rotunda, and has water only on plain floor', () => {
    const { format, rows, scenario, warnings } = open(WATABOU);
    expect(format).toBe('watabou');
    expect(rows).toEqual(['#######...#', '#....#.....', '>....+.....', '#;...#.....', '#######...#']);
    expect(scenario).toMatchObject({ name: 'Toad Hall', notes: 'Damp.\n\n1. At [8, 2]: A key.' });
    expect(warnings).toEqual([]);
  });

  it.each([...[...'.+.>=LS!>.'].entries()])('draws door type %i as %s', (type, symbol) => {
    expect(open({ ...WATABOU, doors: [{ x: 0, y: 0, type }] }).rows[2][5]).toBe(symbol);
  });

  it('leaves a door of an unknown type open, with a warning', () => {
    const { rows, warnings } = open({ ...WATABOU, doors: [{ x: 0, y: 0, type: 42 }] });
    expect(rows[2][5]).toBe('.');
    expect(warnings).toEqual([expect.stringContaining('unknown type (42)')]);
  });

  it('has columns that stop sight and diagonals, but never wall a cell in', () => {
    expect(open(WATABOU).ruler(7, 1, 8, 2)).toEqual({ line: false, cost: 2 });
    expect(open({ ...WATABOU, columns: [{ x: 3.5, y: 0.5 }] }).report.cutOff).toEqual([]);
  });

  it('reports a room that is cut off', () => {
    const { report, warnings } = open({ ...WATABOU, rects: [...WATABOU.rects, { x: -5, y: 4, w: 3, h: 1 }] });
    expect(report.cutOff).toEqual([{ at: [0, 6], cells: 3 }]);
    expect(warnings).toEqual(['1 region is cut off from the rest: 3 cells at [0, 6].']);
  });
});

describe('a donjon dungeon', () => {
  it('reads doors by their bits and descriptions, and adds the bleed to stairs and ways out', () => {
    const { format, rows, map, scenario } = open(DONJON);
    expect([format, map.cellFeet, scenario.name]).toEqual(['donjon', 10, 'The Long Way']);
    expect(rows).toEqual(['#################', '#...+.L.!.S.=...>', '#>###############']);
  });

  it('splits cells in four, and keeps each door one door across its passage', () => {
    const { report, map, ruler } = open(DONJON, { split: true });
    expect(report).toMatchObject({ width: 34, height: 6, cellFeet: 5, floor: 4 * 17, doors: 5, cutOff: [] });
    expect(map.doors).toEqual([
      { line: [9, 2, 9, 4] },
      { line: [13, 2, 13, 4], state: 'locked' },
      { line: [17, 2, 17, 4], state: 'stuck' },
      { line: [21, 2, 21, 4], secret: true },
      { line: [25, 2, 25, 4], kind: 'portcullis' },
    ]);
    expect(ruler(8, 3, 9, 3)).toEqual({ line: false, cost: 2 });
  });

  it('is dark if it says so, and warns of hexes', () => {
    const { map, warnings } = open({
      ...DONJON,
      settings: { grid: 'Hex' },
      details: { illumination: 'Dark (no lamps)' },
    });
    expect(map.light).toBe('dark');
    expect(warnings).toEqual([expect.stringContaining('hexes')]);
  });
});

describe('a text map', () => {
  it.each([
    ['as drawn', TEXT_MAP],
    ['from Windows', `\uFEFF${TEXT_MAP.replaceAll('\n', '\r\n')}`],
    ['with stray spaces', `\n\n${TEXT_MAP.replace(/^(.+)$/gm, '    $1  ')}\n \n`],
    ['double spaced', TEXT_MAP.replaceAll('\n', '\n\n')],
    ['in capitals', TEXT_MAP.toUpperCase()],
    ['in small letters', TEXT_MAP.toLowerCase()],
    ['in a code fence', `\`\`\`text\n${TEXT_MAP}\`\`\``],
    ['with a title and a key', `Map: the cellar\n======\n${TEXT_MAP}\n# = wall\n`],
  ])('reads %s', (_, text) => {
    expect(open(text).map.rows).toBe(TEXT_MAP);
  });

  it('takes its name from a title', () => {
    expect(open(`# The cellar\n\n${TEXT_MAP}`).scenario.name).toBe('The cellar');
  });

  it('names the line of an unknown character, even in the first row', () => {
    expect(() => open('Title\n#####\n#.@.#\n#####')).toThrow(/Line 3: .*"@" at \[2, 1\]/);
    expect(() => open('#abc#\n#...#\n#####')).toThrow(/Line 1: .*"a"/);
  });

  it('will not guess what a blank line among its rows means', () => {
    expect(() => open('###\n#.#\n\n#.#\n###')).toThrow(/Line 3: .*blank line/);
  });
});
