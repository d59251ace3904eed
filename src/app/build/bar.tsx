import type { JSX } from 'preact';
import { BARRIERS, swings } from '../../board/barriers.ts';
import type { Point } from '../../board/layout.ts';
import type { Problem } from '../../scenario/problem.ts';
import { hasBothSides } from '../../scenario/setup.ts';
import { STAGE_INSTEAD } from '../files.ts';
import { Glyph } from '../glyph.tsx';
import { IconButton } from '../icon-button.tsx';
import { isOwn, standingOf } from '../keeping/library.ts';
import type { Standing } from '../keeping/store.ts';
import { typing } from '../keeping/typing.ts';
import { complain, notify } from '../notices.tsx';
import { goTo, problems, reference } from '../scene.ts';
import { type Draft, figureAt, future, draft as openDraft, past, redo, undo } from './draft.ts';
import { deviceAt, devicesOf } from './edits/devices.ts';
import { anchor, cursor, hover, stroke, tool } from './hand.ts';
import { stage } from './staging.ts';
import { ToolGlyph } from './tool-glyph.tsx';
import { DOOR_MAKES, door, doorMake } from './tools/map-tools.ts';
import { measured, reading } from './tools/ruler.ts';
import { select } from './tools/select.ts';
import { cellOf, lastSlip } from './tools/tool.ts';

function firstError(): Problem | undefined {
  return problems.peek().find(({ severity }) => severity === 'error');
}

/** Runs the scene in Watch. An empty map gets a chase first. */
export function run(draft: Draft): void {
  if (draft.setup.groups.length === 0) stage(draft);
  else if (!hasBothSides(draft.scenario) && !firstError()) {
    notify('A run needs a party and some foes, and these figures lack one or the other.', {
      label: STAGE_INSTEAD,
      run: () => stage(openDraft.peek() ?? draft),
    });
    return;
  }
  const error = firstError();
  if (error) complain('The scene cannot run yet.', error.message);
  else goTo('watch');
}

const GROUND = ['rock', 'floor', 'rough ground', 'chasm', 'exit', 'hiding spot'];

const SURFACES = [undefined, 'shallow water', 'crowd'];

function describe(draft: Draft, at: Point): string {
  const { board } = draft;
  const cell = board.cellAt(at);
  const fitting = board.doors.find((each) => each.cell === cell);
  const { map } = draft.scenario;
  const device = deviceAt(map, at);
  const what =
    figureAt(draft, at) ??
    (device && devicesOf(map, device.kind)[device.index].name) ??
    (fitting && (swings(fitting) ? `${fitting.state} ${fitting.kind}` : BARRIERS[fitting.kind].name)) ??
    SURFACES[board.surface[cell]] ??
    GROUND[board.terrain[cell]];
  const keys =
    stroke.value || anchor.value ? 'Move on, and press Enter to finish.' : 'Enter clicks, and Space drags.';
  return `At ${at.join(', ')}: ${what}. ${keys}`;
}

function nextStep({ setup: { groups } }: Draft): string | undefined {
  if (!groups.some(({ side }) => side === 'foes'))
    return 'Next, choose a monster under Figures and stamp it on the map.';
  if (!groups.some(({ side }) => side === 'party'))
    return 'Next, choose Party under Figures and click where it starts.';
  if (groups.some(({ plan, route }) => plan === 'advance' && route.length === 0)) {
    return 'Next, choose Route under Orders and draw the way that the party takes.';
  }
  return undefined;
}

function Hint({ draft }: { draft: Draft }): JSX.Element {
  const held = tool.value;
  const measure = measured.value && reading(draft, ...measured.value).text;
  const guidance = cursor.value
    ? describe(draft, cursor.value)
    : (held === select && nextStep(draft)) || held.hint;
  return (
    <p class="hint" role="status">
      <strong>{held.name}.</strong> {measure && `${measure}. `}
      {lastSlip.value ? <em>{lastSlip.value}</em> : guidance}
    </p>
  );
}

/** The cell under the pointer, as the file and the messages name it. */
function Place(): JSX.Element {
  return <span class="place muted wide-only">{hover.value && cellOf(hover.value).join(', ')}</span>;
}

const STANDINGS: Readonly<Record<Standing, string>> = {
  saved: 'Saved',
  saving: 'Saving…',
  unsaved: 'Not saved',
  outdated: 'Changed in another tab',
};

function Saved(): JSX.Element | null {
  if (!isOwn(reference.value)) return null;
  const standing = standingOf(reference.value);
  const state = typing.value && standing === 'saved' ? 'Editing…' : STANDINGS[standing];
  return <span class="saved muted wide-only">{state}</span>;
}

export function Bar({ draft }: { draft: Draft }): JSX.Element {
  return (
    <div class="build-bar">
      <Hint draft={draft} />
      {tool.value === door && (
        <select
          aria-label="Kind of door"
          value={doorMake.value}
          onChange={(event) => {
            doorMake.value = event.currentTarget.value;
          }}
        >
          {Object.keys(DOOR_MAKES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
      <Place />
      <Saved />
      <IconButton label="Undo" shortcut="Ctrl+Z" disabled={past.value.length === 0} onClick={undo}>
        <ToolGlyph name="Undo" />
      </IconButton>
      <IconButton label="Redo" shortcut="Ctrl+Shift+Z" disabled={future.value.length === 0} onClick={redo}>
        <ToolGlyph name="Redo" />
      </IconButton>
      <button
        type="button"
        class="primary"
        aria-label="Run"
        aria-keyshortcuts="R"
        title="Run it in Watch (R). B returns."
        onClick={() => run(draft)}
      >
        <Glyph name="play" /> Run
        <kbd class="wide-only">R</kbd>
      </button>
    </div>
  );
}
