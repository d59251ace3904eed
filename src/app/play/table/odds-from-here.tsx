import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { positionOf } from '../../../lab/position.ts';
import { AimChoice, aimFor, ChanceFigure } from '../../watch/chances/aim.tsx';
import { useChance } from '../../watch/chances/use-work.ts';
import type { Session } from '../session.ts';

/** For the GM's panel. Nothing of it goes into the game, so the players' window never has it. */
export function OddsFromHere({ session: { game, changes } }: { session: Session }): JSX.Element {
  const { scenario, seed } = game.terms;
  const [open, setOpen] = useState(false);
  const position = useMemo(() => (open ? positionOf(game.encounter) : null), [open, changes.value]);
  const progress = useChance(scenario, position, { aim: aimFor(scenario), seed });
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>The odds from here</summary>
      {open && (
        <div class="stack">
          <AimChoice scenario={scenario} />
          <div role="status">
            <ChanceFigure label="From here" progress={progress} />
          </div>
          <p class="muted">
            If the AI played both sides on, with fresh dice. The players’ window does not show it.
          </p>
        </div>
      )}
    </details>
  );
}
