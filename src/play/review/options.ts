import { type Cell, type Door, type Point, SPOT } from '../../board/layout.ts';
import { UNKNOWN } from '../../knowledge/view.ts';
import type { Match } from '../../record/match.ts';
import { bestRoll, COST, chanceToRoll, creepPoints } from '../../rules/movement.ts';
import { plural } from '../../rules/wording.ts';
import { dangerOf } from '../danger/danger.ts';
import { riskBehind, riskHidden } from '../danger/shelter.ts';
import type { Turn } from '../turn.ts';
import { compass } from '../words.ts';

/** Risks this close are as good as each other, and the way to the flag decides between them. */
const ALIKE = 0.02;

/** Something that she could have done with a move, weighed by the danger that she was shown and by nothing else. */
export interface Option {
  /** It can follow "You could have". */
  readonly words: string;
  readonly risk: number;
  readonly path: readonly Point[];
}

/** The cells that the move could end on with so many points in all. */
function within({ reach }: Turn, points: number): Cell[] {
  const inReach = (cell: Cell): boolean =>
    reach.totalAt(cell) <= points && reach.harmOnWayTo(cell) === undefined;
  return [reach.traveller.at, ...reach.cells().filter(inReach)];
}

function safestOf(match: Match, { danger, outlook }: Turn, cells: readonly Cell[]): Cell {
  const { board, view } = outlook;
  const exits = board.exits.filter((exit) => match.terms.challenge || view.ground[exit] !== UNKNOWN);
  const away = (cell: Cell): number =>
    Math.min(board.size ** 2, ...exits.map((exit) => board.span(cell, exit)));
  const least = cells.reduce((risk, cell) => Math.min(risk, danger.caught[cell]), 1);
  const rank = (cell: Cell): number => away(cell) + danger.caught[cell];
  return cells
    .filter((cell) => danger.caught[cell] <= least + ALIKE)
    .reduce((a, b) => (rank(b) < rank(a) ? b : a));
}

function pathTo({ reach, outlook }: Turn, cell: Cell): Point[] {
  return [reach.traveller.at, ...reach.wayTo(cell).path].map((each) => outlook.board.pointOf(each));
}

function going({ reach, outlook }: Turn, cell: Cell): string {
  const { at } = reach.traveller;
  if (cell === at) return 'stayed put';
  return `gone ${plural(reach.wayTo(cell).path.length, 'step')} ${compass(outlook.board, at, cell)}`;
}

function walking(match: Match, turn: Turn, points: number, first = ''): Option {
  const cell = safestOf(match, turn, within(turn, points));
  return { words: first + going(turn, cell), risk: turn.danger.caught[cell], path: pathTo(turn, cell) };
}

/** The risk of rolling first, and then taking the safest cell that the dice allow. Null if she cannot roll. */
export function rolling(match: Match, turn: Turn): Option | null {
  const { rolls, sure } = turn.reach.traveller;
  if (rolls === null) return null;
  const cells = within(turn, bestRoll(rolls));
  const upTo = (points: number): Cell[] =>
    cells.filter((cell, i) => i === 0 || turn.reach.totalAt(cell) <= points);
  let risk = 0;
  for (let points = 1; points <= bestRoll(rolls); points++) {
    const chance = chanceToRoll(rolls, points) - chanceToRoll(rolls, points + 1);
    if (chance > 0) risk += chance * turn.danger.caught[safestOf(match, turn, upTo(points))];
  }
  const cell = safestOf(match, turn, upTo(sure + 3));
  const way = compass(turn.outlook.board, turn.reach.traveller.at, cell);
  return { words: `rolled the dice and run ${way}`, risk, path: pathTo(turn, cell) };
}

function creeping(match: Match, turn: Turn): Option[] {
  if (turn.pointsLeft !== null) return [];
  const danger = dangerOf(match, turn.figure, turn.outlook, 'creep', turn.reach);
  const option = walking(match, { ...turn, danger }, creepPoints(turn.reach.traveller.sure));
  return [{ ...option, words: option.words.replace('gone', 'crept') }];
}

function hiding(turn: Turn): Option[] {
  const { outlook, danger, reach } = turn;
  const isCover = (cell: Cell): boolean =>
    outlook.view.ground[cell] !== UNKNOWN &&
    outlook.board.terrain[cell] === SPOT &&
    danger.watched[cell] === 0;
  return within(turn, reach.traveller.sure)
    .filter(isCover)
    .map((cell) => ({
      words: `${going(turn, cell)} and hidden`,
      risk: riskHidden(turn, cell),
      path: pathTo(turn, cell),
    }));
}

function spiking(match: Match, turn: Turn): Option[] {
  const { outlook, figure, reach } = turn;
  const { board, view } = outlook;
  if (figure.kit.spikes === 0) return [];
  const behind = (cell: Cell, { id }: Door): Option => ({
    words: `${going(turn, cell)} and spiked the door`,
    risk: riskBehind(match, turn, cell, id, 'spiked'),
    path: pathTo(turn, cell),
  });
  return within(turn, reach.traveller.sure - COST.spike)
    .filter((cell) => view.ground[cell] !== UNKNOWN)
    .flatMap((cell) =>
      board.steps
        .doorsBeside(cell)
        .filter(({ id, kind }) => kind === 'door' && view.doors[id] !== null && view.doors[id] !== 'spiked')
        .map((door) => behind(cell, door)),
    );
}

/** The plainer option stands unless another is clearly safer. */
function safest(options: readonly Option[]): Option {
  return options.reduce((a, b) => (b.risk < a.risk - ALIKE ? b : a));
}

/** The least risk on offer at a turn, and the least with a trick, which also buys time for the moves to come. */
export function optionsAt(match: Match, turn: Turn): { safest: Option; trick: Option | null } {
  const { sure } = turn.reach.traveller;
  const { load } = turn.figure.kit;
  const unladen = load && turn.pointsLeft === null ? sure + load.points - COST.drop : 0;
  const tricks = [
    spiking(match, turn),
    hiding(turn),
    unladen > sure ? walking(match, turn, unladen, `dropped the ${load?.kind} and `) : [],
  ].flat();
  const plain = [walking(match, turn, sure), rolling(match, turn) ?? [], creeping(match, turn)].flat();
  return { safest: safest([...plain, ...tricks]), trick: tricks.length > 0 ? safest(tricks) : null };
}
