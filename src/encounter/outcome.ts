import type { Point } from '../board/layout.ts';
import { isLost, resultOf } from '../rules/result.ts';
import {
  type Allegiance,
  type Disposition,
  type Fate,
  type Opening,
  type Result,
  SIDES,
  type Side,
  takesSides,
} from '../rules/terms.ts';
import type { Figure } from './figure.ts';
import { hasReachedGoal } from './goals.ts';
import type { Alarm, FirstContact } from './state/world-state.ts';
import type { World } from './world.ts';

export interface FigureOutcome {
  readonly name: string;
  readonly side: Allegiance;
  readonly fate: Fate;
  /** It took to its heels at some time. */
  readonly fled: boolean;
  /** What it has left, where there are fights. */
  readonly hp?: number;
  readonly at: Point;
  /** The one that it started with. */
  readonly disposition: Disposition;
  /** The run ended before it arrived. */
  readonly absent?: true;
}

/** How a run ended, and the few facts that batches count. */
export interface Outcome {
  readonly result: Result;
  /** Null where no group guards or patrols. */
  readonly opening: Opening | null;
  readonly firstContact: FirstContact | null;
  readonly rounds: number;
  /** The side that fled, if any did. */
  readonly quarry: Side | null;
  /** In file order. */
  readonly figures: readonly FigureOutcome[];
  /** How many of each side were caught or fell. */
  readonly lost: Readonly<Record<Side, number>>;
  /** The party's advance got where it was going. */
  readonly reachedGoal: boolean;
  /** The fugitives who were caught, or cut down as they fled, in order. */
  readonly caught: readonly string[];
  /** The sides of which a group broke off a fight. */
  readonly broke: readonly Side[];
  readonly alarm: Alarm | null;
  /** Where a fugitive stood each time that the last pursuer lost sight of it. */
  readonly sightLost: readonly Point[];
  /** Each use of a hiding spot by a fugitive. */
  readonly hides: readonly { readonly at: Point; readonly found: boolean }[];
  /** Steps taken by all figures. */
  readonly steps: number;
}

export function fateOf(figure: Figure, result: Result): Fate {
  if (figure.fate !== null) return figure.fate;
  if (figure.stance === 'flee' && result !== 'unfinished') return 'eluded';
  if (figure.duty.captives > 0) return 'captor';
  return figure.duty.gaveUp ? 'gave-up' : 'stayed';
}

/** In a run, only the GM's hand gives this fate. */
export function wasRemoved(figure: Figure): boolean {
  return figure.fate === 'stayed';
}

export function resultNow(world: World, timeCalled: boolean): Result {
  return resultOf({
    figures: world.figures
      .filter(takesSides)
      .filter((figure) => !wasRemoved(figure))
      .map(({ side, fate, duty }) => ({ side, fate: fate ?? 'stayed', fled: duty.everFled })),
    fights: world.policy.hasBlows,
    timeCalled,
    throughUnmet: world.state.tally.opening === 'no-contact' && hasReachedGoal(world, 'party'),
  });
}

function figureOutcome(world: World, figure: Figure, result: Result): FigureOutcome {
  const { name, side, state, duty } = figure;
  const { disposition } = state;
  const fate = fateOf(figure, result);
  const fled = duty.everFled;
  const at = world.point(figure.at);
  const outcome = world.policy.hasBlows
    ? { name, side, fate, fled, hp: Math.max(0, state.hp), at, disposition }
    : { name, side, fate, fled, at, disposition };
  return duty.awaited ? { ...outcome, absent: true } : outcome;
}

/** Before the end, the result is `unfinished`. */
export function outcomeOf(world: World): Outcome {
  const { round, quarry, tally } = world.state;
  const result = world.state.result ?? 'unfinished';
  const lostOf = (side: Side): number =>
    world.figures.filter((figure) => figure.side === side && isLost(figure)).length;
  const watched = world.groups.some(
    ({ orders }) => takesSides(orders) && (orders.plan === 'guard' || orders.plan === 'patrol'),
  );
  return {
    result,
    opening: watched ? tally.opening : null,
    firstContact: watched ? tally.firstContact : null,
    rounds: round,
    quarry,
    figures: world.figures.map((figure) => figureOutcome(world, figure, result)),
    lost: { party: lostOf('party'), foes: lostOf('foes') },
    reachedGoal: hasReachedGoal(world, 'party'),
    caught: tally.caught.map((id) => world.figures[id].name),
    broke: SIDES.filter((side) =>
      world.groups.some(({ state, orders }) => state.broken && orders.side === side),
    ),
    alarm: tally.alarm,
    sightLost: tally.sightLost.map((cell) => world.point(cell)),
    hides: tally.hides.map(({ cell, found }) => ({ at: world.point(cell), found })),
    steps: tally.steps,
  };
}
