import { type Field, NO_WAY } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import type { Knowledge, Sighting } from '../../knowledge/knowledge.ts';
import type { Lead } from '../../knowledge/lead.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { meanRoll } from '../../rules/movement.ts';
import type { Course } from '../mind.ts';

const LOOK_AHEAD_STEPS = 60;
/** The part of a round by which it may expect to be late, and still try. */
const SLACK = 0.3;
/** The most cells of exit that one figure can hold. */
const NARROW_EXIT = 2;
/** The half points that a way to an exit must save over following the trail, and how near that exit it then waits. */
const SHORT_CUT = 4;
const BY_THE_EXIT = 6;
/** Rounds after which a quarry that made for an exit would have got there. */
const WARM_ROUNDS = 6;

/** With the quarry out of sight, one who has a short cut to its nearest exit takes that, and leaves the trail to others. */
export function cutToExit(known: Knowledge, lead: Lead, away: number): Course | null {
  const { self, routes } = known;
  if (away <= BY_THE_EXIT || away === NO_WAY || self.round - lead.round > WARM_ROUNDS) return null;
  const out = likeliestWayOut(known, lead, []);
  if (!out || out.at(self.at) + SHORT_CUT >= away + out.at(lead.cell)) return null;
  const field = routes.beside(out.descend(lead.cell, 0));
  return out.at(self.at) <= BY_THE_EXIT
    ? { field: routes.to(self.at), aim: 'hold-exit', reason: 'the quarry may yet make for this exit' }
    : { field, aim: 'split', reason: 'a runner would make for the exit, and it knows a short cut' };
}

/** A cell on the quarry's way out that a pursuer can reach first, while someone else keeps up the chase. */
export function headOff(
  known: Knowledge,
  target: Sighting,
  away: number,
  pack: readonly Fellow[],
): Course | null {
  const { self, routes } = known;
  const onItsHeels = ({ intent, mayMove }: Fellow): boolean =>
    intent.aim === 'chase' ? intent.target === target.enemy : intent.aim === null && mayMove;
  if (!pack.some(onItsHeels)) return null;
  const myPace = 2 * meanRoll(self.rate);
  const itsPace = 2 * Math.max(1, meanRoll(target.rate));
  const out = likeliestWayOut(known, target, pack);
  if (!out) return null;
  const whole = out.at(target.cell);
  // From farther off than the quarry, only better legs could get it in front.
  if (out.at(self.at) / myPace > whole / itsPace + SLACK) return null;
  const post = postBeside(known, out, target, pack);
  if (post) return post;
  const fromMe = routes.beside(self.at);
  let cell = out.next(target.cell);
  for (let step = 0; step < LOOK_AHEAD_STEPS && out.at(cell) > 0; step++, cell = out.next(cell)) {
    const mine = fromMe.upTo(cell, 4 * LOOK_AHEAD_STEPS);
    const theirs = whole - out.at(cell);
    const lastCell = out.at(out.next(cell)) === 0;
    // It is no short cut if the way there lies through the quarry.
    if (mine + 4 >= away + theirs || mine / myPace > theirs / itsPace + SLACK) continue;
    const reason = lastCell
      ? 'it can reach the exit first'
      : 'others are on the heels of the quarry, and it can get in front';
    return { field: routes.to(cell), aim: lastCell ? 'hold-exit' : 'head-off', reason, target: target.enemy };
  }
  return null;
}

/** The last cell before an exit, on the way to it from another. */
export function threshold(out: Field, from: Cell): Cell {
  let cell = from;
  while (out.at(out.next(cell)) > 0) cell = out.next(cell);
  return cell;
}

/** One who is close to the exit and well ahead holds it, since a quarry can dodge a charge but not a post. */
function postBeside(
  { self, routes }: Knowledge,
  out: Field,
  target: Sighting,
  pack: readonly Fellow[],
): Course | null {
  const mine = out.at(self.at);
  if (out.goals.length > NARROW_EXIT || mine > 4 * self.rate || mine + 2 * target.rate > out.at(target.cell))
    return null;
  if (pack.some(({ intent }) => intent.aim === 'hold-exit' && out.at(intent.goal) < mine + 4)) return null;
  return {
    field: routes.to(threshold(out, target.cell)),
    aim: 'hold-exit',
    reason: 'it can reach the exit first',
    target: target.enemy,
  };
}

/** The quarry's nearest way out that fewer than two of the pack are blocking already. */
function likeliestWayOut(
  { routes }: Knowledge,
  target: Sighting | Lead,
  pack: readonly Fellow[],
): Field | null {
  let best: Field | null = null;
  let least = NO_WAY;
  for (const gateway of routes.gatewaysNear(target.cell)) {
    const out = routes.toGateway(gateway);
    const whole = out.at(target.cell);
    if (whole === 0 || whole >= least) continue;
    const blockers = pack.filter(
      ({ intent }) =>
        (intent.aim === 'head-off' || intent.aim === 'hold-exit') && out.at(intent.goal) < whole,
    );
    if (blockers.length > 1) continue;
    best = out;
    least = whole;
  }
  return best;
}
