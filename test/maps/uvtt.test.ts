import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flipRegion, regionAt } from '../../src/maps/regions.ts';
import { regionsOf } from '../../src/scenario/regions.ts';
import { box, HOUSE, line, open, PIXEL, portal, TEXT_MAP, uvtt } from './exports.ts';

const HOUSE_ROWS = ['########', '#......#', '#......#', '#......#', '#......#', '########'];

describe('a Universal VTT map', () => {
  it('brings its walls, doors, lights and picture', () => {
    const { format, rows, map, ruler, report } = open(HOUSE);
    expect(format).toBe('uvtt');
    expect(rows).toEqual(HOUSE_ROWS);
    expect(report).toMatchObject({ walls: 6, doors: 2, windows: 1, cutOff: [], warnings: [] });
    expect(map.lights).toEqual([{ at: [1, 2], feet: 20 }]);
    expect(map.picture).toEqual({
      src: `data:image/png;base64,${PIXEL}`,
      x: 0,
      y: 0,
      width: 8,
      height: 6,
    });
    expect(ruler(3, 2, 4, 2)).toEqual({ line: false, cost: 2 });
  });

  it('takes an open portal for a window, or on request for an open door', () => {
    expect(open(HOUSE).ruler(3, 4, 4, 4)).toEqual({ line: true, cost: 6 });
    expect(open(HOUSE, { openPortals: 'doors' }).ruler(3, 4, 4, 4)).toEqual({ line: true, cost: 1 });
  });

  it('is cropped to its picture', () => {
    const { map, warnings } = open({
      ...uvtt(4, 4, { image: PIXEL }),
      resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: '4', y: '4' } },
      line_of_sight: [line(0, 22, 11, 22, 11, 22), line(12, 22, 30, 22), box(0, 0, 5, 5)],
      portals: [portal(11, 22, 12, 22), portal(1, 5, 2, 5)],
      lights: [{ position: { x: 2, y: 2 }, range: 3 }],
    });
    expect(map.walls).toEqual([
      [0, 2, 1, 2],
      [2, 2, 4, 2],
    ]);
    expect(map.doors).toEqual([{ line: [1, 2, 2, 2] }]);
    expect(warnings).toEqual(['Left out 2 doors and lights outside the picture.']);
  });

  it('splits its cells with everything on them', () => {
    const { report, map } = open(HOUSE, { split: true });
    expect(report).toMatchObject({ width: 16, height: 12, floor: 96 });
    expect([map.doors?.[0].line, map.lights?.[0].feet, map.picture?.width]).toEqual([[8, 4, 8, 6], 40, 16]);
  });

  it('is dark under a dim ambient light, and is drawn in ink if its picture is a path', () => {
    const { map, warnings } = open({
      ...HOUSE,
      environment: { ambient_light: 'ff202040' },
      image: 'C:\\maps\\a.png',
    });
    expect([map.light, map.picture]).toEqual(['dark', undefined]);
    expect(warnings).toEqual([expect.stringContaining('not in the file')]);
  });
});

describe('the guess at floor', () => {
  it('takes open country for floor, and closes the outline of a boulder', () => {
    expect(open(uvtt(9, 9, {})).report.floor).toBe(81);
    const { rows, report } = open(uvtt(12, 12, { objects_line_of_sight: [line(2, 2, 4, 2, 4, 4, 2, 4)] }));
    expect([rows[2], report.floor]).toEqual(['..##........', 140]);
  });

  it('takes a cave without doors for floor, but not its pillar', () => {
    const { rows } = open(uvtt(8, 6, { line_of_sight: [box(1, 1, 7, 5), box(3, 2, 5, 3)] }));
    expect(rows).toEqual(HOUSE_ROWS.with(2, '#..##..#'));
  });

  it('takes the outside for floor if a door leads there', () => {
    const hut = uvtt(8, 6, {
      line_of_sight: [line(3, 1, 1, 1, 1, 5, 7, 5, 7, 1, 4, 1)],
      portals: [portal(3, 1, 4, 1)],
    });
    expect(open(hut).report.floor).toBe(48);
  });

  it('is corrected a region at a time', () => {
    const { map } = open(HOUSE);
    expect(regionAt(map, [0, 0])).toMatchObject({ rock: true, cells: { length: 24 } });
    expect(regionAt(map, [8, 0])).toBeNull();
    expect(flipRegion(map, [0, 0]).rows).toBe('........\n'.repeat(6));
    const walledUp = flipRegion(map, [5, 3]);
    expect(walledUp.rows.split('\n')[2]).toBe('#...####');
    expect(flipRegion(walledUp, [5, 3])).toEqual(map);
  });

  it('is corrected on a plain grid too, as far as doors and cracks', () => {
    expect(flipRegion({ rows: TEXT_MAP }, [4, 1]).rows.split('\n')[1]).toBe('#..+#####');
    expect(flipRegion({ rows: '.#\n#.\n' }, [0, 0]).rows).toBe('##\n#.\n');
  });
});

describe('walls that ignore the grid', () => {
  it('widen a door that lies between two lines of centres', () => {
    const { ruler, report } = open(
      uvtt(8, 6, {
        line_of_sight: [box(1, 1, 7, 5), line(4, 1, 4, 2.6), line(4, 3.4, 4, 5)],
        portals: [portal(4, 2.6, 4, 3.4)],
      }),
    );
    expect(ruler(3, 2, 4, 2)).toEqual({ line: false, cost: 2 });
    expect(report.guessed).toContainEqual(expect.stringContaining('Widened 1 doorway'));
  });

  it('open the wall under a door that was laid on top of it', () => {
    const walls = [box(1, 1, 7, 5), box(3.9, 1, 4.1, 5)];
    const { ruler } = open(uvtt(8, 6, { line_of_sight: walls, portals: [portal(4, 2, 4, 3)] }));
    expect(ruler(3, 2, 4, 2)).toEqual({ line: false, cost: 2 });
  });

  it('warn of a door that leads off the map', () => {
    const { warnings } = open({ ...HOUSE, portals: [portal(0, 2, 0, 3)] });
    expect(warnings).toContainEqual(expect.stringMatching(/No step passes through 1 door.*\[0, 2\]/));
  });

  it('do not seal a passage by running through the centres on both its sides', () => {
    const dumbbell = line(
      1,
      1,
      4,
      1,
      4,
      2.5,
      8,
      2.5,
      8,
      1,
      11,
      1,
      11,
      5,
      8,
      5,
      8,
      3.5,
      4,
      3.5,
      4,
      5,
      1,
      5,
      1,
      1,
    );
    expect(open(uvtt(12, 6, { line_of_sight: [dumbbell] })).ruler(2, 3, 9, 3)).toEqual({
      line: true,
      cost: 7,
    });
  });

  it('do not seal a passage by poking a corner across it', () => {
    const tunnel = line(1, 2, 3.8, 2, 4, 2.55, 4.2, 2, 7, 2, 7, 3.4, 1, 3.4, 1, 2);
    expect(open(uvtt(8, 6, { line_of_sight: [tunnel] })).ruler(1, 2, 6, 2).cost).toBe(5);
  });

  it('keep a slanting passage open', () => {
    const tunnel = line(1, 1, 3, 1, 3, 2.3, 7.7, 7, 9, 7, 9, 9, 7, 9, 7, 7.7, 2.3, 3, 1, 3, 1, 1);
    expect(open(uvtt(10, 10, { line_of_sight: [tunnel] })).ruler(1, 1, 8, 8).cost).toBe(10);
  });

  it('leave a door the one way between its rooms, however the house is turned and shifted', () => {
    const shift = fc.integer({ min: 0, max: 19 }).map((n) => n / 20);
    const degrees = fc.oneof(fc.constantFrom(0, 45, 90), fc.integer({ min: 0, max: 359 }));
    const width = fc.constantFrom(0.3, 0.6, 1, 2, 7);
    const property = fc.property(shift, shift, degrees, width, (dx, dy, turn, gap) => {
      const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
      const put = ({ x, y }: { x: number; y: number }) => ({
        x: 8 + dx + x * cos - y * sin,
        y: 8 + dy + x * sin + y * cos,
      });
      const walls = [box(-4, -4, 4, 4), line(0, -4, 0, -gap / 2), line(0, gap / 2, 0, 4)];
      const portals = [{ bounds: line(0, -gap / 2, 0, gap / 2).map(put), closed: true }];
      const { board } = open(uvtt(17, 17, { line_of_sight: walls.map((wall) => wall.map(put)), portals }));
      const [west, east] = line(-2, 0, 2, 0)
        .map(put)
        .map(({ x, y }) => board.cellAt([Math.floor(x), Math.floor(y)]));
      const [opened, shut] = [false, true].map((barred) => regionsOf(board, 0xff, () => barred).of);
      expect(opened[west]).toBeGreaterThanOrEqual(0);
      expect(opened[west]).toBe(opened[east]);
      expect(shut[west]).not.toBe(shut[east]);
      expect(board.canStandOn(0)).toBe(false);
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });
});
