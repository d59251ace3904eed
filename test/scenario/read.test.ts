import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { jsonSchema } from '../../src/scenario/forms.ts';
import { InputError } from '../../src/scenario/problem.ts';
import { readDraft, readScenario } from '../../src/scenario/read.ts';

const sample = readFileSync('test/samples/scenario-format-1.yaml', 'utf8');
const clean = readScenario(sample);
const lineWith = (text: string) => sample.split('\n').findIndex((line) => line.includes(text)) + 1;

function changed(from: string, to: string) {
  expect(sample).toContain(from);
  return sample.replace(from, to);
}

function refusal(text: string) {
  try {
    readScenario(text);
  } catch (thrown) {
    if (thrown instanceof InputError) return thrown;
    throw thrown;
  }
  throw new Error('The file was accepted.');
}

test('the frozen sample of format 1 opens', () => {
  expect(clean.warnings).toEqual([expect.stringContaining('Fights are off')]);
  expect(clean.scenario.groups[1].figures[0]).toEqual({
    name: 'Guard',
    count: 2,
    at: [12, 1],
    move: 9,
    post: [10, 1],
    hp: '1d6+1',
    missile: { range: 60, damage: '1d4' },
  });
});

test('the published JSON Schema is the validator', async () => {
  await expect(`${JSON.stringify(jsonSchema, null, 2)}\n`).toMatchFileSnapshot(
    '../../docs/scenario.schema.json',
  );
});

describe('a file means the same with', () => {
  test.each([
    ['Windows line ends', sample.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\uFEFF${sample}`],
    ['spaces after every line', sample.replace(/(?<!watch\.|danger\.)\n/g, '  \n')],
    ['blank lines', `\n\n${changed('  walls:', '\n\n  walls:')}\n\n`],
    ['capitals in a value', changed('then: flee', 'then: FLEE')],
    ['capitals in a key', changed('cellFeet', 'CellFeet').replace('hotfoot', 'Hotfoot')],
    ['a value in two words', changed('give-up', 'Give up')],
    [
      'numbers in quotes',
      changed('at: [1, 2], move: 9', 'at: ["1", " 2"], move: "9"').replace('hotfoot: 1', 'hotfoot: "1"'),
    ],
    ['a truth in quotes', changed('hungry: true', 'hungry: "True"').replace('clanks: false', 'clanks: no')],
    [
      'feet named',
      changed('darkvision: 30', 'darkvision: 30 ft').replace('sightFeet: 60', 'sightFeet: 60ft'),
    ],
    ['dice with spaces', changed('1d6+1', '1D6 + 1')],
    ['a cell without brackets', changed('trigger: [11, 3]', 'trigger: 11, 3')],
    ['a key with nothing after it', changed('    pace: creep', '    pace: creep\n    entry:')],
    ['JSON', JSON.stringify(clean.scenario, null, '\t')],
    [
      'rows as a list',
      JSON.stringify({
        ...clean.scenario,
        map: { ...clean.scenario.map, rows: clean.scenario.map.rows.trimEnd().split('\n') },
      }),
    ],
  ])('%s', (_, text) => {
    expect(readScenario(text)).toEqual({ ...clean, warnings: [expect.stringContaining('Fights are off')] });
  });
});

test.each([
  ['state: Closed', { state: 'shut' }],
  ['kind: locked', { state: 'locked' }],
  ['kind: stuck, state: shut', { state: 'stuck' }],
  ['kind: secret', { secret: true }],
  ['kind: plain', { kind: 'door' }],
])('a door may say %s', (words, meant) => {
  const { scenario } = readScenario(changed('kind: portcullis, state: open, weight: 30', words));
  expect(scenario.map.doors).toEqual([{ line: [12, 4, 13, 4], ...meant }]);
});

test('a name that looks like a number stays as typed', () => {
  expect(readScenario(changed('name: Dog', 'name: 007')).scenario.groups[1].figures[1].name).toBe('007');
});

test('figures may share their numbers through an anchor', () => {
  const text = changed('- {name: Dog', '- &dog {name: Dog');
  const { scenario } = readScenario(`${text}      - {<<: *dog, name: Pup, at: [7, 1]}\n`);
  expect(scenario.groups[1].figures[2]).toMatchObject({ name: 'Pup', at: [7, 1], move: 15 });
});

describe('an error names the line, the cause and the fix', () => {
  test.each([
    ['move: 15', 'mvoe: 15', /"mvoe" in figure "Dog".*"move"/],
    ['side: foes', 'sied: foes', /"sied".*"side"/],
    ['wits: clever', 'darkvision: 30', /belongs on a figure/],
    ['wits: clever', 'wits: wise', /"Watch".*"wise".*dim, cunning or clever/],
    ['wits: clever', 'Side: party', /"Side" is given twice/],
    ['at: [8, 1]', 'at: [8, 0]', /"Dog".*in rock.*such as \[8, 1\]/],
    ['at: [8, 1]', 'at: [9, 3]', /"Dog".*chasm/],
    ['at: [8, 1]', 'at: [6, 1]', /"Dog".*door that is not open/],
    ['at: [8, 1]', 'at: [14, 1]', /"Dog".*off the map.*\[13, 6\]/],
    ['at: [8, 1]', 'at: [1, 1]', /"Dog".*on top of "Lookout"/],
    ['at: [8, 1]', 'at: [8]', /"Dog".*\[x, y\]/],
    ['at: [8, 1], ', '', /"at" is missing from figure "Dog"/],
    ['name: Dog', 'name: Guard 2', /Two figures are named "Guard 2"/],
    ['name: Watch', 'name: Smugglers', /Two groups/],
    ['post: [10, 1]', 'post: [10, 0]', /"Guard".*post.*in rock/],
    ['[12, 3]]', '[13, 4]]', /"Smugglers".*"Porter".*in rock/],
    ['then: flee', 'then: fight', /"Smugglers".*contact: fight/],
    ['pace: creep', 'scout: Lokout', /"Lokout".*Did you mean "Lookout"/],
    ['count: 2', 'count: 90', /room for only \d+ of the 90.*"Guard"/],
    ['hp: 1d6+1', 'hp: lots', /"Guard".*"hp".*dice such as/],
    ['range: 60, ', '', /"range" is missing from figure "Guard"/],
    ['move: 15', 'move: 121', /"Dog".*limit of 120/],
    ['move: 15', 'move: fast', /"Dog".*whole number/],
    ['#..*..+...h', '#..*..+...H', /"H" at \[10, 1\].*"h"/],
    ['#.,,..', '#.,@..', /"@" at \[3, 3\]/],
    ['rows: |', 'rows: >', /rows: \|/],
    ['[8, 5, 8, 5.3]', '[8, 5, 8, 5.3, 9]', /Wall 1/],
    ['image/png', 'image/svg+xml', /PNG, JPEG or WebP/],
    ['hotfoot: 1', 'hotfoot: 2', /format 2.*newer Hotfoot/],
    ['    wits: clever', '\twits: clever', /spaces/],
  ])('%s written as %s', (from, to, message) => {
    const error = refusal(changed(from, to));
    expect(error.message).toMatch(message);
    expect(error.line).toBe(lineWith(from));
  });

  test.each([
    ['', /empty/],
    ['just words', /not a scenario/],
    ['hotfoot: 1\nmap:\n  rows:\n    ###\n    #.#\n', /rows: \|/],
    ['hotfoot: 1\nmap:\n  rows:\n    - ###\n    - #.#\n', /rows: \|/],
    ['hotfoot: 1\nmap: {rows: "###"}', /no floor/],
    ['hotfoot: 1\nmap: {rows: "..."}\n__proto__: 1', /Unknown key "__proto__"/],
    ['hotfoot: 1\nmap: *nowhere', /alias/],
    [`hotfoot: 1\nmap: ${'['.repeat(20_000)}`, /YAML/],
  ])('in a file that is no scenario (%#)', (text, message) => {
    expect(refusal(text).message).toMatch(message);
  });
});

test('a draft may have errors for an editor to show', () => {
  expect(readDraft(changed('at: [8, 1]', 'at: [8, 0]')).groups[1].figures[1].at).toEqual([8, 0]);
});

describe('limits', () => {
  const walls = (count: number) => Array.from({ length: count }, (_, i) => [-1, i % 7, -1.5, 1e-7]);
  const withWalls = (count: number) => ({ hotfoot: 1, map: { walls: walls(count), rows: '...' } });
  const flowing = (count: number) =>
    `hotfoot: 1\nmap:\n  walls: # traced\n${walls(count)
      .map((wall) => `    - [${wall}]\n`)
      .join('')}  rows: ...\n`;

  test.each([
    ['width', () => `hotfoot: 1\nmap: {rows: ${'.'.repeat(513)}}`, /512 x 512/],
    ['height', () => `hotfoot: 1\nmap:\n  rows: |\n${'    .\n'.repeat(200_000)}`, /512 x 512/],
    [
      'a vast map',
      () => `hotfoot: 1\nmap:\n  rows: |\n${`    ${'.'.repeat(3000)}\n`.repeat(3000)}`,
      /512 x 512/,
    ],
    ['walls in JSON', () => JSON.stringify(withWalls(100_001)), /100,001 wall segments.*100,000/],
    [
      'walls far past the limit',
      () => JSON.stringify(withWalls(200_000)),
      /far more.*100,000 wall segments/s,
    ],
    ['walls in YAML', () => flowing(100_001), /100,001 wall segments/],
    ['figures', () => changed('count: 2', 'count: 498'), /501 figures.*500/],
    ['rounds', () => changed('passThrough: 2', 'maxRounds: 10001'), /limit of 10,000/],
    ['file size', () => ' '.repeat(100_000_001), /100 MB/],
    [
      'aliases',
      () =>
        `a0: &a0 [x, x]\n${Array.from({ length: 40 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`).join('\n')}`,
      /alias/,
    ],
  ])('%s is refused by name', (_, text, message) => {
    expect(refusal(text()).message).toMatch(message);
  });

  test.each([
    ['JSON', () => JSON.stringify(withWalls(2000), null, 2)],
    ['a line each', () => flowing(2000)],
    ['a line for each number', () => stringify(withWalls(2000))],
  ])('many walls read exactly from %s, and later lines keep their numbers', (_, make) => {
    const text = make();
    expect(readScenario(text).scenario).toEqual(withWalls(2000));
    expect(refusal(text.replace('rows', 'rowz')).line).toBe(
      text.slice(0, text.indexOf('rows')).split('\n').length,
    );
  });

  test('a picture of many megabytes comes through whole', () => {
    const text = changed('base64,', `base64,${'QUJD'.repeat(3_000_000)}`);
    expect(readScenario(text).scenario.map.picture.src.length).toBe(
      clean.scenario.map.picture.src.length + 12_000_000,
    );
  });

  test('notes that look like walls stay notes', () => {
    const notes = `walls: ${JSON.stringify(walls(2000))}\n`;
    expect(readScenario(`hotfoot: 1\nnotes: |\n  ${notes}map: {rows: ...}`).scenario.notes).toBe(notes);
  });
});
