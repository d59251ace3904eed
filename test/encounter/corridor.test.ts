import { expect, test } from 'vitest';
import { playOut } from '../../src/encounter/run.ts';
import { setUp } from '../../src/scenario/setup.ts';

const rolled = (move, behind) => ({ move, gait: 'rolled', behind });
const steady = (move, behind) => ({ move, gait: 'steady', behind });
const pack = [rolled(6, 2), rolled(6, 3), rolled(6, 4)];

// The chances are exact, and were worked out apart from the engine.
test.each([
  [steady(9), [steady(6, 3)], 60, 3, 1],
  [rolled(9), [rolled(9, 4)], 60, 3, 0.388721],
  [steady(9), [rolled(6, 2)], 40, 3, 0.779884],
  [rolled(10), [steady(12, 8)], 50, 3, 0.715481],
  [rolled(9), [rolled(6, 2)], 20, 3, 0.818829],
  [rolled(9), pack, 20, 3, 0.812383],
  [rolled(9), pack, 20, 0, 0.740061],
  [rolled(9), [steady(4, 5), rolled(12, 6)], 24, 3, 0.537382],
])(
  'down a corridor, %j before %j for %i cells, passing at %i, escapes with chance %d',
  (runner, pursuers, length, passThrough, exact) => {
    const start = 10;
    const setup = setUp({
      hotfoot: 1,
      map: { rows: `${'.'.repeat(start + length)}>` },
      rules: { passThrough },
      groups: [
        {
          name: 'Runner',
          side: 'party',
          figures: [{ name: 'Runner', at: [start, 0], move: runner.move, gait: runner.gait }],
        },
        {
          name: 'Pack',
          side: 'foes',
          wits: 'dim',
          figures: pursuers.map(({ move, gait, behind }, i) => ({
            name: `P${i}`,
            at: [start - behind, 0],
            move,
            gait,
          })),
        },
      ],
    });
    const runs = 10_000;
    let escapes = 0;
    for (let i = 0; i < runs; i++) if (playOut(setup, `corridor/${i}`).result === 'escaped') escapes++;
    expect(Math.abs(escapes / runs - exact)).toBeLessThanOrEqual(3 * Math.sqrt((exact * (1 - exact)) / runs));
  },
);
