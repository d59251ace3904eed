import { admitsNobody } from '../../../board/barriers.ts';
import { segmentsOf } from '../../../board/board.ts';
import { inUnits, UNIT } from '../../../board/geometry.ts';
import type { Segment } from '../../../board/layout.ts';
import { Masonry, type Piece } from '../../../maps/masonry.ts';
import { mend } from '../../../maps/mending.ts';
import { bareBoard } from '../../../maps/regions.ts';
import type { MapSpec } from '../../../scenario/schema.ts';
import { layoutOf } from '../../../scenario/setup.ts';
import { changed } from './changed.ts';

/** Fits free walls and doors to the grid as an import does: about a line that was just drawn, or everywhere. */
export function mended(map: MapSpec, drawn?: Segment): MapSpec {
  const { rows } = layoutOf(map);
  const masonry = new Masonry(Math.max(1, ...rows.map(({ length }) => length)), rows.length);
  for (const segment of (map.walls ?? []).flatMap(segmentsOf)) masonry.add(inUnits(segment));
  const hung = (map.doors ?? []).map((door) => ({ door, piece: masonry.add(inUnits(door.line), true) }));
  const before = masonry.pieces.map(({ line }) => line);
  const inCells = ({ line }: Piece): number[] => line?.map((value) => value / UNIT) ?? [];
  const shape = (): MapSpec =>
    changed(map, {
      walls: masonry.polylines(),
      doors: hung.map(({ door, piece }) => ({ ...door, line: inCells(piece) as typeof door.line })),
    });
  // A slit is fitted as a door is, so that there is a cell squarely behind it to shoot from.
  const fitted = hung
    .filter(({ door: { kind = 'door' } }) => kind === 'slit' || !admitsNobody({ kind }))
    .map(({ piece }) => piece);
  mend(masonry, fitted, () => bareBoard(shape()), drawn && masonry.around(inUnits(drawn)));
  return masonry.pieces.every(({ line }, i) => line === before[i]) ? map : shape();
}
