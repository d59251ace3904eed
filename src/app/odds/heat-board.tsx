import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Point, samePoint } from '../../board/layout.ts';
import { percent } from '../../rules/percent.ts';
import type { Setup } from '../../scenario/setup.ts';
import { sceneryOf } from '../../view/ink/draft.ts';
import type { Overlay } from '../../view/overlay.ts';
import type { BoardPointer } from '../../view/pointer.ts';
import { BoardPane } from '../board-pane.tsx';
import { draft, edit } from '../build/draft.ts';
import { merged, orderMarks } from '../build/marks.ts';
import { daylit } from '../daylit.ts';
import { useKeys } from '../keys.tsx';
import { openings, scenario } from '../scene.ts';
import { startingView } from '../starting-view.ts';
import { readingOf } from './bars.tsx';
import { findingAt, heatOf, LAYER_LOOKS } from './heat.ts';
import type { Ledger } from './live-odds.ts';
import { isChosen, NUDGES, nudge, type Placed, piecesOf, withPiece } from './moving.ts';
import {
  area,
  askedLayer,
  chosen,
  layer,
  layers,
  markingArea,
  pointedAt,
  proposal,
  tentative,
  watchRun,
} from './state.ts';

interface HeatBoardProps {
  readonly setup: Setup;
  readonly ledger: Ledger | null;
  /** The heat is of the set-up before her change, so it leads to no run. */
  readonly stale: boolean;
  /** More runs are coming in. */
  readonly filling: boolean;
  readonly marks: Overlay;
}

function nextLayer(): void {
  askedLayer.value = layers.value[(layer.value ? layers.value.indexOf(layer.value) : -1) + 1] ?? null;
}

function Layers(): JSX.Element {
  return (
    <fieldset class="segmented heat-layers" aria-label="Heat map">
      {layers.value.map((each) => (
        <button
          key={each}
          type="button"
          title={LAYER_LOOKS[each].title}
          aria-pressed={layer.value === each}
          data-once
          onClick={() => {
            askedLayer.value = layer.value === each ? null : each;
          }}
        >
          {LAYER_LOOKS[each].button}
        </button>
      ))}
    </fieldset>
  );
}

/** Marks out the tuner's area. */
function dragArea({ type, at, claimed }: BoardPointer): boolean {
  if (type === 'down') area.value = [at, at];
  else if (claimed && area.value && !samePoint(area.value[1], at)) area.value = [area.value[0], at];
  if (type === 'up') markingArea.value = false;
  return true;
}

export function HeatBoard({ setup, ledger, stale, filling, marks }: HeatBoardProps): JSX.Element {
  // Heat could not be read on a dark floor.
  const board = daylit(setup.board);
  const map = scenario.value?.map;
  const shown = proposal.value ? null : layer.value;
  const held = useRef<Placed | null>(null);
  const [hover, setHover] = useState<Point | null>(null);
  const view = useMemo(() => startingView({ ...setup, board }), [setup, board]);
  // Painting the board costs far more than a bar, so the heat is renewed only when the runs have quadrupled.
  const played = ledger?.tally.runs ?? 0;
  const edition = filling ? Math.floor(Math.log2(played) / 2) : -played;
  const heat = useMemo(
    () => (ledger && shown ? heatOf(ledger, board, shown) : undefined),
    [ledger, edition, board, shown],
  );
  const orders = useMemo(() => merged(orderMarks(setup), marks), [setup, marks]);
  const hotAt = (at: Point | null): ReturnType<typeof findingAt> | null =>
    at && ledger && shown && !stale && heat?.values[board.cellAt(at)]
      ? findingAt(ledger, board, shown, board.cellAt(at))
      : null;
  const hot = hotAt(hover);
  const pieces = useMemo(() => piecesOf(setup), [setup]);
  const pieceAt = (at: Point): Placed | null => pieces.find((piece) => samePoint(piece.at, at)) ?? null;
  const piece = pieces.find(isChosen);
  const ringed = pointedAt.value ?? (piece?.isPost ? piece.at : null);
  const overlay = useMemo(
    () => ({
      ...merged(orders, { markers: ringed ? [{ at: ringed, shape: 'ring' }] : [] }),
      heat,
      selected: piece && !piece.isPost ? [piece.name] : [],
      cursor: hot && hover,
    }),
    [orders, heat, piece, ringed, hot && hover],
  );
  const drop = (): void => {
    held.current = null;
    tentative.value = null;
  };
  const letGo = (): void => {
    drop();
    chosen.value = null;
  };
  useKeys('The odds map', [
    { keys: ['h'], does: 'Show the next heat map', run: nextLayer },
    {
      keys: NUDGES.map(({ key }) => key),
      does: 'Move the chosen figure or post',
      // With nothing chosen, the arrows are left to scroll the panels.
      run: piece && ((event) => nudge(NUDGES.find(({ key }) => key === event.key)?.by ?? [1, 0])),
    },
    { keys: ['Escape'], does: 'Let go of it', run: letGo },
  ]);
  const onPointer = (pointer: BoardPointer): boolean => {
    const { type, at } = pointer;
    const scene = draft.peek();
    if (markingArea.peek()) return dragArea(pointer);
    if (!scene || proposal.peek()) return false;
    if (type === 'down') {
      held.current = pieceAt(at);
      if (held.current) chosen.value = held.current;
      return held.current !== null;
    }
    if (type === 'leave') setHover(null);
    if (type === 'move' && !samePoint(at, hover)) {
      setHover(at);
      if (held.current) tentative.value = withPiece(scene, held.current, at) ?? tentative.peek();
    }
    const moved = tentative.peek();
    if (type === 'up' && moved) edit(moved);
    if (type === 'up' || type === 'cancel') drop();
    const example = type === 'tap' && !pointer.claimed ? hotAt(at)?.example : null;
    if (example) watchRun(example);
    return false;
  };
  const grip = hover && pieceAt(hover) ? 'grab' : hot ? 'pointer' : undefined;
  return (
    <div class="heat-board" data-cursor={markingArea.value ? 'crosshair' : grip}>
      <BoardPane
        board={board}
        view={view}
        picture={map?.picture}
        scenery={sceneryOf(map?.sightFeet)}
        label="The map, with a heat map over it. The Why tab lists its hottest cells."
        fitKey={openings.value}
        overlay={overlay}
        onPointer={onPointer}
      >
        {proposal.value ? (
          <p class="heat-layers card">A proposal. Accept or discard it under Tune.</p>
        ) : (
          <Layers />
        )}
      </BoardPane>
      <p class="heat-legend" style={{ '--heat': heat?.colour }}>
        {markingArea.value && 'Drag a box over the map.'}
        {!markingArea.value && shown && heat && (
          <>
            {hot && <span>{`${hot.label}: ${readingOf(hot)}. Click to watch.`}</span>}
            {!hot && <b>{LAYER_LOOKS[shown].title}</b>}
            {!hot && heat.most === 0 && <span>Nowhere, in these runs.</span>}
            {!hot && heat.most > 0 && (
              <span>
                <i /> up to {percent(heat.most / heat.runs, 0)} of runs
              </span>
            )}
          </>
        )}
      </p>
    </div>
  );
}
