import type { Figure } from '../encounter/figure.ts';
import type { Match } from '../record/match.ts';
import { pointsFor } from '../rules/movement.ts';
import { sideOf } from '../rules/terms.ts';
import { type Danger, dangerOf } from './danger/danger.ts';
import { attacksOf, type Deed, deedsOfParty } from './deeds.ts';
import { outlookOf, reachOf } from './outlook.ts';
import type { Outlook, Reach } from './reach.ts';
import { sacksIn } from './sacks.ts';

/** The choices before one figure, as they stood when its turn was shown. */
export interface Turn {
  readonly half: string;
  readonly round: number;
  readonly figure: Figure;
  /** Those who have yet to move, this figure first. */
  readonly movers: readonly Figure[];
  readonly outlook: Outlook;
  readonly reach: Reach;
  readonly danger: Danger;
  readonly deeds: readonly Deed[];
  readonly attacks: ReturnType<typeof attacksOf>;
  /** Null until it has a gait. */
  readonly pointsLeft: number | null;
  readonly sacks: number;
}

/** The turn of the chosen figure if it may move, and else of the one that is due. Null once the game is over. */
export function turnOf(match: Match, chosen: number, together: boolean): Turn | null {
  const { movers, half, encounter } = match;
  const figure = movers.find(({ id }) => id === chosen) ?? movers[0];
  if (!figure) return null;
  const inTurn = [figure, ...movers.filter((mover) => mover !== figure)];
  const outlook = outlookOf(match, sideOf(figure));
  const reach = reachOf(match, figure, outlook);
  return {
    half,
    round: encounter.round,
    figure,
    movers: inTurn,
    outlook,
    reach,
    danger: dangerOf(match, figure, outlook, figure.move.gait, reach),
    deeds: deedsOfParty(match, together ? inTurn : [figure], outlook.view),
    attacks: attacksOf(match, figure),
    pointsLeft:
      figure.move.blows > 0
        ? 0
        : figure.move.gait === null
          ? null
          : Math.max(0, figure.move.points - pointsFor(figure.move.spent)),
    sacks: sacksIn(figure.kit),
  };
}
