import { samePoint } from '../../../board/layout.ts';
import type { OrderSpec } from '../../../scenario/lair-schema.ts';
import { type Draft, edit, figureAt } from '../draft.ts';
import { groupOf } from '../edits/figures.ts';
import type { Pair } from '../edits/ground.ts';
import { addOrder } from '../edits/standing-orders.ts';
import { COLOURS, canStand, endCellsOf, slip, type Tool } from './tool.ts';

/** The order that pointing a figure at a cell most likely means. A string says why it means none. */
function orderFor(draft: Draft, who: string, to: Pair): OrderSpec | string {
  const { scenario } = draft;
  const sideOf = (name: string): string | undefined => scenario.groups?.[groupOf(scenario, name)]?.side;
  const lever = scenario.map.levers?.find(({ at }) => samePoint(at, to));
  const other = figureAt(draft, to);
  if (lever) return { when: 'alarm', who, do: { pull: lever.name } };
  if (other === who) return { when: 'start', who, do: 'hold' };
  if (other !== undefined && sideOf(other) === sideOf(who))
    return { when: 'alarm', who, do: { fetch: other } };
  return canStand(draft, to)
    ? { when: 'contact', who, do: { fallBack: to } }
    : 'End on a friend, a lever or a cell of floor.';
}

export const standingOrder: Tool = {
  name: 'Order',
  key: 'j',
  hint: 'Click a figure, and then a friend to fetch, a lever to pull, a cell to fall back to, or itself to hold fast.',
  spans: 'once',
  preview: (draft, stroke) => {
    const [from, to] = endCellsOf(stroke);
    if (figureAt(draft, from) === undefined) return {};
    return {
      markers: [{ at: from, shape: 'ring', colour: COLOURS.order }],
      paths: [{ points: [from, to], colour: COLOURS.order, arrow: true }],
    };
  },
  refuses: (draft, at) =>
    figureAt(draft, at) === undefined ? 'Start on the figure who gets the order.' : undefined,
  finish: (draft, stroke) => {
    const [from, to] = endCellsOf(stroke);
    const who = figureAt(draft, from);
    if (who === undefined) return;
    const order = orderFor(draft, who, to);
    const index = groupOf(draft.scenario, who);
    if (typeof order === 'string') slip(order);
    else edit(addOrder(draft.scenario, index, order), { kind: 'group', index });
  },
};
