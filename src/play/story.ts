import { survey } from '../board/ruler.ts';
import type { GameEvent } from '../knowledge/events.ts';
import { listed } from '../narration/phrases.ts';
import { pointsFor } from '../rules/movement.ts';
import type { Game } from './game.ts';
import { inPoints } from './words.ts';

/** The rest are in the log. */
const LOSSES_TOLD = 2;
const MOST_NAMED = 5;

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

/** The tricks of the fugitives that told on their enemies, each once. */
function tricksOf(events: readonly GameEvent[], fugitives: ReadonlySet<string>): string[] {
  const isEnemy = (name: string | null): boolean => name !== null && !fugitives.has(name);
  const tricks = new Map<string, string>();
  events.forEach((event, i) => {
    const later = (test: (other: GameEvent) => boolean): GameEvent | undefined =>
      events.slice(i + 1).find(test);
    if (event.type === 'tempted' && isEnemy(event.figure))
      tricks.set('load', `${event.figure} stopped for the ${event.load}.`);
    if (!('figure' in event) || event.figure === null || isEnemy(event.figure)) return;
    const { figure, round } = event;
    if (event.type === 'hid') {
      const found = later(
        (other) =>
          (other.type === 'found' && other.target === figure) ||
          (other.type === 'searched' && other.found === figure),
      );
      if (!found) tricks.set('spot', `${figure} hid in round ${round}, and was not found there.`);
    } else if (event.type === 'lured') {
      const drawn = later(
        (other) => other.type === 'move' && other.aim === 'investigate' && isEnemy(other.figure),
      );
      if (drawn?.type === 'move' && drawn.round <= round + 1)
        tricks.set('lure', `The lure drew ${drawn.figure} off.`);
    } else if (
      event.type === 'door' &&
      (event.change === 'spiked' || (event.change === 'shut' && event.portcullis))
    ) {
      const what = event.portcullis ? 'dropped the portcullis' : 'spiked a door';
      tricks.set('door', `${figure} ${what} in round ${round}.`);
    }
  });
  return [...tricks.values()];
}

/** How close it was, at the exit that the last fugitive took. */
function marginOf(
  { setup: { board, rules }, match }: Game,
  events: readonly GameEvent[],
  fugitives: ReadonlySet<string>,
): string[] {
  const last = events.findLast((event) => event.type === 'escaped');
  if (last?.type !== 'escaped') return [];
  if (!events.some((event) => event.type === 'sighted' && fugitives.has(event.target)))
    return ['No enemy saw a thing.'];
  const { halves } = survey(board, board.cellAt(last.at), rules.diagonals);
  const [nearest] = match.figures
    .filter(({ name, fate, at }) => !fugitives.has(name) && fate === null && halves[at] < Infinity)
    .sort((a, b) => halves[a.at] - halves[b.at]);
  return nearest
    ? [`${nearest.name} was nearest, ${inPoints(pointsFor(halves[nearest.at]))} from that exit.`]
    : [];
}

function escapesOf(events: readonly GameEvent[]): string[] {
  const escapes = events.flatMap((event) => (event.type === 'escaped' ? [event] : []));
  if (escapes.length === 0) return [];
  const names =
    escapes.length > MOST_NAMED ? String(escapes.length) : listed(escapes.map(({ figure }) => figure));
  return [
    `${names} reached the exit ${escapes.length > 1 ? 'by' : 'in'} round ${escapes[escapes.length - 1].round}.`,
  ];
}

function shakingOffOf(events: readonly GameEvent[], eluded: readonly string[]): string[] {
  const last = events.findLast((event) => event.type === 'gave-up');
  if (eluded.length === 0 || last?.type !== 'gave-up') return [];
  const why = `${last.figure} was the last to give up: ${last.reason ?? 'it had had enough'}.`;
  return [`${listed(eluded)} shook off the pursuit. ${why}`];
}

/** How each of the last few losses came about, and how the rest got away. */
export function storyOf(game: Game): string[] {
  const { encounter, match, setup } = game;
  const events = encounter.events('referee');
  const { quarry, reachedGoal, figures: ends } = encounter.outcome();
  const away = ends.filter(({ fate }) => fate === 'exit' || fate === 'eluded');
  const side = quarry ?? away[0]?.side;
  const fugitives = new Set(match.figures.filter((figure) => figure.side === side).map(({ name }) => name));
  const losses = events.flatMap((event, i) => {
    if (event.type === 'down') return `In round ${event.round}, ${event.by} cut ${event.figure} down.`;
    return event.type === 'caught' && setup.rules.contact !== 'fight' ? storyOfCatch(events, i, event) : [];
  });
  const eluded = away.filter(({ fate }) => fate === 'eluded').map(({ name }) => name);
  return [
    ...losses.slice(-LOSSES_TOLD),
    ...(away.length > 0 ? tricksOf(events, fugitives) : []),
    ...escapesOf(events),
    ...(quarry === null && !reachedGoal ? [] : marginOf(game, events, fugitives)),
    ...shakingOffOf(events, eluded),
  ];
}
