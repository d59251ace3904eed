import { rmSync, truncateSync, writeFileSync } from 'node:fs';
import { LIMITS } from '../../src/scenario/limits.ts';
import { timeCommand } from '../command.ts';
import type { Reading } from '../measure.ts';

const FILE = '.cache/bench/too-much.json';

const square = (side: number): string => `${'.'.repeat(side)}\n`.repeat(side);
const scene = (map: object, groups: object[] = []): string =>
  JSON.stringify({ hotfoot: 1, map: { rows: square(LIMITS.mapSide), ...map }, groups });
const walled = (count: number, wall: string): string =>
  scene({ walls: 0 }).replace(':0', `:[${`${wall},`.repeat(count)}${wall}]`);

const EXCESSES: Record<string, () => void> = {
  cells: () => writeFileSync(FILE, scene({ rows: square(1500) })),
  segments: () => writeFileSync(FILE, walled(LIMITS.wallSegments, '[1,1,2,1]')),
  'ten times the segments': () => writeFileSync(FILE, walled(10 * LIMITS.wallSegments, '[1,1,2,1]')),
  'length of wall': () => writeFileSync(FILE, walled(LIMITS.wallSegments - 1, '[0,0,512,511]')),
  doors: () => writeFileSync(FILE, scene({ doors: Array(50_000).fill({ line: [1, 1, 2, 1] }) })),
  figures: () =>
    writeFileSync(
      FILE,
      scene({}, [
        { name: 'Host', side: 'foes', figures: Array(10).fill({ name: 'Orc', count: 400, at: [1, 1] }) },
      ]),
    ),
  bytes: () => truncateSync(FILE, LIMITS.fileBytes + 1),
};

/** Whole `hotfoot run` processes, on files past each limit. */
export default function refusals(): Reading[] {
  const costs = Object.entries(EXCESSES).map(([what, write]) => {
    write();
    return { what, ...timeCommand(['run', FILE], /limit/) };
  });
  rmSync(FILE);
  const [slowest] = costs.toSorted((a, b) => b.seconds - a.seconds);
  const [largest] = costs.toSorted((a, b) => b.megabytes - a.megabytes);
  return [
    {
      what: `The slowest refusal past a limit (${slowest.what})`,
      value: slowest.seconds,
      unit: 's',
      atMost: 2,
    },
    { what: `The largest (${largest.what})`, value: largest.megabytes, unit: 'MB', atMost: 300 },
  ];
}
