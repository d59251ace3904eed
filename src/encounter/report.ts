import { samePoint } from '../board/layout.ts';
import type { GameEvent } from '../knowledge/events.ts';
import type { PointOfView } from '../knowledge/view.ts';
import { isLost } from '../rules/result.ts';
import type { Side } from '../rules/terms.ts';
import type { Setup } from '../scenario/setup.ts';
import type { Outcome } from './outcome.ts';
import { recordRun } from './run.ts';

export interface RunReport extends Standing {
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
    else if (move?.figure === event.figure && samePoint(move.path[move.path.length - 1], event.path[0])) {
      move.path.push(...event.path.slice(1));
      if (event.points !== undefined) move.points = event.points;
    } else {
      move = { ...event, path: [...event.path] };
      joined.push(move);
    }
  }
  return joined;
}

type Standing = Pick<Outcome, 'result' | 'opening' | 'rounds' | 'lost' | 'figures'>;

/** How a run stands for one point of view, given its events. A side is not told what became of enemies out of its sight. */
export function standingFor(
  pointOfView: PointOfView,
  outcome: Outcome,
  events: readonly GameEvent[],
): Standing {
  const { result, opening, rounds, lost, figures } = outcome;
  if (pointOfView === 'referee') return { result, opening, rounds, lost, figures };
  const end = events.findLast((event) => event.type === 'end');
  const seenLost = (side: Side): number =>
    end?.figures?.filter((figure) => figure.side === side && isLost(figure)).length ?? lost[side];
  return {
    result: end?.knownTo ? end.result : result,
    opening: opening === 'no-contact' ? null : opening,
    rounds,
    lost: { party: seenLost('party'), foes: seenLost('foes') },
    figures: figures.filter(({ side }) => side === pointOfView),
  };
}

/** A run as `hotfoot run --json` prints it. */
export function reportRun(setup: Setup, seed: string, pointOfView: PointOfView = 'referee'): RunReport {
  const { outcome, events } = recordRun(setup, seed, pointOfView);
  return { seed, ...standingFor(pointOfView, outcome, events), events: joinLegs(events) };
}
