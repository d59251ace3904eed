import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, InputError, readMonsters } from '../../src/index.ts';
import { statBlocksIn } from '../../src/monsters/read.ts';
import { hotfoot, hotfootJson, scratchFile } from '../support/cli.ts';
import { LAYOUTS } from './blocks.ts';

const blocks = Object.values(LAYOUTS);
const [[SKULKER]] = blocks;

function wrapped(text: string, width: number) {
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
}

describe.each(Object.entries(LAYOUTS))('%s', (_, [text, stated]) => {
  test('gives what it states', () => {
    expect(readMonsters(text)).toMatchObject([stated]);
  });

  test('reads alike however it was saved', () => {
    const saved = [
      `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`,
      text.replaceAll('\n', ' \t\n\n  '),
      text.replaceAll(' ', '\u00a0'),
      text.toUpperCase(),
      text.toLowerCase(),
    ];
    const { name, ...numbers } = stated;
    for (const each of saved) expect(readMonsters(each), each).toMatchObject([numbers]);
  });

  test('reads alike from a narrow column', () => {
    if (text.includes('|')) return;
    for (let width = 28; width < 60; width++)
      expect(readMonsters(wrapped(text, width)), wrapped(text, width)).toMatchObject([stated]);
  });
});

test('blocks on one page keep their own numbers, in any order', () => {
  for (const first of blocks) {
    for (const second of blocks) {
      const page = `${first[0]}\n\n${second[0]}`;
      expect(readMonsters(page), page).toMatchObject([first[1], second[1]]);
    }
  }
});

test('hit points by the die are multiplied out', () => {
  const [lump] = readMonsters("Lump: AC 7 [12], HD 4 (6hp per die), MV 90' (30')");
  expect(lump.hp).toBe(24);
  expect(lump.guessed).not.toContain('hp');
});

test('lines that sum up the grades of a block are no blocks, and any other short line is one', () => {
  const page = [
    'Young: AC 7 [12], HD 2, Att 1 x slap (1d4)',
    'Old: AC 5 [14], HD 4, Att 1 x slap (1d8)',
    'Keeper: AC 7 [12], HD 1, Att 1 x goad (1d6)',
    "Mud Lump: AC 7 [12] / 5 [14], HD 2 / 4 (9 / 18hp), Att 1 x slap (1d4 / 1d8), MV 60' (20'), ML 9",
  ].join('\n\n');
  expect(readMonsters(page)).toMatchObject([{ name: 'Keeper' }, { name: 'Mud Lump', hp: 9, move: 6 }]);
});

test('the name changes nothing but the name', () => {
  const [plain] = readMonsters(SKULKER);
  expect(readMonsters(SKULKER.replace('Drain Skulker', 'Troll'))).toEqual([{ ...plain, name: 'Troll' }]);
});

test('what a block states is not called a guess, and what it implies is', () => {
  const [{ guessed }] = readMonsters(SKULKER);
  expect(guessed.toSorted()).toEqual([
    'damage',
    'force',
    'hide',
    'listen',
    'morale',
    'nature',
    'sneak',
    'spot',
    'wits',
  ]);
});

test.each([
  ['armourClass', "Lump: AC 7 [12] or 5 [14], HD 1 (4hp), MV 90' (30')", 12],
  ['armourClass', "Lump: AC No hit roll required, HD 2 (9hp), MV 90' (30'), ML 12", 12],
  ['armourClass', "Lump: HD 2 (9hp), MV 90' (30'), ML 12", 12],
  ['armourClass', "Lump: AC 4, HD 2, MV 90' (30'), ML 8", 15],
  ['armourClass', SKULKER.replace('Class 14', 'Class 140'), 12],
  ['hp', "Lump: AC 7 [12], HD 1 to 2 (4 / 9hp), MV 90' (30')", 4],
  ['hp', "Lump: AC 7 [12], HD 3 to 6 (5hp per HD), MV 90' (30')", 15],
  ['hp', SKULKER.replace(/Hit Points.*/, ''), '1d8'],
  ['move', "Lump: AC 7 [12], HD ½ (2hp), MV 360' (120') flying", 36],
  ['move', SKULKER.replace('25 ft., swim', '0 ft., fly'), 12],
  ['move', SKULKER.replace('swim 30 ft.', '40 ft. (rat form only)'), 10],
  ['darkvision', SKULKER.replace(/Senses.*/, ''), 0],
  ['darkvision', SKULKER.replace(/Senses.*/, 'Senses darkvision 30 ft. (eel form only)'), 30],
  ['name', "AC 7 [12], HD 1, MV 90' (30')", 'Monster'],
])('a doubtful %s is flagged (%#)', (key, text, value) => {
  expect(readMonsters(text)).toMatchObject([{ [key]: value, guessed: expect.arrayContaining([key]) }]);
});

describe('a Foundry actor', () => {
  const weapon = (name: string, system: object) => ({ name, type: 'weapon', system });
  const worn = (value: number, sort: string) => ({
    name: sort,
    type: 'equipment',
    system: { equipped: true, armor: { value }, type: { value: sort } },
  });
  const base = { number: 1, denomination: 6 };
  const actor = {
    name: 'Gate Runt',
    type: 'npc',
    system: {
      abilities: { str: { value: 8 }, dex: { value: 16 }, int: { value: 10 }, wis: { value: 8 } },
      skills: { ste: { value: 2 } },
      details: { cr: 0.25 },
      traits: { size: 'sm' },
      attributes: {
        ac: { flat: null, calc: 'default' },
        hp: { max: 10, value: 3, formula: '3d6' },
        movement: { walk: '30' },
        senses: { ranges: { darkvision: 60 } },
      },
    },
    items: [
      worn(12, 'medium'),
      worn(2, 'shield'),
      weapon('Bow', { damage: { base }, range: { value: 80 }, type: { value: 'simpleR' } }),
      weapon('Knife', { damage: { base: { ...base, denomination: 4 } }, properties: ['fin'] }),
    ],
  };
  const stated = {
    name: 'Gate Runt',
    size: 'small',
    armourClass: 16,
    hp: 10,
    move: 12,
    darkvision: 60,
    attack: 5,
    damage: '1d4+3',
    missile: { range: 80, damage: '1d6+3' },
    sneak: 4,
  };

  test('has its armour and bonuses worked out, alone or in a list or pack', () => {
    const json = JSON.stringify(actor);
    expect(readMonsters(`\uFEFF${json}`)).toMatchObject([stated]);
    expect(readMonsters(`[${json}, ${json}]`)).toMatchObject([stated, stated]);
    expect(readMonsters(`${json}\n${json}\n`)).toMatchObject([stated, stated]);
  });

  test('is refused if it was cut short', () => {
    expect(() => readMonsters(JSON.stringify(actor).slice(0, 200))).toThrow('not valid JSON');
  });
});

test.each([
  '',
  'Dear Ann,\nbring dice.',
  'The door has AC 15 and 18 hit points.',
  '####\n#..>\n####',
  '{"name": "Cellar", "walls": []}',
])('%j is refused', (text) => {
  expect(() => readMonsters(text)).toThrow(InputError);
  expect(() => readMonsters(text)).toThrow('no stat block');
});

test('whatever is read from a damaged block can stand in a scenario', () => {
  const slip = fc.constantFrom('', '0', '99999', '-', '(', ')', '\n', 'd', ' AC ', '/');
  const damaged = fc.property(
    fc.constantFrom(...blocks),
    fc.array(fc.tuple(fc.nat(), fc.nat(6), slip)),
    ([text], slips) => {
      const spoilt = slips.reduce(
        (all, [at, cut, put]) => all.slice(0, at % all.length) + put + all.slice((at % all.length) + cut),
        text as string,
      );
      for (const { kind } of statBlocksIn(spoilt)) {
        const groups = [{ ...kind.group, figures: [{ ...kind.figure, at: [0, 0] }] }];
        expect(check({ hotfoot: 1, map: { rows: '..>' }, groups }).figures).toBe(1);
      }
    },
  );
  fc.assert(damaged, { seed: 3, numRuns: 300 });
});

test('the command prints what the library gives, and refuses prose', () => {
  const file = scratchFile('skulker.txt', SKULKER);
  expect(hotfootJson('monster', file)).toEqual(readMonsters(SKULKER));
  expect(hotfoot('monster', file).stdout).toMatch(/^sneak +4 +guessed +Stealth \+6$/m);
  expect(hotfoot('monster', scratchFile('letter.txt', 'Dear Ann'))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('letter.txt: There is no stat block'),
  });
}, 60_000);

test('attacks that only grab are not counted as more of the one that wounds', () => {
  const grabber = SKULKER.replace('Hit: 4 (1d4 + 2) piercing damage.', 'Hit: The target is grappled.');
  expect(readMonsters(grabber)).toMatchObject([{ attacks: 1, damage: '1d8+2' }]);
});
