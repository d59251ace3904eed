import { expect, test } from 'vitest';
import { narrate } from '../../src/narration/narrate.ts';
import { named } from '../../src/narration/phrases.ts';
import { costText, headlineOf, resultText } from '../../src/narration/result.ts';

const turn = (side: string) => ({ type: 'turn', side, free: false });
const roll = (figure: string, ...dice: number[]) => ({
  type: 'gait',
  figure,
  gait: 'rolled',
  dice,
  points: dice.reduce((a, b) => a + b),
});
const east = (figure: string, x: number, more = {}) => ({
  type: 'move',
  figure,
  path: [
    [x, 1],
    [x + 1, 1],
  ],
  ...more,
});
const sight = (type: string, figure: string, target: string) => ({ type, figure, target, at: [0, 0] });
const lines = (...events: object[]) => narrate(events.map((event) => ({ round: 1, ...event })));
const told = (...events: object[]) => lines(...events).map(({ text }) => text);

test("a figure's dice and legs make one line, with its reason", () => {
  const exit = { aim: 'exit', reason: 'it can get there first' };
  expect(
    lines(turn('party'), roll('Thief', 6, 5, 1), east('Thief', 1, exit), east('Thief', 2, exit)),
  ).toEqual([
    {
      round: 1,
      event: 2,
      tone: 'move',
      text: 'Thief runs 2 steps east toward the exit, rolling 12 on 3d6: it can get there first.',
    },
  ]);
});

test('a mob moves in one line, and a reason is not repeated', () => {
  const chase = { aim: 'chase', target: 'Thief', reason: 'it sees the quarry' };
  const round = [
    turn('foes'),
    ...[1, 2, 3].flatMap((n) => [roll(`Kobold ${n}`, n, 4), east(`Kobold ${n}`, n, chase)]),
  ];
  expect(told(...round, ...round)).toEqual([
    'Kobolds 1–3 run a step east after Thief, rolling 5 to 7: they see the quarry.',
    'Kobolds 1–3 run a step east after Thief, rolling 5 to 7.',
  ]);
});

test('where a pack divides, each way has its line', () => {
  const north = {
    aim: 'split',
    path: [
      [1, 5],
      [1, 4],
    ],
  };
  expect(
    told(east('Kobold 3', 1, { aim: 'split', reason: 'it heard armour there' }), east('Kobold 1', 1, north)),
  ).toEqual(['Kobold 3 takes the way east: it heard armour there.', 'Kobold 1 takes the way north.']);
});

test("a figure's deeds stay in order", () => {
  const forced = { type: 'door', figure: 'Orc 2', door: 0, at: [1, 1], change: 'forced', portcullis: false };
  expect(told(east('Orc 1', 1), forced, east('Orc 2', 1))).toEqual([
    'Orc 1 moves a step east.',
    'Orc 2 bursts the door open.',
    'Orc 2 moves a step east.',
  ]);
});

test('sight is told when the first gains it and the last loses it', () => {
  const [one, two] = ['Kobold 1', 'Kobold 2'].map((name) => (type: string) => sight(type, name, 'Thief'));
  expect(told(one('sighted'), two('sighted'), turn('party'), one('lost-sight'))).toEqual([
    'Kobolds 1 and 2 see Thief.',
  ]);
  expect(told(one('sighted'), turn('party'), one('lost-sight'))).toEqual([
    'Kobold 1 sees Thief.',
    'Kobold 1 loses sight of Thief.',
  ]);
  expect(told(one('sighted'), turn('party'), one('lost-sight'), two('sighted'))).toEqual([
    'Kobold 1 sees Thief.',
  ]);
});

test('two who see each other take one line', () => {
  expect(told(sight('sighted', 'Orc', 'Thief'), sight('sighted', 'Thief', 'Orc'))).toEqual([
    'Orc sees Thief, and is seen.',
  ]);
});

test('a sign is told as it was sensed, and once', () => {
  const sign = {
    type: 'sensed',
    figure: 'Dwarf',
    group: 'Party',
    sign: 'scuttling',
    loud: false,
    place: [9, 9],
    bearing: 'ahead-right',
  };
  expect(told(sign, { ...sign, round: 2 })).toEqual(['Dwarf hears faint scuttling, ahead and to the right.']);
});

test('a secret roll is marked in its words and its tone', () => {
  const rolls = [{ figure: 'Dwarf', skill: 2, die: 5 }];
  const check = {
    type: 'check',
    group: 'Party',
    skill: 'listen',
    kind: 'imperfect',
    about: 'listen',
    rolls,
    success: false,
    secret: true,
  };
  const met = [sight('sighted', 'Orc', 'Dwarf'), sight('sighted', 'Dwarf', 'Orc')];
  expect(lines(...met, check).slice(1)).toMatchObject([{ event: 2, tone: 'secret' }]);
  expect(lines(check)).toMatchObject([
    { tone: 'secret', text: 'In secret, Dwarf rolls to listen (5 against 2): failure.' },
  ]);
});

test('names stay as they were typed', () => {
  expect(told(east('[a|b]', 1, { aim: 'chase', target: '$& [s]' }))).toEqual([
    '[a|b] moves a step east after $& [s].',
  ]);
});

test.each([
  [['Wolf 2', 'Wolf 1'], 'Wolves 1 and 2'],
  [['Chief', 'Orc 5', 'Orc 1', 'Orc 2', 'Orc 3'], 'Chief and Orcs 1–3 and 5'],
  [[1, 3, 5, 7, 9].map((n) => `Watchman ${n}`), '5 watchmen'],
])('%j are called %s', (figures, words) => {
  expect(named(figures)).toBe(words);
});

test('one who creeps or walks to the exit is not said to run', () => {
  expect(
    told(east('Thief', 1, { aim: 'exit', gait: 'creep' }), east('Dwarf', 3, { aim: 'exit', gait: 'steady' })),
  ).toEqual(['Thief creeps a step east toward the exit.', 'Dwarf moves a step east toward the exit.']);
});

test('one who starts in ambush is announced once', () => {
  const ambushing = { type: 'ambushing', figure: 'Spider', at: [1, 1] };
  const disposition = {
    type: 'disposition',
    figure: 'Spider',
    disposition: 'ambushing',
    die: null,
    round: 0,
  };
  expect(told(disposition, { ...ambushing, round: 0 })).toEqual(['Spider lies in ambush.']);
  expect(told(ambushing)).toEqual(['Spider lies in wait.']);
});

const swing = (figure: string, die: number, more = {}) => ({
  type: 'attack',
  figure,
  target: 'Cleric',
  missile: false,
  die,
  bonus: 1,
  armourClass: 15,
  edges: [],
  damage: 0,
  ...more,
});
const end = (result: string, more = {}) => ({
  type: 'end',
  result,
  quarry: 'party',
  caught: [],
  escaped: [],
  eluded: [],
  ...more,
});

test("a mob's misses share a line, and a hit has its own", () => {
  const reason = 'that one has the least armour';
  expect(
    told(
      swing('Orc 1', 3, { reason }),
      swing('Orc 2', 19, { reason, damage: 4, edges: ['bold'] }),
      swing('Orc 3', 8),
    ),
  ).toEqual([
    'Orcs 1 and 3 swing at Cleric and miss (3 + 1, 8 + 1 against 15): that one has the least armour.',
    'Orc 2 hits Cleric as it bursts in for 4 (19 + 1 against 15).',
  ]);
});

test('faint sounds are left out while blows are struck', () => {
  const heard = {
    type: 'sensed',
    figure: 'Thief',
    group: 'Party',
    sign: 'footsteps',
    loud: false,
    bearing: 'left',
  };
  expect(told(swing('Orc', 3), heard)).toHaveLength(1);
  expect(told(swing('Orc', 3), { ...heard, round: 3 })).toHaveLength(2);
});

test('the last line names the side and the cost', () => {
  const figures = [
    { name: 'Wizard', side: 'party', fate: 'down' },
    { name: 'Thief', side: 'party', fate: 'stayed' },
    { name: 'Kobold 1', side: 'foes', fate: 'down' },
    { name: 'Kobold 2', side: 'foes', fate: 'exit' },
  ];
  expect(told(end('foes-routed', { figures, fights: true }))).toEqual([
    'The kobolds are routed; Wizard fell. Kobold 1 fell; Kobold 2 got out.',
  ]);
  expect(told(end('foes-down', { figures: [{ name: 'Ogre', side: 'foes', fate: 'caught' }] }))).toEqual([
    'Ogre is caught.',
  ]);
});

test('a game of the first edition ends in words that are true of whoever fled', () => {
  expect(told(end('some-caught', { quarry: 'foes', caught: ['Orc 1'], eluded: ['Orc 2'] }))).toEqual([
    'The orcs are routed. Orc 1 was caught; Orc 2 is at large.',
  ]);
});

test('a contact says who gains surprise, even when the surprised are out of sight', () => {
  const contact = { type: 'contact', figure: 'Thief', target: 'Orc', meeting: 'closed-in', surprised: [] };
  expect(told({ ...contact, opening: 'party-surprise' })).toEqual([
    'Thief comes upon Orc. The party gains surprise.',
  ]);
});

test('a reason about the way is not turned on those who share it', () => {
  const trail = { aim: 'trail', reason: 'it is the only way left' };
  expect(told(east('Orc 1', 1, trail), east('Orc 2', 3, trail))).toEqual([
    'Orcs 1 and 2 follow the trail east: it is the only way left.',
  ]);
});

test('rolls to listen are left out of a running fight', () => {
  const rolls = [{ figure: 'Orc', skill: 1, die: 1 }];
  const check = { type: 'check', skill: 'listen', about: 'hear a noise', rolls, success: true, secret: true };
  expect(told(swing('Orc', 3), check)).toHaveLength(1);
  expect(told(swing('Orc', 3), { ...check, round: 3 })).toHaveLength(2);
});

test('a hider is not said to be seen before it is spotted', () => {
  const found = { type: 'found', figure: 'Guard', target: 'Thief', at: [0, 0], by: 'spot' };
  expect(
    told(sight('sighted', 'Thief', 'Guard'), found, sight('sighted', 'Guard', 'Thief')).slice(0, 2),
  ).toEqual(['Thief sees Guard.', 'Guard spots Thief!']);
});

test('one who is brought to bay is not said to be caught', () => {
  const caught = { type: 'caught', figure: 'Thief', by: 'Orc', at: [0, 0] };
  expect([...told(caught), ...told({ ...caught, atBay: true })]).toEqual([
    'Orc catches Thief!',
    'Orc catches up with Thief!',
  ]);
});

test.each([
  ['foes-routed', 'stayed', ['caught', 'stayed'], 'The party overcomes some of the rats'],
  ['foes-routed', 'stayed', ['down', 'exit', 'stayed'], 'Some of the rats are routed'],
  ['foes-routed', 'stayed', ['down', 'exit'], 'The rats are routed'],
  ['foes-escaped', 'stayed', ['exit', 'stayed'], 'Some of the rats get away'],
  ['no-chase', 'exit', ['down', 'stayed'], 'The party fights its way out'],
  ['no-chase', 'stayed', ['down', 'stayed'], 'Neither side flees or is wiped out'],
])('%s, with the party %s and foes %j, is "%s"', (result, fate, fates, words) => {
  const rats = fates.map((each, i) => ({ name: `Rat ${i + 1}`, side: 'foes', fate: each }));
  const figures = [{ name: 'Thief', side: 'party', fate }, ...rats];
  expect(headlineOf({ result, fights: true, figures })).toBe(words);
});

test.each([
  ['escaped', 'eluded', 'Thief gets away', 'Thief is at large.', 'Thief gets away. Thief is at large.'],
  ['escaped', 'exit', 'Thief gets away', '', 'Thief gets away.'],
  ['all-caught', 'caught', 'Thief is caught', '', 'Thief was caught.'],
])('a party of one is named, and its fate told once: %s, %s', (result, fate, ...words) => {
  const figures = [
    { name: 'Thief', side: 'party', fate },
    { name: 'Guard', side: 'foes', fate: 'stayed' },
  ];
  expect([headlineOf, costText, resultText].map((tell) => tell({ result, fights: false, figures }))).toEqual(
    words,
  );
});

test.each([
  [false, 'all-caught', ['caught', 'caught'], 'The whole party is caught.'],
  [true, 'party-down', ['down', 'down'], 'The whole party is down.'],
  [false, 'all-caught', ['down', 'caught'], 'The whole party is caught; Thief fell; Cleric was caught.'],
])('a party that is lost is named only if its fates differ: %s, %s, %j', (fights, result, fates, words) => {
  const party = ['Thief', 'Cleric'].map((name, i) => ({ name, side: 'party', fate: fates[i] }));
  const figures = [...party, { name: 'Guard', side: 'foes', fate: 'stayed' }];
  expect(resultText({ result, fights, figures })).toBe(words);
});
