import type { Cell } from '../../board/layout.ts';
import { pathIn } from '../../board/ruler.ts';
import { blockOf } from '../../board/sound.ts';
import { meanRoll } from '../../rules/movement.ts';
import type { Clue, Clues } from './clues.ts';
import type { FearedGround } from './ground.ts';

/** In half points: how far from the middle of its patch a sound may have been made, and a light from its glow. */
const AROUND = 9;
/** So many cells stand for a wide area. */
const SAMPLES = 4;
/** What a memory counts for, and a clue that a better one would explain. */
const REMEMBERED = 0.8;
const EXPLAINED = 0.15;

/** Where an enemy may be, with the chance that it is on any one of those cells. */
export interface Whereabouts {
  readonly cells: readonly Cell[];
  readonly each: number;
}

function someOf(cells: readonly Cell[]): Cell[] {
  const stride = Math.ceil(cells.length / SAMPLES);
  return cells.filter((_, i) => i % stride === stride >> 1);
}

/** The cells out of her sight from which a sound or a glow may have come. */
function patchOf(ground: FearedGround, { at, by, small }: Clue, { clear }: Clues): Cell[] {
  const { board } = ground.outlook;
  const { halves } = ground.surveyFrom(at, { hands: 'none', small }, AROUND);
  const cells = board
    .cellsWithin(at, (AROUND / 2) * board.cellFeet)
    .filter((cell) => halves[cell] <= AROUND && !clear.has(cell));
  if (by === 'sound') return cells.filter((cell) => blockOf(board, cell) === blockOf(board, at));
  return someOf(cells);
}

/** A hunter out of sight has most likely come on towards her, as far as it could without being seen. It may have gone any way. */
function sinceSeen(ground: FearedGround, clue: Clue, { clear }: Clues, prey: Cell): Cell[] {
  const here = clear.has(clue.at) ? [] : [clue.at];
  if (clue.temper !== 'hunting') return here;
  const stride = 2 * (clue.plods ? clue.rate : meanRoll(clue.rate));
  const ways = ground.surveyFrom(clue.at, clue, stride * (clue.moves + 3));
  const isRuledOut = (cell: Cell): boolean => clear.has(cell) || ways.halves[cell] > stride * clue.moves;
  const way = pathIn(ways, prey).slice(0, -1);
  const seenAt = way.findIndex(isRuledOut);
  const unseen = seenAt < 0 ? way : way.slice(0, seenAt);
  const astray = someOf([...ways.halves.keys()].filter((cell) => !isRuledOut(cell)));
  const oncoming = [unseen[unseen.length >> 1], unseen.at(-1), unseen.at(-1)].flatMap((cell) => cell ?? []);
  return [...here, ...oncoming, ...astray];
}

/** One enemy is often seen, heard and remembered at once. Sight is the best of those, and then sound. */
function isExplained({ outlook: { board } }: FearedGround, clue: Clue, { enemies }: Clues): boolean {
  const near = ({ at }: Clue, cells: number): boolean => board.span(at, clue.at) <= cells * cells;
  return enemies.some((other) => {
    if (clue.by === 'sound') return other.by === 'sight' && near(other, 2.5);
    if (clue.by === 'glow') return (other.by === 'sight' || other.by === 'sound') && near(other, 6);
    return other.by === 'sound' && other.name === clue.name && near(other, 3 + clue.rate * clue.moves);
  });
}

export function whereaboutsOf(ground: FearedGround, clue: Clue, clues: Clues, prey: Cell): Whereabouts {
  if (clue.by === 'sight') return { cells: [clue.at], each: 1 };
  const cells = clue.by === 'memory' ? sinceSeen(ground, clue, clues, prey) : patchOf(ground, clue, clues);
  const staleness = clue.temper === 'hunting' ? Math.max(1, clue.moves) : 1;
  const trust = isExplained(ground, clue, clues) ? EXPLAINED : clue.by === 'memory' ? REMEMBERED : 1;
  return { cells, each: (trust * clue.likelihood) / staleness / cells.length };
}
