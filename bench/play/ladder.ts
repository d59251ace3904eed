import { readFileSync } from 'node:fs';
import { Game } from '../../src/play/game.ts';
import { LADDER, type Level, levelTerms } from '../../src/play/ladder.ts';
import { verdictOf } from '../../src/play/score.ts';
import type { Terms } from '../../src/record/terms.ts';
import { readScenario } from '../../src/scenario/read.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { type Setup, setUp } from '../../src/scenario/setup.ts';
import type { Reading } from '../measure.ts';
import { LESSONS, type Step } from './lessons.ts';
import { Pupil } from './pupil.ts';

/** The levels were mended on the family `tune`. Tuning on this one would spoil the measure. */
const FAMILY = 'unseen';
const GAMES = 200;

export function scenarioOf({ name }: Level): Scenario {
  return readScenario(readFileSync(`maps/levels/${name}.yaml`, 'utf8')).scenario;
}

/** Plays under fog, and keeps no record. */
function playLesson(terms: Terms, setup: Setup, steps: readonly Step[]): Game {
  const game = Game.begin(terms, setup);
  game.match = game.match.fork();
  const pupil = new Pupil(game.match);
  for (let step = 0; !game.encounter.over; ) if (steps[Math.min(step, steps.length - 1)](pupil)) step++;
  return game;
}

export function shareWon(level: Level, lesson: () => Step[], games: number, family = FAMILY): number {
  const scenario = scenarioOf(level);
  const setup = setUp(levelTerms(level, scenario, family).scenario);
  let won = 0;
  for (let i = 0; i < games; i++) {
    const game = playLesson(levelTerms(level, scenario, `${family}/${i}`), setup, lesson());
    if (verdictOf(game, level.seat).won) won++;
  }
  return won / games;
}

export default function ladder(): Reading[] {
  return LADDER.map((level) => ({
    what: `Ladder, ${level.name}: won as taught, under fog, of ${GAMES}`,
    value: 100 * shareWon(level, LESSONS[level.name], GAMES),
    unit: '%',
    atLeast: 80,
  }));
}
