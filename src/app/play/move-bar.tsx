import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatDice } from '../../dice/expression.ts';
import { compass } from '../../play/deeds.ts';
import { bestRoll, chanceToRoll, movementDice } from '../../rules/movement.ts';
import type { Gait } from '../../rules/terms.ts';
import { Portrait } from '../figure-list.tsx';
import { type Preview, percent, previewOf } from './preview.ts';
import type { Session } from './session.ts';
import type { Steering } from './steering.ts';
import type { Turn } from './turn.ts';

export function usePreview({ turn, aim, showing }: Session): Preview | null {
  const [now, at, busy] = [turn.value, aim.value, showing.value];
  return useMemo(() => (now && at && !busy ? previewOf(now, at) : null), [now, at, busy]);
}

interface ChoiceProps {
  readonly label: string;
  readonly terms?: string;
  readonly hotkey?: string;
  readonly class?: string;
  readonly pressed?: boolean;
  readonly run: () => void;
}

/** A mouse press leaves the focus on the board, so that Enter and Space keep their meaning. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function Choice({ label, terms, hotkey, class: look = '', pressed, run }: ChoiceProps): JSX.Element {
  return (
    <button
      type="button"
      class={`choice ${look}`}
      aria-pressed={pressed}
      aria-keyshortcuts={hotkey}
      onMouseDown={keepFocus}
      onClick={run}
    >
      <span>
        {label}
        {terms && <small> {terms}</small>}
      </span>
      {hotkey && (
        <span class="hotkey" aria-hidden="true">
          {hotkey}
        </span>
      )}
    </button>
  );
}

function Gaits({ steering, turn }: { steering: Steering; turn: Turn }): JSX.Element {
  const { sure, rolls } = turn.reach.mover;
  const dice = movementDice(rolls ?? 0);
  const gaits: [Gait, string, string, string | undefined, boolean][] = [
    ['steady', `Walk ${sure}`, 'sure', 'W', true],
    [
      'rolled',
      `Roll ${formatDice(dice)}`,
      `${dice.count + dice.bonus} to ${bestRoll(rolls ?? 0)}, loud`,
      'R',
      rolls !== null,
    ],
    [
      'creep',
      `Creep ${Math.max(Math.floor(sure / 2), Math.min(sure, 1))}`,
      `quiet, ${turn.figure.profile.sneak} in 6`,
      'C',
      true,
    ],
    ['sneak', `Sneak ${sure}`, 'to a post', undefined, turn.reach.mover.stance === 'guard'],
  ];
  return (
    <>
      {gaits.map(
        ([gait, label, terms, hotkey, offered]) =>
          offered && (
            <Choice key={gait} class={gait} {...{ label, terms, hotkey }} run={() => steering.gait(gait)} />
          ),
      )}
    </>
  );
}

/** The gamble in figures, for when the cells that it reaches are out of sight. */
function Gamble({ turn }: { turn: Turn }): JSX.Element | null {
  const { sure, rolls } = turn.reach.mover;
  if (rolls === null) return null;
  const stride = Math.ceil(rolls / 6);
  const odds: [string, number][] = [
    [`under ${sure}`, 1 - chanceToRoll(rolls, sure)],
    ...[0, 1, 2].map((i): [string, number] => [
      `${sure + 1 + i * stride}+`,
      chanceToRoll(rolls, sure + 1 + i * stride),
    ]),
  ];
  return (
    <p class="gamble">
      <span class="muted">The dice:</span>
      {odds.map(([points, chance]) => (
        <span key={points} style={{ '--share': `${100 * chance}%` }}>
          {points} <b>{percent(chance)}%</b>
        </span>
      ))}
    </p>
  );
}

function adviceFor(session: Session, turn: Turn): string {
  if (session.showing.value) return 'Tap or press a key to skip.';
  if (session.throwing.value) return 'Choose where the lure lands.';
  if (turn.pointsLeft === 0) return 'No points are left. Act, or end the move.';
  const { board } = turn.outlook;
  const flagged = session.game.terms.challenge && board.exits.length === 1 && turn.round > 1;
  const flag = flagged ? ` The flag is ${compass(board, turn.reach.mover.at, board.exits[0])}.` : '';
  if (turn.pointsLeft !== null) return `Go on, act, or end the move.${flag}`;
  if (flag) return `Choose a cell, or roll first.${flag}`;
  return turn.reach.mover.rolls === null
    ? 'Choose a cell.'
    : 'Choose a cell: green is sure, amber takes the dice.';
}

interface MoveBarProps {
  readonly steering: Steering;
  readonly preview: Preview | null;
  /** Said in place of the usual advice. */
  readonly advice?: string;
  /** More buttons, after the actions. */
  readonly children?: ComponentChildren;
}

/** Whose move it is, what the way to the cursor costs, and all that the figure can do. */
export function MoveBar({ steering, preview, advice, children }: MoveBarProps): JSX.Element | null {
  const { session } = steering;
  const turn = session.turn.value;
  if (!turn) return null;
  const { figure, movers, pointsLeft, deeds, sacks } = turn;
  const [aim, remark, throwing] = [session.aim.value, session.remark.value, session.throwing.value];
  const several = movers.length > 1;
  const asOne = several && session.together.value;
  const shown = advice || throwing ? null : preview;
  const facts = [
    `Round ${turn.round}`,
    pointsLeft !== null && `${pointsLeft} left`,
    sacks > 0 && `${sacks} ${sacks === 1 ? 'sack' : 'sacks'}`,
  ];
  return (
    <section class="move-bar" aria-label="The move" data-showing={session.showing.value}>
      <div class="mover">
        <Portrait figure={{ name: figure.name, icon: figure.profile.icon, side: figure.side }} />
        <p>
          <strong>
            {figure.name}
            {asOne && ` and ${movers.length - 1} more`}
          </strong>
          <span class="muted">{facts.filter(Boolean).join(' · ')}</span>
        </p>
      </div>
      <p class="advice" role="status">
        {remark && <span class="warning">{remark} </span>}
        {shown?.cost ?? advice ?? (!remark && adviceFor(session, turn))}
        {shown?.warning && <span class="warning"> {shown.warning}</span>}
      </p>
      <Gamble turn={turn} />
      <div class="gaits">
        {pointsLeft === null && <Gaits steering={steering} turn={turn} />}
        {aim && (shown || throwing) && (
          <Choice class="primary go" label={throwing ? 'Throw' : 'Go'} run={() => steering.pick(aim)} />
        )}
        {session.showing.value ? (
          <Choice label="Skip" hotkey="Escape" class="end" run={() => session.skip()} />
        ) : (
          <Choice
            label={pointsLeft === null ? 'Wait' : asOne ? 'End moves' : 'End move'}
            hotkey="E"
            class={pointsLeft === null ? 'end' : 'end due'}
            run={() => steering.end()}
          />
        )}
      </div>
      <div class="deeds">
        {several && <Choice label="As one" hotkey="T" pressed={asOne} run={() => session.toggleTogether()} />}
        {several && <Choice label="Next" hotkey="N" run={() => steering.next()} />}
        {deeds.map((deed, i) => (
          <Choice
            key={deed.label}
            label={deed.label}
            terms={deed.terms}
            hotkey={i < 9 ? String(i + 1) : undefined}
            class={deed.refusal ? 'refused' : deed.routine ? '' : 'at-hand'}
            pressed={deed.order.type === 'lure' ? throwing : undefined}
            run={() => steering.deed(deed)}
          />
        ))}
        {children}
      </div>
    </section>
  );
}
