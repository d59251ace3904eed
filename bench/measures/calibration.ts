import { seededDice } from '../../src/dice/dice.ts';
import { playOut } from '../../src/encounter/run.ts';
import { chiefAim, markOf, meets } from '../../src/lab/aims.ts';
import { scriptOfRun, traceCourse } from '../../src/lab/course.ts';
import { forkStretch } from '../../src/lab/position.ts';
import { setUp } from '../../src/scenario/setup.ts';
import type { Reading } from '../measure.ts';
import { bundledScenes } from '../scenes.ts';

const RUNS_A_SCENE = Number(process.env.HOTFOOT_RUNS ?? 250);
/** Fewer would scatter points into the wrong tenths, which looks like a fault of calibration. */
const FORKS = 50;
/** The points of one run come true or fail together, so many runs tell more than many points do. */
const POINTS_A_RUN = 2;

/** Whether points of the curve come true as often as they say, in each tenth. Settled points are left out. */
export default function calibration(): Reading[] {
  const tenths = Array.from({ length: 10 }, () => ({ points: 0, said: 0, met: 0 }));
  for (const [name, scenario] of bundledScenes()) {
    const [setup, aim] = [setUp(scenario), chiefAim(scenario)];
    for (let run = 0; run < RUNS_A_SCENE; run++) {
      const seed = `${name} ${run}`;
      const course = traceCourse(setup, { script: scriptOfRun(scenario, seed) });
      const met = Number(meets(markOf(playOut(setup, seed)), aim));
      // The choice of halves must not depend on the run's length, which would tell of its end.
      const lot = seededDice(seed).stream('bench', 'half');
      for (let i = 0; i < POINTS_A_RUN; i++) {
        const position = course.at(lot.roll(i === 0 ? 6 : 20))?.position;
        const forked = position && forkStretch(setup, { position, aim, seed, from: 0, to: FORKS });
        if (!forked || forked.settled) continue;
        const tenth = tenths[Math.min(9, Math.floor((10 * forked.count) / FORKS))];
        tenth.points++;
        tenth.said += forked.count / FORKS;
        tenth.met += met;
      }
    }
  }
  return tenths.map(({ points, said, met }, i) => {
    const [mean, came] = [said, met].map((sum) => ((100 * sum) / points).toFixed(1));
    return {
      what: `${10 * i} to ${10 * i + 10}%: ${points} points said ${mean}%, and ${came}% came true`,
      value: Math.abs((100 * (met - said)) / points),
      unit: 'points out',
      atMost: 5,
    };
  });
}
