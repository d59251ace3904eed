import { expect, test } from 'vitest';
import { askingSchema, momentOf, stillWanted } from '../../src/app/play/asking.ts';
import { playOf } from '../../src/app/play/intent.ts';
import { atTable, stateOf } from '../play/sitting.ts';

const dash = { type: 'go', figures: [0], to: [24, 0] };
const kept = (game, intent) =>
  askingSchema.parse({
    asks: 'players',
    prompt: { waiting: { intent, typed: [] }, moment: momentOf(game), text: '' },
  });

test('a kept prompt asks for the same roll, and only in the position that it was asked in', () => {
  const game = atTable('k...........A...............>');
  const [asking, before] = [kept(game, dash), stateOf(game)];
  expect(stillWanted(game, asking)).toMatchObject({ purpose: 'move', sides: 6 });
  expect(stillWanted(game, kept(game, { type: 'go', figures: [99] }))).toBe(null);
  expect(stateOf(game)).toEqual(before);
  game.play(playOf({ type: 'minds' }));
  game.play(playOf({ type: 'minds' }));
  expect(stillWanted(game, asking)).toBe(null);
});
