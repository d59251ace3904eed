import { NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import { STRAIGHT } from '../../board/steps.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { leadOf } from '../../knowledge/lead.ts';
import { isWalledOff } from '../../knowledge/walled-off.ts';
import type { Errand, Lever } from '../../rules/lair.ts';
import { moveAreaOf } from '../fight/move-area.ts';
import { DONE, WITHIN_CALL, walkAlong } from '../mind.ts';
import { type Act, enemiesAbout, isAtHand, isInMelee, type Outing } from './acts.ts';
import { overOwnTrap } from './bait.ts';
import type { DrillMemory, Trip } from './memory.ts';

/** Rounds without a step, after which an errand is given up. */
const MOST_ROUNDS_STUCK = 4;
/** How near a place that is taken, in half points, will do. */
const NEAR_ENOUGH = 4;
/** How far from its place it will go to get out of sight. */
const ROUND_A_CORNER = 7;

const done = (reason: string): Command => ({ type: 'done', reason });

function tripOf({ self, fires }: Knowledge, memory: DrillMemory): Trip {
  const [order] = self.bidding.errands;
  const { at, round } = self;
  if (memory.trip?.order !== order) memory.trip = { order, from: at, at, since: round, told: [] };
  else if (memory.trip.at !== at || fires.length > 0) memory.trip = { ...memory.trip, at, since: round };
  return memory.trip;
}

/** Of the cells named, the nearest that no ally has taken or is making for. */
function placeAmong({ self, routes }: Knowledge, cells: readonly Cell[]): Cell {
  const { intent } = self;
  if (cells.includes(self.at) && (cells.length === 1 || !cells.includes(intent.goal))) return self.at;
  const claimed = (cell: Cell): boolean =>
    self.allyAt(cell) ||
    self.fellows().some(({ intent, bidding }) => bidding.errands.length > 0 && intent.goal === cell);
  if (cells.includes(intent.goal) && !self.allyAt(intent.goal)) return intent.goal;
  const cost = (cell: Cell): number => {
    const away = routes.to(cell).at(self.at);
    return away === NO_WAY ? Infinity : away + (claimed(cell) ? NO_WAY : 0);
  };
  return cells.reduce((best, cell) => (cost(cell) < cost(best) ? cell : best));
}

/** Nobody can lie in wait while it is watched, so it ducks, or slips round a corner. */
function breakSight(known: Knowledge): Command | null {
  const { self, routes } = known;
  if (!self.watched || isInMelee(known)) return null;
  const reason = 'it must get out of sight to lie in wait';
  const eyes = known.sightings.filter(({ inSight }) => inSight);
  if (self.lair().loopholes.has(self.at) && eyes.every(({ cell }) => isWalledOff(routes, self.at, cell)))
    return { type: 'hide', reason };
  if (self.halvesLeft < STRAIGHT) return DONE;
  const area = moveAreaOf(known, Math.min(ROUND_A_CORNER, self.halvesLeft));
  const nook = area.cells.find(
    (cell) => cell !== self.at && eyes.every((eye) => routes.doorsBetween(eye.cell, cell) === null),
  );
  return nook === undefined ? null : walkAlong(area.pathTo(nook), 'fall-back', reason);
}

function goTo(known: Knowledge, memory: DrillMemory, cells: readonly Cell[], fallsBack: boolean): Act {
  const { self, routes } = known;
  const slipped = self.intent.aim === 'hide' && self.intent.goal === NOWHERE;
  const place = placeAmong(known, cells);
  const field = routes.to(place);
  const taken = self.allyAt(place) || enemiesAbout(known).some(({ cell }) => cell === place);
  if (slipped || field.at(self.at) <= (taken ? NEAR_ENOUGH : 0)) {
    const dodge = fallsBack && !slipped ? breakSight(known) : null;
    // One dodge is all that it tries.
    self.intent.aim = dodge && dodge !== DONE ? 'hide' : null;
    self.intent.goal = NOWHERE;
    return dodge ?? done('it is where it was told to be');
  }
  if (!fallsBack) return { field, aim: 'errand', reason: 'those are its orders' };
  const outing: Outing = {
    field,
    aim: 'fall-back',
    reason: 'those are its orders',
    // Running feet would tell the enemy where it has gone.
    gait: self.watched ? undefined : 'steady',
  };
  return overOwnTrap(known, memory, [field], 'fall-back') ?? outing;
}

function pull(known: Knowledge, lever: Lever): Act {
  const { self, routes } = known;
  if (self.profile.beast) return done('a beast pulls no lever');
  if (self.lair().levers.some((each) => each.lever === lever && each.pulled))
    return done('the lever has been pulled already');
  if (!isAtHand(known, lever.cell)) {
    const beside = routes.beside(lever.cell);
    const field = beside.at(self.at) === 0 ? routes.to(lever.cell) : beside;
    return { field, aim: 'lever', reason: 'those are its orders' };
  }
  return self.halvesLeft < STRAIGHT
    ? DONE
    : { type: 'pull', lever: lever.id, reason: 'those are its orders' };
}

function fetch(known: Knowledge, memory: DrillMemory, trip: Trip, names: readonly string[], bed: Cell): Act {
  const { self, routes } = known;
  const reason = 'it was sent for help';
  const away = (cell: Cell): number => routes.beside(cell).at(self.at);
  const sought = self
    .fellows()
    .filter(({ profile: { name } }) => names.includes(name) && !trip.told.includes(name))
    .sort((a, b) => away(a.at) - away(b.at));
  const [nearest] = sought;
  if (!nearest) {
    if (trip.told.length === 0 && away(bed) > 0) return { field: routes.beside(bed), aim: 'fetch', reason };
    memory.summons = trip.from;
    return done(trip.told.length > 0 ? 'help is on its way' : 'nobody is there');
  }
  const asleep = nearest.alertness === 'asleep';
  if (asleep ? !isAtHand(known, nearest.at) : away(nearest.at) > WITHIN_CALL) {
    const beside = routes.beside(nearest.at);
    const field = beside.at(self.at) === 0 ? routes.to(nearest.at) : beside;
    return { field, aim: 'fetch', reason, target: nearest.id, halt: asleep ? undefined : 'within-call' };
  }
  const roused = sought.filter(({ at, alertness }) =>
    asleep
      ? alertness === 'asleep' && isAtHand(known, at)
      : alertness !== 'asleep' && away(at) <= WITHIN_CALL,
  );
  memory.trip = { ...trip, told: [...trip.told, ...roused.map(({ profile }) => profile.name)] };
  return { type: asleep ? 'wake' : 'whisper', reason, rally: trip.from };
}

/** The next step of an errand. One that it cannot get on with is given up. */
export function runErrand(known: Knowledge, memory: DrillMemory, errand: Errand): Act {
  const { self, routes } = known;
  const trip = tripOf(known, memory);
  let step: Act;
  if (errand.kind === 'pull') step = pull(known, errand.lever);
  else if (errand.kind === 'fetch') step = fetch(known, memory, trip, errand.names, errand.cell);
  else step = goTo(known, memory, errand.cells, errand.kind === 'fallBack');
  if ('type' in step) return step;
  const { field } = step;
  if (field.at(self.at) === NO_WAY || self.rate === 0) return done('it knows no way there');
  if (self.bidding.holds && routes.hardTollsAlong(field, self.at) > 0) return done('the way there is barred');
  const toiling = routes.hasHardDoorBeside(self.at);
  const stuck = self.round - trip.since >= MOST_ROUNDS_STUCK * (toiling ? 3 : 1);
  return stuck ? done('it cannot get through') : step;
}

function isSentFor({ allies, self }: Knowledge): boolean {
  return allies.some(({ standing }) =>
    standing.some(({ task }) => task.kind === 'fetch' && task.names.includes(self.profile.name)),
  );
}

/** Those who were fetched, and their fetcher, come to the fight, or else to where it set out from. */
export function answerSummons(known: Knowledge, memory: DrillMemory): Act | null {
  const { self, routes, rally } = known;
  if (rally !== memory.answered) {
    memory.answered = rally;
    if (isSentFor(known)) memory.summons = rally;
  }
  if (memory.summons === NOWHERE) return null;
  const lead = leadOf(known)?.cell ?? NOWHERE;
  const goals = self.engaged ? [lead, memory.summons] : [memory.summons, lead];
  const field = goals
    .filter((cell) => cell !== NOWHERE)
    .map((cell) => routes.beside(cell))
    .find((way) => way.at(self.at) < NO_WAY);
  const met = known.sightings.some(({ inSight }) => inSight);
  if (!field || met || field.at(self.at) <= WITHIN_CALL) {
    memory.summons = NOWHERE;
    return null;
  }
  const fetcher = memory.summons !== rally;
  if (fetcher && self.fellows().some(({ alertness }) => alertness === 'arming'))
    return { type: 'end', reason: 'it waits for the others to arm' };
  const reason = fetcher ? 'it is bringing help' : 'it has been sent for';
  return { field, aim: self.engaged ? 'engage' : 'post', reason, halt: 'within-call', gait: 'steady' };
}
