import type { Cell, Point } from '../../board/layout.ts';
import { MAYBE_WATCHED, SHOWN, WATCHED } from '../../play/danger/danger.ts';
import type { Turn } from '../../play/turn.ts';
import type { Zones } from '../../play/zones.ts';
import { between } from '../../view/lines.ts';
import type { Inking } from '../../view/overlay.ts';

const RISK = '#c21807';
const EYES = '#5b1f8f';

type Stroke = readonly Point[];

/** About the centre of a cell. Those of neighbouring cells join up. */
const ONE: Stroke[] = [
  [
    [-0.5, 0.5],
    [0.5, -0.5],
  ],
];
const TWO: Stroke[] = [
  ...ONE,
  [
    [-0.5, 0],
    [0, -0.5],
  ],
  [
    [0, 0.5],
    [0.5, 0],
  ],
];
const CROSSED = [...TWO, ...TWO.map((stroke) => stroke.map(([x, y]): Point => [-x, y]))];

/** The least chance that gets each pattern, so that danger reads without colour. */
const PATTERNS: [number, Stroke[]][] = [
  [0.6, CROSSED],
  [0.25, TWO],
  [SHOWN, ONE],
];

/** A lens with a pupil, low in the cell so that the odds can be written above it. */
const LID = [-1, -0.6, 0, 0.6, 1].map((x): Point => [0.19 * x, 0.11 * (1 - x * x)]);
const EYE: Stroke[] = [
  [...LID, ...LID.toReversed().map(([x, y]): Point => [x, -y])],
  [
    [0, -0.025],
    [0, 0.025],
  ],
].map((stroke) => stroke.map(([x, y]): Point => [x + 0.22, y + 0.28]));

function broken([from, to]: Stroke): Stroke[] {
  const dashes = Math.round(2 * Math.abs(to[0] - from[0]));
  return Array.from({ length: dashes }, (_, i) =>
    [0.25, 0.75].map((share) => between(from, to, (i + share) / dashes)),
  );
}

/** Hatches the cells in reach by the chance of being caught there, and marks the watched. What is only heard is fainter. */
export function hatchingOf(
  { danger, reach, outlook: { board } }: Turn,
  { sure, gambles, harmful }: Zones,
): Inking[] {
  const { caught, caughtBySeen, watched } = danger;
  const drawn = (cells: readonly Cell[], strokesAt: (cell: Cell) => Stroke[]): Stroke[] =>
    cells.flatMap((cell) =>
      strokesAt(cell).map((stroke) =>
        stroke.map(([x, y]): Point => [board.xs[cell] + x, board.ys[cell] + y]),
      ),
    );
  const pattern = (cell: Cell): Stroke[] => PATTERNS.find(([least]) => caught[cell] >= least)?.[1] ?? [];
  const inReach = [...sure, ...harmful, ...gambles.map(({ cell }) => cell)];
  const isSeen = (cell: Cell): boolean => 2 * caughtBySeen[cell] >= caught[cell];
  // Where a catch is likely, being seen is the least of it.
  const crossed = new Set(inReach.filter((cell) => pattern(cell) === CROSSED));
  const eyed = (level: number): Cell[] =>
    [...watched.keys()].filter(
      (cell) => watched[cell] === level && !crossed.has(cell) && reach.halves[cell] < Infinity,
    );
  const heard = inReach.filter((cell) => !isSeen(cell));
  return [
    { strokes: drawn(inReach.filter(isSeen), pattern), colour: RISK, width: 0.06, alpha: 0.8 },
    {
      strokes: drawn(heard, (cell) => pattern(cell).flatMap(broken)),
      colour: RISK,
      width: 0.055,
      alpha: 0.55,
    },
    { strokes: drawn(eyed(WATCHED), () => EYE), colour: EYES, width: 0.045, alpha: 0.9 },
    { strokes: drawn(eyed(MAYBE_WATCHED), () => EYE), colour: EYES, width: 0.035, alpha: 0.4 },
  ];
}
