import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Burst, burstOf, isAiming, needsAim } from '../../play/aiming.ts';
import { SHOWN } from '../../play/danger/danger.ts';
import { riskAfter } from '../../play/danger/shelter.ts';
import type { Deed } from '../../play/deeds.ts';
import { errandText } from '../../play/orders.ts';
import { type Preview, previewOf } from '../../play/preview.ts';
import type { Turn } from '../../play/turn.ts';
import { compass, wholePercent } from '../../play/words.ts';
import { plural } from '../../rules/wording.ts';
import { Portrait } from '../figure-list.tsx';
import { Choice } from './choice.tsx';
import { Gaits, Gamble } from './gaits.tsx';
import type { Session } from './session.ts';
import type { Steering } from './steering.ts';
import './move-bar.css';

/** The limit on rounds is shown once this few are left. */
const LAST_ROUNDS = 15;

export function usePreview({ turn, aim, showing }: Session): Preview | null {
  const [now, at, busy] = [turn.value, aim.value, showing.value];
  return useMemo(() => (now && at && !busy ? previewOf(now, at) : null), [now, at, busy]);
}

export function useBurst({ game, turn, aim, aiming }: Session): Burst | null {
  const [now, at, order] = [turn.value, aim.value, aiming.value];
  return useMemo(
    () =>
      now && order?.type === 'power'
        ? burstOf(game.match, now, order, at && now.outlook.board.cellAt(at))
        : null,
    [now, at, order],
  );
}

/** A deed's terms, and for one that shelters her, the risk that would be left. */
function termsOf({ game }: Session, turn: Turn, { figure, terms, order, refusal }: Deed): string {
  const isWanted = !refusal && figure === turn.figure.id && turn.danger.caught[turn.figure.at] >= SHOWN;
  const risk = isWanted ? riskAfter(game.match, turn, order) : null;
  return risk === null ? terms : `${terms}, then ${wholePercent(risk)}% caught`;
}

function adviceFor(session: Session, turn: Turn): string {
  if (session.showing.value) return 'Tap or press a key to skip.';
  if (session.aiming.value) return 'Choose where the lure lands.';
  if (turn.figure.move.blows > 0) return 'Attack again, or end the move.';
  const errand = errandText(turn.figure);
  if (errand) return `Orders: ${errand}.`;
  if (turn.deeds.some(({ order, refusal }) => order.type === 'hide' && !refusal))
    return 'A hiding spot. It hides nobody until you choose Hide.';
  if (turn.pointsLeft === 0) return 'No points are left. Act, or end the move.';
  if (turn.figure.feelsHidden) return 'Hidden. Wait, or choose a cell to break cover.';
  const { board } = turn.outlook;
  const flagged = session.game.terms.challenge && board.exits.length === 1 && turn.round > 1;
  const flag = flagged ? ` The flag is ${compass(board, turn.reach.traveller.at, board.exits[0])}.` : '';
  if (turn.round === 1 && turn.pointsLeft === null && turn.danger.caught.some((chance) => chance >= SHOWN))
    return 'Green is sure; amber takes the dice. On red you may be caught, and on an eye, seen.';
  if (turn.pointsLeft !== null) return `Go on, act, or end the move.${flag}`;
  if (flag) return `Choose a cell, or roll first.${flag}`;
  return turn.reach.traveller.rolls === null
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
  const burst = useBurst(session);
  const terms = useMemo(() => turn?.deeds.map((deed) => termsOf(session, turn, deed)), [turn]);
  if (!turn) return null;
  const { figure, movers, pointsLeft, deeds, sacks } = turn;
  const [aim, remark, aiming] = [session.aim.value, session.remark.value, session.aiming.value];
  const several = movers.length > 1;
  const asOne = several && session.together.value;
  const shown = advice || aiming ? null : preview;
  const warning = (burst ?? shown)?.warning;
  const risk = turn.danger.caught[turn.reach.traveller.at];
  const { maxRounds } = turn.outlook.rules;
  const facts = [
    `Round ${turn.round}${maxRounds - turn.round < LAST_ROUNDS ? ` of ${maxRounds}` : ''}`,
    pointsLeft !== null && `${pointsLeft} left`,
    sacks > 0 && plural(sacks, 'sack'),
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
        {burst?.text ?? shown?.cost ?? advice ?? (!remark && adviceFor(session, turn))}
        {warning && <span class="warning"> {warning}</span>}
      </p>
      <Gamble turn={turn} />
      <div class="gaits">
        {pointsLeft === null && <Gaits steering={steering} turn={turn} />}
        {aim && (shown || aiming) && (
          <Choice
            class="primary go"
            label={burst ? 'Use' : aiming ? 'Throw' : 'Go'}
            run={() => steering.pick(aim)}
          />
        )}
        {session.showing.value ? (
          <Choice label="Skip" hotkey="Escape" class="end" run={() => session.skip()} />
        ) : (
          <Choice
            label={pointsLeft === null ? 'Wait' : asOne ? 'End moves' : 'End move'}
            terms={risk >= SHOWN ? `${wholePercent(risk)}% caught` : undefined}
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
            terms={terms?.[i]}
            hotkey={i < 9 ? String(i + 1) : undefined}
            class={deed.refusal ? 'refused' : deed.routine ? '' : 'at-hand'}
            pressed={needsAim(deed.order) ? isAiming(aiming, deed.order) : undefined}
            run={() => steering.deed(deed)}
          />
        ))}
        {children}
      </div>
    </section>
  );
}
