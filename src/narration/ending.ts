import type { EventOf, GameEvent } from '../knowledge/events.ts';
import type { Fate, Result } from '../rules/terms.ts';
import type { Upshot } from './result.ts';

/** The first edition's results spoke of whichever side fled. */
const OF_FLEEING_FOES: Partial<Record<Result, Result>> = {
  escaped: 'foes-escaped',
  'some-caught': 'foes-routed',
  'all-caught': 'foes-down',
};

/** A game that was saved under the first edition lists only its fugitives. */
function upshotOfFirstEdition(end: EventOf<'end'>, events: readonly GameEvent[]): Upshot {
  const side = end.quarry ?? 'party';
  const fights = events.some(({ type }) => type === 'attack');
  const all = (names: readonly string[], fate: Fate): Upshot['figures'] =>
    names.map((name) => ({ name, side, fate }));
  return {
    result: (side === 'foes' && OF_FLEEING_FOES[end.result]) || end.result,
    fights,
    figures: [
      ...all(end.caught, fights ? 'down' : 'caught'),
      ...all(end.escaped, 'exit'),
      ...all(end.eluded, 'eluded'),
    ],
  };
}

/** How an account ends, or null if it has not. */
export function upshotIn(events: readonly GameEvent[]): Upshot | null {
  const end = events.findLast((event) => event.type === 'end');
  if (!end) return null;
  const { result, figures, fights = false, knownTo } = end;
  return figures ? { result, figures, fights, knownTo } : upshotOfFirstEdition(end, events);
}
