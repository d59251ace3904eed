// Two rooms of 4 x 4 cells with a door between, in a scene of 10 x 6 cells with 3 and 2 cells of padding.

const SIZE = 100;

export function pixels(x, y) {
  return { x: (x + 3) * SIZE, y: (y + 2) * SIZE };
}

export function wall([x1, y1, x2, y2], rest = {}) {
  return {
    c: [...Object.values(pixels(x1, y1)), ...Object.values(pixels(x2, y2))],
    move: 20,
    sight: 20,
    ...rest,
  };
}

const SHELL = [
  [1, 1, 9, 1],
  [9, 1, 9, 5],
  [9, 5, 1, 5],
  [1, 5, 1, 1],
  [5, 1, 5, 2],
  [5, 3, 5, 5],
].map((line) => wall(line));

/** `between` is the wall between [4, 2] and [5, 2]. */
export function cellar(rest = {}, between = { door: 1 }) {
  return {
    name: 'Cellar',
    width: 1000,
    height: 600,
    padding: 0.25,
    grid: { type: 1, size: SIZE, distance: 5, units: 'ft' },
    background: { src: 'worlds/ours/Old%20Cellar.png' },
    environment: { darknessLevel: 0, globalLight: { enabled: false } },
    walls: [...SHELL, wall([5, 2, 5, 3], between)],
    ...rest,
  };
}

export function token(name, [x, y], rest = {}) {
  return { name, ...pixels(x, y), width: 1, height: 1, disposition: -1, ...rest };
}

export const TOKENS = [
  token('Ada', [2, 2], { disposition: 1, light: { dim: 40, bright: 20 } }),
  token('Goblin', [7, 2], { sight: { enabled: true, range: 60 } }),
  token('Goblin', [7, 2], { hidden: true }),
];
