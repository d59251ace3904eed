import type { Board } from '../board/board.ts';
import { touches, UNIT } from '../board/geometry.ts';
import { type Cell, DX, DY, isDiagonal, type Point, type Segment } from '../board/layout.ts';
import { regionsOf } from '../scenario/regions.ts';
import { CLEARANCE, Masonry, MOST_IN_A_CELL, type Piece, partOf, pointAlong } from './masonry.ts';
import { Parts } from './parts.ts';
import { EVERY_WAY } from './regions.ts';
import { requireAtMost } from './source.ts';

/** Too little to see, and along no usual wall. */
const NUDGE: Point = [110, 40];

/** One of each pair of opposite directions. */
const FORWARD = [0, 2, 4, 6];

/** How far a door may grow at one end, and how far from it a wall still counts as its frame. */
const DOOR_GROWTH = 0.75 * UNIT;
const FRAME_DEPTH = 0.45 * UNIT;

type DoorFit = 'fits' | 'widened' | 'blocked';

function lengthOf([x1, y1, x2, y2]: Segment): number {
  return Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2);
}

/** How far along one line another crosses it, as a share of the first. Not finite if they are parallel. */
function crossing([ax, ay, bx, by]: Segment, [cx, cy, dx, dy]: Segment): number {
  return ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / ((bx - ax) * (dy - cy) - (by - ay) * (dx - cx));
}

/** Null if the step would leave the map. */
function stepFrom(masonry: Masonry, cell: Cell, direction: number): Segment | null {
  const [x, y] = masonry.centre(cell);
  const [toX, toY] = [x + DX[direction] * UNIT, y + DY[direction] * UNIT];
  return toX < masonry.width * UNIT && toY > 0 && toY < masonry.height * UNIT ? [x, y, toX, toY] : null;
}

/**
 * A cell whose centre is on a wall has no step at all, so two such walls seal the passage between them.
 * Moves each of them a hair, with whatever meets it, so that the cell falls on one side.
 */
function clearCentres(masonry: Masonry): void {
  const offending = new Set<Piece>();
  for (const cell of masonry.cells()) {
    const centre = masonry.centre(cell);
    const pieces = masonry.touching([...centre, ...centre]);
    requireAtMost(pieces.length, MOST_IN_A_CELL, 'wall segments through the centre of one cell');
    for (const piece of pieces) offending.add(piece);
  }
  if (offending.size === 0) return;
  const offenders = new Masonry(masonry.width, masonry.height);
  for (const { line } of offending) if (line) offenders.add(line);
  const moved = (x: number, y: number): Point =>
    offenders.isClear([x, y, x, y]) ? [x, y] : [x + NUDGE[0], y + NUDGE[1]];
  const lines = masonry.pieces.map(
    ({ line }): Segment | null => line && [...moved(line[0], line[1]), ...moved(line[2], line[3])],
  );
  for (const [i, line] of lines.entries()) {
    if (line?.some((value, j) => value !== masonry.pieces[i].line?.[j]))
      masonry.move(masonry.pieces[i], line);
  }
}

interface Doorway {
  readonly step: Segment;
  /** What it would take to let the step through; 0 if it passes already. */
  readonly harm: number;
}

/** The steps that cross a door's line, or would if it were a little longer. A straight, clear one ends the search. */
function doorwaysAt(masonry: Masonry, line: Segment): Doorway[] {
  const length = lengthOf(line);
  const reach = partOf(line, -DOOR_GROWTH / length, 1 + DOOR_GROWTH / length);
  const doorways: Doorway[] = [];
  for (const cell of masonry.around(reach)) {
    for (const direction of FORWARD) {
      const step = stepFrom(masonry, cell, direction);
      if (!step || !touches(reach, ...step) || !Number.isFinite(crossing(step, line))) continue;
      const depthOf = (wall: Segment): number =>
        Math.abs(crossing(step, wall) - crossing(step, line)) * UNIT || 0;
      if (!masonry.isClear(step, (wall, door) => !door && depthOf(wall) > FRAME_DEPTH)) continue;
      const depths = masonry
        .touching(step)
        .flatMap((piece) => (piece.line && !piece.door ? [depthOf(piece.line)] : []));
      const growth = Math.max(0, Math.abs(crossing(line, step) - 0.5) - 0.5) * length;
      const passes = depths.length === 0 && touches(line, ...step);
      // Only a step that the door's frame stops is worth widening it for.
      if (!passes && depths.length === 0 && growth > 0) continue;
      if (passes && !isDiagonal(direction)) return [{ step, harm: 0 }];
      const harm = 1 + growth + Math.max(0, ...depths) + (isDiagonal(direction) ? UNIT : 0);
      doorways.push({ step, harm: passes ? UNIT / 2 : harm });
    }
  }
  return doorways;
}

/** Makes sure that a step passes through a door, widening it into its frame if need be. */
function fitDoor(masonry: Masonry, door: Piece): DoorFit {
  const { line } = door;
  if (!line) return 'blocked';
  const [best] = doorwaysAt(masonry, line).sort((a, b) => a.harm - b.harm);
  if (!best) return 'blocked';
  const { step } = best;
  if (masonry.touching(step).every((piece) => piece.door)) return 'fits';
  const [across, down] = [step[2] - step[0], step[3] - step[1]].map(
    (run) => (run * CLEARANCE) / lengthOf(step),
  );
  const edges = [1, -1].map((side) => {
    const [dx, dy] = [-down * side, across * side];
    return crossing(line, [step[0] + dx, step[1] + dy, step[2] + dx, step[3] + dy]);
  });
  masonry.cutGap(
    step,
    edges.map((share) => pointAlong(line, share)),
  );
  masonry.move(door, partOf(line, Math.min(0, ...edges), Math.max(1, ...edges)));
  return 'widened';
}

/** Whether a body could get from one end of a step to the other by leaning round what is in the way. */
function canLeanRound(masonry: Masonry, step: Segment): boolean {
  const [ax, ay, bx, by] = step;
  const clear = (lean: number): boolean => {
    const [x, y] = pointAlong(step, 0.5);
    const via: Point = [Math.round(x - (by - ay) * lean), Math.round(y + (bx - ax) * lean)];
    const onMap = via[0] > 0 && via[1] > 0 && via[0] < masonry.width * UNIT && via[1] < masonry.height * UNIT;
    return onMap && masonry.isClear([ax, ay, ...via]) && masonry.isClear([...via, bx, by]);
  };
  // Two ways side by side, so that a hairline crack between two walls does not count.
  return [0.2, -0.2, 0.45, -0.45].some((lean) => clear(lean) && clear(lean + 0.25 * Math.sign(lean)));
}

/** Trims the corners of wall that seal a narrow passage by poking across every step. Returns how many. */
function openPinches(masonry: Masonry, board: Board, matters: (cell: Cell) => boolean): number {
  const { of, list } = regionsOf(board, EVERY_WAY);
  const parts = new Parts(list.length);
  let opened = 0;
  for (const direction of FORWARD) {
    for (let cell = 0; cell < board.size; cell++) {
      const [here, there] = [of[cell], of[cell + board.steps.offsets[direction]]];
      const step = here !== there && matters(cell) && stepFrom(masonry, cell, direction);
      if (!step || parts.together(here, there) || !canLeanRound(masonry, step)) continue;
      if (masonry.touching(step).some((piece) => piece.door)) continue;
      masonry.cutGap(step);
      parts.join(here, there);
      opened++;
    }
  }
  return opened;
}

export interface Mending {
  readonly fits: ReadonlyMap<Piece, DoorFit>;
  /** How many corners were trimmed. */
  readonly pinches: number;
  /** The mended walls and doors over unbroken floor. */
  readonly bare: Board;
}

/**
 * Makes the steps between cells agree with what the walls show. `boardOf` builds the bare board of the masonry
 * as it stands. Doors and narrow ways are left alone outside `within`, if that is given.
 */
export function mend(
  masonry: Masonry,
  doors: readonly Piece[],
  boardOf: () => Board,
  within?: ReadonlySet<Cell>,
): Mending {
  const matters = (cell: Cell): boolean => within?.has(cell) ?? true;
  clearCentres(masonry);
  const near = doors.filter(({ line }) => line && (!within || [...masonry.around(line)].some(matters)));
  const fits = new Map(near.map((door) => [door, fitDoor(masonry, door)]));
  const pinched = boardOf();
  const pinches = openPinches(masonry, pinched, matters);
  return { fits, pinches, bare: pinches > 0 ? boardOf() : pinched };
}
