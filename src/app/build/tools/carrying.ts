import { swings } from '../../../board/barriers.ts';
import { Board } from '../../../board/board.ts';
import { LEGEND, type Point } from '../../../board/layout.ts';
import { pointsOf } from '../../../scenario/naming.ts';
import type { DoorSpec } from '../../../scenario/schema.ts';
import { layoutOf } from '../../../scenario/setup.ts';
import type { Overlay } from '../../../view/overlay.ts';
import { type Draft, edit } from '../draft.ts';
import { deviceAt, devicesOf, shiftDevice } from '../edits/devices.ts';
import { clearCells, removeDoors } from '../edits/openings.ts';
import { doorNear } from '../edits/walls.ts';
import { barrierAt } from './lair-tools.ts';
import { COLOURS, canStand, cellOf, endCellsOf, endsOf, NO_FLOOR, type Stroke, slip, tint } from './tool.ts';

/** A part of the lair that a drag can move. */
interface Load {
  readonly preview: (stroke: Stroke) => Overlay;
  readonly drop: (stroke: Stroke) => void;
}

function deviceLoad(draft: Draft, point: Point): Load | undefined {
  const device = deviceAt(draft.scenario.map, cellOf(point));
  if (!device) return undefined;
  const landing = (stroke: Stroke) => {
    const [from, to] = endCellsOf(stroke);
    const scenario = shiftDevice(draft.scenario, device, [to[0] - from[0], to[1] - from[1]]);
    const cells = pointsOf(devicesOf(scenario.map, device.kind)[device.index].at);
    return { scenario, cells, fits: cells.every((at) => canStand(draft, at)) };
  };
  return {
    preview: (stroke) => {
      const { cells, fits } = landing(stroke);
      return tint(draft, cells, fits ? COLOURS.accent : COLOURS.bad);
    },
    drop: (stroke) => {
      const { scenario, fits } = landing(stroke);
      if (fits) edit(scenario, device);
      else slip(NO_FLOOR);
    },
  };
}

/** It is taken out, and stamped afresh where the drag ends. */
function barrierLoad(draft: Draft, point: Point): Load | undefined {
  const index = doorNear(draft.scenario.map, point);
  const [x, y] = cellOf(point);
  const { line, ...hung }: Partial<DoorSpec> = draft.scenario.map.doors?.[index] ?? {};
  const kind = line ? hung.kind : LEGEND[draft.board.layout.rows[y]?.[x]]?.door?.kind;
  if (!kind || swings({ kind })) return undefined;
  return {
    preview: (stroke) => tint(draft, [endCellsOf(stroke)[1]]),
    drop: (stroke) => {
      const scenario = line ? removeDoors(draft.scenario, [index]) : clearCells(draft.scenario, [[x, y]]);
      const lifted = { ...draft, scenario, board: new Board(layoutOf(scenario.map)) };
      const stamped = barrierAt(lifted, endsOf(stroke)[1], { ...hung, kind });
      if (typeof stamped === 'string') slip(stamped);
      else edit(stamped.scenario, stamped.chosen);
    },
  };
}

export function loadAt(draft: Draft, point: Point): Load | undefined {
  return deviceLoad(draft, point) ?? barrierLoad(draft, point);
}
