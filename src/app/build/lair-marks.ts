import type { Point } from '../../board/layout.ts';
import type { StandingOrder } from '../../rules/lair.ts';
import { pointsOf } from '../../scenario/naming.ts';
import type { Overlay, Path } from '../../view/overlay.ts';
import type { Draft, Selection } from './draft.ts';
import { devicesOf } from './edits/devices.ts';
import { middleOf } from './edits/links.ts';
import { legOf, merged } from './marks.ts';
import { COLOURS, fromCorner, tint } from './tools/tool.ts';

/** A crowd with one order is shown by its first few. */
const MOST_ARROWS = 6;

function goalsOf({ task }: StandingOrder): readonly number[] {
  if (task.kind === 'fetch') return [task.cell];
  if (task.kind === 'pull') return [task.lever.cell];
  return 'cells' in task ? task.cells : [];
}

/** Ends a way at the edge of its last cell, where a token cannot hide the arrow's head. */
function stoppedShort(way: readonly Point[]): readonly Point[] {
  if (way.length < 2) return way;
  const [[x1, y1], [x2, y2]] = way.slice(-2);
  const back = 0.5 / (Math.hypot(x2 - x1, y2 - y1) || 1);
  return way.with(-1, [x2 - back * (x2 - x1), y2 - back * (y2 - y1)]);
}

function orderArrows({ setup, board, places }: Draft, order: StandingOrder, label: string): Overlay {
  const colour = COLOURS.order;
  const pointOf = (cell: number): Point => board.pointOf(cell);
  const starts = order.who.slice(0, MOST_ARROWS).flatMap((name) => {
    const at = places.get(name);
    return at ? [at] : [];
  });
  const goals = goalsOf(order).filter((cell) => cell >= 0);
  const watched =
    order.when.kind === 'enters' ? order.when.cells.filter((cell) => cell >= 0).map(pointOf) : [];
  const small = (name: string): boolean =>
    setup.groups.some(({ members }) => members.some((member) => member.name === name && member.small));
  const ways = starts
    .slice(0, goals.length > 0 ? undefined : 0)
    .map((at, i) => [
      at,
      ...legOf(setup, board.cellAt(at), goals[i % goals.length], small(order.who[i])).map(pointOf),
    ]);
  const [x, y] = ways[0]?.at(-1) ?? starts[0] ?? [];
  return {
    paths: [
      ...ways.map((way) => ({ points: stoppedShort(way), colour, arrow: true })),
      ...(watched[0] && starts[0] ? [{ points: [watched[0], starts[0]], colour, dashed: true }] : []),
    ],
    markers: [
      ...watched.map((at) => ({ at, shape: 'square' as const, colour })),
      ...(goals.length === 0 ? starts.map((at) => ({ at, shape: 'ring' as const, colour })) : []),
    ],
    labels: label && x !== undefined && y !== undefined ? [{ at: [x, y], text: label, above: true }] : [],
  };
}

/** An arrow for each standing order, numbered in the selected group, and a tie from each trap or lever to its door. */
export function lairMarks(draft: Draft, chosen: Selection): Overlay {
  const { board, setup, scenario } = draft;
  const arrows = setup.groups.flatMap(({ standing }, g) => {
    const numbered =
      chosen.kind === 'group' &&
      chosen.index === g &&
      standing.length === scenario.groups?.[g].orders?.length;
    return standing.map((order, i) => orderArrows(draft, order, numbered ? `${i + 1}` : ''));
  });
  const ties = [...setup.lair.traps, ...setup.lair.levers].flatMap((device): Path | Path[] => {
    const from = 'cell' in device ? device.cell : device.cells[0];
    const door = board.doors[device.effects.door?.leaves[0] ?? -1];
    if (!door || from < 0) return [];
    const tie = {
      points: [board.pointOf(from), fromCorner(middleOf(board, door))],
      colour: COLOURS.edge,
      dashed: true,
    };
    // A raised portcullis hardly shows on a picture.
    if (!door.line || door.state !== 'open') return tie;
    const [x1, y1, x2, y2] = door.line;
    return [tie, { ...tie, points: [fromCorner([x1, y1]), fromCorner([x2, y2])], colour: COLOURS.foes }];
  });
  const held =
    chosen.kind === 'trap' || chosen.kind === 'lever'
      ? devicesOf(scenario.map, chosen.kind)[chosen.index]
      : undefined;
  return merged(...arrows, tint(draft, pointsOf(held?.area), COLOURS.foes), {
    paths: ties,
    markers: pointsOf(held?.at).map((at) => ({ at, shape: 'square', colour: COLOURS.accent })),
  });
}
