import { type Cell, DX, DY } from '../../board/layout.ts';
import type { Bearing } from '../../knowledge/events.ts';
import { noteNews, type Sign } from '../../knowledge/news.ts';
import { LOUDNESS, type Noise } from '../../rules/noise.ts';
import type { Figure } from '../figure.ts';
import type { Alarm } from '../state/world-state.ts';
import type { World } from '../world.ts';

export type Sensed = Sign & { readonly kind: Noise | 'glow' };

/** Notes the first thing that gives an enemy away to those who guard or patrol. */
export function raiseAlarm(world: World, watcher: Figure, cause: Alarm['cause'], culpritAt: Cell): void {
  // A patrol that has walked its round has something to do again.
  if (watcher.stance === 'patrol' && !watcher.alarmed) watcher.duty.arrived = false;
  if (world.state.tally.alarm === null && (watcher.stance === 'guard' || watcher.stance === 'patrol')) {
    world.state.tally.alarm = { cause, at: world.point(culpritAt), round: world.round };
  }
}

const BEARINGS: readonly (readonly Bearing[])[] = [
  ['behind-left', 'behind', 'behind-right'],
  ['left', 'ahead', 'right'],
  ['ahead-left', 'ahead', 'ahead-right'],
];

/** A figure that has not moved yet faces its first waypoint, or else north. */
function heading(world: World, figure: Figure): [number, number] {
  const { xs, ys } = world.board;
  if (figure.state.facing >= 0) return [DX[figure.state.facing], DY[figure.state.facing]];
  const waypoint = figure.orders.route.find((cell) => cell !== figure.at);
  return waypoint === undefined ? [0, -1] : [xs[waypoint] - xs[figure.at], ys[waypoint] - ys[figure.at]];
}

export function bearingOf(world: World, figure: Figure, place: Cell): Bearing {
  const { xs, ys } = world.board;
  const [hx, hy] = heading(world, figure);
  const dx = xs[place] - xs[figure.at];
  const dy = ys[place] - ys[figure.at];
  const forward = dx * hx + dy * hy;
  const right = dy * hx - dx * hy;
  // A part counts unless the other dwarfs it.
  const part = (own: number, other: number): number =>
    Math.abs(own) * 4 > Math.abs(other) ? Math.sign(own) : 0;
  return BEARINGS[part(forward, right) + 1][part(right, forward) + 1];
}

const MOST_SIGNS = 4;
/** Voices are a sentry's fair warning, and must not be crowded out by the footfalls of a pack. */
const MOST_WITH_VOICES = 14;

function isVoice({ kind }: Sign): boolean {
  return kind === 'muttering' || kind === 'snoring' || kind === 'growling';
}

/** A figure keeps the few signs that matter most: the newest, and of those the nearest. */
export function noteSign({ board }: World, { news, at }: Figure, sign: Sign): void {
  const { signs } = news;
  noteNews(news, sign.round, sign.place);
  for (let i = 0; i < signs.length; i++) {
    if (signs[i].place !== sign.place) continue;
    if (sign.tick > signs[i].tick) signs[i] = sign;
    return;
  }
  if (signs.length < MOST_SIGNS || (signs.length < MOST_WITH_VOICES && isVoice(sign))) {
    signs.push(sign);
    return;
  }
  let least = 0;
  for (let i = 1; i < signs.length; i++) {
    const held = signs[i];
    const age = signs[least].round - held.round;
    if (age > 0 || (age === 0 && board.span(at, held.place) > board.span(at, signs[least].place))) least = i;
  }
  if (
    sign.round > signs[least].round ||
    (sign.round === signs[least].round && board.span(at, sign.place) < board.span(at, signs[least].place))
  )
    signs[least] = sign;
}

/** A noise or a glow at a cell, as all who sense it now will have it: with only a rough place. */
export function signOf({ atlas, state }: World, kind: Sensed['kind'], cell: Cell): Sensed {
  return { kind, place: atlas.acoustics.roughPlace(cell), tick: state.tick, round: state.round };
}

export function sense(world: World, figure: Figure, sign: Sensed, culpritAt: Cell): void {
  const { kind, place } = sign;
  if (world.approaching) raiseAlarm(world, figure, kind, culpritAt);
  noteSign(world, figure, sign);
  world.log?.add({
    type: 'sensed',
    figure: figure.name,
    group: figure.orders.name,
    sign: kind,
    loud: kind !== 'glow' && LOUDNESS[kind] === 'loud',
    place: world.point(place),
    bearing: bearingOf(world, figure, place),
  });
}
