import { NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { halvesIn } from '../../rules/movement.ts';
import { moveAreaOf } from '../fight/move-area.ts';
import type { Outlook } from './outlook.ts';
import type { Refuge } from './refuge.ts';
import { HARMLESS, type Threat } from './threats.ts';

/** A race is lost if its outlook is no better than this, with so many sure moves still to go. */
const LOST = { worth: 0.16, moves: 4 } as const;
/** In half points: the least that a pursuer must go out of its way to come by. */
const DETOUR = 10;

function isDecoy({ stance, hidden, mayMove, intent }: Fellow): boolean {
  return stance === 'flee' && !hidden && (mayMove || intent.aim === 'exit');
}

/**
 * Where a runner who has lost the `race` might let the pack go by after its comrades: out of view, and off the way from
 * the nearest pursuer to the exit. `NOWHERE` if it had better run on.
 */
export function cellAside(
  known: Knowledge,
  threats: readonly Threat[],
  outlook: Outlook,
  race: Refuge,
): Cell {
  const { self } = known;
  const exit = race.field;
  const isLost = race.worth < LOST.worth && exit.at(self.at) >= LOST.moves * halvesIn(self.rate);
  if (!isLost || !self.hasFellow(isDecoy)) return NOWHERE;
  const away = ({ field }: Threat): number => field.upTo(self.at, HARMLESS);
  const nearest = threats.reduce((a, b) => (away(b) < away(a) ? b : a));
  const straight = exit.at(nearest.cell);
  if (straight === NO_WAY || away(nearest) === HARMLESS) return NOWHERE;
  let [best, most] = [NOWHERE, 0];
  for (const cell of moveAreaOf(known).cells) {
    const lead = nearest.field.at(cell);
    const detour = lead + exit.at(cell) - straight;
    if (detour >= DETOUR && lead + detour > most && !outlook.isInView(cell))
      [best, most] = [cell, lead + detour];
  }
  return best;
}

export function slipAside({ routes }: Knowledge, cell: Cell): Refuge {
  const reason = 'it cannot win the race, so it gets out of the way of the pack';
  return { field: routes.to(cell), aim: 'flee', reason, worth: LOST.worth, contested: false };
}
