import type { Cell } from '../board/layout.ts';
import type { Figure } from '../encounter/figure.ts';
import { careAt } from '../encounter/lair/findings.ts';
import { sureRate } from '../encounter/moves.ts';
import { isFresh } from '../knowledge/news.ts';
import { NO_LAIR, REMEMBERED } from '../knowledge/view.ts';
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

export function rollsOf({ move, groping, rate }: Figure): Mover['rolls'] {
  return move.gait === null && move.blows === 0 && !groping && rate >= 3 ? rate : null;
}

/** One that has begun its attacks walks no farther. */
export function moverOf({ encounter: { world } }: Match, figure: Figure): Mover {
  const { at, side, stance } = figure;
  const { spent, gait, points, blows } = figure.move;
  const found = figure.news.findings.traps.flatMap((id) => world.lair.traps[id].cells);
  return {
    at,
    side,
    stance,
    spent,
    hands: handsOf(figure.profile, figure.orders),
    small: figure.profile.small,
    care: new Map(
      found.map((cell) => [cell, careAt(world, figure, cell)] as const).filter(([, halves]) => halves > 0),
    ),
    sure: blows > 0 ? 0 : gait === null ? sureRate(figure) : points,
    rolls: rollsOf(figure),
  };
}

export function reachOf(match: Match, figure: Figure, outlook = outlookOf(match, figure.side)): Reach {
  return new Reach(outlook, moverOf(match, figure));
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
export function perilAt(outlook: Outlook, figure: Figure, mover: Mover, cell: Cell): number {
  const threats = figure.news.sightings.filter(
    (sighting) => isFresh(figure.news, sighting) && sighting.posture === 'threatening',
  );
  const farthest = halvesIn(bestRoll(Math.max(0, ...threats.map(({ rate }) => rate))) + 2);
  // They cross their own traps freely, and small ones take the crawlways.
  const small = figure.enemies.some(
    ({ id, profile }) => profile.small && threats.some(({ enemy }) => enemy === id),
  );
  const bare = { ...outlook, view: { ...outlook.view, lair: NO_LAIR } };
  const ways = openGround(bare, { ...mover, small, care: new Map() }, cell, farthest);
  let safe = 1;
  for (const { cell: from, rate } of threats) {
    if (from === cell || ways.halves[from] === Infinity) continue;
    // The catch is made from the next cell, so the last step is not taken.
    const [beside] = ways.wayTo(from).path;
    safe *= 1 - chanceToCover(Math.max(0, rate), pointsFor(ways.halves[from] - ways.halves[beside]));
  }
  return 1 - safe;
}
