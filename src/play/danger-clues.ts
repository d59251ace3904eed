import { type Cell, TORCH_FEET } from '../board/layout.ts';
import type { Figure } from '../encounter/figure.ts';
import { SCRAMBLE_FEET } from '../encounter/wriggling.ts';
import type { GameEvent } from '../knowledge/events.ts';
import { isFresh, type Sighting } from '../knowledge/news.ts';
import { GREY, type SignView, type View } from '../knowledge/view.ts';
import type { Match } from '../record/match.ts';
import { sideOf } from '../rules/terms.ts';
import type { Build } from './danger-ground.ts';

/** A trail goes cold after so many rounds. One who was seen at rest is taken to be there still. */
const COLD = 3;

/** What an enemy was about. `posted` stands ready, and has not been seen to come on. */
export type Temper = 'hunting' | 'posted' | 'unready' | 'asleep';

/** One enemy that a side has reason to fear. */
export interface Clue extends Build {
  /** In view or just peeked at; seen earlier; or only heard, in which case `at` is rough. */
  readonly by: 'sight' | 'memory' | 'sound';
  readonly at: Cell;
  /** How many moves it has had since it was there. */
  readonly moves: number;
  readonly temper: Temper;
  readonly rate: number;
  /** Its kind never rolls for its move. */
  readonly plods: boolean;
  /** The chance that it catches a faint noise. Null for the deaf. */
  readonly ears: number | null;
  readonly blind: boolean;
  readonly darkvision: number;
  readonly blindsense: number;
}

/** All that the danger is worked out from, besides the side's view. */
export interface Clues {
  readonly enemies: readonly Clue[];
  /** The cells that it can see now, or has peeked at in this half. */
  readonly clear: ReadonlySet<Cell>;
}

const ON_THE_MOVE: ReadonlySet<SignView['sign']> = new Set([
  'running',
  'shout',
  'howl',
  'forcing',
  'outcry',
  'armour',
  'footsteps',
  'growling',
]);

function newestSightings(ours: readonly Figure[]): { sighting: Sighting; fresh: boolean }[] {
  const newest = new Map<number, { sighting: Sighting; fresh: boolean }>();
  for (const { news } of ours) {
    for (const sighting of news.sightings) {
      const held = newest.get(sighting.enemy)?.sighting;
      if (
        !held ||
        sighting.gone ||
        (!held.gone && !held.inSight && (sighting.inSight || sighting.tick > held.tick))
      )
        newest.set(sighting.enemy, { sighting, fresh: isFresh(news, sighting) });
    }
  }
  return [...newest.values()].filter(({ sighting }) => !sighting.gone);
}

/** The cells that a side's account says it has peeked at since its half began. */
export function peekedCells(events: readonly GameEvent[]): Cell[] {
  return events
    .slice(events.findLastIndex(({ type }) => type === 'turn') + 1)
    .flatMap((event) => (event.type === 'peeked' ? event.cells : []));
}

/** Those seen, in the enemy's last half, to stop for a load or a captive, or to scramble for what a fugitive left. */
function isBusy({ setup, figures }: Match, { enemy, cell }: Sighting, events: readonly GameEvent[]): boolean {
  const { name, side } = figures[enemy];
  const began = events.findLastIndex((event) => event.type === 'turn' && event.side === side);
  return events.slice(began + 1).some((event) => {
    if (event.type === 'wriggled')
      return setup.board.within(cell, setup.board.cellAt(event.at), SCRAMBLE_FEET);
    if (event.type === 'caught') return event.by === name && setup.rules.bindRounds !== 0;
    return event.type === 'tempted' && event.figure === name;
  });
}

function temperOf(
  { posture }: Sighting,
  name: string,
  view: View,
  events: readonly GameEvent[],
  fleeing: boolean,
): Temper {
  const badge = view.figures.find((each) => each.name === name)?.badge;
  if (posture === 'unready') {
    const peeked = events.flatMap((event) => (event.type === 'peeked' ? event.seen : []));
    const look = badge ?? peeked.findLast(({ figure }) => figure === name)?.alertness;
    return look === 'asleep' ? 'asleep' : 'unready';
  }
  if (posture !== 'threatening') return 'posted';
  if (badge)
    return badge === 'chasing' || badge === 'searching' || badge === 'fighting' ? 'hunting' : 'posted';
  const last = events.findLast(
    (event) =>
      (event.type === 'sighted' && event.target === name) ||
      (event.type === 'peeked' && event.seen.some(({ figure }) => figure === name)),
  );
  // One that was last seen in a peek did not see her.
  return fleeing && last?.type === 'sighted' ? 'hunting' : 'posted';
}

/** What a figure's side has seen and heard of its enemies. A figure that is seen shows its kind, and so its senses. */
export function cluesOf(match: Match, figure: Figure, view: View): Clues {
  const { board } = match.setup;
  const events = match.encounter.events(sideOf(figure));
  const clear = new Set([...view.ground.keys()].filter((cell) => view.ground[cell] >= GREY));
  for (const cell of peekedCells(events)) clear.add(cell);
  const met = newestSightings(figure.allies).map(({ sighting, fresh }): Clue => {
    const { name, profile } = match.figures[sighting.enemy];
    const { beast, small, listen, deaf, blind, darkvision, blindsense } = profile;
    const lastMoved = events.findLast((event) => event.type === 'turn' && event.side !== figure.side);
    return {
      by: fresh ? 'sight' : 'memory',
      at: sighting.cell,
      moves: fresh ? 0 : Math.max(1, (lastMoved?.round ?? 0) - sighting.round + 1),
      temper: temperOf(sighting, name, view, events, figure.stance === 'flee'),
      rate:
        sighting.posture === 'fleeing' || isBusy(match, sighting, events) ? 0 : Math.max(0, sighting.rate),
      plods: profile.gait === 'steady',
      hands: beast ? 'none' : 'bare',
      small,
      ears: deaf ? null : listen / 6,
      blind,
      // Its own lantern shows it whoever it comes near.
      darkvision: Math.max(darkvision, profile.light),
      blindsense,
    };
  });
  // What is only heard is taken for the quickest kind that has been met, or else for her own match.
  const quickestFirst = met.toSorted((a, b) => b.rate - a.rate);
  // One who mutters or shows a light at its post is none of the pack.
  const likenessOf = (sign: SignView['sign']): Clue | undefined =>
    quickestFirst.find(({ temper }) => (sign !== 'muttering' && sign !== 'glow') || temper !== 'hunting');
  const stranger = {
    rate: figure.profile.move,
    plods: false,
    hands: 'bare',
    small: false,
    ears: 1 / 3,
    blind: false,
  } as const;
  const heard = view.signs.map(
    ({ sign, place }): Clue => ({
      ...(likenessOf(sign) ?? { ...stranger, darkvision: sign === 'glow' ? TORCH_FEET : 0, blindsense: 0 }),
      by: 'sound',
      at: board.cellAt(place),
      moves: 0,
      temper:
        ON_THE_MOVE.has(sign) && figure.stance === 'flee'
          ? 'hunting'
          : sign === 'snoring'
            ? 'asleep'
            : 'posted',
    }),
  );
  const warm = met.filter(({ moves, temper, rate }) => rate > 0 && (moves <= COLD || temper !== 'hunting'));
  return { enemies: [...warm, ...heard], clear };
}
