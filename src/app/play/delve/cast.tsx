import type { JSX } from 'preact';
import { announcedKinds, type EnemyKind } from '../../../play/danger/kinds.ts';
import type { Game } from '../../../play/game.ts';
import './delve.css';

const ROLES = { pack: 'hunts you', sentry: 'keeps a post', sleeper: 'sleeps' };

function traitsOf({ habits, plods, hands, ears, blind }: EnemyKind): string {
  const traits = [
    habits && (habits.patrols ? 'may walk a round' : ROLES[habits.role]),
    !plods && 'rolls',
    hands === 'none' && 'opens no doors',
    blind && 'blind',
    ears === null ? 'deaf' : ears > 0 && habits?.role !== 'sleeper' && 'may hear you walk',
    habits?.shouts && 'calls the others',
  ];
  return traits.filter(Boolean).join(', ');
}

/** The kinds that are about on a floor, which is what the hatching goes by when one of them is only heard. */
export function Cast({ game }: { game: Game }): JSX.Element | null {
  const kinds = announcedKinds(game);
  if (kinds.length === 0) return null;
  return (
    <ul class="floor-cast" aria-label="About on this floor">
      {kinds.map((kind) => (
        <li key={kind.name}>
          <strong>
            {kind.name}, rate {kind.rate}:
          </strong>{' '}
          {traitsOf(kind)}
        </li>
      ))}
    </ul>
  );
}
