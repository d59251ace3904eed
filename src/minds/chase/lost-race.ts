import { minBy } from 'es-toolkit/array';
import { type Field, NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { halvesIn } from '../../rules/movement.ts';
import { moveAreaOf } from '../fight/move-area.ts';
import { isPassage, sidesOpen } from '../passages.ts';
import { isRunning, type Outlook } from './outlook.ts';
import type { Refuge } from './refuge.ts';
import { delayAlong, HARMLESS, type Threat } from './threats.ts';

/** It slips aside with an outlook under this and so many sure moves to go, to where a pursuer must go so many half points out of its way. */
const ASIDE = { worth: 0.16, moves: 4, detour: 10 } as const;
/** It bars the way with an outlook under this and a pursuer within so many half points. A cell with so small a detour is on the way. */
const BARRING = { worth: 0.1, near: 40, detour: 2 } as const;

function isDecoy(fellow: Fellow): boolean {
  return isRunning(fellow) && (fellow.mayMove || fellow.intent.aim === 'exit');
}

/** What a runner can still do for its party, once it cannot hope to reach the exit. */
class LostRace {
  constructor(
    private readonly known: Knowledge,
    private readonly pursuer: Threat,
    private readonly exit: Field,
  ) {}

  /** Out of view and off the pursuer's way, where the pack may go by after its comrades. */
  cellAside(outlook: Outlook): Cell {
    const { self } = this.known;
    if (this.exit.at(self.at) < ASIDE.moves * halvesIn(self.rate) || !self.hasFellow(isDecoy)) return NOWHERE;
    return this.bestStop((cell) => {
      const detour = this.detourBy(cell);
      return detour < ASIDE.detour || outlook.isInView(cell) ? 0 : this.pursuer.field.at(cell) + detour;
    });
  }

  /** Its captor would then stand in the passage, and keep the pack back while its comrades force a door. */
  mouthOfPassage(): Cell {
    const { known, pursuer } = this;
    const { self, routes } = known;
    const isNear = pursuer.field.at(self.at) < BARRING.near;
    const bars = ({ mayMove, intent, at }: Fellow): boolean =>
      !mayMove && intent.aim === 'flee' && this.isPastPassage(at);
    if (
      !isNear ||
      delayAlong(known, this.exit, self.at) === 0 ||
      !self.hasFellow(isRunning) ||
      self.hasFellow(bars)
    )
      return NOWHERE;
    return this.bestStop((cell) =>
      this.isPastPassage(cell) && !isPassage(routes, cell) ? pursuer.field.at(cell) : 0,
    );
  }

  /** The cell before it on the pursuer's way lets only one by. */
  private isPastPassage(cell: Cell): boolean {
    const { field } = this.pursuer;
    return (
      this.detourBy(cell) <= BARRING.detour &&
      sidesOpen(this.known.routes, field.at(cell) > 0 ? field.next(cell) : cell) <= 2
    );
  }

  private detourBy(cell: Cell): number {
    return this.pursuer.field.at(cell) + this.exit.at(cell) - this.exit.at(this.pursuer.cell);
  }

  private bestStop(worthOf: (cell: Cell) => number): Cell {
    let [best, most] = [NOWHERE, 0];
    for (const cell of moveAreaOf(this.known).cells) {
      const worth = worthOf(cell);
      if (worth > most) [best, most] = [cell, worth];
    }
    return best;
  }
}

/** A stop within its sure move. */
export function stopShort(
  { routes }: Knowledge,
  cell: Cell,
  reason = 'it cannot win the race to an exit',
): Refuge {
  return { field: routes.to(cell), aim: 'flee', reason, worth: ASIDE.worth, contested: false };
}

/** Null if it had better run the `race`. */
export function insteadOfRace(
  known: Knowledge,
  threats: readonly Threat[],
  outlook: Outlook,
  race: Refuge,
): Refuge | null {
  if (race.worth >= ASIDE.worth) return null;
  const away = ({ field }: Threat): number => field.upTo(known.self.at, HARMLESS);
  const nearest = minBy(threats, away);
  if (!nearest || race.field.at(nearest.cell) === NO_WAY || away(nearest) === HARMLESS) return null;
  const lost = new LostRace(known, nearest, race.field);
  const mouth = race.worth < BARRING.worth ? lost.mouthOfPassage() : NOWHERE;
  if (mouth !== NOWHERE)
    return stopShort(known, mouth, 'it bars the way, to give the others time at the door');
  const aside = lost.cellAside(outlook);
  return aside === NOWHERE
    ? null
    : stopShort(known, aside, 'it cannot win the race, so it lets the pack go by');
}
