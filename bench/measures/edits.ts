import guardroom from '../../maps/kobold-guardroom.yaml?raw';
import { FLOOR } from '../../src/board/layout.ts';
import { Station } from '../../src/lab/station.ts';
import { readScenario } from '../../src/scenario/read.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { benchChase, MAP_SEEDS } from '../chases.ts';
import { cpuMilliseconds, median, type Reading } from '../measure.ts';

const WARM_RUNS = 1500;
const RUNS = 100;
const LAPS = 5;

/** The first runs after an edit against later ones, on a worker's station as the app uses it. */
function afterEdits(what: string, scenario: Scenario): Reading[] {
  const { board, groups: cast } = setUp(scenario);
  const { map, rules, groups = [] } = scenario;
  const taken = cast.flatMap(({ members }) => members.map(({ start }) => start));
  const [start] = taken;
  const near = board
    .cellsWithin(start, 300)
    .filter((cell) => board.terrain[cell] === FLOOR && !taken.includes(cell))
    .filter((cell) => !board.doors.some((door) => door.cell === cell))
    .sort((a, b) => board.span(start, a) - board.span(start, b));
  const inTheOpen = near.filter((cell) => board.steps.walkable[cell] === 0xff);
  const station = new Station();
  let id = 0;
  let played = 0;
  const play = (runs: number, moved = groups): void => {
    const stretch = { seed: 'bench', from: played, to: played + runs };
    station.play({
      task: 'survey',
      map: id,
      cast: { rules, groups: moved, traps: map.traps, levers: map.levers },
      stretch,
    });
    played += runs;
  };
  station.lay(id, map);
  play(WARM_RUNS);
  const laps = Array.from({ length: LAPS }, (_, lap) => {
    const [x, y] = board.pointOf(inTheOpen[lap % inTheOpen.length]);
    const [first, ...others] = groups;
    const moved = [
      {
        ...first,
        figures: first.figures.with(0, { ...first.figures[0], at: [...board.pointOf(near[lap])] }),
      },
      ...others,
    ];
    const against = (cold: number, again: () => void): number => {
      for (let i = 0; i < 2; i++) again();
      return cold / cpuMilliseconds(again);
    };
    const afterMove = (): void => play(RUNS, moved);
    const figure = against(cpuMilliseconds(afterMove), afterMove);
    // The wall is in the room nearest the first figure, where it spoils the most.
    const cold = cpuMilliseconds(() => {
      station.clear(id++);
      station.lay(id, { ...map, walls: [...(map.walls ?? []), [x, y, x + 1, y]] });
      play(RUNS);
    });
    return { figure, wall: against(cold, () => play(RUNS)) };
  });
  return (['figure', 'wall'] as const).map((moved) => ({
    what: `${what}: ${RUNS} runs after a ${moved} is moved, against warm ones`,
    value: median(laps.map((lap) => lap[moved])),
    unit: 'times',
    atMost: 2,
  }));
}

export default function edits(): Reading[] {
  // Whichever scene came first would be charged for compiling the engine.
  afterEdits('A rehearsal', benchChase(MAP_SEEDS[2]));
  return [
    ...afterEdits('The plain chase', benchChase(MAP_SEEDS[0])),
    ...afterEdits('A dark chase', benchChase(MAP_SEEDS[1], { dark: true })),
    ...afterEdits('kobold-guardroom', readScenario(guardroom).scenario),
  ];
}
