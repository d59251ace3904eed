import { describe, expect, test } from 'vitest';
import { Chase } from '../../src/abstract/chase.ts';
import { modifierOf } from '../../src/abstract/modifier.ts';
import { oddsOf } from '../../src/abstract/part.ts';
import { readSide, runner } from '../../src/abstract/runners.ts';
import { chaseTerms } from '../../src/abstract/terms.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { act, partAfter, roll, start, table } from './scripted-chase.ts';

const names = (side) => side.map(({ name }) => name);

test.each([
  [1, 1, 'rout'],
  [1, 2, 'rear-attack'],
  [1, 3, 'fighting-retreat'],
  [1, 4, 'gap-closed'],
  [1, 5, null],
  [1, 6, null],
  [2, 6, null],
  [3, 6, 'still-lurking'],
  [4, 6, 'lost-equipment'],
  [5, 6, 'exhausted'],
  [6, 6, 'unscathed'],
])('%i and %i on the table is %s', (a, b, ending) => {
  const chase = start({}, { chase: [a, b] });
  expect(partAfter(chase, act('roll')).ending).toBe(ending);
  expect(chase.unused()).toEqual({});
});

test.each([
  ['12', '12', 0, 0],
  ['12,10', '12,6', -1, 0],
  ['11', '12', 0, 0],
  ['12', '9', 1, 0],
  ['30ft', '15ft', 3, 0],
  ['9x4', '12x12', -1, 3],
  ['12', '12x10', 0, 0],
  ['12', '12x11', 0, 11],
  ['12x11', '12x11', 0, 0],
  ['12x11', '12x12', 0, 1],
  ['12x14', '12x5', 0, -2],
])('%s fleeing %s has speed %i and crowding %i', (quarry, pursuers, speed, crowding) => {
  const modifier = modifierOf(readSide(quarry, 'quarry'), readSide(pursuers, 'pursuers'));
  expect(modifier).toMatchObject({ speed, crowding, total: speed + crowding });
});

test('totals are held to 2 and 12', () => {
  expect(partAfter(start({ pursuers: '24' }), roll(1, 2)).rolls[0]).toMatchObject({
    total: 2,
    result: 'rout',
  });
  expect(partAfter(start({ pursuers: '3' }), roll(6, 5)).rolls[0]).toMatchObject({
    total: 12,
    result: 'unscathed',
  });
});

test('a head start gives a die for each whole 60, keeps the best two, and drops one a round', () => {
  const chase = start({ distance: 179 }, { chase: [1, 4, 2, 3, 5, 1, 2, 3, 4, 6, 6] });
  const { rolls } = partAfter(chase, act('roll'), act('roll'), act('roll'), act('roll'));
  expect(rolls.map(({ dice }) => dice.length)).toEqual([4, 3, 2, 2]);
  expect(rolls.map(({ kept }) => kept)).toEqual([
    [4, 3],
    [5, 2],
    [4, 3],
    [6, 6],
  ]);
  expect(chase.unused()).toEqual({});
});

test.each([
  ['dungeon', 5],
  ['city', 2],
  ['outdoors', 70],
  ['overland', 1],
])('%s ground on a 5 and a 2 is %i, unmodified', (setting, ground) => {
  const { rolls } = partAfter(start({ setting, pursuers: '14', distance: 60 }), roll(5, 1, 2), roll(2, 5));
  expect(rolls.map((one) => [one.ground, one.covered])).toEqual([
    [ground, ground],
    [ground, ground * 2],
  ]);
});

test('a haven is reached only on a roll that would go on', () => {
  const near = start({ haven: 8 }).take(roll(4, 3));
  expect(partAfter(near, roll(3, 3)).ending).toBe(null);
  expect(partAfter(near, roll(4, 3)).ending).toBe('safe-haven');
  expect(partAfter(near, roll(4, 1)).ending).toBe('gap-closed');
  expect(partAfter(near, roll(6, 3)).ending).toBe('still-lurking');
});

test('kept doubles call for an encounter check, where there are encounters', () => {
  const scenery = table('A passage.', 'encounter: Rats.');
  const chase = start({ encounters: true, distance: 60, scenery }, { encounter: [1, 2] });
  const { rolls } = partAfter(chase, roll(3, 3, 4), roll(3, 3), roll(4, 4));
  expect(rolls.map(({ encounter }) => encounter)).toEqual([
    null,
    { die: 1, meets: 'wanderers', what: 'Rats.' },
    { die: 2, meets: 'nothing', what: null },
  ]);
  expect(partAfter(start(), roll(3, 3)).rolls[0]).toMatchObject({ doubles: true, encounter: null });
});

test('no place is passed twice until the table is used up', () => {
  const { rolls } = partAfter(
    start({ scenery: table('A.', 'B.', 'C.') }),
    roll(3, 4),
    roll(3, 4),
    roll(3, 4),
    roll(3, 4),
  );
  expect(
    rolls
      .slice(0, 3)
      .map(({ place }) => place.text)
      .sort(),
  ).toEqual(['A.', 'B.', 'C.']);
  expect(rolls).toHaveLength(4);
});

describe('choices', () => {
  const cellar = table('A cellar.', 'hide: Barrels.', 'obstacle: A rack.');

  test('shedding gear changes the modifier only if the slowest gets faster', () => {
    const chase = start({ quarry: 'Dwarf 6, Elf 9' });
    const modifierAfter = (...who) => partAfter(chase, act('shed', { who }), roll(6, 4)).rolls[0].modifier;
    expect([modifierAfter('Elf'), modifierAfter('Dwarf'), modifierAfter('Dwarf', 'Elf')]).toEqual([
      -3, -1, -1,
    ]);
    expect(() => partAfter(chase, act('shed', { who: ['Elf'] }), act('shed', { who: ['Elf'] }))).toThrow(
      'gear to shed',
    );
  });

  test('the modifier follows the fastest pursuer when it slows or drops out', () => {
    const chase = start({ pursuers: 'Wolf 18, Orc 9' });
    const modifierAfter = (who, rate) =>
      partAfter(chase, act('pace', { role: 'pursuers', who: [who], rate }), roll(6, 4)).rolls[0].modifier;
    expect([modifierAfter('Orc', 3), modifierAfter('Wolf', 12), modifierAfter('Wolf', null)]).toEqual([
      -3, 0, 1,
    ]);
    expect(() => chase.take(act('pace', { role: 'pursuers', who: ['Wolf', 'Orc'], rate: null }))).toThrow(
      'empty',
    );
  });

  test.each([
    [[2, 1], 'still-lurking'],
    [[2, 3], 'gap-closed'],
  ])('two who hide and roll %j end as %s', (hide, ending) => {
    const chase = start({ quarry: '12x2', scenery: cellar }, { hide });
    expect(partAfter(chase, roll(3, 4), act('hide')).ending).toBe(ending);
    expect(chase.unused()).toEqual({});
  });

  test('hiding needs a place and a last total of 7, and the GM can supply the place', () => {
    expect(() => partAfter(start({ scenery: cellar }), act('hide'))).toThrow('roll first');
    expect(() => partAfter(start({ scenery: cellar }), roll(2, 4), act('hide'))).toThrow('7 or more');
    expect(() => partAfter(start(), roll(3, 4), act('hide'))).toThrow('nowhere to hide');
    expect(
      partAfter(start({}, { hide: [1] }), roll(3, 4), act('offer', { offer: 'hide' }), act('hide')).ending,
    ).toBe('still-lurking');
  });

  test('an obstacle gives +1 to the next roll alone, where the place offers one', () => {
    const set = start({ scenery: cellar }).takeAll([roll(3, 4), act('obstacle')]);
    expect(partAfter(set, roll(1, 4), roll(1, 4)).rolls.map(({ total }) => total)).toEqual([7, 6, 5]);
    expect(() => set.take(act('obstacle'))).toThrow('already set');
    expect(() => partAfter(start(), roll(3, 4), act('obstacle'))).toThrow('no obstacle');
  });

  test('a split divides the pursuers evenly, and each part runs on with the ground and dice it had', () => {
    const chase = start({
      quarry: 'Dwarf 6, Thief 12',
      pursuers: 'Wolf 12x2, Orc 9x10',
      distance: 120,
    }).takeAll([roll(2, 2, 1, 1), act('split', { leaving: ['Thief'] }), { ...roll(6, 6, 1), part: '1.2' }]);
    const [dwarf, thief] = chase.parts;
    expect(chase.parts.map(({ pursuers }) => pursuers.map(({ rate }) => rate))).toEqual(
      Array(2).fill([12, 9, 9, 9, 9, 9]),
    );
    expect([dwarf.ending, dwarf.extraDice, thief.ending]).toEqual([null, 1, 'unscathed']);
    expect(thief.rolls[1]).toMatchObject({ modifier: 0, covered: 8 });
  });

  test('the GM may divide the pursuers, and a part that nobody follows is away', () => {
    const chase = start({ quarry: 'A 9, B 9', pursuers: 'Wolf 18, Orc 9' });
    const split = (followers) => chase.take(act('split', { leaving: ['B'], followers })).parts;
    expect(split(['Wolf']).map(({ pursuers }) => names(pursuers))).toEqual([['Orc'], ['Wolf']]);
    expect(split([]).map(({ ending }) => ending)).toEqual([null, 'unscathed']);
    expect(() => chase.take(act('split', { leaving: ['A', 'B'] }))).toThrow('in each part');
  });

  test('a fork leads to the chosen way, and a split takes both', () => {
    const scenery = table('A fork.', 'way: Left', 'then: Straw.', 'way: Right', 'then: A cart.');
    const fork = start({ quarry: 'A 12, B 12', pursuers: '12x2', scenery }).take(roll(3, 4));
    expect(partAfter(fork, act('way', { way: 1 }), roll(3, 4)).place.text).toBe('A cart.');
    const both = fork.takeAll([
      act('split', { leaving: ['B'] }),
      { ...roll(3, 4), part: '1.1' },
      { ...roll(3, 4), part: '1.2' },
    ]);
    expect(both.parts.map(({ place }) => place.text)).toEqual(['Straw.', 'A cart.']);
  });

  test('each volley takes one escape, and what is left of the head start', () => {
    const planned = start({ distance: 120 }).take(act('hit-and-run'));
    const loosed = planned.take(roll(6, 6, 1, 1));
    expect(loosed.parts[0]).toMatchObject({
      ending: null,
      volleysLoosed: 1,
      volleysPlanned: 0,
      extraDice: 0,
    });
    expect(partAfter(loosed, roll(6, 6)).ending).toBe('unscathed');
    expect(partAfter(planned, roll(1, 1, 1, 2)).ending).toBe('rear-attack');
    const plain = start().take(act('hit-and-run'));
    expect(oddsOf(plain.terms, plain.parts[0]).escape).toBeCloseTo(0.25, 12);
  });

  test('an escape just made can be spent on a volley, and a catch or haven cannot', () => {
    expect(partAfter(start(), roll(6, 3), act('hit-and-run'))).toMatchObject({
      ending: null,
      volleysLoosed: 1,
    });
    expect(() => partAfter(start(), roll(1, 3), act('hit-and-run'))).toThrow('too late');
    expect(() => partAfter(start({ haven: 1 }), roll(4, 3), act('hit-and-run'))).toThrow('too late');
  });
});

describe('the aftermath', () => {
  const party = [
    runner('Thief', 14, { inventory: ['rope', 'lantern'], slots: 4, constitution: 8 }),
    runner('Porter', 12, { rank: 'unlevelled', morale: 6 }),
    runner('Guide', 13, { rank: 'levelled' }),
    runner('Boy', 15, { rank: 'unlevelled' }),
  ];

  test('every pursuer charges once, the slowest fugitives first', () => {
    expect(partAfter(start({ quarry: party, pursuers: 'Orc 9x4, Wolf 12' }), roll(1, 2)).aftermath).toEqual([
      { type: 'charged', who: 'Porter', by: ['Wolf', 'Orc 4'] },
      { type: 'charged', who: 'Guide', by: ['Orc 1'] },
      { type: 'charged', who: 'Thief', by: ['Orc 2'] },
      { type: 'charged', who: 'Boy', by: ['Orc 3'] },
    ]);
  });

  test.each([
    [[3, 3], false],
    [[3, 4], true],
  ])('in a rout only the unlevelled who are attacked check morale: %j', (morale, killed) => {
    const chase = start({ quarry: party, pursuers: '12x3' }, { morale });
    const { aftermath, quarry } = partAfter(chase, roll(1, 1));
    expect(aftermath.filter(({ type }) => type === 'morale')).toMatchObject([{ who: 'Porter', killed }]);
    expect(names(quarry).includes('Porter')).toBe(!killed);
    expect(chase.unused()).toEqual({});
  });

  test('each fugitive loses one slot, which is then empty', () => {
    const chase = start({ quarry: party.slice(0, 2) }, { slot: [2, 10, 2, 1] }).take(roll(6, 4));
    expect(chase.parts[0].aftermath).toMatchObject([
      { slot: 2, item: 'lantern' },
      { slot: 10, item: null },
    ]);
    expect(partAfter(chase, act('hit-and-run'), roll(6, 4)).aftermath[0]).toMatchObject({
      slot: 2,
      item: '',
    });
  });

  test.each([
    [8, false],
    [9, true],
  ])('a %i against Constitution 8, while the others take -1', (die, exhausted) => {
    expect(partAfter(start({ quarry: party }, { constitution: [die] }), roll(6, 5)).aftermath).toMatchObject([
      { type: 'constitution', die, exhausted },
      { type: 'winded' },
      { type: 'winded' },
      { type: 'winded' },
    ]);
  });

  test('three raised checks follow while they lurk, and only the extra 1 is the pursuers', () => {
    const chase = start({}, { lurking: [1, 2] }).takeAll([
      roll(6, 3),
      act('lurk'),
      act('lurk'),
      act('lurk', { dice: [3] }),
    ]);
    expect(chase.parts[0].lurking.map(({ meets }) => meets)).toEqual(['wanderers', 'pursuers', 'nothing']);
    expect(() => chase.take(act('lurk'))).toThrow('No raised');
    expect(() => partAfter(start(), roll(6, 6), act('lurk'))).toThrow('No raised');
  });
});

describe('undo', () => {
  test('takes back a round and what followed it, and leaves a parallel chase alone', () => {
    const terms = chaseTerms({ quarry: 'A 12, B 12', pursuers: '12x2', scenery: table('A passage.') });
    const on = (part) => ({ ...roll(3, 4), part });
    const chase = new Chase(terms, seededDice('s')).takeAll([
      on('1'),
      act('split', { leaving: ['B'] }),
      on('1.1'),
      on('1.2'),
      on('1.1'),
    ]);
    const rounds = ({ parts }) => parts.map(({ rolls }) => rolls.length);
    expect([chase, chase.undo(), chase.undo(2), chase.undo(1), chase.undo(0)].map(rounds)).toEqual([
      [3, 2],
      [2, 2],
      [1, 2],
      [1],
      [0],
    ]);
  });

  test('does not buy a new roll', () => {
    const chase = new Chase(chaseTerms({ quarry: '9', pursuers: '9', distance: 600 }), seededDice('s')).take(
      act('roll'),
    );
    expect(chase.undo().take(act('roll')).parts).toEqual(chase.parts);
  });
});

test.each([
  [[3, 7], 'A d6 cannot show 7'],
  [[3], 'Too few dice: round 2 takes 2, and got 1'],
  [[3, 4, 5], 'Too many dice'],
])('the dice %j are refused, and the chase so far is kept', (dice, message) => {
  const chase = start().take(roll(3, 4));
  expect(() => chase.take(roll(...dice))).toThrow(message);
  expect(partAfter(chase, roll(6, 6)).rolls.map(({ total }) => total)).toEqual([7, 12]);
});
