import type { Cell } from '../../board/layout.ts';
import type { Meeting } from '../../knowledge/events.ts';
import { locate } from '../concealment.ts';
import type { Figure } from '../figure.ts';
import type { World } from '../world.ts';

/** `entrant` has walked into `enemy`, or is the one on whom it springs. */
export interface Contact {
  readonly entrant: Figure;
  readonly enemy: Figure;
  readonly meeting: Meeting;
}

/** Ambushers cannot spring on someone invisible of whom they have no inkling. */
function isExpected(world: World, entrant: Figure, ambusher: Figure): boolean {
  return !entrant.profile.invisible || ambusher.news.newsRound >= Math.max(0, world.round - 1);
}

/** The entrant has stepped where an ambusher was told to wait for it. */
function givesSignal({ board, rules }: World, entrant: Figure, ambusher: Figure): boolean {
  const { triggers, springFeet } = ambusher.orders;
  if (rules.surprise === 'by-side' && !ambusher.concealment.hidden) return false;
  // One who has fallen back is not called out by a step on ground that it has left.
  const heeds = !ambusher.state.bidding.regrouped || ambusher.sees(entrant);
  return (
    (heeds && triggers.includes(entrant.at)) ||
    (springFeet !== null && ambusher.sees(entrant) && board.within(ambusher.at, entrant.at, springFeet))
  );
}

function ambushSprung(world: World, entrant: Figure): Contact | null {
  const { board, rules } = world;
  let nearest: Figure | null = null;
  let sprung: Figure | null = null;
  for (const enemy of entrant.enemies) {
    const { concealment } = enemy;
    if (!concealment.ambushing) continue;
    const exposed = concealment.exposedTo.includes(entrant.id);
    if (exposed && rules.surprise === 'by-side') continue;
    if (givesSignal(world, entrant, enemy) || (concealment.hidden && world.adjoins(enemy.at, entrant.at)))
      sprung ??= enemy;
    if (exposed || concealment.hidden || !board.lines.join(enemy.at, entrant.at, world.doors)) continue;
    concealment.exposedTo = [...concealment.exposedTo, entrant.id];
    if (!nearest || board.span(entrant.at, enemy.at) < board.span(entrant.at, nearest.at)) nearest = enemy;
  }
  if (sprung?.concealment.hidden) return { entrant, enemy: sprung, meeting: 'hiding-spot' };
  if (
    nearest &&
    board.span(entrant.at, nearest.at) <= rules.cornerCells ** 2 &&
    isExpected(world, entrant, nearest)
  )
    return { entrant, enemy: nearest, meeting: 'corner' };
  return sprung && { entrant, enemy: sprung, meeting: 'unseen' };
}

function closesOn(world: World, figure: Figure, from: Cell, enemy: Figure): boolean {
  const { board } = world;
  const advancing = figure.stance === 'advance' || figure.stance === 'patrol' || figure.stance === 'flee';
  if (!advancing || !board.within(figure.at, enemy.at, world.rules.contactFeet)) return false;
  const slipping = figure.orders.slipBy || figure.stance === 'flee';
  if (slipping && !enemy.sees(figure)) return false;
  return board.span(figure.at, enemy.at) < board.span(from, enemy.at);
}

/** The contact, if any, that a figure makes by coming to its cell from `from`. */
export function contactMade(world: World, figure: Figure, from: Cell): Contact | null {
  const sprung = ambushSprung(world, figure);
  if (sprung) return sprung;
  const { engaged } = figure;
  for (const enemy of figure.enemies) {
    const sees = figure.sees(enemy);
    if (sees) locate(figure, enemy);
    if ((engaged && enemy.engaged) || (enemy.concealment.hidden && !sees)) continue;
    if (world.board.span(figure.at, enemy.at) <= 2 && world.adjoins(figure.at, enemy.at))
      return { entrant: figure, enemy, meeting: 'side-by-side' };
    if (sees && closesOn(world, figure, from, enemy)) return { entrant: figure, enemy, meeting: 'closed-in' };
  }
  return null;
}
