import { describe, expect, test } from 'vitest';
import { GAMES } from '../../bench/minds/games.ts';
import { perfectly, setUpGame } from '../../bench/minds/perfect-play.ts';
import { Solution } from '../../bench/minds/solver.ts';
import { Belief } from '../../bench/minds/strong/belief.ts';
import { playStrongly } from '../../bench/minds/strong/player.ts';
import { BY_ITS_MINDS } from '../../bench/minds/strong/ploys.ts';
import { ROLES } from '../../bench/minds/strong/roles.ts';
import { CHASE } from '../../bench/minds/strong/seat.ts';
import { sensesOf } from '../../bench/minds/strong/senses.ts';
import { generatedChase } from '../../bench/minds/trials.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { copyState, Encounter } from '../../src/encounter/encounter.ts';
import { playOut } from '../../src/encounter/run.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { onTable } from '../support/drawn.ts';

const chase = generatedChase('test', 0);

/** A run at a move of this side's, when it has seen some enemy that is now out of sight. */
function inTheDark(setup, side) {
  for (let run = 0; run < 50; run++) {
    const encounter = Encounter.start(setup, seededDice(`run ${run}`), { watched: true });
    while (!encounter.over) {
      const { clues } = sensesOf(encounter, side);
      const unseen = encounter.world.figures.filter(
        (figure) => figure.side !== side && figure.fate === null && !clues.get(figure.id)?.shows,
      );
      if (encounter.turn === side && unseen.some(({ id }) => clues.get(id)?.fresh === false))
        return { encounter, unseen };
      encounter.step();
    }
  }
  throw new Error('Nobody was ever lost from sight.');
}

describe.each(ROLES)('as $name', ({ cast, side }) => {
  const setup = cast(chase, 'clever');

  test('it imagines the same worlds, wherever the unseen began, are now, and whatever they think', () => {
    const { encounter, unseen } = inTheDark(setup, side);
    const state = copyState(encounter.state);
    for (const [i, { id }] of unseen.entries()) {
      Object.assign(state.world.figures[id], { at: setup.board.spots[i], hp: 1, alertness: 'asleep' });
      state.notes[id].intent.goal = 0;
    }
    state.world.tick += 100;
    state.world.doors.fill('stuck');
    const groups = setup.groups.map((orders) =>
      orders.side === side
        ? orders
        : { ...orders, members: orders.members.map((one, i) => ({ ...one, start: setup.board.spots[i] })) },
    );
    const told = { referee: [], party: [], foes: [] };
    const twin = Encounter.resume({ ...setup, groups }, seededDice('other luck'), state, told);
    const [ours, theirs] = [encounter, twin].map((run) =>
      new Belief(run.setup, 'seed').update(sensesOf(run, side)).map((world) => world.state),
    );
    expect(JSON.stringify(theirs) === JSON.stringify(ours)).toBe(true);
    expect(new Set(ours.map(({ world }) => world.figures[unseen[0].id].at)).size).toBeGreaterThan(1);
  });

  test('in each of its worlds it sees just those that it really sees', () => {
    const { encounter } = inTheDark(setup, side);
    const inSight = ({ world }) =>
      world.inPlay[side].map((own) =>
        own.enemies.filter((one) => own.sees(one)).map(({ id, at }) => [id, at]),
      );
    for (const world of new Belief(setup, 'seed').update(sensesOf(encounter, side)))
      expect(inSight(world)).toEqual(inSight(encounter));
  });
});

test('its thinking neither uses nor disturbs the dice of the run, so with nothing to better it fares as its mind does, seed by seed', () => {
  // Only a 4 or better gets it out.
  const setup = setUp({
    hotfoot: 1,
    map: { rows: '......>' },
    groups: [
      { name: 'Quarry', side: 'party', figures: [{ name: 'A', at: [2, 0], move: 3 }] },
      { name: 'Pursuers', side: 'foes', figures: [{ name: 'k', at: [0, 0], move: 9 }] },
    ],
  });
  const seat = { side: 'party', contest: CHASE, rival: BY_ITS_MINDS, effort: 1 };
  const seeds = Array.from({ length: 8 }, (_, i) => `seed ${i}`);
  const scores = seeds.map((seed) => playStrongly(setup, seat, seed).score);
  expect(scores).toEqual(seeds.map((seed) => 1 - playOut(setup, seed).lost.party));
  expect(new Set(scores).size).toBe(2);
  const rolls = (dice) => Array.from({ length: 12 }, (_, i) => dice.stream('A', 'move', i).roll(6));
  expect(rolls(new Belief(setup, seeds[0]).freshDice())).not.toEqual(rolls(seededDice(seeds[0])));
});

test('it gets a cunning quarry round a perfect guard', () => {
  const loop = GAMES.find(({ name }) => name === 'Loop with a guarded exit');
  const solution = new Solution(loop);
  const setup = setUpGame(loop, solution, 'cunning');
  const seat = { side: 'party', contest: CHASE, rival: perfectly(setup, solution), effort: 2 };
  const { score, departures } = playStrongly(setup, seat, 'seed');
  expect(score).toBe(1);
  expect(departures.reduce((sum, { gain }) => sum + gain, 0)).toBeGreaterThan(0.4);
}, 30_000);

test('a quarry that has had its first move can be caught in its worlds too', () => {
  const { encounter, playUntil } = onTable('k..A.........>', { figures: { A: { move: 1 } } });
  playUntil(1, 'foes');
  const [world] = new Belief(encounter.setup, 'seed').update(sensesOf(encounter, 'foes'));
  expect(world.playOut()).toMatchObject({ result: 'all-caught', rounds: 1 });
});
