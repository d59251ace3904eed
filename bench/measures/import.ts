import { playOut } from '../../src/encounter/run.ts';
import { openMapFile } from '../../src/maps/open.ts';
import { stageChase } from '../../src/maps/stage.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { cpuMilliseconds, median, type Reading } from '../measure.ts';

const [WIDTH, HEIGHT] = [128, 90];
const [ROOMS_ACROSS, ROOMS_DOWN] = [14, 10];
const LIGHTS = 350;

interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A dark Universal VTT map of rooms off the grid, with a door or a gap in every inner wall. Its walls are rough-hewn. */
function warren(segments: number): string {
  const corner = (i: number, j: number): Spot => ({
    x: 1.3 + (i * (WIDTH - 2.6)) / ROOMS_ACROSS,
    y: 1.2 + (j * (HEIGHT - 2.4)) / ROOMS_DOWN,
  });
  const between = (a: Spot, b: Spot, share: number): Spot => ({
    x: a.x + (b.x - a.x) * share,
    y: a.y + (b.y - a.y) * share,
  });
  const walls: [Spot, Spot][] = [];
  const portals: object[] = [];
  const side = (a: Spot, b: Spot, outer: boolean): void => {
    const [near, far] = [between(a, b, 0.44), between(a, b, 0.56)];
    walls.push([a, near], [outer ? near : far, b]);
    if (!outer && walls.length % 3 > 0) portals.push({ bounds: [near, far], closed: true });
  };
  for (let j = 0; j <= ROOMS_DOWN; j++) {
    for (let i = 0; i <= ROOMS_ACROSS; i++) {
      if (i < ROOMS_ACROSS) side(corner(i, j), corner(i + 1, j), j % ROOMS_DOWN === 0);
      if (j < ROOMS_DOWN) side(corner(i, j), corner(i, j + 1), i % ROOMS_ACROSS === 0);
    }
  }
  const hewn = walls.map(([a, b], wall) => {
    const pieces = Math.floor((segments + wall) / walls.length);
    return Array.from({ length: pieces + 1 }, (_, piece) => {
      const { x, y } = between(a, b, piece / pieces);
      const chip = piece % pieces === 0 ? 0 : 0.1 * Math.sin(piece * 7 + wall);
      return { x: x + chip, y: y - chip };
    });
  });
  const lights = Array.from({ length: LIGHTS }, (_, i) => ({
    position: { x: 2 + ((i * 37.3) % (WIDTH - 4)), y: 2 + ((i * 23.7) % (HEIGHT - 4)) },
    range: 6,
  }));
  return JSON.stringify({
    resolution: { map_size: { x: WIDTH, y: HEIGHT } },
    environment: { ambient_light: 'ff101010' },
    line_of_sight: hewn,
    portals,
    lights,
  });
}

/** From the text of the file to the end of the first chase. */
function firstChase(file: string): number {
  return cpuMilliseconds(() => playOut(setUp(stageChase(openMapFile(file).scenario).scenario), '1'));
}

export default function measureImport(): Reading[] {
  const [usual, tenfold] = [warren(9000), warren(90_000)];
  const cold = firstChase(usual);
  const [few, many] = [usual, tenfold].map((file) => median([1, 2, 3].map(() => firstChase(file))));
  return [
    {
      what: '128 x 90, 9,000 segments, 350 lights: file to first chase, cold',
      value: cold / 1000,
      unit: 's',
      atMost: 2,
    },
    { what: 'The same, warm', value: few / 1000, unit: 's' },
    { what: 'With 90,000 segments, warm', value: many / 1000, unit: 's' },
    { what: 'Ten times the segments, against the usual', value: many / few, unit: 'times', atMost: 10 },
  ];
}
