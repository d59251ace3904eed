import { FOV, Path } from 'rot-js';
import type { Point } from '../src/board/layout.ts';
import { reportRun } from '../src/encounter/report.ts';
import type { Setup } from '../src/scenario/setup.ts';
import { cpuMilliseconds } from './measure.ts';

const RADIUS = 12;

/** rot.js doing nothing but the sight and paths of moves that Hotfoot recorded. */
export class Baseline {
  private readonly work: { setup: Setup; paths: Point[][] }[];

  constructor(setups: readonly Setup[], runs: number) {
    this.work = setups.map((setup) => ({
      setup,
      paths: Array.from({ length: runs }, (_, i) => reportRun(setup, `bench/${i}`).events)
        .flat()
        .flatMap((event) => (event.type === 'move' ? [event.path] : [])),
    }));
  }

  microsecondsAStep(): number {
    let steps = 0;
    const milliseconds = cpuMilliseconds(() => {
      for (const { setup, paths } of this.work) {
        const { width, height, terrain } = setup.board;
        const open = (x: number, y: number): boolean =>
          x >= 0 && y >= 0 && x < width && y < height && terrain[y * width + x] !== 0;
        const sight = new FOV.RecursiveShadowcasting(open);
        const seenAtStep = new Int32Array(width * height);
        const see = (x: number, y: number): void => {
          seenAtStep[y * width + x] = steps;
        };
        for (const path of paths) {
          const way: number[] = [];
          const [toX, toY] = path[path.length - 1];
          new Path.AStar(toX, toY, open).compute(path[0][0], path[0][1], (x, y) => way.push(y * width + x));
          for (let i = 1; i < path.length; i++) sight.compute(path[i][0], path[i][1], RADIUS, see);
          steps += path.length - 1;
        }
      }
    });
    return (1000 * milliseconds) / steps;
  }
}
