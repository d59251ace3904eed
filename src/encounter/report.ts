import type { GameEvent } from '../knowledge/events.ts';
import type { PointOfView } from '../knowledge/view.ts';
import type { Setup } from '../scenario/setup.ts';
import type { Outcome } from './outcome.ts';
import { recordRun } from './run.ts';

export interface RunReport extends Pick<Outcome, 'result' | 'opening' | 'rounds' | 'lost' | 'figures'> {
  readonly seed: string;
  readonly events: GameEvent[];
}

type Move = Extract<GameEvent, { type: 'move' }>;

/** Joins the legs of each move into one event, which comes before whatever happened along the way. */
export function joinLegs(events: readonly GameEvent[]): GameEvent[] {
  const joined: GameEvent[] = [];
  let move: Move | null = null;
  for (const event of events) {
    if (event.type === 'turn') move = null;
    if (event.type !== 'move') joined.push(event);
    else if (move?.figure === event.figure && String(move.path.at(-1)) === String(event.path[0])) {
      move.path.push(...event.path.slice(1));
      if (event.points !== undefined) move.points = event.points;
    } else {
      move = { ...event, path: [...event.path] };
      joined.push(move);
    }
  }
  return joined;
}

/** A run as `hotfoot run --json` prints it. */
export function reportRun(setup: Setup, seed: string, pointOfView: PointOfView = 'referee'): RunReport {
  const { outcome, events } = recordRun(setup, seed, pointOfView);
  const { result, opening, rounds, lost, figures } = outcome;
  return { seed, result, opening, rounds, lost, figures, events: joinLegs(events) };
}
