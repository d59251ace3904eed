import type { Field } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { meanOf } from '../../rules/fighting.ts';
import { chanceToCover, pointsFor } from '../../rules/movement.ts';
import { isPassage, sidesOpen } from '../passages.ts';
import { type Blow, blowFrom } from './melee.ts';
import { type Menace, menacesTo } from './menaces.ts';
import { type MoveArea, moveAreaBy, moveAreaOf } from './move-area.ts';
import { shotFrom, standAndShoot } from './skirmish.ts';
import type { Gambit, Target } from './targets.ts';

/** What a cell gains or loses, on the scale of a target's worth. These were fitted to playouts on generated maps. */
const WORTH = {
  attack: 2.8,
  archerInMelee: -0.3,
  pinsArcher: 0.6,
  eachHalfOfRange: -0.01,
  eachMoveNearer: 0.8,
  poised: 0.8,
  eachHalfSpent: -0.002,
  eachCellApart: -0.06,
  inLane: { blade: -0.9, missile: -1.5, hurt: -2 },
  hurtEachHalfAway: 0.08,
  eachAttacker: { atAll: -0.16, itsOnlyMark: -0.37, hurt: -0.4 },
  /** For one that a single blow would fell, and who could shoot instead. */
  brittleCharged: -1.1,
} as const;
/** With fewer hit points than this, as a rule of its kind, it is brittle. */
const BRITTLE = 4;
/** In cells. Farther from its allies than this is no worse. */
const APART = 12;
/** In half points, the farthest off that an ally's way to the enemy is kept clear. */
const LANE = 40;
/** In half points. Farther from the enemy than this is no different. */
const CLEAR = 30;

/** Weighs each cell on which a clever fighter could end its move: what it could do from there, and what could be done to it. */
export class Footing {
  private readonly menaces: readonly Menace[];
  /** The share of its hit points that it has lost, if a stouter ally is there to take its place. */
  private readonly hurt: number;
  /** The passage cells by which allies with no missile must come at the enemy. */
  private readonly lanes: Cell[] = [];
  private readonly here: number;
  /** What its blade and its missile are worth, as shares of the better of them. */
  private readonly blade: number;
  private readonly missile: number;

  /** `field` leads to the nearest enemy. One who is `eager` has waited long enough. */
  constructor(
    private readonly known: Knowledge,
    private readonly targets: readonly Target[],
    private readonly fellows: readonly Fellow[],
    private readonly field: Field,
    private readonly eager: boolean,
  ) {
    const { self, routes } = known;
    const { damage, missile } = self.profile;
    this.menaces = menacesTo(known, fellows);
    const relieved = !eager && fellows.some(({ hp, stance }) => stance === 'fight' && hp > self.hp);
    this.hurt = relieved ? 1 - self.hp / self.fullHp : 0;
    this.here = field.at(self.at);
    // A hit does at least 1.
    const [blow, shot] = [Math.max(1, meanOf(damage)), missile ? Math.max(1, meanOf(missile.damage)) : 0];
    this.blade = blow >= shot ? 1 : blow / shot;
    this.missile = shot >= blow ? 1 : shot / blow;
    for (const { at, profile, mayMove } of fellows) {
      if (profile.missile || !(mayMove || missile || this.hurt > 0) || field.upTo(at, LANE) === LANE)
        continue;
      for (let cell = at; field.at(cell) > 0 && routes.knows(cell); ) {
        cell = field.next(cell);
        if (this.lanes.includes(cell)) break;
        if (isPassage(routes, cell)) this.lanes.push(cell);
      }
    }
  }

  best(): Gambit {
    const { known, targets } = this;
    const { self } = known;
    // One who is whole and has only a blade needs no other cells if it can strike.
    if (!self.profile.missile && this.hurt === 0 && this.here <= known.halvesToAttack) {
      const charge = this.bestIn(moveAreaBy(known, targets, known.halvesToAttack));
      if (charge.target) return charge;
    }
    return this.bestIn(moveAreaOf(known));
  }

  private bestIn(area: MoveArea): Gambit {
    const { known, targets, field, hurt } = this;
    const { self } = known;
    const finest = Math.max(...targets.map(({ worth }) => worth));
    const reach = known.halvesToAttack;
    let [best, most] = [self.at, -Infinity];
    let bestBlow: Blow | null = null;
    let bestShot: Target | null = null;
    for (const cell of area.cells) {
      const cost = area.cost(cell);
      const away = field.upTo(cell, this.here + CLEAR);
      const blow = cost <= reach ? blowFrom(known, cell, targets) : null;
      const mayShoot = !blow && cost <= reach && self.profile.missile !== null;
      const deed = blow ? this.worthOfBlow(blow) - finest : this.worthOfNearing(away);
      const shooting = WORTH.attack * this.missile + WORTH.eachHalfOfRange * Math.min(away, CLEAR);
      const hope = mayShoot ? Math.max(deed, shooting) : deed;
      // All else can only take away, so the dearer thoughts are spared wherever they could not help.
      let ground = WORTH.eachHalfSpent * cost + hurt * WORTH.hurtEachHalfAway * Math.min(away, CLEAR);
      if (ground + hope <= most) continue;
      ground += this.worthAmongAllies(cell, blow !== null);
      if (ground + hope <= most) continue;
      ground += this.worthOfRisks(cell);
      if (ground + hope <= most) continue;
      const shot = mayShoot ? shotFrom(known, cell, targets) : null;
      const worth = ground + (shot ? shooting + shot.worth - finest : deed);
      if (worth > most) [best, most, bestBlow, bestShot] = [cell, worth, blow, shot];
    }
    const path = best === self.at ? [] : area.pathTo(best);
    if (bestBlow) return { path, target: bestBlow.target, aim: 'engage', reason: bestBlow.reason };
    if (bestShot && path.length === 0) return standAndShoot(bestShot);
    return { path, target: bestShot, ...this.why(best, bestShot !== null) };
  }

  private why(cell: Cell, shoots: boolean): Pick<Gambit, 'aim' | 'reason'> {
    const { at } = this.known.self;
    const gain = this.here - this.field.at(cell);
    if (this.hurt > 0 && gain <= 0)
      return { aim: 'keep-away', reason: 'it is hurt, and leaves the front to others' };
    if (this.lanes.includes(at) && !this.lanes.includes(cell))
      return { aim: 'post', reason: 'it makes way for its allies' };
    if (shoots && gain < 0) return { aim: 'keep-away', reason: 'it wants room to shoot' };
    if (shoots) return { aim: 'post', reason: 'there is a clear shot from there' };
    if (gain > 0) return { aim: 'engage', reason: 'it closes in, where few can get at it' };
    return { aim: 'post', reason: 'it waits for an opening' };
  }

  private worthOfBlow({ worth, target }: Blow): number {
    const archer = WORTH.archerInMelee + (target.sighting.shoots ? WORTH.pinsArcher : 0);
    return WORTH.attack * this.blade + worth + (this.known.self.profile.missile ? archer : 0);
  }

  /** For a cell from which it cannot attack. */
  private worthOfNearing(away: number): number {
    const { rate } = this.known.self;
    const moves = Math.max(-1, Math.min(this.here - away, CLEAR) / (2 * rate));
    // Then any attack is better than none, and any step nearer is worth its risks.
    if (this.eager) return WORTH.attack * (moves - 4);
    const poised = this.missile < 1 ? WORTH.poised * chanceToCover(rate, pointsFor(away)) : 0;
    return (1 - this.hurt) * (WORTH.eachMoveNearer * moves + poised);
  }

  /** One who waits its turn with a blade is in nobody's way, or a queue would never close up. */
  private worthAmongAllies(cell: Cell, strikes: boolean): number {
    const { grid, self } = this.known;
    const { inLane } = WORTH;
    let nearest = APART ** 2;
    for (const { at } of this.fellows) nearest = Math.min(nearest, grid.span(at, cell));
    const lane =
      (self.profile.missile ? inLane.missile : strikes ? inLane.blade : 0) + inLane.hurt * this.hurt;
    return WORTH.eachCellApart * Math.sqrt(nearest) + (this.lanes.includes(cell) ? lane : 0);
  }

  /** An enemy who could attack an ally anyway costs the side little, unless this one is hurt. */
  private worthOfRisks(cell: Cell): number {
    const { self, routes } = this.known;
    const { atAll, itsOnlyMark, hurt } = WORTH.eachAttacker;
    const charged = this.missile === 1 && meanOf(self.profile.hp) < BRITTLE ? WORTH.brittleCharged : 0;
    let [shots, blows, chargers] = [0, 0, 0];
    for (const menace of this.menaces) {
      const chance = menace.chanceAt(cell);
      const price = atAll + itsOnlyMark * (1 - menace.distracted) + hurt * this.hurt;
      if (menace.sighting.shoots) shots += chance * price;
      else {
        blows += chance * (price + charged);
        chargers += chance;
      }
    }
    // In a corridor they come one at a time.
    return shots + (chargers > 1 && sidesOpen(routes, cell) === 2 ? blows / chargers : blows);
  }
}
