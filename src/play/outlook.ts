import type { Cell } from '../board/layout.ts';
import type { Figure } from '../encounter/figure.ts';
import { sureRate } from '../encounter/moves.ts';
import { isFresh } from '../knowledge/news.ts';
import { REMEMBERED } from '../knowledge/view.ts';
import type { Match } from '../record/match.ts';
import { handsOf } from '../rules/cast.ts';
import { bestRoll, chanceToCover, halvesIn, pointsFor } from '../rules/movement.ts';
import type { Side } from '../rules/terms.ts';
import { type Mover, type Outlook, Reach } from './reach.ts';

/**
 * What a side plans its moves on. The GM can lead it over ground that it has not seen, but even her
 * paths must not bend round an enemy that it has not sensed, or the players would notice.
 */
export function outlookOf({ encounter, setup, terms }: Match, side: Side): Outlook {
  const view = encounter.view(side);
  const ground = terms.seat === 'table' ? view.ground.map(() => REMEMBERED) : view.ground;
  return { board: setup.board, rules: setup.rules, view: { ...view, ground } };
}

export function moverOf(figure: Figure): Mover {
  const { at, side, stance, rate, groping } = figure;
  const { spent, gait, points } = figure.move;
  return {
    at,
    side,
    stance,
    spent,
    hands: handsOf(figure.profile, figure.orders),
    sure: gait === null ? sureRate(figure) : points,
    rolls: gait === null && !groping && rate >= 3 ? rate : null,
  };
}

export function reachOf(match: Match, figure: Figure, outlook = outlookOf(match, figure.side)): Reach {
  return new Reach(outlook, moverOf(figure));
}

/** The ways from a cell as if nobody were on the board. */
export function openGround(outlook: Outlook, mover: Mover, from: Cell, limit?: number): Reach {
  const empty = { ...outlook, view: { ...outlook.view, figures: [] } };
  return new Reach(empty, { ...mover, at: from, spent: 0, stance: 'advance' }, limit);
}

/**
 * Roughly the chance that some enemy whose place a fugitive knows could get beside a cell in its next
 * move. It leaves out those unseen, and their getting in each other's way.
 */
export function perilAt(outlook: Outlook, figure: Figure, cell: Cell): number {
  const threats = figure.news.sightings.filter(
    (sighting) => isFresh(figure.news, sighting) && sighting.posture === 'threatening',
  );
  const farthest = halvesIn(bestRoll(Math.max(0, ...threats.map(({ rate }) => rate))) + 2);
  const ways = openGround(outlook, moverOf(figure), cell, farthest);
  let safe = 1;
  for (const { cell: from, rate } of threats) {
    if (from === cell || ways.halves[from] === Infinity) continue;
    // The catch is made from the next cell, so the last step is not taken.
    const [beside] = ways.wayTo(from).path;
    safe *= 1 - chanceToCover(Math.max(0, rate), pointsFor(ways.halves[from] - ways.halves[beside]));
  }
  return 1 - safe;
}
