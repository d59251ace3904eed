import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { NOWHERE, samePoint } from '../../board/layout.ts';
import { sceneryOf } from '../../view/ink/draft.ts';
import type { Overlay } from '../../view/overlay.ts';
import type { BoardPointer } from '../../view/pointer.ts';
import type { Tabletop } from '../../view/tabletop.ts';
import { BoardPane } from '../board-pane.tsx';
import { daylit } from '../daylit.ts';
import { isSecondClick } from '../double-click.ts';
import { dropFocus } from '../focus.ts';
import { openings, problems } from '../scene.ts';
import { startingView } from '../starting-view.ts';
import { type Draft, draft, selectedNames, selection } from './draft.ts';
import { anchor, cursor, hover, moveTo, press, release, stroke, strokeSoFar, tool } from './hand.ts';
import { lairMarks } from './lair-marks.ts';
import { edgeMarks, fittingMarks, merged, orderMarks, problemMarks } from './marks.ts';
import { OfferList } from './offer-list.tsx';
import { type Answer, answer, QUESTIONS, type Question, question } from './questions.ts';
import { MAP_TOOLS } from './tools/map-tools.ts';
import { measured, reading } from './tools/ruler.ts';
import { cellOf } from './tools/tool.ts';

/** The cell that a question is about: the figure or post under the pointer, or else the selected figure's. */
const askedCell = computed(() => {
  const [open, at] = [draft.value, hover.value];
  if (!open || !question.value || question.value === 'Light') return NOWHERE;
  const members = open.setup.groups.flatMap((group) => group.members);
  const pointed = at ? open.board.cellAt(cellOf(at)) : NOWHERE;
  const chosen = members.find(({ name }) => name === selectedNames.value[0]);
  const peopled = pointed >= 0 && members.some(({ start, post }) => start === pointed || post === pointed);
  return peopled || !chosen ? pointed : chosen.start;
});

const answered = computed<Answer | null>(
  () => draft.value && question.value && answer(question.value, draft.value.setup, askedCell.value),
);

const standing = computed<Overlay>(() => {
  const open = draft.value;
  if (!open) return {};
  return merged(
    { tints: answered.value?.bands, selected: selectedNames.value, walls: true },
    MAP_TOOLS.includes(tool.value) ? edgeMarks(open.board) : {},
    orderMarks(open.setup),
    lairMarks(open, selection.value),
    problemMarks(problems.value, tool.value.name === 'Route'),
    fittingMarks(open, selection.value),
    measured.value ? reading(open, ...measured.value).overlay : {},
  );
});

const overlay = computed<Overlay>(() => {
  const made = strokeSoFar();
  const preview = draft.value && made && tool.value.preview?.(draft.value, made);
  const at = cursor.value;
  // A corner tool's cursor sits on the corner itself.
  const shift = tool.value.onCorners ? 0.5 : 0;
  if (!preview && !at) return standing.value;
  return merged(standing.value, preview || {}, { cursor: at && [at[0] - shift, at[1] - shift] });
});

const STRAY = 64;

/** A press that the tool did not claim may pan the map, and is the tool's only if it turns out to be a tap. */
let tapWanted = false;

function isClickAgain({ touch, at }: BoardPointer): boolean {
  const points = stroke.peek()?.points ?? [];
  return !touch && isSecondClick() && points.every((point) => samePoint(cellOf(point), at));
}

function onPointer(pointer: BoardPointer): boolean {
  const open = draft.peek();
  if (!open) return false;
  // A stroke may stray off the map, but not so far that a box would hold millions of cells.
  const held = (value: number, size: number): number => Math.max(-STRAY, Math.min(size + STRAY, value));
  const point = [held(pointer.x, open.board.width), held(pointer.y, open.board.height)] as const;
  if (pointer.type === 'down') {
    // A field that is being typed in must commit before the selection changes under it.
    dropFocus();
    cursor.value = null;
    tapWanted = tool.peek().claims?.(open, { ...pointer, points: [point] }) === false;
    if (!tapWanted) press(point, pointer);
    return !tapWanted;
  }
  if (pointer.type === 'move') moveTo(point);
  // A second click would clear the post or waypoint that the first one set. It does end a chain of walls.
  const endsChain = anchor.peek() !== null && tool.peek().spans === 'chain';
  if (pointer.type === 'up' && isClickAgain(pointer) && !endsChain) {
    tapWanted = false;
    stroke.value = null;
    return false;
  }
  if (pointer.type === 'tap' && tapWanted) press(point, pointer);
  if (pointer.type === (tapWanted ? 'tap' : 'up')) release();
  if (pointer.type === 'cancel') stroke.value = null;
  if (pointer.type === 'leave') hover.value = null;
  return false;
}

/** A tap may call up an offer under the finger, which the click that follows a tap would then accept. */
function withoutClick(event: TouchEvent): void {
  if (event.target instanceof HTMLCanvasElement && event.cancelable) event.preventDefault();
}

function Questions(): JSX.Element {
  return (
    <fieldset class="segmented questions" aria-label="Show on the board">
      {Object.entries(QUESTIONS).map(([name, asks]) => (
        <button
          key={name}
          type="button"
          title={asks}
          aria-pressed={question.value === name}
          data-once
          onClick={() => {
            question.value = question.value === name ? null : (name as Question);
          }}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

function Legend(): JSX.Element {
  const reply = answered.value;
  return (
    <div class="answer-place" role="status">
      {reply && (
        <div class="card legend">
          <strong>{reply.title}</strong>
          {reply.bands
            .filter(({ cells }) => cells.length > 0)
            .map(({ says, colour, alpha }) => (
              <p key={says}>
                <i
                  style={{ background: `color-mix(in srgb, ${colour} ${100 * alpha}%, var(--parchment))` }}
                />
                {says}
              </p>
            ))}
        </div>
      )}
    </div>
  );
}

export function DrawingBoard({
  draft: open,
  onReady,
}: {
  draft: Draft;
  onReady: (table: Tabletop) => void;
}): JSX.Element {
  const { scenario, setup } = open;
  // A dark map is hard to work on, so it is shown dark only while light is the matter in hand.
  const inTheDark = question.value === 'Light' || question.value === 'Sight' || tool.value.name === 'Light';
  const board = inTheDark ? open.board : daylit(open.board);
  const view = useMemo(() => {
    const groups = setup.groups.map((group) => ({
      ...group,
      members: group.members.filter(({ start }) => start >= 0),
    }));
    return startingView({ board, groups, lair: setup.lair });
  }, [setup, board]);
  return (
    <div class="drawing-board" onTouchEnd={withoutClick}>
      <BoardPane
        board={board}
        view={view}
        picture={scenario.map.picture}
        scenery={sceneryOf(scenario.map.sightFeet)}
        label={`The map, ${board.width} by ${board.height} cells. The arrow keys move a cursor, Enter uses the tool there, and Space starts and ends a drag.`}
        fitKey={`${openings.value} ${board.width} ${board.height}`}
        overlay={overlay.value}
        onPointer={onPointer}
        onReady={onReady}
      >
        <Questions />
        <OfferList draft={open} />
      </BoardPane>
      <Legend />
    </div>
  );
}
