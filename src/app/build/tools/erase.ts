import { type Point, samePoint } from '../../../board/layout.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { type Draft, edit, figureAt, NOTHING, selectedNames, selection } from '../draft.ts';
import { deviceAt, removeDevice } from '../edits/devices.ts';
import { removeFigures } from '../edits/figures.ts';
import { withMap } from '../edits/ground.ts';
import { moveDevices } from '../edits/lair-cells.ts';
import { clearCells, removeDoors } from '../edits/openings.ts';
import { eraseOrders } from '../edits/orders.ts';
import { distanceTo, eraseWalls, GRASP } from '../edits/walls.ts';
import { COLOURS, cellsOf, type Stroke, type Tool, tint } from './tool.ts';

/** Points close enough together that an eraser moved along them misses no wall. */
function swept({ points }: Stroke): Point[] {
  return points.flatMap(([x, y], i) => {
    const [toX, toY] = points[i + 1] ?? [x, y];
    const steps = Math.max(1, Math.ceil(Math.hypot(toX - x, toY - y) / GRASP));
    return Array.from(
      { length: steps },
      (_, n): Point => [x + ((toX - x) * n) / steps, y + ((toY - y) * n) / steps],
    );
  });
}

/** Each takes away one layer of things under a stroke, and gives back the same scenario if there are none. */
const ERASERS: readonly ((draft: Draft, stroke: Stroke) => Scenario)[] = [
  (draft, stroke) => {
    const names = cellsOf(stroke).flatMap((at) => figureAt(draft, at) ?? []);
    return names.length > 0 ? removeFigures(draft.scenario, names, draft.places) : draft.scenario;
  },
  ({ scenario }, stroke) => eraseOrders(scenario, cellsOf(stroke)),
  ({ scenario }, stroke) => {
    const cells = cellsOf(stroke);
    if (!cells.some((at) => deviceAt(scenario.map, at))) return scenario;
    return moveDevices(
      scenario,
      (at) => (cells.some((cell) => samePoint(cell, at)) ? [] : [at]),
      (at) => [at],
    );
  },
  ({ scenario }, stroke) => {
    const { doors = [], lights = [] } = scenario.map;
    const [points, cells] = [swept(stroke), cellsOf(stroke)];
    const struck = doors.flatMap(({ line }, i) =>
      points.some((point) => distanceTo(line, point) <= GRASP) ? i : [],
    );
    const left = lights.filter(({ at }) => !cells.some((cell) => samePoint(cell, at)));
    return struck.length > 0 || left.length < lights.length
      ? withMap(removeDoors(scenario, struck), { lights: left })
      : scenario;
  },
  ({ scenario }, stroke) => eraseWalls(scenario, swept(stroke)),
  (draft, stroke) => {
    const marked = cellsOf(stroke).filter(([x, y]) => /[^# ]/.test(draft.board.layout.rows[y]?.[x] ?? '#'));
    return clearCells(draft.scenario, marked);
  },
];

export const erase: Tool = {
  name: 'Erase',
  key: 'e',
  hint: 'Click or drag. It takes what lies on top: figures, then orders, traps and levers, doors and lights, walls, and terrain.',
  preview: (draft, stroke) => tint(draft, cellsOf(stroke), COLOURS.bad),
  finish: (draft, stroke) => {
    const erased = ERASERS.map((eraser) => eraser(draft, stroke)).find((next) => next !== draft.scenario);
    if (erased) edit(erased, NOTHING);
  },
};

/** Removes whatever is selected. */
export function removeSelected({ scenario, board, places }: Draft): void {
  const chosen = selection.peek();
  const { lights } = scenario.map;
  if (chosen.kind === 'door') edit(removeDoors(scenario, [chosen.index]), NOTHING);
  else if (chosen.kind === 'trap' || chosen.kind === 'lever') edit(removeDevice(scenario, chosen), NOTHING);
  else if (chosen.kind === 'light')
    edit(withMap(scenario, { lights: lights?.toSpliced(chosen.index, 1) }), NOTHING);
  else if (chosen.kind === 'cell') edit(clearCells(scenario, [board.pointOf(chosen.index)]), NOTHING);
  else if (chosen.kind !== 'scene') edit(removeFigures(scenario, selectedNames.peek(), places), NOTHING);
}
