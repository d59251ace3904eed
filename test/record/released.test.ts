import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import * as dice from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { POINTS_OF_VIEW } from '../../src/knowledge/view.ts';
import { Game } from '../../src/play/game.ts';
import { leaveTheRest } from '../../src/play/moving.ts';
import { readSave } from '../../src/record/migrate.ts';
import { Tape } from '../../src/record/tape.ts';

vi.mock('../../src/dice/dice.ts', { spy: true });

const read = (name, format = 1) =>
  readFileSync(new URL(`../samples/games-${format}/${name}`, import.meta.url), 'utf8');
const reloaded = (game) => Game.open(readSave(JSON.stringify(game.save())));

function standing({ encounter, match, setup }) {
  const figures = match.figures.map(({ name, at, fate, state }) => ({
    name,
    at: setup.board.pointOf(at),
    out: fate === 'captor' ? null : fate,
    hp: setup.rules.contact === 'fight' ? Math.max(0, state.hp) : undefined,
  }));
  return { over: encounter.over, round: encounter.round, figures };
}

/** Every event of a game, and its views at a spread of moments. */
function shown(game) {
  const tape = new Tape(game.setup, game.steps);
  const some = [...tape.moments.keys()].filter(
    (moment) => moment % 17 === 0 || moment === tape.moments.length - 1,
  );
  return [
    tape.moments,
    POINTS_OF_VIEW.map((each) => [
      game.encounter.events(each),
      some.map((moment) => tape.viewAt(moment, each)),
    ]),
  ];
}

function playOut(game) {
  while (!game.encounter.over) game.play(leaveTheRest);
  return game;
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.mocked(dice.seededDice).mockReset();
});

describe.each(Object.entries(JSON.parse(read('expected.json'))))(
  '%s, saved in format 1',
  (name, expected) => {
    test('stands where it was left, and plays on', () => {
      const game = Game.open(readSave(read(name)));
      expect(standing(game)).toEqual(expected);
      expect(game.rulesHaveChanged).toBe(!expected.over);
      expect(standing(reloaded(game))).toEqual(expected);
      expect(playOut(game).encounter.outcome().result).not.toBe('unfinished');
    });

    test('is shown the same, once in format 2, with every dice key changed and the minds stubbed', async () => {
      const game = Game.open(readSave(read(name)));
      const { seededDice } = await vi.importActual('../../src/dice/dice.ts');
      vi.mocked(dice.seededDice).mockImplementation((seed) => ({
        stream: (owner, purpose, drawn) =>
          seededDice(seed).stream(`other ${owner}`, `other ${purpose}`, drawn),
      }));
      const decide = vi.spyOn(Encounter.prototype, 'decide').mockReturnValue({ type: 'end' });
      const changed = reloaded(game);
      expect(changed.save().resumed, 'the changed dice must spoil the replay').not.toBeNull();
      expect(standing(changed)).toEqual(expected);
      expect(shown(changed)).toEqual(shown(game));
      decide.mockRestore();
      const finished = playOut(changed);
      expect(shown(reloaded(finished))).toEqual(shown(finished));
    });
  },
);

test.each(Object.entries(JSON.parse(read('expected.json', 2))))(
  '%s, saved in format 2, stands where it was left with all its events, and plays on',
  (name, { events, ...expected }) => {
    const game = Game.open(readSave(read(name, 2)));
    expect(standing(game)).toEqual(expected);
    expect(game.encounter.events('referee')).toHaveLength(events);
    expect(playOut(game).encounter.outcome().result).not.toBe('unfinished');
  },
);

test.each([
  ['delve-stairs', { kind: 'endless', depth: 2, banked: 250, onStairs: true, kit: { purse: 1 } }],
  ['daily', { kind: 'daily', day: '2026-12-01', par: expect.any(Number) }],
])('a saved %s keeps what it counts toward', (name, challenge) => {
  expect(Game.open(readSave(read(`${name}.game.json`, 2))).terms.challenge).toMatchObject(challenge);
});
