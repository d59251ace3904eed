import { type Field, NO_WAY } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import { passingCost } from '../../board/step-cost.ts';
import type { Knowledge, Sighting } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { bestRoll, chanceToCover, pointsFor } from '../../rules/movement.ts';
import { isPassage } from '../passages.ts';
import { touches } from './targets.ts';

const MOST_MENACES = 6;
/** How long an enemy that has gone out of sight is still reckoned with. */
const REMEMBERED_ROUNDS = 2;
/** A range does not show, so it reckons with a sling's. */
const SHOT_FEET = 60;
/** So much cover would turn about every shot. */
const FULL_COVER = 8;
/** An archer within so many half points may step to where it has a line, at best with this chance. */
const SIDESTEP = { halves: 40, chance: 0.3 };
/** An ally who has yet to move may not stay where it is. */
const MAY_MOVE = 0.7;

/** An enemy, as a danger to whoever ends a move near it. */
export class Menace {
  /** The chance that it could attack an ally instead. */
  readonly distracted: number;
  private readonly field: Field;
  private readonly limit: number;
  /** An ally in a passage keeps it from all that is farther off than this. */
  private screen = NO_WAY;
  /** What it must spend to get past its own side. */
  private queue = 0;

  constructor(
    private readonly known: Knowledge,
    readonly sighting: Sighting,
    fellows: readonly Fellow[],
  ) {
    const { cell, shoots, rate } = sighting;
    this.field = known.routes.beside(cell);
    this.limit = shoots ? SIDESTEP.halves : 2 * bestRoll(rate) + 2;
    if (fellows.some(({ at }) => known.grid.span(at, cell) <= 2 && touches(known, at, cell))) {
      this.screen = 0;
      this.distracted = 1;
      return;
    }
    if (!shoots) this.lookDownItsWay();
    let most = 0;
    for (let i = 0; i < fellows.length && most < 1; i++) {
      const weight = fellows[i].mayMove ? MAY_MOVE : 1;
      if (weight > most) most = Math.max(most, weight * this.chanceAt(fellows[i].at));
    }
    this.distracted = most;
  }

  /** The chance that it could attack someone in this cell in its next move. */
  chanceAt(cell: Cell): number {
    const { grid, routes, self } = this.known;
    const { sighting, limit } = this;
    const away = this.field.upTo(cell, limit);
    if (away === 0) return 1;
    if (!sighting.shoots)
      return away > this.screen ? 0 : chanceToCover(sighting.rate, pointsFor(away + this.queue));
    if (!grid.within(sighting.cell, cell, SHOT_FEET) || routes.doorsBetween(sighting.cell, cell) === null)
      return SIDESTEP.chance * (1 - away / limit);
    return self.prepared ? Math.max(0, 1 - self.coverAgainst(sighting.cell, cell) / FULL_COVER) : 1;
  }

  private lookDownItsWay(): void {
    const { field, known } = this;
    const { self, routes, rules } = known;
    if (field.upTo(self.at, 2 * this.limit) === 2 * this.limit) return;
    for (let cell = self.at; field.at(cell) > 0 && routes.knows(cell); ) {
      cell = field.next(cell);
      if (!isPassage(routes, cell)) continue;
      if (self.allyAt(cell)) this.screen = field.at(cell);
      else if (known.sightings.some((other) => other.cell === cell && !other.gone))
        this.queue += passingCost(true, rules.passThrough);
    }
  }
}

/** The nearest of the enemies who lately stood their ground, and are ready to fight. */
export function menacesTo(known: Knowledge, fellows: readonly Fellow[]): Menace[] {
  const { self, grid } = known;
  return known.sightings
    .filter(
      ({ gone, posture, round }) =>
        !gone && posture !== 'fleeing' && posture !== 'unready' && round >= self.round - REMEMBERED_ROUNDS,
    )
    .sort((a, b) => grid.span(self.at, a.cell) - grid.span(self.at, b.cell))
    .slice(0, MOST_MENACES)
    .map((sighting) => new Menace(known, sighting, fellows));
}
