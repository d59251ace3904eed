import { type Point, samePoint } from '../../../board/layout.ts';
import type { Side, Stance } from '../../../rules/terms.ts';
import { planOf } from '../../../scenario/setup.ts';
import {
  type Draft,
  edit,
  figureAt,
  NOTHING,
  selectedGroup,
  selectedNames,
  selectFigures,
} from '../draft.ts';
import { groupOf } from '../edits/figures.ts';
import { setLastSeen, setPost, setRoute, toggleTriggers } from '../edits/orders.ts';
import { standingOrder } from './standing-order.ts';
import {
  COLOURS,
  canStand,
  cellsOf,
  endCellsOf,
  NO_FLOOR,
  type Stroke,
  slip,
  type Tool,
  tint,
} from './tool.ts';

/** Who takes an order: the selected group if the order suits it, or else the first that it suits. */
function groupFor(draft: Draft, plans: readonly Stance[], side: Side): number {
  const { groups = [] } = draft.scenario;
  const chosen = groups[selectedGroup(draft)];
  const planned = groups.filter((group) => plans.includes(planOf(group)));
  const sided = groups.filter((group) => group.side === side);
  const suited = [...planned.filter((group) => group.side === side), ...sided, ...planned];
  return groups.indexOf(suited.includes(chosen) ? chosen : suited[0]);
}

/** Says what is missing, if the order has nobody to take it or does not end on floor. */
function isOrder(draft: Draft, stroke: Stroke, group: number, missing: string): boolean {
  if (group < 0) slip(missing);
  else if (!canStand(draft, endCellsOf(stroke)[1])) slip(NO_FLOOR);
  else return true;
  return false;
}

const LONGEST_LEG = 8;

/** A drawn line becomes the few waypoints that keep to it: each is in plain view of the one before. */
function waypointsOf(draft: Draft, stroke: Stroke): Point[] {
  const { board } = draft;
  const cells = cellsOf(stroke)
    .filter((at) => canStand(draft, at))
    .map((at) => board.cellAt(at));
  const kept = cells.slice(0, 1);
  for (const [i, cell] of cells.entries()) {
    const [last, next] = [kept[kept.length - 1], cells[i + 1]];
    const turns =
      next === undefined ||
      !board.lines.doorsBetween(last, next) ||
      board.span(last, next) > LONGEST_LEG ** 2;
    if (turns && cell !== last) kept.push(cell);
  }
  return kept.map((cell) => board.pointOf(cell));
}

/** The group that a route is for: a drag that starts on a figure is for that figure's. */
function routedGroup(draft: Draft, stroke: Stroke): number {
  const name = !samePoint(...endCellsOf(stroke)) ? figureAt(draft, endCellsOf(stroke)[0]) : undefined;
  return name === undefined ? groupFor(draft, ['advance', 'patrol'], 'party') : groupOf(draft.scenario, name);
}

function rerouted(draft: Draft, stroke: Stroke, old: readonly Point[]): Point[] {
  const [from, to] = endCellsOf(stroke);
  const held = old.findLastIndex((point) => samePoint(point, from));
  if (samePoint(from, to) && stroke.points.length < 4)
    return held === old.length - 1 && held >= 0 ? old.slice(0, -1) : [...old, to];
  if (figureAt(draft, from) !== undefined) return waypointsOf(draft, stroke).slice(1);
  return held >= 0 ? old.with(held, to) : [...old, ...waypointsOf(draft, stroke)];
}

export const route: Tool = {
  name: 'Route',
  key: 'o',
  hint: "Click each of the party's waypoints, and drag one to move it. For a patrol, draw the way from a guard.",
  preview: (_draft, stroke) => ({
    paths: [{ points: cellsOf(stroke), colour: COLOURS.accent, dashed: true }],
  }),
  finish: (draft, stroke) => {
    const group = routedGroup(draft, stroke);
    if (!isOrder(draft, stroke, group, 'Stamp the party first, and then draw its route.')) return;
    const old = draft.scenario.groups?.[group].route ?? [];
    edit(setRoute(draft.scenario, group, rerouted(draft, stroke, old)), { kind: 'group', index: group });
  },
};

/** The guard whose post a stroke sets: the one that it starts on, or the nearest who still has none. */
function sentry(draft: Draft, stroke: Stroke): string | undefined {
  const { board, setup } = draft;
  const [from, to] = endCellsOf(stroke);
  const members = setup.groups.flatMap((group) => group.members);
  const owner = members.find(({ post }) => post >= 0 && post === board.cellAt(from))?.name;
  const held = figureAt(draft, from) ?? owner;
  if (held !== undefined || !canStand(draft, to)) return held;
  const chosen = selectedNames.value;
  const foes = setup.groups.flatMap((group) => (group.side === 'foes' ? group.members : []));
  const guards = foes.filter(({ name }) => chosen.includes(name));
  const waiting = (guards.length > 1 ? guards : foes).filter(({ post }) => post < 0);
  const target = board.cellAt(to);
  if (guards.length === 1) return guards[0].name;
  return waiting.sort((a, b) => board.span(a.start, target) - board.span(b.start, target))[0]?.name;
}

const post: Tool = {
  name: 'Post',
  key: 'p',
  hint: 'Click where a guard lies in wait: the nearest without a post takes it. Or drag from the guard.',
  preview: (draft, stroke) => {
    const [, to] = endCellsOf(stroke);
    const start = draft.places.get(sentry(draft, stroke) ?? '');
    if (!start || samePoint(start, to)) return {};
    return {
      paths: [{ points: [start, to], colour: COLOURS.accent, dashed: true }],
      markers: [{ at: to, shape: 'flag', colour: COLOURS.accent }],
    };
  },
  finish: (draft, stroke) => {
    const [from, to] = endCellsOf(stroke);
    const name = sentry(draft, stroke);
    const tapped = samePoint(from, to);
    const owned = draft.setup.groups.some(({ members }) =>
      members.some((each) => each.post === draft.board.cellAt(to)),
    );
    if (!canStand(draft, to)) slip(NO_FLOOR);
    else if (name === undefined)
      slip('No guard is left without a post. Stamp another, or drag a post to move it.');
    else if (tapped && samePoint(draft.places.get(name), to)) selectFigures([name]);
    else edit(setPost(draft.scenario, name, draft.places, tapped && owned ? undefined : to), NOTHING);
  },
};

const trigger: Tool = {
  name: 'Trigger',
  key: 't',
  hint: 'Paint the cells that spring an ambush from hiding. Paint them again to clear them.',
  preview: (draft, stroke) => tint(draft, cellsOf(stroke)),
  finish: (draft, stroke) => {
    const group = groupFor(draft, ['guard', 'patrol'], 'foes');
    if (!isOrder(draft, stroke, group, 'Stamp some guards first, and then paint their trigger.')) return;
    const cells = cellsOf(stroke).filter(
      (at, i, all) => canStand(draft, at) && all.findIndex((other) => samePoint(other, at)) === i,
    );
    edit(toggleTriggers(draft.scenario, group, cells));
  },
};

const lastSeen: Tool = {
  name: 'Last seen',
  key: 'q',
  hint: 'Click where the pursuers start looking if nobody is in sight.',
  claims: () => false,
  finish: (draft, stroke) => {
    const group = groupFor(draft, ['pursue'], 'foes');
    if (!isOrder(draft, stroke, group, 'Stamp some pursuers first.')) return;
    edit(setLastSeen(draft.scenario, group, endCellsOf(stroke)[1]));
  },
};

export const ORDER_TOOLS: readonly Tool[] = [post, route, standingOrder, trigger, lastSeen];
