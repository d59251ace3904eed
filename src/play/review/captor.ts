import type { Point } from '../../board/layout.ts';
import type { GameEvent } from '../../knowledge/events.ts';
import { SIGNS } from '../../narration/sightings.ts';
import type { Noise } from '../../rules/noise.ts';
import { otherSide, type Side } from '../../rules/terms.ts';
import { plural } from '../../rules/wording.ts';
import type { Game } from '../game.ts';
import { compass } from '../words.ts';

/** What first put an enemy on to her, and where she was then. */
export interface Giveaway {
  readonly text: string;
  readonly at: Point | null;
  /** How many of the referee's events had happened by then. */
  readonly told: number;
}

/** All the way that her captor came, and where it stood at the end of each round in which it moved. */
export interface Pursuit {
  readonly captor: string;
  readonly text: string;
  readonly path: readonly Point[];
  readonly stops: readonly { readonly at: Point; readonly round: number }[];
}

export type Capture = Extract<GameEvent, { type: 'caught' | 'down' | 'wriggled' }>;

/** An enemy that has had no news of her for so many whole rounds has lost the trail, and needs a fresh start. */
const TRAIL_LOST = 2;

const QUIETER: Partial<Record<Noise, string>> = {
  running: ' A rolled move is loud.',
  footsteps: ' Creeping is quieter.',
  scuttling: ' That was a failed sneak, and no fault of yours.',
};

function namesOn({ match }: Game, side: Side): Set<string> {
  return new Set(match.figures.filter((figure) => figure.side === side).map(({ name }) => name));
}

/** The first loss on her side. In a fight, one who is overtaken is not lost yet. */
export function captureIn(game: Game, side: Side): Capture | null {
  const ours = namesOn(game, side);
  const fatal = game.setup.rules.contact === 'fight' ? 'down' : 'caught';
  const isLoss = (event: GameEvent): event is Capture =>
    (event.type === 'down' || event.type === fatal) && ours.has(event.figure);
  return game.encounter.events('referee').find(isLoss) ?? null;
}

/** A catch that she slipped out of. */
export function wriggleIn(game: Game, side: Side): Capture | null {
  const ours = namesOn(game, side);
  const isHers = (event: GameEvent): event is Capture => event.type === 'wriggled' && ours.has(event.figure);
  return game.encounter.events('referee').find(isHers) ?? null;
}

function eventsTo({ encounter }: Game, capture: Capture | null): readonly GameEvent[] {
  const events = encounter.events('referee');
  return capture ? events.slice(0, events.indexOf(capture)) : events;
}

export function pursuitOf(game: Game, capture: Capture): Pursuit | null {
  const captor = game.match.figures.find(({ name }) => name === capture.by);
  if (!captor) return null;
  const legs = eventsTo(game, capture).flatMap((event) =>
    event.type === 'move' && event.figure === captor.name ? [event] : [],
  );
  const start = legs[0]?.path[0] ?? game.setup.board.pointOf(captor.at);
  const stops = new Map(legs.map(({ round, path }) => [round, path[path.length - 1]]));
  const steps = legs.flatMap(({ path }) => path.slice(1));
  const { board } = game.setup;
  const from = compass(board, board.cellAt(capture.at), board.cellAt(start));
  const why = legs.at(-1)?.reason;
  const came = `It set out in round ${legs[0]?.round} from the ${from}, and took ${plural(steps.length, 'step')}.`;
  return {
    captor: captor.name,
    text: legs.length === 0 ? 'It never had to move.' : came + (why ? ` Its last reason: ${why}.` : ''),
    path: [start, ...steps],
    stops: [...stops].map(([round, at]) => ({ at, round })),
  };
}

/** An event's news of her for one of the enemies, in words that follow "In round 3, ". */
function newsIn(
  game: Game,
  events: readonly GameEvent[],
  index: number,
  ours: Set<string>,
  enemies: Set<string>,
): Omit<Giveaway, 'told'> | null {
  const event = events[index];
  if (event.type === 'called') {
    const told = event.heardBy.find((name) => enemies.has(name));
    if (!told || ours.has(event.figure)) return null;
    const { at, text } = giveawayTo(game, events.slice(0, index), ours, new Set([event.figure])) ?? {
      at: null,
      text: '',
    };
    return { at, text: `${text}${text && ' '}${event.figure} told ${told} in round ${event.round}.` };
  }
  const when = event.round === 0 ? 'From the start' : `In round ${event.round}`;
  if (
    (event.type === 'sighted' || event.type === 'found') &&
    enemies.has(event.figure) &&
    ours.has(event.target)
  ) {
    const blind = game.match.figures.some(({ name, profile }) => name === event.figure && profile.blind);
    const found = event.type === 'found' && (event.by === 'spot' ? 'spotted' : 'blundered into');
    return {
      at: event.at,
      text: `${when}, ${event.figure} ${found || (blind ? 'sensed' : 'saw')} ${event.target}.`,
    };
  }
  if (event.type === 'searched' && event.found !== null && enemies.has(event.figure))
    return { at: event.at, text: `${when}, ${event.figure} searched the spot where ${event.found} hid.` };
  if (event.type !== 'sensed') return null;
  const hearer = game.match.figures.find(
    ({ name, orders }) => enemies.has(name) && orders.name === event.group,
  );
  if (!hearer) return null;
  if (event.sign === 'glow')
    return {
      at: event.place,
      text: `${when}, ${hearer.name} saw the glow of your light. A covered light has none.`,
    };
  if (event.sign === 'scent' || event.sign === 'stir') {
    const sign = event.sign === 'scent' ? 'caught your scent' : 'saw the stir that you made in the crowd';
    return { at: event.place, text: `${when}, ${hearer.name} ${sign}.` };
  }
  const noise = events.slice(0, index).findLast((each) => each.type === 'noise');
  if (!noise || !ours.has(noise.figure) || event.sign === 'lure') return null;
  return {
    at: noise.at,
    text: `${when}, ${hearer.name} ${SIGNS[event.sign].replace('hears', 'heard')}: that was ${noise.figure}.${QUIETER[event.sign] ?? ''}`,
  };
}

/** The news that began the last unbroken trail. */
function giveawayTo(
  game: Game,
  events: readonly GameEvent[],
  ours: Set<string>,
  enemies: Set<string>,
): Giveaway | null {
  const watching = new Set<string>();
  let [first, latest] = [-1, -Infinity];
  for (const [index, event] of events.entries()) {
    const isCold = watching.size === 0 && event.round - latest > TRAIL_LOST;
    const isTold =
      event.type === 'called' && !ours.has(event.figure) && event.heardBy.some((name) => enemies.has(name));
    const isNews = isTold || (event.type !== 'called' && newsIn(game, events, index, ours, enemies) !== null);
    const isFind = event.type === 'searched' || (event.type === 'found' && event.by === 'spot');
    if (isNews && (isCold || isFind)) first = index;
    if (isNews || watching.size > 0) latest = event.round;
    if (event.type === 'sighted' && isNews) watching.add(`${event.figure}\n${event.target}`);
    if (event.type === 'lost-sight') watching.delete(`${event.figure}\n${event.target}`);
  }
  const news = first < 0 ? null : newsIn(game, events, first, ours, enemies);
  return news && { ...news, told: first + 1 };
}

/** What gave her away to her captor, or if she was not caught, to anyone. Null if nothing did. */
export function giveawayOf(game: Game, side: Side, capture: Capture | null): Giveaway | null {
  const ours = namesOn(game, side);
  const others = [...namesOn(game, otherSide(side))];
  const enemies = capture && others.includes(capture.by) ? [capture.by] : others;
  return giveawayTo(game, eventsTo(game, capture), ours, new Set(enemies));
}
