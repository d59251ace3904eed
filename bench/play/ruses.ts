import type { Cell } from '../../src/board/layout.ts';
import type { Survey } from '../../src/board/ruler.ts';
import { type Click, deed, type Screen } from './screen.ts';

/** The cell just past the first door on her way to a cell, from which she could shut it. */
export function firstDoorOn({ board, reach }: Screen, cell: Cell): Cell | undefined {
  let past: Cell | undefined;
  for (let step = cell; step !== reach.traveller.at; step = reach.cameFrom[step])
    if (board.doors.some((door) => door.cell === reach.cameFrom[step])) past = step;
  return past;
}

/** Shuts or spikes a door at hand that her way does not lead through. */
export function doorBehind(
  { board, deeds, reach }: Screen,
  ways: Survey,
  type: 'shut' | 'spike',
): Click | undefined {
  const { at } = reach.traveller;
  return deeds.find(
    ({ order }) => order.type === type && ways.halves[board.doors[order.door].cell] > ways.halves[at],
  )?.order;
}

/** When a sentry stands close by her way, she throws a lure to the place near it that is farthest from that way. */
export function lureAway(screen: Screen, posts: readonly Cell[], way: readonly Cell[]): Click | undefined {
  const { board, view, reach } = screen;
  const { at } = reach.traveller;
  const off = (cell: Cell): number =>
    Math.min(...[at, ...way.slice(0, 14)].map((step) => board.span(step, cell)));
  const post = posts.find((cell) => off(cell) <= 5 && reach.halves[cell] < 24);
  if (post === undefined || !deed(screen, 'Throw lure')) return undefined;
  const doors = view.doors.map((state) => state ?? 'shut');
  const [cell] = board
    .cellsWithin(at, 30)
    .filter(
      (each) => board.canStandOn(each) && board.lines.join(at, each, doors) && board.span(each, post) < 64,
    )
    .sort((a, b) => off(b) - off(a));
  return cell !== undefined && off(cell) >= 9 ? { type: 'lure', cell } : undefined;
}
