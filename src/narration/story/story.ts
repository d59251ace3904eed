import type { GameEvent } from '../../knowledge/events.ts';
import { bareLines, borrowedIn } from './borrowed.ts';
import { fatesIn } from './fates.ts';
import { Goings, tricksIn } from './goings.ts';
import { type Incident, MUST_TELL, type Numbered, type Setting } from './incident.ts';
import { nearMissesIn } from './near-misses.ts';
import { Roster } from './roster.ts';

const LINES_A_ROUND = 3;
/** What weighs less is told only in a round with nothing else. */
const WORTH_TELLING = 2.5;

function halvesOf(events: readonly GameEvent[]): Numbered[][] {
  const halves: Numbered[][] = [[]];
  events.forEach((event, index) => {
    if (event.type === 'turn') halves.push([]);
    halves[halves.length - 1].push({ ...event, index });
  });
  return halves;
}

function incidentsOf(events: readonly GameEvent[], setting: Setting): Incident[] {
  const roster = new Roster(events, setting);
  const goings = new Goings();
  const lines = bareLines(events);
  const meeting = events.findIndex(({ type }) => type === 'contact');
  return halvesOf(events).flatMap((half) => {
    const hidden = new Map(roster.hiding);
    for (const event of half) roster.note(event);
    const own = [
      ...fatesIn(half, roster, hidden, half.length > 0 && half[0].index > meeting),
      ...tricksIn(half, roster),
      ...nearMissesIn(half, roster, goings.isChased(roster)),
    ];
    const others = borrowedIn(half, roster, lines);
    const told = [...own, ...others.filter((line) => own.every(({ event }) => event !== line.event))];
    // One who has reached the exit need not be said to have made for it.
    const isToldBetter = ({ figures }: Incident): boolean =>
      figures.every((name) => told.some((other) => other.weight >= 5 && other.figures.includes(name)));
    return [...told, ...goings.of(half, roster).filter((going) => !isToldBetter(going))];
  });
}

/** The weightiest few of one round. A kind counts for less each time that it is told, and nothing is said twice running. */
function chosen(round: readonly Incident[], before: readonly Incident[]): Incident[] {
  const told = round.filter(({ weight }) => weight >= MUST_TELL);
  const worth = ({ kind, weight, text }: Incident): number => {
    if ([...before, ...told].some((other) => other.text === text)) return 0;
    const stale = kind !== 'move' && kind !== 'attack' && before.some((other) => other.kind === kind);
    return weight - (stale ? 1 : 0) - 0.75 * told.filter((other) => other.kind === kind).length;
  };
  while (told.filter(({ kind }) => kind !== 'end').length < LINES_A_ROUND) {
    const [best] = round.toSorted((a, b) => worth(b) - worth(a));
    if (worth(best) < (told.length > 0 ? WORTH_TELLING : 1)) break;
    told.push(best);
  }
  return told.sort((a, b) => a.event - b.event);
}

/** A run in about three lines a round, from the events of any point of view, and from nothing else that happened. */
export function storyOf(events: readonly GameEvent[], setting: Setting): Incident[] {
  const rounds = new Map<number, Incident[]>();
  for (const incident of incidentsOf(events, setting))
    rounds.set(incident.round, [...(rounds.get(incident.round) ?? []), incident]);
  let before: Incident[] = [];
  return [...rounds]
    .sort(([a], [b]) => a - b)
    .flatMap(([, round]) => {
      before = chosen(round, before);
      return before;
    });
}
