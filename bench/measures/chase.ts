import guardroom from '../../maps/kobold-guardroom.yaml?raw';
import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { type Setup, setUp } from '../../src/scenario/setup.ts';
import { Baseline } from '../baseline.ts';
import { LAPS, STEPS, Stopwatch, setupsFor, WARM_STEPS } from '../chases.ts';
import { cpuMilliseconds, median, type Reading } from '../measure.ts';

const FORKS = 2000;

/** By then everyone has sightings, signs and a memory to copy. */
function halfPlayed(setup: Setup): Encounter {
  const run = Encounter.start(setup, seededDice('fork'));
  const half = run.fork().playOut().rounds / 2;
  while (run.round < half) run.step();
  return run;
}

function millisecondsAFork(runs: readonly Encounter[]): number {
  return (
    cpuMilliseconds(() => {
      for (let i = 0; i < FORKS; i++) runs[i % runs.length].fork();
    }) / FORKS
  );
}

/** Whole chases against rot.js, and harder chases against the plain one. Laps alternate, so a busy spell slows all alike. */
export default function chase(): Reading[] {
  const plainSetups = setupsFor({});
  const plain = new Stopwatch(plainSetups);
  const baseline = new Baseline(plainSetups, 12);
  const ambush = readScenario(guardroom).scenario;
  const others = [
    {
      what: 'A dark chase with torches and noise',
      atMost: 2,
      watch: new Stopwatch(setupsFor({ dark: true })),
    },
    { what: 'Clever pursuers', atMost: 3, watch: new Stopwatch(setupsFor({ wits: 'clever' })) },
    {
      what: 'A dark ambush with noise, with fights off',
      atMost: 3,
      watch: new Stopwatch([setUp({ ...ambush, rules: { ...ambush.rules, contact: 'caught' } })]),
    },
    { what: 'Ten times the cells', atMost: 3, watch: new Stopwatch(setupsFor({ width: 190, height: 127 })) },
    {
      what: 'Ten times the figures',
      atMost: 2.5,
      watch: new Stopwatch(setupsFor({ crowd: 10 })),
    },
    {
      what: 'The same with captors leaving play',
      atMost: 2.5,
      watch: new Stopwatch(setupsFor({ crowd: 10, rules: { bindRounds: 'never' } })),
    },
  ];
  for (const watch of [plain, ...others.map((other) => other.watch)]) watch.time(WARM_STEPS);
  const underWay = plainSetups.map(halfPlayed);
  baseline.microsecondsAStep();
  millisecondsAFork(underWay);
  const laps = Array.from({ length: LAPS }, () => ({
    baseline: baseline.microsecondsAStep(),
    fork: millisecondsAFork(underWay),
    plain: plain.time(STEPS),
    others: others.map(({ watch }) => watch.time(STEPS).microsecondsAStep),
  }));
  const middle = (read: (lap: (typeof laps)[number]) => number): number => median(laps.map(read));
  return [
    { what: 'rot.js, sight and paths alone', value: middle((lap) => lap.baseline), unit: 'µs a step' },
    { what: 'Hotfoot, whole chases', value: middle((lap) => lap.plain.microsecondsAStep), unit: 'µs a step' },
    { what: 'Hotfoot, whole chases', value: middle((lap) => lap.plain.millisecondsARun), unit: 'ms a chase' },
    {
      what: 'Hotfoot against rot.js',
      value: middle((lap) => lap.baseline / lap.plain.microsecondsAStep),
      unit: 'times as fast',
      atLeast: 10,
    },
    {
      what: 'A fork in the middle of the plain chase, against a whole one',
      value: middle((lap) => lap.fork / lap.plain.millisecondsARun),
      unit: 'times',
      atMost: 0.2,
    },
    ...others.map(({ what, atMost }, i) => ({
      what: `${what}, against the plain chase`,
      value: middle((lap) => lap.others[i] / lap.plain.microsecondsAStep),
      unit: 'times a step',
      atMost,
    })),
  ];
}
