import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import type { Command } from '../../src/knowledge/commands.ts';
import { type Setup, setUp } from '../../src/scenario/setup.ts';
import { Baseline } from '../baseline.ts';
import { amongDoors, LAPS, STEPS, Stopwatch, setupsFor } from '../chases.ts';
import { cpuMilliseconds, median, type Reading } from '../measure.ts';

const WARM_LAPS = 4;

interface Tape {
  readonly setup: Setup;
  readonly seed: string;
  readonly commands: readonly { readonly id: number; readonly command: Command }[];
  readonly steps: number;
}

function tapeOf(setup: Setup, seed: string): Tape {
  const run = Encounter.start(setup, seededDice(seed));
  const commands: Tape['commands'][number][] = [];
  while (!run.over) commands.push({ id: run.next(), command: run.step() });
  return { setup, seed, commands, steps: run.outcome().steps };
}

function total(tapes: readonly Tape[], read: (tape: Tape) => number): number {
  return tapes.reduce((sum, tape) => sum + read(tape), 0);
}

function microsecondsAStep(tapes: readonly Tape[]): number {
  const milliseconds = cpuMilliseconds(() => {
    for (const { setup, seed, commands } of tapes) {
      const run = Encounter.start(setup, seededDice(seed));
      for (const { id, command } of commands) run.perform(id, command, true);
    }
  });
  return (1000 * milliseconds) / total(tapes, ({ steps }) => steps);
}

/** What the slow rows would cost if deciding were free: the same runs, with every command given. */
export default function bounds(): Reading[] {
  const tapesOf = (setups: readonly Setup[], runs: number): Tape[] =>
    setups.flatMap((setup) => Array.from({ length: runs }, (_, i) => tapeOf(setup, `bench/${i}`)));
  const setups = setupsFor({});
  const [whole, baseline, plain] = [new Stopwatch(setups), new Baseline(setups, 12), tapesOf(setups, 150)];
  const others = [
    { what: 'Runners with no map', tapes: tapesOf(setupsFor({ mapless: true }), 30) },
    { what: 'Ten times the figures', tapes: tapesOf(setupsFor({ crowd: 10 }), 6) },
    { what: '40 against 120 among doors', tapes: tapesOf([setUp(amongDoors(40, 120))], 4) },
    { what: '250 against 250 among them', tapes: tapesOf([setUp(amongDoors(250, 250))], 1) },
  ];
  const laps = Array.from({ length: WARM_LAPS + LAPS }, () => ({
    whole: whole.time(STEPS).microsecondsAStep,
    baseline: baseline.microsecondsAStep(),
    plain: microsecondsAStep(plain),
    others: others.map(({ tapes }) => microsecondsAStep(tapes)),
  })).slice(WARM_LAPS);
  const commandsAStep = (tapes: readonly Tape[]): number =>
    total(tapes, ({ commands }) => commands.length) / total(tapes, ({ steps }) => steps);
  return [
    {
      what: 'The plain chase with its commands given, against rot.js',
      value: median(laps.map((lap) => lap.baseline / lap.plain)),
      unit: 'times as fast',
    },
    ...others.flatMap(({ what, tapes }, i) => [
      {
        what: `${what}, commands given, against the whole plain chase`,
        value: median(laps.map((lap) => lap.others[i] / lap.whole)),
        unit: 'times a step',
      },
      {
        what: 'Its commands for each step, against the plain chase',
        value: commandsAStep(tapes) / commandsAStep(plain),
        unit: 'times',
      },
    ]),
  ];
}
