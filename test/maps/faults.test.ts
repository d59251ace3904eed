import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/scenario/problem.ts';
import { box, DONJON, HOUSE, line, open, PIXEL, portal, uvtt, WATABOU } from './exports.ts';

const HALL = box(1, 1, 11, 4);
const PARTITION = [line(6, 1, 6, 2), line(6, 3, 6, 4)];
const hall = (walls: object[], fields = {}) => uvtt(12, 5, { line_of_sight: [HALL, ...walls], ...fields });
const told = ({ report }: ReturnType<typeof open>) => [...report.guessed, ...report.warnings].join('\n');

describe('an import loses no room', () => {
  it.each([0, 0.1, -0.1])('of a house that is cropped to within %d of its outer wall', (margin) => {
    const walls = [box(margin, margin, 12 - margin, 5 - margin), line(4, 0, 4, 5), line(8, 0, 8, 5)];
    expect(open(uvtt(12, 5, { line_of_sight: walls })).report.floor).toBe(60);
  });

  it('that has a doorless way out of the picture', () => {
    const outer = [line(1, 5, 0, 5, 0, 0, 12, 0, 12, 5, 11, 5), line(2, 5, 10, 5)];
    expect(open(uvtt(12, 5, { line_of_sight: [...outer, line(4, 0, 4, 5)] })).report.floor).toBe(60);
  });

  it('that lies alone in the rock, or is sealed off from its neighbour', () => {
    expect(open(uvtt(14, 6, { line_of_sight: [box(1, 1, 8, 5), box(10, 1, 13, 4)] })).report.floor).toBe(37);
    expect(open(hall([line(8, 1, 8, 4)])).report.floor).toBe(30);
  });

  it('without saying where a sealed one may be', () => {
    const opened = open(uvtt(12, 12, { line_of_sight: [box(1, 1, 11, 11), box(4, 4, 7, 7)] }));
    expect(told(opened)).toMatch(/may be a room with a hidden door: 9 cells at \[4, 4\]/);
  });

  it('but takes a frame round a dungeon for no hall', () => {
    expect(open(hall([box(0, 0, 12, 5), ...PARTITION], { portals: [portal(6, 2, 6, 3)] })).report.floor).toBe(
      30,
    );
  });

  it('to a wrong origin, without a warning', () => {
    expect(told(open(uvtt(12, 5, { line_of_sight: [box(21, 8, 31, 11)] })))).toContain(
      'origin is probably wrong',
    );
    const resolution = { map_origin: { x: 5, y: 0 }, map_size: { x: 12, y: 5 } };
    expect(told(open({ ...hall([]), resolution }))).toContain('origin is probably wrong');
    expect(told(open(hall([box(21, 8, 31, 11)])))).toContain('Left out 4 wall segments outside');
  });
});

describe('an import opens no wall', () => {
  it.each([
    ['end to end', [line(6, 1, 6, 1.99), line(6, 2.01, 6, 4)]],
    ['a hand apart', [line(6, 1, 6, 1.95), line(6, 2.05, 6, 4)]],
    ['out of true', [line(5.98, 1, 5.98, 1.97), line(6.02, 2.03, 6.02, 4)]],
    ['across a line of centres', [line(6, 1, 6, 2.48), line(6, 2.52, 6, 4)]],
    ['short of a slanting wall', [line(6, 4, 6, 2.45), line(5.3, 1, 6.1, 2.6)]],
  ])('where two nearly meet: %s', (_, walls) => {
    const { ruler } = open(hall(walls));
    expect([ruler(5, 1, 6, 2), ruler(2, 2, 9, 2)]).toEqual(Array(2).fill({ line: false, cost: null }));
  });

  it('beside a door that falls short of its frame', () => {
    const { ruler, report } = open(hall(PARTITION, { portals: [portal(6, 2.03, 6, 2.97)] }));
    expect([ruler(5, 1, 6, 2).line, ruler(5, 3, 6, 2).line, ruler(2, 2, 9, 2).cost]).toEqual([
      false,
      false,
      8,
    ]);
    expect(report.guessed).toContain('Closed 2 hairline gaps where walls nearly meet.');
  });

  it('and closes no narrow way', () => {
    expect(open(hall([line(6, 1, 6, 2.3), line(6, 2.7, 6, 4)])).ruler(2, 2, 9, 2)).toEqual({
      line: true,
      cost: 7,
    });
  });

  it('at a shut window, unless asked', () => {
    const walls = [line(3.123, 1, 1, 1, 1, 4, 11, 4, 11, 1, 3.877, 1)];
    const house = uvtt(12, 5, { line_of_sight: walls, portals: [portal(3.123, 1, 3.877, 1)] });
    expect(open(house).report).toMatchObject({ floor: 30, windows: 1 });
    expect(told(open(house))).toContain('1 shut portal for windows');
    expect(open(house, { openPortals: 'doors' }).report).toMatchObject({ floor: 60, windows: 0 });
  });

  it('but takes a narrow portal that is the only way between rooms for a door', () => {
    const walls = [line(6, 1, 6, 2.12), line(6, 2.88, 6, 4)];
    expect(open(hall(walls, { portals: [portal(6, 2.12, 6, 2.88)] })).ruler(2, 2, 9, 2).cost).toBe(8);
  });
});

describe('portals in one place are one, and the door wins', () => {
  it.each([
    ['an open frame', portal(6, 2, 6, 3, false)],
    ['a wider frame', portal(6, 3.4, 6, 1.6, false)],
    ['a twin', portal(6, 3, 6, 2)],
    ['a twin on the other face', portal(6.1, 2, 6.1, 3)],
    ['one that overlaps', portal(6, 2.3, 6, 3.2)],
  ])('with %s', (_, other) => {
    for (const portals of [
      [portal(6, 2, 6, 3), other],
      [other, portal(6, 2, 6, 3)],
    ])
      expect(open(hall(PARTITION, { portals })).ruler(2, 2, 9, 2)).toEqual({ line: false, cost: 8 });
  });
});

describe('the light of a map is always reported', () => {
  const baked = { ambient_light: 'ffffffff', baked_lighting: true };
  const { lights } = HOUSE;

  it.each([
    ['a tomb with torches', { ...HOUSE, environment: baked }, 'dark'],
    ['a house with none', { ...HOUSE, environment: baked, lights: [] }, 'lit'],
    ['a camp fire in the open', uvtt(9, 9, { environment: baked, lights }), 'lit'],
    ['light that is not painted in', { ...HOUSE, environment: { ...baked, baked_lighting: false } }, 'lit'],
    ['a Watabou dungeon', WATABOU, 'lit'],
    ['a donjon dungeon', DONJON, 'lit'],
  ])('for %s', (_, file, light) => {
    expect(open(file).map.light ?? 'lit').toBe(light);
    expect(told(open(file))).toContain(`the map ${light}`);
  });

  it('unless the GM has said', () => {
    const opened = open(WATABOU, { light: 'dark' });
    expect(opened.report.dark).toBe(true);
    expect(told(opened)).not.toContain('the map lit');
  });
});

describe('a field that a map can do without', () => {
  it.each([
    [[true], 0],
    [1, 0],
    [{}, 0],
    ['TRUE ', 0],
    [null, 0],
    [0, 1],
    [[false], 1],
    ['no', 1],
  ])('may be closed: %j', (closed, windows) => {
    const portals = [{ ...portal(6, 2, 6, 3), closed }];
    expect(open(hall(PARTITION, { portals })).report).toMatchObject({ doors: 1, windows });
  });

  it('is left out with a warning, or takes its default', () => {
    const lights = [{ position: 'here' }, { position: { x: 2, y: 2 }, range: 'far' }];
    const { map, warnings } = open({ ...HOUSE, lights, environment: 'night' });
    expect([map.lights?.[0].feet, warnings]).toEqual([30, ['Left out 1 damaged light.']]);
    const rects = WATABOU.rects.map((rect) => ({ ...rect, rotunda: String(rect.rotunda ?? '') }));
    const dungeon = open({ ...WATABOU, rects, notes: [{ text: 'Lost' }] });
    expect([dungeon.rows, dungeon.warnings]).toEqual([open(WATABOU).rows, ['Left out 1 damaged note.']]);
  });
});

it('a picture that is cut short is left out', () => {
  const jpeg = btoa(`\xff\xd8\xff${'x'.repeat(40)}\xff\xd9`);
  const webp = btoa(`RIFF\x28\0\0\0WEBP${'x'.repeat(36)}`);
  for (const image of [PIXEL, jpeg, webp]) {
    expect(open({ ...HOUSE, image }).report.picture).toBe(true);
    for (const cut of [20, 21, 22]) {
      const { report, warnings } = open({ ...HOUSE, image: image.slice(0, -cut) });
      expect([report.picture, warnings]).toEqual([false, [expect.stringContaining('damaged')]]);
    }
  }
});

it('a secret door keeps its lock, also when split', () => {
  const doors = { east: [{ col: 3, row: 1, desc: 'Secret (DC 20 to find) Locked Stone Door' }] };
  const cells = (door: number) => [Array(7).fill(0), [0, 2, 2, door, 2, 2, 0], Array(7).fill(0)];
  const described = { cells: cells(0x100004), rooms: [null, { doors }] };
  for (const opened of [open(described), open(described, { split: true }), open({ cells: cells(0x140004) })])
    expect(opened.board.doors).toMatchObject([{ secret: true, state: 'locked' }]);
  expect(open(described).ruler(2, 1, 4, 1).line).toBe(false);
});

it.each([
  ['\t\t\t\r\n\tF\tF\tDR\tF\r\n\tF\tF\t\tSD\r\n', 'Download it from donjon as JSON'],
  ['{"header": {"creation_build": "1.1"}, "world": {}}', 'Dungeondraft project'],
  ['<?xml version="1.0"?>\n<svg width="9"></svg>', 'SVG'],
  ['<?xml version="1.0"?>\n<map tiledversion="1.10"></map>', 'Tiled'],
  ['%PDF-1.7\n\0', 'PDF'],
  ['PK\x03\x04\0\0', 'zip'],
])('a known file that is not read is named: %j', (text, words) => {
  expect(() => open(text)).toThrow(words);
});

it('JSON is read from a Markdown fence, and a stray comma is placed', () => {
  const json = JSON.stringify({ ...WATABOU, story: 'A trap,] "here",}' });
  expect(open(`Here it is:\r\n\`\`\`json\r\n${json}\r\n\`\`\`\r\n`).rows).toEqual(open(WATABOU).rows);
  const refusal = new InputError(
    'This is not valid JSON: the comma in column 9 has nothing after it.',
    'Remove that comma.',
    2,
  );
  expect(() => open(`${json.slice(0, -1)},\n"a": [12,\n]}`)).toThrow(refusal.message);
});
