import type { Cell } from '../board/layout.ts';
import type { Figure } from '../encounter/figure.ts';
import { careAt } from '../encounter/lair/findings.ts';
import { sureRate } from '../encounter/moves.ts';
import { REMEMBERED } from '../knowledge/view.ts';
import type { Match } from '../record/match.ts';
import { handsOf } from '../rules/cast.ts';
import { type Side, sideOf } from '../rules/terms.ts';
import { type Outlook, Reach, type Traveller } from './reach.ts';

/**
 * What a side plans its moves on. The GM can lead it over ground that it has not seen, but even her
 * paths must not bend round an enemy that it has not sensed, or the players would notice.
 */
export function outlookOf({ encounter, setup, terms }: Match, side: Side): Outlook {
  const view = encounter.view(side);
  const ground =
    terms.seat === 'table' ? view.ground.map((level) => Math.max(level, REMEMBERED)) : view.ground;
  return { board: setup.board, rules: setup.rules, view: { ...view, ground } };
}

export function rollsOf({ move, groping, rate }: Figure): Traveller['rolls'] {
  return move.gait === null && move.blows === 0 && !groping && rate >= 3 ? rate : null;
}

/** One that has begun its attacks walks no farther. */
export function travellerOf({ encounter: { world } }: Match, figure: Figure): Traveller {
  const { at, stance } = figure;
  const { spent, gait, points, blows } = figure.move;
  const found = figure.news.findings.traps.flatMap((id) => world.lair.traps[id].cells);
  return {
    at,
    side: sideOf(figure),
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

export function reachOf(match: Match, figure: Figure, outlook = outlookOf(match, sideOf(figure))): Reach {
  return new Reach(outlook, travellerOf(match, figure));
}

/** The ways from a cell as if nobody were on the board. */
export function openGround(outlook: Outlook, traveller: Traveller, from: Cell, limit?: number): Reach {
  const empty = { ...outlook, view: { ...outlook.view, figures: [] } };
  return new Reach(empty, { ...traveller, at: from, spent: 0, stance: 'advance' }, limit);
}
