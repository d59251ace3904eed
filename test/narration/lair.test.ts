import { expect, test } from 'vitest';
import { narrate } from '../../src/narration/narrate.ts';
import { orderInWords } from '../../src/scenario/order-words.ts';

const told = (...events) => narrate(events.map((event) => ({ round: 1, ...event }))).map(({ text }) => text);

test.each([
  ['start', 'hold', 'hold fast'],
  ['alarm', 'keep-back', 'keep back'],
  ['contact', { fetch: 'Chief' }, 'fetch Chief'],
  [{ enters: [1, 2] }, { pull: 'Winch' }, 'pull the winch'],
  [{ enters: [1, 2] }, { pull: 'Gate' }, 'pull the lever for the gate'],
  [{ within: 10 }, { fallBack: [3, 4] }, 'fall back'],
  [{ round: 2 }, { goTo: [3, 4] }, 'take up a new post'],
  [{ losses: 2 }, { plan: 'flee' }, 'run away'],
  ['alarm', { plan: 'pursue' }, 'give chase'],
  ['alarm', { plan: 'advance' }, 'press on'],
  ['alarm', { plan: 'guard' }, 'stand guard'],
  ['alarm', { plan: 'patrol' }, 'patrol'],
  ['alarm', { plan: 'fight' }, 'attack'],
  ['alarm', { pace: 'rush' }, 'rush'],
  ['alarm', { pace: 'creep' }, 'creep'],
  ['alarm', { entry: 'bold' }, 'round corners boldly'],
])('the order %j, %j is said without its cells', (when, task, said) => {
  for (const figures of [['Runner'], ['Runner', 'Cook']]) {
    const words = orderInWords(
      { when, do: task },
      { name: 'Watch', figures: figures.map((name) => ({ name })) },
    );
    const cue = when === 'start' ? '' : '[\\w ]+, and ';
    expect(told({ type: 'order', group: 'Watch', figures, words })).toEqual([
      expect.stringMatching(new RegExp(`^${cue}Runner (has|and Cook have) orders to ${said}\\.$`)),
    ]);
  }
});

test('those who share a fate share a line, and so do the leaves of a gate', () => {
  const saving = (figure, die, sleeps) => ({
    type: 'affected',
    figure,
    at: [0, 0],
    save: { die, chance: 2 },
    sleeps,
  });
  const leaf = (door) => ({ type: 'door', figure: null, door, at: [0, 0], change: 'shut', portcullis: true });
  expect(
    told(
      { type: 'power', figure: 'Wizard', name: 'sleep spell', at: [0, 0], radius: 10 },
      saving('Kobold 1', 5, true),
      saving('Kobold 2', 1),
      saving('Kobold 3', 3, true),
      leaf(0),
      leaf(1),
    ),
  ).toEqual([
    'Wizard casts the sleep spell.',
    'Kobolds 1 and 3 fail to save (5, 3 against 2) and fall asleep.',
    'Kobold 2 saves (1 against 2).',
    'A portcullis crashes down!',
  ]);
});
