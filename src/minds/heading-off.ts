import { NO_WAY } from '../board/field.ts';
import type { Knowledge, Sighting } from '../knowledge/knowledge.ts';
import type { Fellow } from '../knowledge/self.ts';
import { meanRoll } from '../rules/movement.ts';
import type { Course } from './mind.ts';

const LOOK_AHEAD_STEPS = 60;

/** A cell on the quarry's way out that a pursuer can reach first, while someone else keeps up the chase. */
export function headOff(
  known: Knowledge,
  target: Sighting,
  away: number,
  pack: readonly Fellow[],
): Course | null {
  const { self, routes } = known;
  if (!pack.some(({ intent }) => intent.aim === 'chase' && intent.target === target.enemy)) return null;
  const fromMe = routes.beside(self.at);
  const myPace = 2 * meanRoll(self.rate);
  const itsPace = 2 * Math.max(1, meanRoll(target.rate));
  let best: Course | null = null;
  let least = Infinity;
  for (const gateway of routes.gatewaysNear(target.cell)) {
    const out = routes.toGateway(gateway);
    const whole = out.at(target.cell);
    const held = pack.filter(
      ({ intent }) =>
        (intent.aim === 'head-off' || intent.aim === 'hold-exit') && out.at(intent.goal) < whole,
    ).length;
    const cost = whole + 30 * held;
    if (whole === NO_WAY || whole === 0 || held > 1 || cost >= least) continue;
    let cell = out.next(target.cell);
    for (let step = 0; step < LOOK_AHEAD_STEPS && out.at(cell) > 0; step++, cell = out.next(cell)) {
      const mine = fromMe.upTo(cell, 4 * LOOK_AHEAD_STEPS);
      const theirs = whole - out.at(cell);
      // It is no short cut if the way there lies through the quarry.
      if (mine + 4 >= away + theirs || Math.ceil(mine / myPace) > Math.ceil(theirs / itsPace)) continue;
      const lastCell = out.at(out.next(cell)) === 0;
      const reason = lastCell
        ? 'it can reach the exit first'
        : 'others are on the heels of the quarry, and it can get in front';
      best = {
        field: routes.to(cell),
        aim: lastCell ? 'hold-exit' : 'head-off',
        reason,
        target: target.enemy,
      };
      least = cost;
      break;
    }
  }
  return best;
}
