import { Board } from '../../src/board/board.ts';
import { measure } from '../../src/board/ruler.ts';
import { openMapFile } from '../../src/maps/open.ts';
import { layoutOf } from '../../src/scenario/setup.ts';

/** A hall and a rotunda, with a door between them and stairs to the west. */
export const WATABOU = {
  version: '1.2.5',
  title: 'Toad Hall',
  story: 'Damp.',
  rects: [
    { x: -4, y: -1, w: 4, h: 3 },
    { x: 1, y: -2, w: 5, h: 5, rotunda: true },
    { x: 0, y: 0, w: 1, h: 1 },
    { x: -5, y: 0, w: 1, h: 1 },
  ],
  doors: [
    { x: 0, y: 0, dir: { x: 1, y: 0 }, type: 1 },
    { x: -5, y: 0, dir: { x: 1, y: 0 }, type: 3 },
  ],
  notes: [{ text: 'A key.', ref: '1', pos: { x: 3.5, y: 0.5 } }],
  columns: [{ x: 3, y: 0 }],
  water: [
    { x: -4, y: 1 },
    { x: -4, y: 2 },
    { x: 0, y: 0 },
  ],
};

const [ROOM, CORRIDOR, ARCH, DOOR, LOCKED, TRAPPED, SECRET, GATE] = [
  2,
  4,
  2 ** 16,
  2 ** 17,
  2 ** 18,
  2 ** 19,
  2 ** 20,
  2 ** 21,
];
const LABEL = 0xc1000000;
const PERIMETER = 16;

/** A passage with every kind of door, inside one cell of bleed. */
export const DONJON = {
  cell_bit: {
    room: ROOM,
    corridor: CORRIDOR,
    arch: ARCH,
    door: DOOR,
    locked: LOCKED,
    trapped: TRAPPED,
    secret: SECRET,
    portcullis: GATE,
  },
  cells: [
    Array(17).fill(PERIMETER),
    [
      0,
      ROOM + LABEL,
      ...[ARCH, DOOR, LOCKED, TRAPPED, SECRET, GATE].flatMap((bit) => [CORRIDOR + bit, ROOM]),
      CORRIDOR,
      CORRIDOR,
      CORRIDOR,
    ],
    [0, CORRIDOR, ...Array(15).fill(0)],
  ],
  rooms: [
    null,
    {
      doors: {
        east: [
          { col: 7, row: 0, desc: 'Trapped and Stuck Iron Door' },
          { col: 3, row: 0, desc: 'Unlocked Door' },
        ],
      },
    },
  ],
  stairs: [{ col: 0, row: 1, key: 'up' }],
  egress: [{ col: 14, row: 0, dir: 'east' }],
  settings: { name: 'The Long Way', bleed: 1 },
};

export const TEXT_MAP = '#########\n#..+..h.#\n#.###S#L#\n#...,,..>\n#########\n';

/** A polyline from x1, y1, x2, y2, ... */
export function line(...numbers: number[]) {
  return numbers.flatMap((x, i) => (i % 2 === 0 ? [{ x, y: numbers[i + 1] }] : []));
}

export function box(left: number, top: number, right: number, bottom: number) {
  return line(left, top, right, top, right, bottom, left, bottom, left, top);
}

export function portal(x1: number, y1: number, x2: number, y2: number, closed = true) {
  return { position: { x: 0, y: 0 }, bounds: line(x1, y1, x2, y2), closed };
}

export function uvtt(width: number, height: number, fields: object) {
  const resolution = { map_origin: { x: 0, y: 0 }, map_size: { x: width, y: height }, pixels_per_grid: 64 };
  return { format: 0.3, resolution, line_of_sight: [], portals: [], lights: [], image: '', ...fields };
}

/** A whole PNG of one pixel. */
export const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==';

/** Two rooms with a door and an open portal between them. */
export const HOUSE = uvtt(8, 6, {
  line_of_sight: [box(1, 1, 7, 5), line(4, 1, 4, 2), line(4, 3, 4, 4)],
  portals: [portal(4, 2, 4, 3), portal(4, 4, 4, 5, false)],
  lights: [{ position: { x: 1.02, y: 2.2 }, range: 4, color: 'ffffad58' }],
  image: PIXEL,
});

export function open(file: object | string, options = {}) {
  const opened = openMapFile(typeof file === 'string' ? file : JSON.stringify(file), options);
  const board = new Board(layoutOf(opened.scenario.map));
  const ruler = (x1: number, y1: number, x2: number, y2: number) =>
    measure(board, board.cellAt([x1, y1]), board.cellAt([x2, y2]), 'alternating');
  return { ...opened, map: opened.scenario.map, rows: board.layout.rows, board, ruler };
}
