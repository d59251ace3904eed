import type { Figure } from '../encounter/figure.ts';
import type { GameEvent } from '../knowledge/events.ts';
import type { Game } from './game.ts';

/** Tells a catch by what the captor did in that round, and why. */
function storyOfCatch(
  events: readonly GameEvent[],
  index: number,
  caught: GameEvent & { type: 'caught' },
): string {
  const { by, figure, round } = caught;
  const own = events.slice(0, index).filter((event) => 'figure' in event && event.figure === by);
  const last = own.filter((event) => event.round === round);
  const gait = last.find((event) => event.type === 'gait');
  const found = last.findLast((event) => event.type === 'found' || event.type === 'searched');
  const reason = last.findLast((event) => event.type === 'move' || event.type === 'searched')?.reason;
  const how = [
    gait && (gait.dice.length > 0 ? `rolled ${gait.points}` : `walked at its sure ${gait.points}`),
    found?.type === 'searched' && 'searched the hiding spot',
    found?.type === 'found' &&
      (found.by === 'spot' ? `spotted ${found.target} hiding` : `blundered into ${found.target}`),
  ].filter(Boolean);
  const deeds = how.length > 0 ? `${how.join(', ')} and ` : '';
  return `In round ${round}, ${by} ${deeds}caught ${figure}.${reason ? ` Its thinking: ${reason}.` : ''}`;
}

export function storyOf(game: Game, fugitives: readonly Figure[]): string[] {
  const { encounter } = game;
  const events = encounter.events('referee');
  const story = events.flatMap((event, i) => {
    if (event.type === 'down') return `In round ${event.round}, ${event.by} cut ${event.figure} down.`;
    if (event.type === 'escaped') return `${event.figure} reached the exit in round ${event.round}.`;
    const ended = event.type === 'caught' && game.setup.rules.contact !== 'fight';
    return ended ? storyOfCatch(events, i, event) : [];
  });
  const eluded = fugitives.filter((figure) => figure.fate === null && figure.stance === 'flee');
  const last = events.findLast((event) => event.type === 'gave-up');
  if (eluded.length > 0 && encounter.outcome().result !== 'unfinished') {
    const why =
      last?.type === 'gave-up'
        ? ` ${last.figure} was the last to give up: ${last.reason ?? 'it had had enough'}.`
        : '';
    story.push(`${eluded.map(({ name }) => name).join(', ')} shook off the pursuit.${why}`);
  }
  return story;
}
