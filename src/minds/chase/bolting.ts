import { type Field, NO_WAY } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import { TRAMPLING } from '../../board/routes.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { bestRoll, chanceToRoll, creepPoints, halvesIn } from '../../rules/movement.ts';
import type { Gait } from '../../rules/terms.ts';
import { isOverlookedFromAPost } from '../lair/wariness.ts';
import { pathAlong } from '../pathing.ts';
import { isClaimed } from './hiding.ts';
import { insteadOfRace, stopShort } from './lost-race.ts';
import { Outlook } from './outlook.ts';
import type { Refuge } from './refuge.ts';
import { chooseRefuge } from './refuges.ts';
import type { Threat } from './threats.ts';

const MOST = { exits: 3, spots: 4 } as const;
/** On the scale of an `Outlook`. */
const WORTH = {
  out: 1.05,
  watchedSpot: -1,
  standingStill: -0.135,
  keepingOn: 0.02,
  inCompany: -0.04,
  rolling: { watched: 0.018, unwatched: -0.007 },
} as const;
/** It judges the dice by a poor roll, a middling one and a good one: those that it has these chances to make. */
const ROLLS = [5 / 6, 1 / 2, 1 / 6];

type Goal = Omit<Refuge, 'worth'>;

/** A refuge, and the gait at which to make for it. */
export interface Bolt extends Refuge {
  readonly gait: Gait;
}

function nearest({ self }: Knowledge, fields: Field[], most: number): Field[] {
  return fields.sort((a, b) => a.at(self.at) - b.at(self.at)).slice(0, most);
}

/** The free hiding spots within a dash and a walk. */
function spotsNear(known: Knowledge, spoilt: Cell): Field[] {
  const { self, routes, grid } = known;
  const halves = 2 * (bestRoll(self.rate) + self.rate);
  const fields: Field[] = [];
  for (const spot of routes.spots()) {
    if (4 * grid.span(self.at, spot) >= halves * halves || spot === spoilt || self.allyAt(spot)) continue;
    if (isClaimed(known, spot) || (self.prepared && isOverlookedFromAPost(known, spot))) continue;
    const field = routes.to(spot);
    if (field.upTo(self.at, halves) < halves) fields.push(field);
  }
  return nearest(known, fields, MOST.spots);
}

function rollWith(rate: number, chance: number): number {
  let points = bestRoll(rate);
  while (chanceToRoll(rate, points) < chance) points--;
  return points;
}

/** Chooses among goals by where a move toward each would end. */
class Bolter {
  constructor(
    private readonly known: Knowledge,
    private readonly goals: readonly Goal[],
    private readonly outlook: Outlook,
  ) {}

  choose(): Bolt {
    const { self } = this.known;
    const held = self.spent > 0 && this.goals.find(({ field }) => field.goals[0] === self.intent.goal);
    // It does not change its mind in mid-stride, unless its spot proves to be watched.
    const keepsOn = held && (held.aim !== 'hide' || this.outlook.isUnwatched(held.field));
    const refuge = this.best(keepsOn ? [held] : this.goals, self.halvesLeft);
    return { ...refuge, gait: self.gait ?? this.gaitFor(refuge) };
  }

  /** `sure` is the best that the sure rate can do. */
  private gaitFor(sure: Refuge): Gait {
    const { self } = this.known;
    if (sure.worth >= WORTH.out) return 'steady';
    const halvesAt = (points: number): number => self.halvesLeft + halvesIn(points) - halvesIn(self.rate);
    let rolled: number = WORTH.rolling[self.watched ? 'watched' : 'unwatched'];
    for (const chance of ROLLS)
      rolled += this.best(this.goals, halvesAt(rollWith(self.rate, chance))).worth / ROLLS.length;
    if (rolled > sure.worth && self.rate >= 3) return 'rolled';
    const softly = halvesAt(creepPoints(self.rate));
    return sure.aim === 'hide' &&
      this.canHide(sure.field, softly) &&
      this.stopAlong(sure.field, softly) === sure.field.goals[0]
      ? 'creep'
      : 'steady';
  }

  private best(goals: readonly Goal[], halves: number): Refuge {
    let [best, most] = [goals[0], -Infinity];
    for (const goal of goals) {
      const worth = this.worthOf(goal, halves);
      if (worth > most) [best, most] = [goal, worth];
    }
    return { ...best, worth: most };
  }

  private stopAlong(field: Field, halves: number): Cell {
    return pathAlong(this.known, field, halves).at(-1) ?? this.known.self.at;
  }

  private canHide(spot: Field, halves: number): boolean {
    return spot.at(this.known.self.at) - TRAMPLING <= halves && this.outlook.isUnwatched(spot);
  }

  private worthOf({ field, aim }: Goal, halves: number): number {
    const { known, outlook } = this;
    const { at, intent } = known.self;
    const stop = this.stopAlong(field, halves);
    if (aim === 'exit' && field.at(stop) === 0) return WORTH.out;
    if (aim === 'hide' && field.at(stop) === 0)
      return this.canHide(field, halves) ? Math.min(1, outlook.ofHiding(stop)) : WORTH.watchedSpot;
    const [goal] = field.goals;
    const followed = known.self.fellows().some((other) => !other.mayMove && other.intent.goal === goal);
    const worth =
      outlook.ofStopping(stop) +
      (stop === at ? WORTH.standingStill : 0) +
      (goal === intent.goal ? WORTH.keepingOn : 0) +
      (followed ? WORTH.inCompany : 0);
    // Nothing is as good as being out, but the better of two good places must still tell.
    return Math.min(worth, 1 + worth / 100);
  }
}

/** The move of a clever runner whose pursuers are faster. Null if it knows no way out, or has a door to force first. */
export function bolt(known: Knowledge, threats: readonly Threat[], spoilt: Cell): Bolt | null {
  const { self, routes } = known;
  const gateways = routes.gatewaysNear(self.at);
  const open = gateways
    .map((gateway) => routes.toGateway(gateway))
    .filter((field) => field.at(self.at) < NO_WAY);
  const exits = nearest(known, open, MOST.exits);
  if (exits.length === 0 || routes.hardDoorOn(self.at, exits[0].direction(self.at))) return null;
  const spots = spotsNear(known, spoilt);
  const contested = exits.every((exit) => threats.some((threat) => threat.leadAlong(exit, self.at) < -1));
  const toLeave = gateways.length === 1 ? 'that is the only way out' : 'that exit gives it the best chance';
  const toHide = contested ? 'the way out is cut off' : 'it is unlikely to reach an exit';
  const goals = [
    ...exits.map((field): Goal => ({ field, aim: 'exit', reason: toLeave, contested })),
    ...spots.map((field): Goal => ({ field, aim: 'hide', reason: toHide, contested })),
  ];
  const away = contested ? chooseRefuge(known, threats, spoilt, false) : null;
  if (away?.aim === 'flee') goals.push(away);
  const { aim, goal } = self.intent;
  const isStoppingShort = self.gait === 'steady' && aim === 'flee' && goal !== away?.field.goal;
  if (isStoppingShort) return { ...stopShort(known, goal), gait: 'steady' };
  const outlook = new Outlook(known, threats, exits, spots);
  const best = new Bolter(known, goals, outlook).choose();
  const instead =
    self.gait === null && best.aim === 'exit' ? insteadOfRace(known, threats, outlook, best) : null;
  return instead ? { ...instead, gait: 'steady' } : best;
}
