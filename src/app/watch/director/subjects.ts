import type { Point } from '../../../board/layout.ts';
import type { GameEvent } from '../../../knowledge/events.ts';
import { BADGES, type Badge, type FigureView, type View } from '../../../knowledge/view.ts';
import { type Incident, stepsBetween } from '../../../narration/story/incident.ts';
import { band, bandSays, makeUpOf } from '../../../narration/story/roster.ts';
import { otherSide, SIDES, type Side } from '../../../rules/terms.ts';
import type { Take } from '../playback.ts';

// All of this works from one point of view's own views and events.

/** An enemy farther off than this many steps is left to an arrow. */
const WITHIN_REACH = 20;
const MOST_ARROWS = 8;

function standing(view: View, side: Side): FigureView[] {
  return view.figures.filter((figure) => figure.side === side && !figure.fate && figure.badge !== 'given-up');
}

function heroesOf({ pointOfView, quarry }: View): Side {
  return pointOfView === 'referee' ? quarry : pointOfView;
}

/** The hero who is hardest pressed, the enemy nearest to it, and then the rest by how near they are. */
function byDanger(view: View, star: string | null): FigureView[] {
  const chosen = view.figures.find(({ name }) => name === star);
  const side = chosen && chosen.side !== 'neutral' ? chosen.side : heroesOf(view);
  const [heroes, enemies] = [standing(view, side), standing(view, otherSide(side))];
  const gap = ({ at }: FigureView): number => Math.min(...enemies.map((enemy) => stepsBetween(enemy.at, at)));
  const gaps = new Map(heroes.map((hero) => [hero, gap(hero)]));
  const hero = chosen ?? heroes.find((each) => gaps.get(each) === Math.min(...gaps.values()));
  if (!hero) return enemies;
  const nearer = (a: FigureView, b: FigureView): number =>
    stepsBetween(a.at, hero.at) - stepsBetween(b.at, hero.at);
  const [pursuer, ...pack] = enemies.toSorted(nearer);
  const others = heroes.filter((each) => each !== hero).sort(nearer);
  return [hero, ...(pursuer ? [pursuer] : []), ...others, ...pack];
}

/** The cells to keep in frame through a take, in sets, of which the first matters most. */
export function trackedIn({ before, after }: Pick<Take, 'before' | 'after'>, star: string | null): Point[][] {
  const [hero, next, ...rest] = byDanger(after, star).slice(0, MOST_ARROWS);
  if (!hero) return [];
  const was = ({ name }: FigureView): Point[] =>
    before.figures.flatMap((each) => (each.name === name ? [each.at] : []));
  const isNear = (figure: FigureView): boolean => stepsBetween(figure.at, hero.at) <= WITHIN_REACH;
  const near = [...(next ? [next] : []), ...rest].filter(isNear);
  const [pursuer, ...others] = near;
  return [
    [hero.at],
    ...(pursuer ? [[pursuer.at]] : []),
    was(hero),
    ...others.map(({ at }) => [at]),
    ...(pursuer ? [was(pursuer)] : []),
  ];
}

/** The cells to show at the end: the last catch or escape, the heroes who are still about, and then their enemies. */
export function closingOf(view: View, recent: readonly GameEvent[], star: string | null): Point[][] {
  const ends = recent.flatMap((event) =>
    event.type === 'caught' || event.type === 'escaped' ? [event.at] : [],
  );
  const heroes = view.figures.filter(
    ({ side, fate }) => side === heroesOf(view) && (!fate || fate === 'eluded'),
  );
  const tracked = trackedIn({ before: view, after: view }, star);
  const [first = [], ...rest] = heroes.map(({ at }) => [at]);
  // Only the first two sets are worth pulling far back for.
  return star ? tracked : [ends.slice(-1), first, ...rest, ...tracked];
}

/** Whoever a caption speaks of. */
export function spokenOf({ figures, group }: Incident, view: View): string[] {
  const members = view.figures.filter((figure) => figure.group === group && !figure.fate);
  return [...new Set([...figures, ...members.map(({ name }) => name)])];
}

export function placeOf(name: string, ...views: readonly View[]): Point | undefined {
  return views
    .flatMap(({ figures, ghosts }) => [...figures, ...ghosts])
    .find((figure) => figure.name === name)?.at;
}

/** The cells to show for a hold: where it happens, then each of those it speaks of, and where they came from. */
export function stagedIn(incident: Incident, { before, after }: Pick<Take, 'before' | 'after'>): Point[][] {
  const names = spokenOf(incident, after);
  const cells = (...views: View[]): Point[][] =>
    names.flatMap((name) => {
      const at = placeOf(name, ...views);
      return at ? [[at]] : [];
    });
  // A move is frozen part of the way along, so where it ends is no part of the picture.
  const figures = incident.step === undefined ? cells(after, before) : [];
  return [...(incident.places ?? []).map((at) => [at]), ...figures];
}

/** Those who get an arrow when they are off the screen, though nothing is being said of them. */
export function worthAnArrow(view: View, star: string | null): string[] {
  return byDanger(view, star)
    .slice(0, MOST_ARROWS)
    .map(({ name }) => name);
}

/** What a side may be doing at the start, the most telling first, and how that bears on its enemies. */
const ROLES: readonly (readonly [badges: readonly Badge[], predicate: string, link: string])[] = [
  [['fleeing'], 'flee[s]', 'from'],
  [['chasing', 'searching'], 'hunt[s]', 'for'],
  [['ambushing', 'hidden'], 'lie[s] in wait', 'for'],
  [['advancing'], 'advance[s]', 'into ground held by'],
  [['fighting'], 'square[s] up', 'to'],
  [BADGES, 'hold[s] this ground', 'against'],
];

/** Who is who and what is at stake, from the view at the start. */
export function openingOf(view: View): { text: string; figures: string[] } | null {
  for (const [badges, predicate, link] of ROLES) {
    for (const side of SIDES) {
      const all = standing(view, side);
      const names = all.filter(({ badge }) => badge && badges.includes(badge)).map(({ name }) => name);
      if (names.length === 0) continue;
      const enemies = standing(view, otherSide(side)).map(({ name }) => name);
      const rest = enemies.length > 0 ? ` ${link} ${makeUpOf(enemies, otherSide(side))}` : '';
      const text = `${bandSays(band(names, side, names.length === all.length), names, predicate, rest)}.`;
      return { text, figures: [...names, ...enemies] };
    }
  }
  return null;
}
