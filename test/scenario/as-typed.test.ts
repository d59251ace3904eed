import { expect, test } from 'vitest';
import { importMap, run } from '../../src/index.ts';
import { listStretch } from '../../src/lab/csv.ts';
import { InputError } from '../../src/scenario/problem.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';

function file(keys: string[], contact = 'fight'): string {
  return `hotfoot: 1
map: {rows: "..........>"}
rules: {contact: ${contact}}
groups:
  - {name: Party, side: party, figures: [{name: Hero, at: [5, 0]}]}
  - name: Foes
    side: foes
    figures:
      - name: Rat
        at: [0, 0]
${keys.map((key) => `        ${key}\n`).join('')}`;
}

test.each([
  ['damage: 1d4 − 1', { damage: '1d4-1' }],
  ['damage: 1-6', { damage: '1d6' }],
  ['damage: 1d8 slashing + 2d6 fire', { damage: '1d8+2d6' }],
  ['hp: 7 (2d6)', { hp: '2d6' }],
  ['hp: "7"', { hp: 7 }],
  ['armourClass: 15 (leather)', { armourClass: 15 }],
  ['armourClass: 6 [13]', { armourClass: 13 }],
  ['attack: −1', { attack: -1 }],
  ['missile: {range: 80/320 ft., damage: 1d6+-1}', { missile: { range: 80, damage: '1d6-1' } }],
  ['listen: 2-in-6', { listen: 2 }],
  ['darkvision: 60’', { darkvision: 60 }],
  ['move: 30 ft', { move: 12 }],
  ['move: 100 ft', { move: 40 }],
  ["move: 120' (40')", { move: 12 }],
  ['move: 12"', { move: 12 }],
  ['onHit: {damage: 2–8, save: 3 in 6}', { onHit: { damage: '2d4', save: 3 } }],
])('a file may say %s', (key, right) => {
  const { scenario, warnings } = readScenario(file([key]));
  expect(scenario.groups?.[1].figures[0]).toEqual({ name: 'Rat', at: [0, 0], ...right });
  expect(warnings).toEqual([]);
});

test('numbers that do nothing, or are surely feet, get a warning', () => {
  expect(readScenario(file(['hp: 4', 'damage: 1d4'], 'caught')).warnings).toEqual([
    expect.stringMatching(/^Line 11: Fights are off.*"hp" or "damage" of "Rat"/),
  ]);
  expect(readScenario(file(['kind: goblin'], 'caught')).warnings).toEqual([]);
  expect(readScenario(file(['move: 30'])).warnings).toEqual([
    expect.stringMatching(/^Line 11: .*write "30 ft"/),
  ]);
});

test('a scenario is read from a Markdown fence, and its lines keep their numbers', () => {
  const chat = (text: string) =>
    `Hotfoot: try this.\n\`\`\`sh\nnpm start\n\`\`\`\n\`\`\`yaml\n${text}\`\`\`\nEnjoy!`;
  for (const read of [readScenario, importMap]) {
    expect(read(chat(file([])).replaceAll('\n', '\r\n')).scenario).toEqual(readScenario(file([])).scenario);
    expect(() => read(chat(file(['hp: lots'])))).toThrow(/^Line 16: /);
    const notes = 'notes: |\n  ```\n  hotfoot: 1\n  ```\n';
    expect(read(notes + file([])).scenario.notes).toBe('```\nhotfoot: 1\n```\n');
  }
});

test('no text at all is bad input', () => {
  for (const nothing of ['', undefined]) expect(() => readScenario(nothing as string)).toThrow(InputError);
});

test('a picture that is cut short gets a warning', () => {
  const picture = '{src: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAA", x: 0, y: 0, width: 2, height: 1}';
  expect(readScenario(`hotfoot: 1\nmap: {rows: "..", picture: ${picture}}`).warnings).toEqual([
    expect.stringContaining('cut short'),
  ]);
});

test('a CSV commands no terminal, and each seed in it replays its run', () => {
  const { scenario } = readScenario(file([]).replace('Rat', '"\\e[31mRat\\x9b\\u202e\\r"'));
  for (const seed of ['1', '=sum']) {
    const lines = listStretch(setUp(scenario), { seed, from: 0, to: 1 }).split('\r\n');
    expect(lines.join('')).not.toMatch(/[\p{Cc}\u202e]/u);
    const copied = lines[1].split(',')[1];
    expect(copied).toBe(`'${seed}/0`);
    expect({ ...run(scenario, { seed: copied }), seed }).toEqual({
      ...run(scenario, { seed: `${seed}/0` }),
      seed,
    });
  }
});
