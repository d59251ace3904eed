import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Board } from '../board/board.ts';
import type { Point } from '../board/layout.ts';
import type { View } from '../knowledge/view.ts';
import { type Region, type Scenery, sceneryOf } from '../view/ink/draft.ts';
import type { Picture } from '../view/ink/map.ts';
import type { Overlay } from '../view/overlay.ts';
import { type PointerListener, watchPointer } from '../view/pointer.ts';
import { watchForLoss } from '../view/renderer.ts';
import { Tabletop } from '../view/tabletop.ts';
import './board-pane.css';
import { BoardTip } from './board-tip.tsx';
import { Glyph } from './glyph.tsx';
import { IconButton } from './icon-button.tsx';
import { photographer } from './keeping/share.tsx';
import { useKeys } from './keys.tsx';
import { complain } from './notices.tsx';
import { scenario, board as sceneBoard } from './scene.ts';

interface BoardPaneProps {
  readonly board: Board;
  /** Left out by a mode that calls `show` and `play` itself. */
  readonly view?: View;
  /** These two are the open scenario's, unless stated or the board is another. */
  readonly picture?: Picture;
  readonly scenery?: Scenery;
  /** What a screen reader says of the board. */
  readonly label: string;
  /** The camera fits the map whenever this changes. */
  readonly fitKey?: unknown;
  readonly overlay?: Overlay;
  readonly onPointer?: PointerListener;
  readonly onReady?: (table: Tabletop) => void;
  /** More buttons beside those for the zoom. */
  readonly tools?: ComponentChildren;
  readonly children?: ComponentChildren;
}

const ZOOM_STEP = 1.4;
const PAN_STEP = 0.25;
const PANS: Record<string, [number, number]> = {
  ArrowLeft: [-PAN_STEP, 0],
  ArrowRight: [PAN_STEP, 0],
  ArrowUp: [0, -PAN_STEP],
  ArrowDown: [0, PAN_STEP],
};

/** The controls that stay over the board, in its own pixels. */
function controlsOver(box: HTMLElement): Region[] {
  const { x, y } = box.getBoundingClientRect();
  const controls = box.parentElement?.querySelectorAll(
    '.board-tools, .segmented, .heat-layers, :scope > button',
  );
  return [...(controls ?? [])]
    .map((control) => control.getBoundingClientRect())
    .filter(({ width }) => width > 0)
    .map(({ left, top, right, bottom }) => ({
      left: left - x,
      top: top - y,
      right: right - x,
      bottom: bottom - y,
    }));
}

/** A board that loses its graphics gives way to a new one, which its mode sets up as it did the first. */
function useTabletop(host: { current: HTMLElement | null }, listener: PointerListener): Tabletop | null {
  const [table, setTable] = useState<Tabletop | null>(null);
  const [losses, setLosses] = useState(0);
  useLayoutEffect(() => {
    let wanted = true;
    Tabletop.open().then(
      (opened) => (wanted ? setTable(opened) : opened.destroy()),
      (cause) => complain('The board could not be drawn. Try reloading the page.', cause),
    );
    return () => {
      wanted = false;
    };
  }, [losses]);
  useLayoutEffect(() => {
    const box = host.current;
    if (!table || !box) return undefined;
    const resize = (): void => {
      if (box.clientWidth > 0 && box.clientHeight > 0) table.resize(box.clientWidth, box.clientHeight);
    };
    const observer = new ResizeObserver(resize);
    const closing = new AbortController();
    box.append(table.canvas);
    table.camera.controls = () => controlsOver(box);
    resize();
    observer.observe(box);
    watchPointer(table.canvas, table.camera, listener);
    watchForLoss(table.canvas, () => setLosses((count) => count + 1), closing.signal);
    photographer.value = () => table.snapshot();
    return () => {
      photographer.value = null;
      closing.abort();
      observer.disconnect();
      table.destroy();
    };
  }, [table]);
  return table;
}

/** The board, filling its parent. Children are laid over it. */
export function BoardPane(props: BoardPaneProps): JSX.Element {
  const { board, view, overlay, fitKey } = props;
  const map = board === sceneBoard.value ? scenario.value?.map : undefined;
  const { picture = map?.picture, scenery = sceneryOf(map?.sightFeet) } = props;
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const pointedAt = useSignal<Point | null>(null);
  const table = useTabletop(host, (pointer) => {
    const { type, touch, x, y } = pointer;
    if (type === (touch ? 'tap' : 'move')) pointedAt.value = [x, y];
    else if (type === 'leave' && !touch) pointedAt.value = null;
    return latest.current.onPointer?.(pointer);
  });
  useLayoutEffect(() => {
    table
      ?.lay({ board, scenery, picture })
      .catch(() => complain("The map's picture could not be read, so its walls are drawn instead."));
  }, [table, board, scenery, picture]);
  useLayoutEffect(() => table?.camera.fit(), [table, fitKey]);
  useLayoutEffect(() => view && table?.show(view), [table, board, view]);
  useLayoutEffect(() => table?.setOverlay(overlay ?? {}), [table, overlay]);
  useLayoutEffect(() => {
    if (table) latest.current.onReady?.(table);
  }, [table]);

  const zoomIn = (): void => table?.camera.zoomBy(ZOOM_STEP);
  const zoomOut = (): void => table?.camera.zoomBy(1 / ZOOM_STEP);
  const fit = (): void => table?.camera.fitByHand();
  useKeys('The board', [
    { keys: ['+', '='], does: 'Zoom in', run: zoomIn },
    { keys: ['-'], does: 'Zoom out', run: zoomOut },
    { keys: ['0'], does: 'Fit the map', run: fit },
    {
      keys: Object.keys(PANS).map((key) => `Ctrl+${key}`),
      does: 'Pan',
      run: ({ key }) => table?.camera.panBy(...PANS[key]),
    },
  ]);
  return (
    <div class="board-pane">
      <div ref={host} class="board-canvas" role="img" aria-label={props.label} />
      {props.children}
      {table && <BoardTip table={table} pointer={pointedAt} cursor={overlay?.cursor} />}
      <div class="board-tools">
        {props.tools}
        <IconButton class="wide-only" label="Zoom in" shortcut="+" onClick={zoomIn}>
          <Glyph name="plus" />
        </IconButton>
        <IconButton class="wide-only" label="Zoom out" shortcut="-" onClick={zoomOut}>
          <Glyph name="minus" />
        </IconButton>
        <IconButton label="Fit the map" shortcut="0" onClick={fit}>
          <Glyph name="fit" />
        </IconButton>
      </div>
    </div>
  );
}
