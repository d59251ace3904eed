import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32, inflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { Board } from '../../src/board/board.ts';
import { exportMap, importMap, readScenario } from '../../src/index.ts';
import { pngOf } from '../../src/maps/export/png.ts';
import { dataUrlOf } from '../../src/maps/picture-file.ts';
import { layoutOf } from '../../src/scenario/setup.ts';
import { hotfoot, hotfootJson, scratchFile } from '../support/cli.ts';

const SLOW = { timeout: 120_000 };

const LAIR = {
  hotfoot: 1,
  name: '../<b>Lair</b>',
  map: {
    light: 'dark',
    rows: [
      '#############',
      '#..+..L..S..#',
      '#*.#..#..#.,#',
      '#..:..=..%.h#',
      "#..|..'..!..#",
      '#..o.~#..#..>',
      '#############',
    ].join('\n'),
    traps: [{ name: '<img src=x>\u001b', at: [4, 2], damage: '1d6' }],
  },
  groups: [
    { name: 'Party', side: 'party', figures: [{ name: 'Ada', at: [1, 1], light: 30 }] },
    {
      name: 'Kobolds',
      side: 'foes',
      plan: 'guard',
      orders: [{ when: 'alarm', do: 'hold' }],
      figures: [{ name: 'Kobold', count: 2, at: [10, 1], darkvision: 60 }],
    },
  ],
};

/** The lines from a spread of cells and the doors of every step, but for the cells that `skipped` names. */
function geometry(map, like, skipped) {
  const [board, first] = [map, like].map((each) => new Board(layoutOf(each)));
  const { rows } = first.layout;
  const states = board.startingDoors();
  const cells = [...first.terrain.keys()].filter((cell) => first.canStandOn(cell));
  const isClear = (cell) =>
    [...first.offsets, 0].every((by) => !skipped.includes(rows[first.ys[cell + by]]?.[first.xs[cell + by]]));
  const steps = (cell) =>
    [...first.offsets.keys()].map((way) =>
      board.steps.walkable[cell] & (1 << way)
        ? board.steps.doorsOn(cell, way).filter(({ state }) => state !== 'open').length
        : '-',
    );
  return {
    lines: cells
      .filter((_, i) => i % 7 === 0)
      .map((from) => cells.map((to) => +board.lines.join(from, to, states)).join('')),
    steps: cells.filter(isClear).map((cell) => steps(cell).join('')),
  };
}

describe.each([
  ['foundry', []],
  ['uvtt', ['~']],
])('out to %s and in again', (to, skipped) => {
  const bundled = [
    'drawbridge.yaml',
    'fog-on-the-docks.yaml',
    'kobold-gauntlet.yaml',
    'wolves-in-the-woods.yaml',
  ];

  it.each(['a lair', ...bundled])('keeps the lines and steps of %s', SLOW, (file) => {
    const scenario =
      file === 'a lair' ? LAIR : readScenario(readFileSync(join('maps', file), 'utf8')).scenario;
    const { map } = importMap(exportMap(scenario, { to }).text).scenario;
    expect(geometry(map, scenario.map, skipped)).toEqual(geometry(scenario.map, scenario.map, skipped));
    expect(map.light ?? 'lit').toBe(scenario.map.light ?? 'lit');
  });

  it('keeps the map’s own picture, and says when it cannot', () => {
    const src = dataUrlOf(pngOf(26, new Uint8Array(26 * 14), [0]));
    const under = (box) =>
      exportMap({ ...LAIR, map: { ...LAIR.map, picture: { src, x: 0, y: 0, height: 7, ...box } } }, { to });
    const { text, picture, report } = under({ width: 13 });
    expect([report.picture, importMap(text, { picture: picture?.bytes }).scenario.map.picture.src]).toEqual([
      'own',
      src,
    ]);
    expect(under({ width: 5 }).report).toMatchObject({
      picture: 'drawn',
      lost: expect.arrayContaining([expect.stringMatching(/does not fit/)]),
    });
  });
});

describe('a Foundry scene', () => {
  const { text, picture, report } = exportMap(LAIR, { to: 'foundry' });
  const scene = JSON.parse(text);

  it('has what Import Data requires', () => {
    expect(scene).toMatchObject({
      width: 1300,
      height: 700,
      padding: 0,
      grid: { size: 100, distance: 5 },
      _stats: { coreVersion: '12.331' },
    });
    const ids = [...scene.walls, ...scene.lights, ...scene.tokens, ...scene.notes].map(({ _id }) => _id);
    expect(new Set(ids.filter((id) => /^[a-z0-9]{16}$/.test(id))).size).toBe(ids.length);
    expect(scene.walls.flatMap(({ c }) => c).every(Number.isInteger)).toBe(true);
    const doors = scene.walls
      .filter(({ door }) => door)
      .map(({ door, ds, sight }) => [door, ds, sight].join());
    expect(doors).toEqual(['1,0,20', '1,2,20', '2,0,20', '1,0,0', '1,1,20', '1,2,20']);
  });

  it('has the figures as tokens, and traps and orders as plain notes', () => {
    expect(importMap(text).scenario.groups).toMatchObject([
      { side: 'party', figures: [{ name: 'Ada', at: [1, 1], light: 30 }] },
      { side: 'foes', figures: [{ name: 'Kobold 1', at: [10, 1], darkvision: 60 }, { name: 'Kobold 2' }] },
    ]);
    expect(scene.notes.map((note) => note.text)).toEqual([
      'Trap: <img src=x>\n1d6 damage',
      'Party: runs away',
      'Kobolds: stands guard\nWhen the alarm is raised, all of Kobolds hold fast',
    ]);
    expect([picture.name, scene.background.src]).toEqual(['b-lair-b.png', 'b-lair-b.png']);
  });

  it('says what it cannot hold', () => {
    expect(report.lost.join('\n')).toMatch(
      /Rough.*hiding spot.*exit.*chasm.*Crawlways.*Cover.*Weight.*Stuck.*actors.*notes/s,
    );
  });

  it('has a sound PNG, which gives no secret door away', () => {
    const file = Buffer.from(picture.bytes);
    const chunks = new Map();
    for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
      const end = at + 8 + file.readUInt32BE(at);
      expect(file.readUInt32BE(end)).toBe(crc32(file.subarray(at + 4, end)));
      chunks.set(file.toString('latin1', at + 4, at + 8), file.subarray(at + 8, end));
    }
    expect(inflateSync(chunks.get('IDAT')).length).toBe((13 * 50 + 1) * 7 * 50);
    const walled = { ...LAIR, map: { ...LAIR.map, rows: LAIR.map.rows.replace('S', '#') } };
    expect(file.equals(exportMap(walled, { to: 'foundry' }).picture.bytes)).toBe(true);
  });
});

it('says what a Universal VTT map cannot hold', () => {
  const { report, picture } = exportMap(LAIR, { to: 'uvtt' });
  expect(picture).toBeNull();
  expect(report.lost.join('\n')).toMatch(
    /Rough.*Chasms.*Secrecy.*Locks.*curtain.*open portals.*3 figures.*1 trap/s,
  );
});

it('exports from the command line, replaces nothing, and finds the picture on the way back', SLOW, () => {
  const file = scratchFile('lair.json', JSON.stringify(LAIR));
  const [out, png] = ['out.json', 'out.png'].map((name) => join(dirname(file), name));
  writeFileSync(png, 'hers');
  expect(hotfoot('export', file, '--to', 'foundry', '-o', out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists already'),
  });
  expect([existsSync(out), readFileSync(png, 'utf8')]).toEqual([false, 'hers']);
  expect(hotfootJson('export', file, '--to', 'Foundry', '-o', out, '--force')).toMatchObject({
    format: 'foundry',
    pictureFile: png,
    figures: 3,
    notes: 3,
  });
  expect(hotfootJson('import', out)).toMatchObject({ format: 'foundry', picture: true });
});
