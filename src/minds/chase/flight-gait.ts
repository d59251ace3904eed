import type { Field } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { bestRoll, chanceToCover, chanceToRoll, halvesIn, pointsFor } from '../../rules/movement.ts';
import type { Gait } from '../../rules/terms.ts';
import { raceBetween } from './race.ts';
import type { Refuge } from './refuge.ts';
import { isOutpaced, safetyAt, type Threat } from './threats.ts';
import { feelsWatched } from './tricks.ts';

/** The least by which the dice must better the odds of the whole race, and the most that silence is worth. */
const WORTH_ROLLING = 0.005;
const WORTH_OF_SILENCE = 0.15;
/** The least safety for which it trusts to silence. Safety is reckoned as if the pursuers knew where it was. */
const SAFE_IF_UNHEARD = 0.35;

/** The chance of a catch from which an explorer stops trusting to the sure rate. */
const IN_REACH = 0.01;

/** Goes on from `cell` as far along a field as a move that began `whole` from the goal can. */
function advance(field: Field, whole: number, from: Cell, points: number): Cell {
  let cell = from;
  while (field.at(cell) > 0 && whole - field.at(field.next(cell)) <= halvesIn(points))
    cell = field.next(cell);
  return cell;
}

/** The chance of being safe this round if it rolls. */
function safetyOfRolling({ self }: Knowledge, threats: readonly Threat[], { field, aim }: Refuge): number {
  const { rate } = self;
  const spent = rate - pointsFor(self.halvesLeft);
  const whole = field.at(self.at);
  let cell = self.at;
  let safety = 0;
  for (let points = 0; points + spent <= bestRoll(rate); points++) {
    const orMore = chanceToRoll(rate, points + spent);
    const exactly = orMore - chanceToRoll(rate, points + spent + 1);
    if (exactly === 0) continue;
    cell = advance(field, whole, cell, points);
    const safe = field.at(cell) === 0 && aim === 'exit' ? 1 : safetyAt(threats, cell);
    // Once it is out of reach, going farther is no worse.
    if (safe === 1) return safety + orMore;
    safety += exactly * safe;
  }
  return safety;
}

/** The clever think of the whole run: in view they roll for a lead before they need it, and out of view they go quietly, unless they are outpaced. */
function cleverGait(known: Knowledge, threats: readonly Threat[], field: Field, stop: Cell): Gait | null {
  const { self, grid, routes } = known;
  const run = pointsFor(field.at(self.at));
  let steady = 1;
  let rolled = 1;
  let inView = false;
  for (const threat of threats) {
    const race = raceBetween(self.rate, threat.rate);
    const lead = Math.max(0, threat.leadAlong(field, self.at));
    steady *= race.steady(run, lead);
    rolled *= race.rolled(run, lead);
    inView ||= grid.within(threat.cell, stop, grid.sightFeet) && routes.alwaysJoins(threat.cell, stop);
  }
  // Quiet feet do not shake off faster ones.
  if (inView || isOutpaced(known, threats)) return rolled > steady + WORTH_ROLLING ? 'rolled' : null;
  return rolled < steady + WORTH_OF_SILENCE && safetyAt(threats, stop) > SAFE_IF_UNHEARD ? 'steady' : null;
}

/** Armour is loud even at a walk, so a clever wearer with a long lead goes softly. */
function mayCreep(known: Knowledge, threats: readonly Threat[], refuge: Refuge): boolean {
  return known.self.profile.clanks && threats.length > 0 && refuge.worth > 0.85 && !feelsWatched(known);
}

/** The edge of what a stranger has seen is no end to its run, so it rolls whenever the sure rate would leave it in reach. */
function exploringGait({ self }: Knowledge, threats: readonly Threat[], points: number): Gait {
  const reaches = ({ field, rate, stale }: Threat): boolean =>
    chanceToCover(rate, pointsFor(field.upTo(self.at, halvesIn(bestRoll(rate))) - stale) + points) > IN_REACH;
  return threats.some(reaches) ? 'rolled' : 'steady';
}

/** The `auto` gait of a quarry that runs for an exit or away. */
export function flightGait(known: Knowledge, threats: readonly Threat[], refuge: Refuge): Gait {
  const { self } = known;
  const { field, aim } = refuge;
  const whole = field.at(self.at);
  const points = pointsFor(self.halvesLeft);
  if (self.rate < 3) return 'steady';
  if (aim === 'explore') return exploringGait(known, threats, points);
  if (pointsFor(whole) <= points) return 'steady';
  const clever = self.orders.wits === 'clever';
  let outOfReach = aim === 'exit';
  for (const threat of threats)
    outOfReach &&= threat.leadAlong(field, self.at) + points > bestRoll(threat.rate) + 1;
  if (outOfReach && !clever) return 'steady';
  const stop = advance(field, whole, self.at, points);
  const sure = safetyAt(threats, stop);
  if (clever && sure === 1 && mayCreep(known, threats, refuge)) return 'creep';
  const chosen = clever && aim === 'exit' ? cleverGait(known, threats, field, stop) : null;
  if (chosen) return chosen;
  // When it is lost either way, the dice at least give distance.
  return sure < 1 && (sure === 0 || safetyOfRolling(known, threats, refuge) > sure) ? 'rolled' : 'steady';
}
