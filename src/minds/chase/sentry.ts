import { minBy } from 'es-toolkit/array';
import { NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import { STRAIGHT } from '../../board/steps.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Sighting } from '../../knowledge/knowledge.ts';
import { type Lead, leadOf } from '../../knowledge/lead.ts';
import { pointsFor } from '../../rules/movement.ts';
import type { Gait } from '../../rules/terms.ts';
import { Mind } from '../mind.ts';
import { reasonFor } from '../reasons.ts';
import type { PursuerMemory } from './memory.ts';

const SHOUT: Command = { type: 'shout', reason: 'the others should know where the quarry is' };
/** Rounds after the one in which it came for which a clue holds a sentry's interest. */
const INTEREST = 1;
const INTEREST_IN_A_LURE = 2;
const LEASHES_TO_A_LURE = 3;

/** A pursuer on a leash. It goes after what comes near its post or its round, and then goes back. */
export class Sentry extends Mind<PursuerMemory> {
  toGo(): number {
    const target = this.target();
    return target ? this.awayFrom(target.cell) : NO_WAY;
  }

  protected think(): Command {
    const { self, known } = this;
    const sees = known.sightings.some(({ inSight }) => inSight);
    if (sees && self.orders.wits !== 'dim' && known.hasNews() && self.fellows().length > 0) return SHOUT;
    const target = this.target();
    if (target) {
      const field = known.routes.beside(target.cell);
      const course = {
        field,
        aim: 'chase',
        reason: 'that one has come too near',
        target: target.enemy,
      } as const;
      return this.go(course, this.gaitFor(field.at(self.at)));
    }
    const lead = this.lead();
    if (!lead) return this.keepWatch();
    const field = known.routes.beside(lead.cell);
    if (field.at(self.at) === 0) return this.stay('it looks about');
    return this.go({ field, aim: 'investigate', reason: reasonFor(lead) }, this.stroll);
  }

  private awayFrom(cell: Cell): number {
    return this.known.routes.beside(cell).at(this.self.at);
  }

  /** Its gait on its round, and when it goes to look at something. */
  private get stroll(): Gait {
    return this.self.orders.pace === 'creep' ? 'creep' : 'steady';
  }

  private get post(): Cell {
    const { post, start } = this.self.profile;
    return post === NOWHERE ? start : post;
  }

  /** Within its leash of its post or of a waypoint, by the way that it would have to walk. */
  private isItsBusiness(cell: Cell, leashes = 1): boolean {
    const { leash, route } = this.self.orders;
    const most = (STRAIGHT * leashes * (leash ?? 0)) / this.grid.cellFeet;
    const field = this.known.routes.beside(cell);
    return [this.post, ...route].some((home) => field.at(home) < most) && this.awayFrom(cell) < NO_WAY;
  }

  /** Whoever it can be sure of catching is worth a step past the leash. */
  private target(): Sighting | undefined {
    const { self, known } = this;
    const isSure = (cell: Cell): boolean => pointsFor(this.awayFrom(cell)) <= pointsFor(self.halvesLeft);
    const marks = known.sightings.filter(
      (each) => known.isFresh(each) && (this.isItsBusiness(each.cell) || isSure(each.cell)),
    );
    return minBy(marks, ({ cell }) => this.awayFrom(cell));
  }

  /** A clatter outweighs any other noise. */
  private lead(): Lead | null {
    const { self, known } = this;
    const lure = known.signs.findLast(
      ({ kind, round, place }) =>
        kind === 'lure' &&
        self.round - round <= INTEREST_IN_A_LURE &&
        this.isItsBusiness(place, LEASHES_TO_A_LURE),
    );
    if (lure) return { cell: lure.place, round: lure.round, sign: 'lure' };
    const lead = leadOf(known);
    return lead && self.round - lead.round <= INTEREST && this.isItsBusiness(lead.cell) ? lead : null;
  }

  private keepWatch(): Command {
    const { self, known, post } = this;
    const { route } = self.orders;
    const fieldTo = (cell: Cell) => (self.allyAt(cell) ? known.routes.beside(cell) : known.routes.to(cell));
    if (route.length === 0) {
      if (self.at === post) return this.stay('it keeps its post');
      return this.go({ field: fieldTo(post), aim: 'post', reason: 'that is its post' }, 'steady');
    }
    const round = [...route, post];
    const ahead = () => fieldTo(round[self.intent.waypoints % round.length]);
    // It turns only as a move begins, so it is seen to pause at each end.
    if (self.gait === null && [0, NO_WAY].includes(ahead().at(self.at))) self.intent.waypoints++;
    return this.go({ field: ahead(), aim: 'route', reason: 'that is its round' }, this.stroll);
  }
}
