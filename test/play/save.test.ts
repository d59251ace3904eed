import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { Encounter } from '../../src/encounter/encounter.ts';
import { recordRun } from '../../src/encounter/run.ts';
import { Game } from '../../src/play/game.ts';
import { goTo, leaveTheRest } from '../../src/play/moving.ts';
import { tableTerms } from '../../src/play/terms.ts';
import { readSave, upToDate } from '../../src/record/migrate.ts';
import { Tape } from '../../src/record/tape.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { figure, solo, stateOf, wayTo } from './sitting.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const reloaded = (game) => Game.open(readSave(JSON.stringify(game.save())));
const CHASE = 'km.........A.................+............>';
const OPTIONS = { figures: { A: { move: 9 }, k: { gait: 'rolled' }, m: { gait: 'rolled' } } };
const run = (match) => goTo(match, 0, [42, 0]);

afterEach(() => vi.restoreAllMocks());

test('a preview, an illegal step and a reload in every round leave a game as it would have been', () => {
  const calm = solo(CHASE, OPTIONS);
  let fussy = solo(CHASE, OPTIONS);
  while (!calm.encounter.over) {
    wayTo(fussy, 'A', [30, 0]);
    expect(() => fussy.play((match) => match.give(0, { type: 'walk', path: [0] }))).toThrow();
    for (const game of [calm, fussy]) game.play(run);
    fussy = reloaded(fussy);
    expect(stateOf(fussy)).toEqual(stateOf(calm));
  }
  expect(calm.encounter.round).toBeGreaterThan(2);
});

test.each(readdirSync(new URL('../../maps', import.meta.url)).filter((name) => name.endsWith('.yaml')))(
  '%s, left to the minds and reloaded midway, is the run that Watch shows',
  (name) => {
    const { scenario } = readScenario(read(`maps/${name}`));
    let game = Game.begin({ ...tableTerms(scenario, '5'), scenario });
    while (!game.encounter.over) {
      game.play(leaveTheRest);
      if (game.steps.length === 4) game = reloaded(game);
    }
    expect(reloaded(game).encounter.events('referee')).toEqual(recordRun(game.setup, '5').events);
  },
);

test('a save opens the same after the minds have changed', () => {
  const game = solo(CHASE, OPTIONS);
  while (!game.encounter.over) game.play(run);
  vi.spyOn(Encounter.prototype, 'decide').mockReturnValue({ type: 'give-up' });
  expect(stateOf(reloaded(game))).toEqual(stateOf(game));
});

test('the replay shows the other side its own reasons, which the player never had', () => {
  const game = solo(CHASE, OPTIONS);
  const start = game.encounter.view('foes');
  while (!game.encounter.over) game.play(run);
  const tape = new Tape(game.setup, game.steps);
  const reasons = (side) =>
    tape.moments.flatMap(({ events }) => events[side]).filter(({ reason }) => reason).length;
  expect([reasons('party'), reasons('foes') > 0]).toEqual([0, true]);
  expect(tape.viewAt(tape.moments.length - 1, 'foes')).toEqual(game.encounter.view('foes'));
  expect(tape.viewAt(0, 'foes')).toEqual(start);
});

test('a save in format 1 still opens', () => {
  const game = Game.open(readSave(`\uFEFF${read('test/samples/game-1.json').replaceAll('\n', '\r\n')}`));
  expect([figure(game, 'Thief').fate, figure(game, 'Ogre').fate, game.encounter.world.doors]).toEqual([
    'exit',
    null,
    ['locked'],
  ]);
});

test.each([
  [(save) => ({ ...save, hotfootGame: 3 }), 'A newer version of Hotfoot saved this game.'],
  [(save) => save.scenario, 'This is not a saved game.'],
  [(save) => ({ ...save, steps: [] }), 'The saved game is damaged: steps cannot be read.'],
  [(save) => ({ ...save, steps: save.steps.slice(0, -1) }), 'its moves do not lead to where it was left'],
  [(save) => ({ ...save, steps: save.steps.slice(1) }), 'what it showed cannot be read'],
  [
    (save) => ({ ...save, snapshot: { ...save.snapshot, world: { ...save.snapshot.world, figures: [] } } }),
    'does not fit its scenario',
  ],
  [
    (save) => ({ ...save, hotfootGame: 1, steps: [...save.steps, ...save.steps] }),
    'one of its moves is not legal',
  ],
  [(save) => ({ ...save, scenario: { ...save.scenario, map: { rows: '##' } } }), 'its scenario cannot run'],
])('a bad save gets a clear error (%#)', (damage, message) => {
  const game = solo(CHASE, OPTIONS);
  game.play(run);
  expect(() => Game.open(upToDate(damage(structuredClone(game.save()))))).toThrow(message);
});

test('a file that is cut short says so', () => {
  expect(() => readSave(read('test/samples/game-1.json').slice(0, 200))).toThrow('cut short');
});
