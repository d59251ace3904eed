import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Point } from '../../board/layout.ts';
import type { Tabletop } from '../../view/tabletop.ts';
import { Dialog } from '../dialog.tsx';
import { openFiles, openText } from '../files.ts';
import { LibraryList } from '../keeping/library-list.tsx';
import { ARROW_STEPS, useKeys } from '../keys.tsx';
import { openReference } from '../scene.ts';
import { useLoaded } from '../use-loaded.ts';
import { Workspace } from '../workspace.tsx';
import { Bar, run } from './bar.tsx';
import './build.css';
import './details.css';
import './import/import.css';
import { Details } from './details.tsx';
import { closeDialog, dialog } from './dialog-state.ts';
import { type Draft, draft, redo, selectedNames, selectFigures, undo } from './draft.ts';
import { DrawingBoard } from './drawing-board.tsx';
import { cursor, dragCursor, letGo, placeCursor, take, tapCursor, tool } from './hand.ts';
import { AlignDialog } from './import/align-dialog.tsx';
import { ImportDialog } from './import/import-dialog.tsx';
import { unaligned } from './importing.ts';
import { NewDialog, ResizeDialog } from './map-dialogs.tsx';
import { QUESTIONS, type Question, question } from './questions.ts';
import { KEYED_TOOLS, Openers, Toolbox } from './toolbox.tsx';
import { removeSelected } from './tools/erase.ts';
import { select } from './tools/select.ts';

const STRIDE = 5;

/** The first arrow only shows the cursor: on the selected figure, or in the middle of the map. */
function cursorAfter({ board, places }: Draft, { key, shiftKey }: KeyboardEvent): Point {
  const from = cursor.peek();
  if (!from) return places.get(selectedNames.peek()[0]) ?? [board.width >> 1, board.height >> 1];
  const [x, y] = [board.width, board.height].map((size, axis) =>
    Math.max(0, Math.min(size - 1, from[axis] + ARROW_STEPS[key][axis] * (shiftKey ? STRIDE : 1))),
  );
  return [x, y];
}

function Editor({ open }: { open: Draft }): JSX.Element {
  const table = useRef<Tabletop | null>(null);
  useEffect(() => () => take(select), []);
  const reveal = (at: Point): void => table.current?.camera.reveal([at]);
  // A key can arrive before the last edit has been drawn.
  const now = (): Draft => draft.peek() ?? open;
  const step = (event: KeyboardEvent): void => {
    // Enter and Space must now reach the board, and not the last button that was used.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const at = cursorAfter(now(), event);
    placeCursor(at);
    reveal(at);
  };
  const ask = ({ key }: KeyboardEvent): void => {
    const asked = Object.keys(QUESTIONS)[Number(key) - 1] as Question;
    question.value = question.peek() === asked ? null : asked;
  };
  const arrows = Object.keys(ARROW_STEPS);
  useKeys(
    'Tools',
    KEYED_TOOLS.map((each) => ({ keys: [each.key ?? ''], does: each.name, run: () => take(each) })),
  );
  useKeys('Build', [
    { keys: ['r'], does: 'Run the scene in Watch; B returns', run: () => run(now()) },
    { keys: ['Ctrl+z'], does: 'Undo', run: undo },
    { keys: ['Ctrl+Shift+z', 'Ctrl+y'], does: 'Redo', run: redo },
    { keys: arrows, does: 'Move the cursor', run: step },
    { keys: arrows.map((key) => `Shift+${key}`), does: `Move it ${STRIDE} cells`, run: step },
    {
      keys: ['Enter', 'Shift+Enter'],
      does: 'Click at the cursor',
      run: ({ shiftKey }) => tapCursor({ shift: shiftKey, alt: false }),
    },
    {
      keys: ['Space', 'Shift+Space'],
      does: 'Start or end a drag',
      run: ({ shiftKey }) => dragCursor({ shift: shiftKey, alt: false }),
    },
    { keys: ['Escape'], does: 'Let go of the stroke, the tool, the selection', run: letGo },
    { keys: ['Delete', 'Backspace'], does: 'Remove what is selected', run: () => removeSelected(now()) },
    { keys: ['Ctrl+a'], does: 'Select every figure', run: () => selectFigures([...now().places.keys()]) },
    { keys: ['1', '2', '3', '4'], does: 'Show sight, noise, light or reach', run: ask },
  ]);
  return (
    <Workspace
      class={`build ${tool.value === select ? '' : 'drawing'}`}
      sheet="left"
      left={{ title: 'Tools', content: <Toolbox draft={open} /> }}
      right={{ title: 'Details', content: <Details draft={open} reveal={reveal} /> }}
      below={<Bar draft={open} />}
    >
      <DrawingBoard
        draft={open}
        onReady={(ready) => {
          table.current = ready;
        }}
      />
    </Workspace>
  );
}

/** A map, picture or stat block pasted anywhere but in a field is imported. The search for a kind takes a stat block too. */
function onPaste(event: ClipboardEvent): void {
  const { target, clipboardData } = event;
  if (!clipboardData) return;
  const text = clipboardData.getData('text');
  const inField = (selector: string): boolean => target instanceof Element && target.matches(selector);
  const numbered = /\b(?:AC|Armou?r Class)\W*\d/i.test(text);
  if (numbered && !inField('input:not([type=search]), textarea')) {
    event.preventDefault();
    void openText(text);
  } else if (inField('input, textarea')) return;
  else if (clipboardData.files.length > 0) void openFiles([...clipboardData.files]);
  else if (/[\n{]/.test(text.trim())) void openText(text);
}

export default function Build(): JSX.Element {
  const open = draft.value;
  const exporting = useLoaded(
    () => import('./export/export-dialog.tsx'),
    'The export',
    dialog.value === 'export',
  );
  const reading = useLoaded(
    () => import('./monsters/monster-dialog.tsx'),
    'The reader of stat blocks',
    dialog.value === 'monster',
  );
  useEffect(() => {
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);
  const openKept = (key: string): void => {
    closeDialog();
    openReference(key);
  };
  return (
    <>
      {open ? (
        <Editor open={open} />
      ) : (
        <div class="empty">
          <p>Drop a map file here, or start one.</p>
          <Openers />
        </div>
      )}
      {dialog.value === 'import' && <ImportDialog />}
      {dialog.value === 'export' && open && exporting && <exporting.ExportDialog draft={open} />}
      {dialog.value === 'monster' && reading && <reading.MonsterDialog />}
      {dialog.value === 'new' && <NewDialog />}
      {dialog.value === 'resize' && open && <ResizeDialog draft={open} />}
      {dialog.value === 'library' && (
        <Dialog title="Your scenarios" onClose={closeDialog}>
          <LibraryList onOpen={openKept} />
        </Dialog>
      )}
      {unaligned.value && <AlignDialog key={unaligned.value.src} picture={unaligned.value} />}
    </>
  );
}
