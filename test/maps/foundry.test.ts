import { describe, expect, it } from 'vitest';
import { check, importMap, run } from '../../src/index.ts';
import { pngOf } from '../../src/maps/export/png.ts';
import { openMapFile } from '../../src/maps/open.ts';
import { pictureFileOf } from '../../src/maps/picture-file.ts';
import { rulerOf } from '../../src/scenario/summary.ts';
import { cellar, pixels, TOKENS, token, wall } from './scenes.ts';

function open(scene, options = {}) {
  const opened = openMapFile(JSON.stringify(scene), options);
  const told = [...opened.report.guessed, ...opened.warnings].join('\n');
  return { ...opened, map: opened.scenario.map, told, ruler: rulerOf(opened.scenario) };
}

describe('the shapes of a scene', () => {
  const lamp = { ...pixels(2.5, 2.5), config: { dim: 20, bright: 10 } };
  const modern = cellar({ lights: [lamp] });
  const { grid, background, environment, ...common } = modern;
  const flat = {
    ...common,
    grid: 100,
    gridDistance: 5,
    gridUnits: 'ft',
    img: background.src,
    globalLight: false,
  };

  it('takes off the padding, and finds the rooms, the door and the light', () => {
    const { format, report, map, wanted, ruler } = open(modern);
    expect([format, report.width, report.height, report.floor]).toEqual(['foundry', 10, 6, 32]);
    expect(map).toMatchObject({
      light: 'dark',
      doors: [{ line: [5, 2, 5, 3] }],
      lights: [{ at: [2, 2], feet: 20 }],
    });
    expect(wanted).toEqual({ file: 'Old Cellar.png', box: { x: 0, y: 0, width: 10, height: 6 } });
    expect(ruler([4, 2], [5, 2])).toMatchObject({ line: false, cost: 2 });
  });

  it.each(
    Object.entries({
      '0.7': {
        ...flat,
        walls: modern.walls.map(({ c, door }) => ({ c, door, move: 1, sense: 1 })),
        lights: [{ ...pixels(2.5, 2.5), dim: 20, bright: 10 }],
      },
      9: flat,
      11: { ...common, grid, background, globalLight: false, darkness: 0 },
      14: { ...common, grid, environment, initialLevel: 'a', levels: [{ _id: 'a', background }] },
    }),
  )('reads version %s alike', (_, scene) => {
    expect(open(scene)).toMatchObject({ scenario: open(modern).scenario, wanted: open(modern).wanted });
  });

  it('reads it alike as people save it', () => {
    const text = JSON.stringify(modern, (_, value) => (typeof value === 'number' ? `${value}` : value), '\t');
    expect(openMapFile(`\uFEFF ${text.replaceAll('\n', ' \r\n')}\r\n`).scenario).toEqual(
      open(modern).scenario,
    );
  });

  it('rounds the padding up as Foundry does', () => {
    const scene = {
      width: 4200,
      height: 600,
      padding: 0.25,
      grid: 150,
      walls: [{ c: [1350, 300, 1500, 300] }],
    };
    expect(open(scene).map.walls).toEqual([[1, 1, 2, 1]]);
  });

  it('shifts only the picture', () => {
    const { map, wanted } = open({ ...modern, background: { offsetX: 25, offsetY: -50 } });
    expect([map, wanted.box]).toEqual([open(modern).map, { x: -0.25, y: 0.5, width: 10, height: 6 }]);
  });

  it('takes one level, and names the others', () => {
    const { map, told } = open({
      ...modern,
      initialLevel: 'b',
      levels: [
        { _id: 'a', name: 'Attic' },
        { _id: 'b', name: 'Ground' },
      ],
      lights: [{ ...lamp, levels: ['a'] }],
      walls: [...modern.walls, wall([2, 1, 2, 5], { levels: ['a'] })],
      regions: [{}],
    });
    expect([map.walls, map.lights]).toEqual([open(modern).map.walls, undefined]);
    expect(told).toMatch(/Took the level "Ground", and left out "Attic"\.\nLeft out 1 region/);
  });

  it.each([
    [{ distance: 1.5, units: 'm' }, 5, 65, null],
    [{ distance: 10, units: 'Feet' }, 10, 20, null],
    [{ distance: 1, units: 'sq' }, 5, 100, /Took a square of 1 sq for 5 feet/],
    [{ type: 0 }, 5, 20, /no grid/],
    [{ type: 2 }, 5, 20, /hexes/],
  ])('takes a grid of %j', (stated, cellFeet, feet, remark) => {
    const { report, map, told } = open({ ...modern, grid: { ...grid, ...stated } });
    expect([report.cellFeet, 5 * Math.round(map.lights[0].feet / 5)]).toEqual([cellFeet, feet]);
    if (remark) expect(told).toMatch(remark);
    else expect(told).not.toMatch(/a square of/);
  });

  it('names the damaged field, and the limit', () => {
    expect(() => open(cellar({ walls: [{ c: [1, 2, 3] }] }))).toThrow(
      /Foundry scene is damaged at walls\[0\]\.c/,
    );
    expect(() => open(cellar({ grid: 0 }))).toThrow(/damaged at grid/);
    expect(() => open(cellar({ grid: 1 }))).toThrow(/limit is 512/);
  });
});

describe('walls', () => {
  it.each([
    [{ sight: 0 }, { kind: 'window' }, true, null],
    [{ sight: 30 }, { kind: 'window' }, true, null],
    [{ sight: 10 }, { kind: 'hedge' }, true, null],
    [{ sight: undefined, sense: 2 }, { kind: 'hedge' }, true, null],
    [{ move: 0 }, { kind: 'curtain' }, false, 1],
    [{ door: 1, ds: 1 }, { state: 'open' }, true, 1],
    [{ door: 1, sight: 0 }, { kind: 'portcullis' }, true, 2],
    [{ door: 2, ds: 2 }, { secret: true, state: 'locked' }, false, 2],
  ])('takes %j for %j', (between, make, line, cost) => {
    const { map, ruler } = open(cellar({}, between));
    expect(map.doors).toEqual([{ line: [5, 2, 5, 3], ...make }]);
    expect(ruler([4, 2], [5, 2])).toMatchObject({ line, cost });
  });

  it.each([
    [{ dir: 1 }, false, /1 one-way wall work both ways/],
    [{ sight: 40 }, false, /no longer depends/],
    [{ sight: 0, move: 0 }, true, /1 wall stopping neither/],
  ])('remarks on %j', (between, line, remark) => {
    const { ruler, told } = open(cellar({ tokens: TOKENS }, between));
    expect([ruler([4, 2], [5, 2]).line, told]).toEqual([line, expect.stringMatching(remark)]);
  });

  it('closes a hairline gap', () => {
    const walls = [...cellar().walls.slice(0, 4), wall([5, 1, 5, 2.48]), wall([5, 2.52, 5, 5])];
    expect(open(cellar({ walls, tokens: TOKENS })).ruler([4, 2], [5, 2])).toMatchObject({
      line: false,
      cost: null,
    });
  });

  it('names what it takes for rock, and keeps the floor under a token', () => {
    expect(open(cellar()).told).toMatch(/for rock.*28 cells at \[0, 0\]/);
    expect(open(cellar({ tokens: [token('Owl', [0, 0])] })).report.floor).toBe(60);
  });

  it('keeps the grounds round a small house by day', () => {
    const house = cellar({ width: 4000, height: 4000, padding: 0, globalLight: true, environment: null });
    expect(open(house).report.floor).toBe(1600);
  });

  it('warns when no wall is on the scene', () => {
    expect(open(cellar({ walls: [{ c: [0, 0, 100, 0] }] })).told).toMatch(
      /padding or size is probably wrong/,
    );
  });
});

describe('light', () => {
  const lit = (darknessLevel, max = 1) => ({
    environment: { darknessLevel, globalLight: { enabled: true, darkness: { min: 0, max } } },
  });

  it.each([
    [{}, 'dark'],
    [lit(0), undefined],
    [lit(0.9, 0.5), 'dark'],
    [{ environment: null, globalLight: true, darkness: 1, globalLightThreshold: 0.7 }, 'dark'],
    [{ tokenVision: false }, undefined],
    [{ tokenVision: false, environment: { darknessLevel: 0.8 } }, 'dark'],
  ])('makes %j %s, and says so', (stated, light) => {
    const { map, told } = open(cellar(stated));
    expect([map.light, told]).toEqual([light, expect.stringContaining(`the map ${light ?? 'lit'}`)]);
  });

  it('leaves out the lights that do not shine', () => {
    const lamp = (config, rest = {}) => ({ ...pixels(2.5, 2.5), config: { dim: 20, ...config }, ...rest });
    const lights = [
      lamp({ bright: 35, angle: 90 }),
      lamp({}, { hidden: true }),
      lamp({ negative: true }),
      lamp({ dim: 0 }),
      lamp({ darkness: { min: 0.5 } }),
      lamp({}, { x: 0 }),
    ];
    const { map, told } = open(cellar({ lights }));
    expect(map.lights).toEqual([{ at: [2, 2], feet: 35 }]);
    expect(told).toMatch(/switched off.*shedding darkness.*no reach.*unlit.*off the scene\.\nMade 1 cone/);
  });
});

describe('tokens', () => {
  it('makes figures that can run', () => {
    const { scenario, told } = open(cellar({ tokens: [...TOKENS, token('Spare', [-2, 0])] }));
    expect(scenario.groups).toMatchObject([
      { side: 'party', figures: [{ name: 'Ada', at: [2, 2], light: 40 }] },
      {
        name: 'Goblins',
        side: 'foes',
        morale: 7,
        figures: [
          { name: 'Goblin 1', at: [7, 2], darkvision: 60, move: 9, armourClass: 13 },
          { name: 'Goblin 2', at: [7, 1] },
        ],
      },
    ]);
    expect(told).toMatch(/hidden tokens.*Goblin.*nearest free cell: Goblin.*Left out 1 token.*Spare/s);
    expect(check(scenario).figures).toBe(3);
    expect(run(scenario, { seed: 1 }).figures).toHaveLength(3);
  });

  it('makes bystanders of neutral tokens, who are no foes', () => {
    const tokens = [TOKENS[0], token('Potboy', [7, 2], { disposition: 0 })];
    const { scenario, told } = open(cellar({ tokens }));
    expect(scenario.groups?.map(({ name, side }) => `${name} ${side}`)).toEqual([
      'Party party',
      'Bystanders neutral',
    ]);
    expect(told).toMatch(/1 neutral as bystanders.*No token is hostile/s);
  });

  it('stands a large token at its middle, and asks for the missing side', () => {
    const { scenario, told } = open(cellar({ tokens: [token('', [6, 1], { width: 3, height: 3 })] }));
    expect(scenario.groups).toMatchObject([{ plan: 'guard', figures: [{ name: 'Token', at: [7, 2] }] }]);
    expect(told).toMatch(/No token is friendly/);
  });
});

describe('the picture', () => {
  const text = JSON.stringify(cellar());
  const png = (width, height) => pngOf(width, new Uint8Array(width * height), [0]).bytes;

  it('is asked for, laid under the scene, or remarked on if of another shape', () => {
    expect(importMap(text).warnings).toEqual([expect.stringContaining('"Old Cellar.png"')]);
    expect(importMap(text, { picture: png(50, 30) })).toMatchObject({
      scenario: { map: { picture: { width: 10, height: 6 } } },
      warnings: [],
    });
    expect(importMap(text, { picture: png(30, 30) }).warnings).toEqual([
      expect.stringContaining('stretched'),
    ]);
    expect(() => importMap(text, { picture: png(30, 30).subarray(0, 18) })).toThrow(/damaged/);
  });

  it.each([
    ['jpeg', 'ffd8 ffe00004 0000 ffc2001108 001e 0032'],
    ['webp', '52494646 00000000 57454250 56503858 0a000000 00000000 310000 1d0000'],
    ['webp', '52494646 00000000 57454250 5650384c 0a000000 2f 31400700'],
    ['webp', '52494646 00000000 57454250 56503820 0a000000 000000 9d012a 3200 1e00'],
  ])('has its size read from a %s', (type, hex) => {
    const bytes = new Uint8Array(Buffer.from(hex.replaceAll(' ', ''), 'hex'));
    expect(pictureFileOf(bytes)).toMatchObject({ type, width: 50, height: 30 });
  });
});
