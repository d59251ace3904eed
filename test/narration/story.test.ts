import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Board } from '../../src/board/board.ts';
import { recordRun } from '../../src/encounter/run.ts';
import { borrowedIn } from '../../src/narration/story/borrowed.ts';
import { Roster } from '../../src/narration/story/roster.ts';
import { remarksOf } from '../../src/narration/story/speech.ts';
import { storyOf } from '../../src/narration/story/story.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { layoutOf, setUp } from '../../src/scenario/setup.ts';

const on = (rows, scenery = undefined) => ({ board: new Board(layoutOf({ rows })), scenery });
const HALL = on('..........\n..........\n....h.....');
const turn = (side) => ({ round: 1, type: 'turn', side, free: false });
const move = (figure, y, from, to, more = {}) => ({
  round: 1,
  type: 'move',
  figure,
  path: Array.from({ length: to - from + 1 }, (_, i) => [from + i, y]),
  ...more,
});
const hides = [
  turn('party'),
  move('Thief', 2, 3, 4),
  { round: 1, type: 'hid', figure: 'Thief', at: [4, 2] },
  turn('foes'),
];
const texts = (events, setting = HALL) => storyOf(events, setting).map(({ text }) => text);

test('a pursuer who passes a hiding spot is a near miss, at the step where it is nearest', () => {
  const events = [...hides, move('Goblin 1', 1, 0, 9)];
  expect(storyOf(events, HALL).at(-1)).toMatchObject({
    kind: 'near-miss',
    text: 'Goblin 1 brushes past the barrel where Thief hides.',
    step: 3,
  });
  expect(texts(events, { ...HALL, scenery: 'woods' })).toContain('Thief ducks into a bush.');
});

test('one who hides in a crowd or at a slit is not said to be in a barrel', () => {
  const hid = (more) =>
    texts([turn('party'), { round: 1, type: 'hid', figure: 'Thief', at: [1, 1], ...more }]);
  expect([...hid({}), ...hid({ crowd: true })]).toEqual([
    'Thief ducks out of sight.',
    'Thief ducks into the crowd.',
  ]);
});

test('passing on the far side of a wall is no near miss', () => {
  const walled = on('..........\n##########\n....h.....');
  expect(texts([...hides, move('Goblin 1', 0, 0, 9)], walled)).toEqual([
    'Thief ducks into a barrel.',
    'Goblin 1 moves east.',
  ]);
});

test('a pursuer who ends one step short is a near miss, with the dice that it ran on', () => {
  const chase = (to) =>
    storyOf(
      [
        turn('party'),
        move('Thief', 0, 5, 8, { aim: 'flee' }),
        turn('foes'),
        { round: 1, type: 'sighted', figure: 'Ogre', target: 'Thief', at: [8, 0] },
        { round: 1, type: 'gait', figure: 'Ogre', gait: 'rolled', dice: [to - 1, 1], points: to },
        move('Ogre', 0, 0, to, { aim: 'chase', target: 'Thief' }),
      ],
      HALL,
    ).at(-1);
  expect(chase(6)).toMatchObject({
    kind: 'near-miss',
    text: 'Ogre falls one step short of Thief!',
    die: { faces: [5, 1] },
  });
  expect(chase(4)).toMatchObject({ kind: 'gaining', text: 'Ogre closes to 20 feet from Thief.' });
});

test('a kind of event that the story has never heard of is told in the words of the full log', () => {
  const event = { round: 1, index: 0, type: 'toppled', figure: 'Thief', at: [1, 1] };
  const line = { round: 1, event: 0, tone: 'danger', text: 'Thief topples a stall!' };
  expect(borrowedIn([event], new Roster([], HALL), new Map([[0, line]]))).toMatchObject([
    { text: line.text, weight: 6.5, figures: ['Thief'], places: [[1, 1]] },
  ]);
});

test('a bubble gives the best reason of a half round, but not twice running and not for a beast', () => {
  const half = [
    turn('foes'),
    move('Goblin 1', 0, 0, 2, { reason: 'the enemy was last seen there' }),
    move('Goblin 2', 1, 0, 2, { reason: 'the pack splits to cover each way' }),
  ];
  const events = [...half, ...half, turn('party')];
  expect(remarksOf(events, new Set()).map(({ figure, words }) => `${figure}: ${words}`)).toEqual([
    'Goblin 2: Split up!',
    'Goblin 1: After them!',
  ]);
  expect(remarksOf(events, new Set(['Goblin 1', 'Goblin 2']))).toEqual([]);
});

test('bundled scenes are told in about three whole lines a round, with no dice and no fate left out', () => {
  let [lines, rounds] = [0, 0];
  for (const name of ['the-wine-cellar', 'the-fork', 'kobold-warren', 'lesson-powers', 'fog-on-the-docks']) {
    const { scenario } = readScenario(readFileSync(`maps/${name}.yaml`, 'utf8'));
    const setup = setUp(scenario);
    const { events, outcome } = recordRun(setup, '2');
    const story = storyOf(events, { board: setup.board, scenery: scenario.map.sightFeet });
    const indices = story.map(({ event }) => event);
    expect(indices).toEqual(indices.toSorted((a, b) => a - b));
    expect(story.at(-1).kind).toBe('end');
    const faulty = ({ text }) =>
      !/^[A-Z\d].*[.!]$/.test(text) || /undefined|NaN|WAY|GO\b|[[\]|]| {2}|rolling|against \d/.test(text);
    expect(story.filter(faulty)).toEqual([]);
    for (const { type, figure } of events.filter((event) =>
      ['caught', 'down', 'escaped'].includes(event.type),
    ))
      expect(
        story.some(({ kind, figures }) => kind === type && figures.includes(figure)),
        `${name}: ${figure} ${type}`,
      ).toBe(true);
    lines += story.filter(({ round, kind }) => round > 0 && kind !== 'end').length;
    rounds += outcome.rounds;
  }
  expect(lines / rounds).toBeGreaterThan(2);
  expect(lines / rounds).toBeLessThan(3.3);
}, 60_000);
