import type { Board } from '../../board/board.ts';
import type { Cell, Point } from '../../board/layout.ts';
import { pathIn, survey, walker } from '../../board/ruler.ts';
import type { Orders } from '../../rules/cast.ts';
import type { Problem } from '../../scenario/problem.ts';
import type { Setup } from '../../scenario/setup.ts';
import type { Overlay } from '../../view/overlay.ts';
import type { Draft, Selection } from './draft.ts';
import { COLOURS, fromCorner } from './tools/tool.ts';

export function merged(...overlays: readonly Overlay[]): Overlay {
  return {
    ...Object.assign({}, ...overlays),
    tints: overlays.flatMap((overlay) => overlay.tints ?? []),
    paths: overlays.flatMap((overlay) => overlay.paths ?? []),
    markers: overlays.flatMap((overlay) => overlay.markers ?? []),
    labels: overlays.flatMap((overlay) => overlay.labels ?? []),
  };
}

const legs = new WeakMap<Board, Map<string, readonly Cell[]>>();

/** The cheapest way between two waypoints, or none. */
export function legOf({ board, rules }: Setup, from: Cell, to: Cell, small: boolean): readonly Cell[] {
  const known = legs.get(board) ?? new Map<string, readonly Cell[]>();
  const key = `${from} ${to} ${rules.diagonals} ${small}`;
  const way = known.get(key) ?? pathIn(survey(board, from, rules.diagonals, walker(board, small)), to);
  legs.set(board, known.set(key, way));
  return way;
}

function ordersOf(setup: Setup, { side, members, route, triggers, lastSeen }: Orders): Overlay {
  const colour = COLOURS[side];
  const pointOf = (cell: Cell): Point => setup.board.pointOf(cell);
  const stops = [members[0].start, ...route].filter((cell) => cell >= 0);
  const small = members.every((member) => member.small);
  const way = stops.slice(0, 1);
  // It ends at a waypoint from which there is no way on, and never takes a short cut that the group could not.
  for (const stop of stops.slice(1)) {
    way.push(...legOf(setup, way[way.length - 1], stop, small));
    if (way.at(-1) !== stop) break;
  }
  const posted = members.filter(({ start, post }) => start >= 0 && post >= 0);
  const marked = (cells: readonly Cell[], shape: 'dot' | 'flag' | 'square' | 'cross' | 'ring'): Overlay => ({
    markers: cells.filter((cell) => cell >= 0).map((cell) => ({ at: pointOf(cell), shape, colour })),
  });
  return merged(
    {
      paths: posted.map(({ start, post }) => ({
        points: [pointOf(start), pointOf(post)],
        colour,
        dashed: true,
      })),
    },
    { paths: way.length > 1 ? [{ points: way.map(pointOf), colour, arrow: true }] : [] },
    marked(stops.slice(1), 'dot'),
    marked(
      posted.map(({ post }) => post),
      'flag',
    ),
    marked(triggers, 'square'),
    // A cross on a token would read as its death.
    marked(
      [lastSeen],
      setup.groups.some((group) => group.members.some(({ start }) => start === lastSeen)) ? 'ring' : 'cross',
    ),
  );
}

/** Every group's route, posts, triggers and last sighting. */
export function orderMarks(setup: Setup): Overlay {
  return merged(...setup.groups.map((group) => ordersOf(setup, group)));
}

/** Deep rock is as black as what lies beyond the map, so a painter needs to be shown the edge. */
export function edgeMarks({ width, height }: Board): Overlay {
  const corners: Point[] = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
    [0, 0],
  ];
  return { paths: [{ points: corners.map(fromCorner), colour: COLOURS.edge }] };
}

const MOST_PROBLEMS_MARKED = 30;

/** Each has the number that it has in the list. A want of a route is no problem to one who is `routing`. */
export function problemMarks(problems: readonly Problem[], routing: boolean): Overlay {
  return merged(
    ...problems.slice(0, MOST_PROBLEMS_MARKED).map(({ cell, severity, path }, i): Overlay => {
      if (!cell || (routing && severity !== 'error' && path.at(-1) === 'plan')) return {};
      const colour = severity === 'error' ? COLOURS.bad : COLOURS.accent;
      return {
        markers: [{ at: cell, shape: 'ring', colour }],
        labels: [{ at: cell, text: `Problem ${i + 1}`, above: true }],
      };
    }),
  );
}

function ringAt(at: Point): Overlay {
  return { markers: [{ at, shape: 'ring', colour: COLOURS.accent }] };
}

export function fittingMarks({ scenario: { map }, board }: Draft, chosen: Selection): Overlay {
  if (chosen.kind === 'cell') return ringAt(board.pointOf(chosen.index));
  const line = chosen.kind === 'door' ? map.doors?.[chosen.index]?.line : undefined;
  const at =
    chosen.kind === 'light'
      ? map.lights?.[chosen.index]?.at
      : line && fromCorner([(line[0] + line[2]) / 2, (line[1] + line[3]) / 2]);
  return at ? ringAt(at) : {};
}
