import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openMapFile } from '../../src/maps/open.ts';
import { stageChase } from '../../src/maps/stage.ts';
import { InputError } from '../../src/scenario/problem.ts';
import { acceptScenario, readScenario } from '../../src/scenario/read.ts';
import { writeScenario } from '../../src/scenario/write.ts';
import { DONJON, HOUSE, line, open, TEXT_MAP, uvtt, WATABOU } from './exports.ts';

const EXPORTS = Object.entries({ watabou: WATABOU, donjon: DONJON, uvtt: HOUSE });

describe('opening a file', () => {
  it.each([
    'hotfoot: 1\nmap:\n  rows: |\n    #..#\n',
    '# A remark\nMap: {rows: "#..#"}\nHotfoot: 1',
    '{"hotfoot": 1, "map": {"rows": "#..#"}}',
    '{hotfoot: 1, map: {rows: "#..#"}}',
  ])('knows the scenario %j', (text) => {
    expect(open(text)).toMatchObject({ format: 'scenario', report: { floor: 2 } });
  });

  it('leaves a scenario to say what is wrong with it, unless an editor wants the draft', () => {
    expect(() => open('map:\n  rows: |\n    #..#\n')).toThrow(/hotfoot/);
    const buried =
      'hotfoot: 1\nmap: {rows: "#..#"}\ngroups: [{name: P, side: party, figures: [{name: A, at: [0, 0]}]}]';
    expect(() => open(buried)).toThrow(/in rock/);
    expect(open(buried, { draft: true }).scenario.groups).toHaveLength(1);
  });

  it.each(EXPORTS)('reads %s however it was saved, and writes it back whole', (_, file) => {
    const { scenario } = open(file);
    const saved = `\uFEFF\r\n${JSON.stringify(file, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
    expect(open(saved).scenario).toEqual(scenario);
    expect(readScenario(writeScenario(scenario)).scenario).toEqual(scenario);
  });

  it.each([
    ['', /empty/],
    ['Dear reader, this is no map.', /neither a scenario nor a map/],
    ['{"walls": []}', /neither a scenario nor a map/],
    [
      '\uFEFF\r\n{"edition": 1, "scenario": {"hotfoot": 1},\r\n\t"hotfootGame": 1}',
      /saved game.*Drop it on the app/,
    ],
    ['{"scenarios": [], "hotfootLibrary": 1}', /library.*Drop it on the app/],
    ['[1, 2]', /neither a scenario nor a map/],
    ['\u0089PNG\r\n\u001a\n\0\0\0', /not text/],
    [JSON.stringify(WATABOU).slice(0, 200), /not valid JSON/],
    ['{"rects": [{"x": 0, "y": 0, "w": "wide", "h": 1}]}', /damaged at rects\[0\]\.w/],
    ['{"cells": [[0, 0]]}', /no floor/],
  ])('refuses %j', (text, message) => {
    expect(() => open(text)).toThrow(message);
  });

  it.each([
    ['a wide dungeon', { rects: [{ x: 0, y: 0, w: 1e9, h: 1e9 }] }, /512 x 512/],
    ['rooms piled up', { rects: Array(99).fill({ x: 0, y: 0, w: 500, h: 500 }) }, /overlapping rooms/],
    ['a tall grid', { cells: Array(513).fill([2]) }, /512 x 512/],
    ['a wide picture', uvtt(513, 9, {}), /512 x 512/],
    ['many walls', uvtt(9, 9, { line_of_sight: [Array(100_002).fill({ x: 1, y: 1 })] }), /limit is 100,000/],
    [
      'long walls',
      uvtt(500, 500, { line_of_sight: Array(2000).fill(line(0, 0, 500, 499)) }),
      /length of wall/,
    ],
    ['many doors', uvtt(99, 99, { portals: Array(5001).fill({}) }), /doors and lights.*limit is 5,000/],
    ['a wide text map', '.'.repeat(513), /512 x 512/],
  ])('names the limit on %s', (_, file, message) => {
    expect(() => open(file)).toThrow(message);
  });

  it('writes a scenario that can be read again, even with the most doors', () => {
    const portals = Array.from({ length: 5000 }, (_, i) => {
      const [x, y] = [1 + (i % 70), Math.floor(i / 70)];
      return { bounds: line(x, y, x, y + 1), closed: false };
    });
    const { scenario } = open(uvtt(72, 72, { portals }), { openPortals: 'doors' });
    expect(readScenario(writeScenario(scenario)).scenario.map.doors).toHaveLength(5000);
  });

  it('will not split a map past the limit', () => {
    expect(() => open('.'.repeat(300), { split: true })).toThrow(/600 x 2.*without splitting/);
  });
});

describe('a damaged file', () => {
  function endsWell(text: string, split: boolean) {
    let scenario: ReturnType<typeof openMapFile>['scenario'];
    try {
      scenario = stageChase(openMapFile(text, { split }).scenario).scenario;
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      expect(thrown.fix).not.toBe('');
      return;
    }
    acceptScenario(scenario);
  }

  function placesIn(holder: Record<string, unknown>): [Record<string, unknown>, string][] {
    return Object.entries(holder).flatMap(([key, value]) => [
      [holder, key] as [Record<string, unknown>, string],
      ...(value && typeof value === 'object' ? placesIn(value as Record<string, unknown>) : []),
    ]);
  }

  const oddity = fc.oneof(
    fc.constantFrom(undefined, null, true, '', 'x', '7', -1, 0, 0.5, 1e-9, 2.5, 1e9, -1e9, 1e300),
    fc.integer({ min: -12, max: 12 }),
    fc.jsonValue({ maxDepth: 1 }),
  );

  it.each(EXPORTS)('in %s ends in a chase or a clear error when values change', (_, file) => {
    const changes = fc.array(fc.tuple(fc.nat(), oddity), { minLength: 1, maxLength: 3 });
    const property = fc.property(changes, fc.boolean(), (list, split) => {
      const copy = JSON.parse(JSON.stringify(file));
      const places = placesIn(copy);
      for (const [at, value] of list) {
        const [holder, key] = places[at % places.length];
        holder[key] = value;
      }
      endsWell(JSON.stringify(copy), split);
    });
    fc.assert(property, { seed: 11, numRuns: 250 });
  });

  it.each([...EXPORTS.map(([name, file]) => [name, JSON.stringify(file)]), ['text', TEXT_MAP]])(
    'in %s ends in a chase or a clear error when characters change',
    (_, text) => {
      const scrap = fc.string({ unit: fc.constantFrom(...'#.+>~ \n\t09-e",:[]{}é😀'), maxLength: 3 });
      const property = fc.property(fc.nat(text.length), fc.nat(9), scrap, (at, cut, added) =>
        endsWell(text.slice(0, at) + added + text.slice(at + cut), false),
      );
      fc.assert(property, { seed: 12, numRuns: 250 });
    },
  );
});
