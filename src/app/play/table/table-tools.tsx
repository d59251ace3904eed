import type { JSX } from 'preact';
import { BARRIERS, swings } from '../../../board/barriers.ts';
import { DOOR_STATES, type Door } from '../../../board/layout.ts';
import type { Game } from '../../../play/game.ts';
import { effectsText } from '../../../play/lair-deeds.ts';
import type { Trap } from '../../../rules/lair.ts';
import { otherSide } from '../../../rules/terms.ts';
import { capitalised } from '../../../rules/wording.ts';
import { Dialog } from '../../dialog.tsx';
import { useKeys } from '../../keys.tsx';
import { Choice, keepFocus } from '../choice.tsx';
import type { Session } from '../session.ts';
import { type Hand, TOOLS, type Tool } from './hand.ts';

interface HistoryButtonProps {
  readonly label: string;
  readonly hotkey: string;
  readonly able: boolean;
  readonly run: () => void;
}

function HistoryButton({ label, hotkey, able, run }: HistoryButtonProps): JSX.Element {
  return (
    <button
      type="button"
      title={`${label} (${hotkey})`}
      disabled={!able}
      onMouseDown={keepFocus}
      onClick={run}
    >
      {label}
    </button>
  );
}

/** The GM's tools, and undo, in a strip above the board, so that they cover nobody. */
export function TableTools({ hand, session }: { hand: Hand; session: Session }): JSX.Element {
  const { game } = session;
  const tool = hand.tool.value;
  const tools = Object.keys(TOOLS) as Tool[];
  const undo = (): void => session.revise(() => game.undo());
  const redo = (): void => session.revise(() => game.redo());
  // The game is no signal, so this is what has Undo and Redo drawn again.
  session.changes.value;
  useKeys('The GM’s tools', [
    { keys: ['Ctrl+z'], does: 'Undo', run: undo },
    { keys: ['Ctrl+y', 'Ctrl+Shift+z'], does: 'Redo', run: redo },
    ...tools.map((each) => ({
      keys: [TOOLS[each].key],
      does: `The ${each} tool`,
      run: () => hand.take(each),
    })),
  ]);
  return (
    <div class="table-tools">
      <fieldset class="segmented" aria-label="Tool">
        {tools.map((each) => (
          <Choice
            key={each}
            label={TOOLS[each].label}
            hotkey={TOOLS[each].key}
            pressed={each === tool}
            run={() => hand.take(each)}
          />
        ))}
      </fieldset>
      <fieldset class="segmented" aria-label="History">
        <HistoryButton label="Undo" hotkey="Ctrl+Z" able={game.canUndo} run={undo} />
        <HistoryButton label="Redo" hotkey="Ctrl+Y" able={game.canRedo} run={redo} />
      </fieldset>
      {tool === 'add' && (
        <select
          aria-label="Kind to add"
          value={hand.kind}
          onChange={({ currentTarget }) => {
            hand.kind = currentTarget.value;
          }}
        >
          {[...hand.newcomers.keys()].map((kind) => (
            <option key={kind}>{kind}</option>
          ))}
        </select>
      )}
    </div>
  );
}

export function DoorDialog({ hand, door, game }: { hand: Hand; door: Door; game: Game }): JSX.Element {
  const states = !swings(door) ? [] : door.kind === 'portcullis' ? DOOR_STATES.slice(0, 2) : DOOR_STATES;
  return (
    <Dialog
      title={`The ${BARRIERS[door.kind].name} at ${game.setup.board.pointOf(door.cell).join(', ')}`}
      onClose={() => hand.closeDialog()}
    >
      <div class="row">
        {states.map((state) => (
          <button
            key={state}
            type="button"
            aria-pressed={state === game.encounter.world.doors[door.id]}
            onClick={() => hand.settle({ type: 'door', door: door.id, state })}
          >
            {capitalised(state)}
          </button>
        ))}
        {game.encounter.view('party').doors[door.id] === null && (
          <button type="button" onClick={() => hand.settle({ type: 'reveal', door: door.id })}>
            Show it to the party
          </button>
        )}
      </div>
    </Dialog>
  );
}

export function TrapDialog({ hand, trap, game }: { hand: Hand; trap: Trap; game: Game }): JSX.Element {
  const victims = otherSide(trap.owner);
  const found = game.encounter.view(victims).lair.traps.some(({ name }) => name === trap.name);
  return (
    <Dialog title={trap.name} onClose={() => hand.closeDialog()}>
      <div class="stack">
        <p>{capitalised(effectsText(game.setup.board, trap.effects))}.</p>
        <div class="row">
          {!found && (
            <button
              type="button"
              onClick={() => hand.settle({ type: 'trap', trap: trap.id, change: 'show' })}
            >
              Show it to the {victims}
            </button>
          )}
          <button
            type="button"
            onClick={() => hand.settle({ type: 'trap', trap: trap.id, change: 'disarm' })}
          >
            Disarm it
          </button>
        </div>
      </div>
    </Dialog>
  );
}
