import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { recordRun } from '../../src/encounter/run.ts';
import { POINTS_OF_VIEW } from '../../src/knowledge/view.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { randomScenario } from '../support/random-scenario.ts';
import { sample } from '../support/sample.ts';

test('an account that is kept alone is the same as one kept beside the others', () => {
  for (let i = 0; i < sample(40); i++) {
    const setup = setUp(randomScenario(`alone ${i}`));
    const whole = Encounter.start(setup, seededDice('1'), { watched: true });
    const outcome = whole.playOut();
    for (const pointOfView of POINTS_OF_VIEW)
      expect(recordRun(setup, '1', pointOfView)).toStrictEqual({
        outcome,
        events: whole.events(pointOfView),
      });
  }
});
