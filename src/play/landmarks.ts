import { type Cell, EXIT, SPOT } from '../board/layout.ts';
import { UNKNOWN } from '../knowledge/view.ts';
import { areEnemies } from '../rules/terms.ts';
import type { Turn } from './turn.ts';

/** Two ways into the dark that lie this close, as a squared distance, count as one. */
const SAME_WAY = 9;

function nearestFirst({ reach }: Turn): Cell[] {
  return reach.cells().sort((a, b) => reach.halves[a] - reach.halves[b]);
}

/** The first unseen cell of each way that leads on from known ground, nearest first. */
export function waysOnOf(turn: Turn): Cell[] {
  const { board, view } = turn.outlook;
  const ways: Cell[] = [];
  for (const cell of nearestFirst(turn))
    if (view.ground[cell] === UNKNOWN && ways.every((way) => board.span(way, cell) > SAME_WAY))
      ways.push(cell);
  return ways;
}

/** The places worth a key of their own: enemies to go after, exits, loot, levers, ways on and hiding spots. */
export function landmarksOf(turn: Turn): Cell[] {
  const {
    reach,
    figure,
    outlook: { board, view },
  } = turn;
  const hunts = figure.stance === 'pursue' || figure.stance === 'fight';
  const enemies = view.figures.filter(({ side, fate }) => hunts && areEnemies(side, figure.side) && !fate);
  const sacks = view.litter.filter(({ kind }) => kind === 'loot').map(({ at }) => board.cellAt(at));
  const known = nearestFirst(turn).filter(
    (cell) => view.ground[cell] !== UNKNOWN && cell !== reach.traveller.at,
  );
  return [
    ...enemies
      .map(({ at }) => board.cellAt(at))
      .sort((a, b) => board.span(a, reach.traveller.at) - board.span(b, reach.traveller.at)),
    ...known.filter((cell) => board.terrain[cell] === EXIT),
    ...known.filter((cell) => sacks.includes(cell)),
    ...known.filter((cell) => view.lair.levers.some(({ at }) => board.cellAt(at) === cell)),
    ...waysOnOf(turn),
    ...known.filter((cell) => board.terrain[cell] === SPOT && !sacks.includes(cell)),
  ];
}
