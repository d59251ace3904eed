import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { BARRIERS } from '../../../board/barriers.ts';
import type { Board } from '../../../board/board.ts';
import { type Point, samePoint } from '../../../board/layout.ts';
import type { Piece } from '../../../play/lairs/pieces.ts';
import { setUp } from '../../../scenario/setup.ts';
import type { Overlay } from '../../../view/overlay.ts';
import type { BoardPointer } from '../../../view/pointer.ts';
import type { Tabletop } from '../../../view/tabletop.ts';
import { BoardPane } from '../../board-pane.tsx';
import { figuresOf } from '../../build/edits/figures.ts';
import { lairMarks } from '../../build/lair-marks.ts';
import { merged } from '../../build/marks.ts';
import { answer } from '../../build/questions.ts';
import { COLOURS } from '../../build/tools/tool.ts';
import { daylit } from '../../daylit.ts';
import { dropFocus } from '../../focus.ts';
import { ARROW_STEPS, useKeys } from '../../keys.tsx';
import { startingView } from '../../starting-view.ts';
import type { Digging } from './digging.ts';
import { nameAt } from './site.ts';

/** Not blue, which on a map is water. */
const DAYLIGHT = '#ffd83d';

function describe({ site: { board, level, daylight }, furnished, plan }: Digging, at: Point): string {
  const { lair } = furnished.value;
  const cell = board.cellAt(at);
  const door = board.doors.find((each) => each.cell === cell && !each.line);
  const what =
    nameAt(lair, at) ??
    plan.value.find((piece) => samePoint(piece.at, at))?.ware ??
    lair.map.levers?.find((lever) => samePoint(lever.at, at))?.name ??
    (door && BARRIERS[door.kind].name) ??
    (samePoint(at, level.hoard)
      ? 'the hoard'
      : daylight.includes(cell)
        ? 'daylight'
        : board.canStandOn(cell)
          ? 'floor'
          : 'rock');
  return `At ${at.join(', ')}: ${what}.`;
}

/** Leaves the rock round the cave out of the frame, for the sake of fingers. */
function frameClosely({ camera }: Tabletop, { width, height }: Board): void {
  camera.frame({ left: 0.7, top: 0.5, right: width - 1, bottom: height - 1 });
  camera.fit();
}

export function LairBoard({ digging }: { digging: Digging }): JSX.Element {
  const { level, board, daylight } = digging.site;
  const { lair } = digging.furnished.value;
  const [lifted, touched] = [digging.lifted.value, digging.touched.value];
  const cursor = useSignal<Point | null>(null);
  const dragTo = useSignal<Point | null>(null);
  const dragged = useRef<Piece | undefined>(undefined);
  const setup = useMemo(() => setUp(lair, board), [lair]);
  const view = useMemo(() => {
    const start = startingView({ ...setup, board: daylit(board) });
    return {
      ...start,
      figures: start.figures.map((figure) =>
        figure.badge === 'asleep' ? figure : { ...figure, badge: null },
      ),
    };
  }, [setup]);
  const marks = useMemo((): Overlay => {
    const places = new Map(figuresOf(lair).map(({ name, at }) => [name, at]));
    const seen = touched && nameAt(lair, touched) ? answer('Sight', setup, board.cellAt(touched)).bands : [];
    // The orders of those who were here before her would only be noise.
    const hers = { ...setup, groups: setup.groups.slice(digging.site.bare.groups?.length) };
    return merged(lairMarks({ scenario: lair, board, setup: hers, places }, { kind: 'scene' }), {
      tints: [
        { cells: seen.flatMap(({ cells }) => cells), colour: COLOURS.good, alpha: 0.35 },
        { cells: daylight, colour: DAYLIGHT, alpha: 0.5 },
      ],
      markers: [{ at: level.hoard, shape: 'flag', colour: COLOURS.accent }],
      labels: [
        { at: level.hoard, text: 'The hoard', above: true },
        { at: [level.porch[0] - 1, level.porch[1]], text: 'They come in here' },
      ],
    });
  }, [setup, touched]);
  const rings = [lifted?.at, dragTo.value].flatMap((at) => (at ? { at, shape: 'ring' as const } : []));

  const onPointer = ({ type, at, claimed }: BoardPointer): boolean => {
    if (type === 'down') {
      dropFocus();
      cursor.value = null;
      dragged.current = digging.holding.value === 'Order' ? undefined : digging.pieceAt(at);
      return dragged.current !== undefined;
    }
    const piece = claimed ? dragged.current : undefined;
    const away = piece && !samePoint(piece.at, at);
    dragTo.value = type === 'move' && away ? at : null;
    if (type === 'up' && away) digging.move(piece, at);
    else if (type === 'tap') digging.choose(at);
    return false;
  };
  const step = ({ key }: KeyboardEvent): void => {
    // Enter is then the board's, and not the last button's.
    dropFocus();
    const [[x, y], [dx, dy]] = cursor.value
      ? [cursor.value, ARROW_STEPS[key]]
      : [touched ?? [board.width >> 1, board.height >> 1], [0, 0]];
    if (board.cellAt([x + dx, y + dy]) >= 0) cursor.value = [x + dx, y + dy];
  };
  const takeBack = (): void => {
    const piece = digging.lifted.value ?? (cursor.value && digging.pieceAt(cursor.value));
    if (piece) digging.takeBack(piece);
  };
  useKeys('The lair', [
    { keys: Object.keys(ARROW_STEPS), does: 'Move the cursor', run: step },
    {
      keys: ['Enter', 'Space'],
      does: 'Place, pick up or point there',
      run: () => cursor.value && digging.choose(cursor.value),
    },
    { keys: ['Delete', 'Backspace'], does: 'Take the piece back', run: takeBack },
    { keys: ['Escape'], does: 'Let go', run: () => digging.letGo() },
  ]);
  return (
    <div class="stage">
      <BoardPane
        board={daylit(board)}
        view={view}
        label="Your lair. The arrow keys move a cursor, and Enter places or picks up a piece there."
        overlay={{ ...marks, markers: [...(marks.markers ?? []), ...rings], cursor: cursor.value }}
        onPointer={onPointer}
        onReady={(table) => frameClosely(table, board)}
      />
      <p class="visually-hidden" role="status">
        {cursor.value && describe(digging, cursor.value)}
      </p>
    </div>
  );
}
