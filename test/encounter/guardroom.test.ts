import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Encounter } from '../../src/encounter/encounter.ts';
import { playOut } from '../../src/encounter/run.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

const guardroom = readScenario(readFileSync('maps/kobold-guardroom.yaml', 'utf8')).scenario;

function withOrders(orders, kobold = (figure) => figure) {
  const [party, kobolds] = guardroom.groups;
  return setUp({
    ...guardroom,
    groups: [
      { ...party, ...orders },
      { ...kobolds, figures: kobolds.figures.map(kobold) },
    ],
  });
}

const passage = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => [from + i, 3]);
const SIXES = Array(12).fill(6);

/**
 * The worked example, up to the party's half of round 3. The test plays the party, and the kobolds think for
 * themselves. The kobolds never hear the party, whose first two listening checks succeed.
 */
function firstTwoRounds(entry, script) {
  const setup = withOrders({ entry }, ({ disposition, ...rolled }) => rolled);
  const dice = scriptedDice({
    disposition: [1, 6, 6],
    'Kobolds/listen': SIXES,
    'Party/listen': [2, 6, 1, ...SIXES],
    sneak: Array(12).fill(1),
    ...script,
  });
  const encounter = Encounter.start(setup, dice, { watched: true });
  const figure = (name) => encounter.world.figures.find((each) => each.name === name);
  const order = (name, command) => encounter.perform(figure(name).id, command);
  const walk = (name, gait, ...points) => {
    order(name, { type: 'gait', gait });
    // A walk stops when an enemy comes into view, and then goes on.
    for (
      let left = points.map((point) => setup.board.cellAt(point));
      left.length > 0 && figure(name).mayMove && told('contact').length === 0;
    ) {
      order(name, { type: 'walk', path: left });
      left = left.slice(left.indexOf(figure(name).at) + 1);
    }
  };
  const told = (type, pointOfView = 'referee') =>
    encounter.events(pointOfView).filter((event) => event.type === type);
  const letTheKoboldsMove = () => {
    while (encounter.turn === 'party') encounter.perform(encounter.next(), { type: 'end' });
    while (encounter.turn === 'foes') encounter.step();
  };
  expect(told('disposition').map(({ disposition }) => disposition)).toEqual(['vigilant', 'asleep', 'asleep']);

  // The party nears the turn, and its light falls on the corner. The vigilant one needs no roll.
  for (const [i, name] of ['Dwarf', 'Thief', 'Fighter', 'Cleric'].entries())
    walk(name, 'steady', [5, 6 + i], [5, 5 + i], [5, 4 + i]);
  expect(told('sensed')).toMatchObject([{ figure: 'Kobold 1', sign: 'glow' }]);
  expect(told('check')).toEqual([]);

  // It crosses over and wakes the two, and the two in front get secret rolls to hear that.
  letTheKoboldsMove();
  expect(told('woke')).toMatchObject(
    [2, 3].map((n) => ({ round: 1, figure: `Kobold ${n}`, by: 'Kobold 1' })),
  );
  const listening = told('check').filter(({ group }) => group === 'Party');
  expect(listening).toMatchObject([
    {
      secret: true,
      rolls: [
        { figure: 'Thief', skill: 2 },
        { figure: 'Dwarf', skill: 1 },
      ],
    },
  ]);
  expect(told('check', 'party')).toEqual([]);
  expect(told('sensed', 'party')[0]).toMatchObject({ sign: 'waking', loud: false, bearing: 'right' });

  // The party halts, covers its torches and sends the dwarf to look. He sees only passage, and hears them arming.
  for (const name of ['Fighter', 'Cleric']) order(name, { type: 'light', state: 'covered' });
  walk('Dwarf', 'creep', [5, 3], [6, 3]);
  letTheKoboldsMove();
  expect(told('sighted')).toEqual([]);
  expect(told('arming')).toMatchObject([{ round: 2 }, { round: 2 }]);
  expect(told('sensed', 'party').at(-1)).toMatchObject({
    round: 2,
    figure: 'Dwarf',
    sign: 'arming',
    bearing: 'ahead',
  });
  return { encounter, figure, order, walk, told, letTheKoboldsMove };
}

test('a dash in round 3 catches the two who are arming, but not the vigilant one', () => {
  const { walk, told, encounter } = firstTwoRounds('cautious', { move: [6, 6] });
  walk('Dwarf', 'rolled', ...passage(7, 14));
  expect(told('contact')).toMatchObject([
    {
      round: 3,
      opening: 'party-surprise',
      surprised: [2, 3].map((n) => ({ figure: `Kobold ${n}`, why: 'arming' })),
    },
  ]);
  expect(told('turn').at(-1)).toMatchObject({ round: 4, side: 'party', free: false });
  expect(encounter.outcome().opening).toBe('party-surprise');
});

/** The kobolds move, unheard, to the corner beside the entrance, and the dwarf creeps up and in. */
function creepIn(entry, script) {
  const run = firstTwoRounds(entry, script);
  run.walk('Dwarf', 'creep', ...passage(7, 9));
  run.letTheKoboldsMove();
  expect(run.told('ambushing').map(({ round, at }) => [round, at[0]])).toEqual(Array(3).fill([3, 14]));
  expect(run.told('sensed', 'party').at(-1).round).toBe(2);
  run.walk('Dwarf', 'creep', ...passage(10, 12));
  run.letTheKoboldsMove();
  expect(run.told('contact')).toEqual([]);
  run.walk('Dwarf', 'creep', ...passage(13, 14));
  return run;
}

test('a bold entry runs two cells in, and initiative is rolled', () => {
  const { told, figure, encounter } = creepIn('bold', {
    'party/initiative': [3, 5],
    'foes/initiative': [3, 2],
  });
  expect(told('contact')).toMatchObject([
    { meeting: 'corner', bold: true, opening: 'initiative', surprised: [] },
  ]);
  expect(encounter.world.point(figure('Dwarf').at)).toEqual([16, 3]);
  expect(told('initiative')).toMatchObject([{ party: 5, foes: 2, winner: 'party' }]);
});

test('a cautious entry is ambushed, unless the nearest makes two spot rolls', () => {
  const ambushed = creepIn('cautious', { spot: [2, 3] });
  expect(ambushed.told('contact')).toMatchObject([
    { opening: 'foes-surprise', surprised: [{ figure: 'Dwarf', why: 'ambushed' }] },
  ]);
  expect(ambushed.told('turn').at(-1)).toMatchObject({ side: 'foes', free: false });
  const wary = creepIn('cautious', { spot: [2, 2], initiative: [6, 1] });
  expect(wary.told('contact')).toMatchObject([{ opening: 'initiative' }]);
});

const RUNS = 500;

function openings(pace, entry) {
  const setup = withOrders({ pace, entry });
  const all = Array.from({ length: RUNS }, (_, i) => playOut(setup, `lesson/${i}`).opening);
  return (opening) => all.filter((each) => each === opening).length / RUNS;
}

test('a rush usually catches the kobolds unready', () => {
  expect(openings('rush', 'cautious')('party-surprise')).toBeGreaterThan(0.75);
});

test('a cautious entrant with spot 2 who creeps up is ambushed 8 times in 9', () => {
  expect(Math.abs(openings('creep', 'cautious')('foes-surprise') - 8 / 9)).toBeLessThan(
    3 * Math.sqrt(8 / 81 / RUNS),
  );
});

test.each(['creep', 'walk', 'rush'])('a party that enters boldly at a %s is never ambushed', (pace) => {
  expect(openings(pace, 'bold')('foes-surprise')).toBe(0);
});
