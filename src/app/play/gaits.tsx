import type { JSX } from 'preact';
import { formatDice } from '../../dice/expression.ts';
import type { Turn } from '../../play/turn.ts';
import { wholePercent } from '../../play/words.ts';
import { bestRoll, chanceToRoll, creepPoints, movementDice } from '../../rules/movement.ts';
import type { Gait } from '../../rules/terms.ts';
import { Choice } from './choice.tsx';
import type { Steering } from './steering.ts';

export function Gaits({ steering, turn }: { steering: Steering; turn: Turn }): JSX.Element {
  const { sure, rolls } = turn.reach.traveller;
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
    ['creep', `Creep ${creepPoints(sure)}`, `quiet, ${turn.figure.profile.sneak} in 6`, 'C', true],
    ['sneak', `Sneak ${sure}`, 'to a post', undefined, turn.reach.traveller.stance === 'guard'],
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
export function Gamble({ turn }: { turn: Turn }): JSX.Element | null {
  const { sure, rolls } = turn.reach.traveller;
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
          {points}: <b>{wholePercent(chance)}%</b>
        </span>
      ))}
    </p>
  );
}
