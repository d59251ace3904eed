import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { type Point, samePoint } from '../board/layout.ts';
import type { Tabletop } from '../view/tabletop.ts';

interface BoardTipProps {
  readonly table: Tabletop;
  /** Where the mouse is, or a finger last was. */
  readonly pointer: Signal<Point | null>;
  readonly cursor?: Point | null;
}

/** Names the trap, lever or barrier under the board's cursor, or else under the pointer. */
export function BoardTip({ table, pointer, cursor }: BoardTipProps): JSX.Element | null {
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  const pointed = pointer.value;
  const isOnCursor = pointed !== null && samePoint(cursor, [Math.floor(pointed[0]), Math.floor(pointed[1])]);
  const place: Point | null = cursor && !isOnCursor ? [cursor[0] + 0.5, cursor[1] + 0.5] : pointed;
  useEffect(() => (place ? table.onChange(() => redraw(null)) : undefined), [table, place === null]);
  const names = place ? table.namesAt(place) : [];
  if (!place || names.length === 0) return null;
  const [x, y] = table.camera.toScreen(Math.floor(place[0]) + 0.5, Math.floor(place[1]));
  // It slides across its anchor, so that it stays on the board at either edge.
  const share = (100 * x) / table.canvas.clientWidth;
  return (
    <p class="board-tip" style={{ left: `${x}px`, top: `${y}px`, translate: `${-share}% -110%` }}>
      {names.join(' · ')}
    </p>
  );
}
