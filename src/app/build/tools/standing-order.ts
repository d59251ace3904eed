import { edit, figureAt } from '../draft.ts';
import { groupOf } from '../edits/figures.ts';
import { addOrder, orderFor } from '../edits/standing-orders.ts';
import { COLOURS, endCellsOf, slip, type Tool } from './tool.ts';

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
    const order = orderFor(draft.scenario, draft.board, who, to, figureAt(draft, to));
    const index = groupOf(draft.scenario, who);
    if (typeof order === 'string') slip(order);
    else edit(addOrder(draft.scenario, index, order), { kind: 'group', index });
  },
};
