import type { GameEvent } from '../knowledge/events.ts';
import { upshotIn } from '../narration/ending.ts';
import { the } from '../narration/phrases.ts';
import type { Side } from '../rules/terms.ts';
import { listed } from '../rules/wording.ts';
import type { Game } from './game.ts';

/** The rest are in the log. */
const LOSSES_TOLD = 2;
const MOST_NAMED = 5;

/** Tells a catch by what the captor was seen to do in that round. */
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
  const how = [
    gait && (gait.dice.length > 0 ? `rolled ${gait.points}` : `walked at its sure ${gait.points}`),
    found?.type === 'searched' && 'searched the hiding spot',
    found?.type === 'found' &&
      (found.by === 'spot' ? `spotted ${found.target} hiding` : `blundered into ${found.target}`),
  ].filter(Boolean);
  const deeds = how.length > 0 ? `${how.join(', ')} and ` : '';
  return `In round ${round}, ${by} ${deeds}caught ${figure}.`;
}

/** The tricks of the fugitives, each once. */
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
      const taken = later((other) => other.type === 'caught' && other.figure === figure);
      if (!taken) tricks.set('spot', `${figure} hid in round ${round}.`);
    } else if (event.type === 'wriggled') {
      tricks.set('wriggle', `${figure} wriggled free of ${event.by} in round ${round}, and left all behind.`);
    } else if (event.type === 'pulled') {
      tricks.set('lever', `${figure} pulled a lever in round ${round}.`);
    } else if (event.type === 'lured') {
      tricks.set('lure', `${figure} threw a lure in round ${round}.`);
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

function escapesOf(events: readonly GameEvent[]): string[] {
  const escapes = events.flatMap((event) => (event.type === 'escaped' ? [event] : []));
  if (escapes.length === 0) return [];
  const names =
    escapes.length > MOST_NAMED ? String(escapes.length) : listed(escapes.map(({ figure }) => figure));
  return [
    `${names} reached the exit ${escapes.length > 1 ? 'by' : 'in'} round ${escapes[escapes.length - 1].round}.`,
  ];
}

/** How the last few losses came about, and how the rest got away, from one side's account alone. */
export function storyOf({ encounter, setup }: Game, side: Side): string[] {
  const events = encounter.events(side);
  const figures = upshotIn(events)?.figures ?? [];
  const away = figures.find(({ fate }) => fate === 'exit' || fate === 'eluded');
  const fugitives = new Set(figures.filter((figure) => figure.side === away?.side).map(({ name }) => name));
  const losses = events.flatMap((event, i) => {
    if (event.type === 'down' && event.mishap)
      return `In round ${event.round}, ${event.figure} fell to ${the(event.by)}.`;
    if (event.type === 'down') return `In round ${event.round}, ${event.by} cut ${event.figure} down.`;
    return event.type === 'caught' && setup.rules.contact !== 'fight' ? storyOfCatch(events, i, event) : [];
  });
  return [...losses.slice(-LOSSES_TOLD), ...(away ? tricksOf(events, fugitives) : []), ...escapesOf(events)];
}
