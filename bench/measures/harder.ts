import guardroom from '../../maps/kobold-guardroom.yaml?raw';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { LAPS, STEPS, Stopwatch, setupsFor, WARM_STEPS } from '../chases.ts';
import { median, type Reading } from '../measure.ts';

/** These bring in code that a chase never runs, and V8 then compiles all of the engine less well. So they have a process of their own. */
export default function harder(): Reading[] {
  const plain = new Stopwatch(setupsFor({}));
  const others = [
    {
      what: 'A dark ambush with its fight',
      atMost: 3,
      watch: new Stopwatch([setUp(readScenario(guardroom).scenario)]),
    },
    { what: 'Runners with no map', atMost: 4, watch: new Stopwatch(setupsFor({ mapless: true })) },
  ];
  const watches = [plain, ...others.map(({ watch }) => watch)];
  for (const watch of watches) watch.time(WARM_STEPS);
  const laps = Array.from({ length: LAPS }, () =>
    watches.map((watch) => watch.time(STEPS).microsecondsAStep),
  );
  return [
    { what: 'The plain chase beside these', value: median(laps.map(([first]) => first)), unit: 'µs a step' },
    ...others.map(({ what, atMost }, i) => ({
      what: `${what}, against the plain chase`,
      value: median(laps.map((lap) => lap[i + 1] / lap[0])),
      unit: 'times a step',
      atMost,
    })),
  ];
}
