import { NO_WAY } from '../board/field.ts';
import { STRAIGHT } from '../board/steps.ts';
import { seededDice, sum } from '../dice/dice.ts';
import { Encounter } from '../encounter/encounter.ts';
import { BY_THE_RULES, isHunting } from '../encounter/ending.ts';
import type { Figure } from '../encounter/figure.ts';
import type { World } from '../encounter/world.ts';
import { isLost } from '../rules/result.ts';
import { otherSide, type Result, type Side } from '../rules/terms.ts';
import { plural } from '../rules/wording.ts';
import type { Setup } from '../scenario/setup.ts';
import { ALARM_WORDS, legible } from './words.ts';

/** By how much a run was won or lost, or else why. */
export interface Margin {
  readonly words: string;
  /** Near 0 for a close thing, and 1 or more for a rout. */
  readonly slack: number;
}

/** A lead of this much is safe for a round, and a fugitive twice as far from the way out was never near it. */
const SAFE_FEET = 45;
const WON_BY: Partial<Record<Result, Side>> = {
  'foes-down': 'party',
  'foes-routed': 'party',
  'foes-escaped': 'party',
  'party-down': 'foes',
  'some-caught': 'foes',
  escaped: 'foes',
};

/** The nearest that an enemy came to a fugitive, or to one who is slipping past. */
interface Brush {
  readonly feet: number;
  readonly words: string;
}

function feetWords({ board }: World, feet: number): string {
  return `${Math.max(1, Math.round(feet / board.cellFeet)) * board.cellFeet} feet`;
}

/** By the way that sound goes, so that a wall between two figures counts for what it is. */
function nearestBrush(world: World, best: Brush | null, slipping: boolean): Brush | null {
  const { side: mover } = world.state.turn;
  const side = slipping ? mover : otherSide(mover);
  for (const prey of world.inPlay[side]) {
    if (prey.stance !== (slipping ? 'advance' : 'flee')) continue;
    for (const enemy of world.inPlay[otherSide(side)]) {
      const feet =
        slipping || isHunting(enemy)
          ? world.atlas.acoustics.from(prey.at, world.doors).feetTo(enemy.at)
          : Infinity;
      if (feet >= (best?.feet ?? 2 * SAFE_FEET)) continue;
      const [one, other] = slipping ? [prey, enemy] : [enemy, prey];
      const hidden = !slipping && prey.concealment.hidden ? ', in hiding,' : '';
      const words = `${one.name} came within ${feetWords(world, feet)} of ${other.name}${hidden} in round ${world.round}.`;
      best = { feet, words };
    }
  }
  return best;
}

function feetToGo({ board }: World, { at, routes }: Figure): number {
  const halves = Math.min(...routes.gatewaysNear(at).map((gateway) => routes.toGateway(gateway).at(at)));
  return halves >= NO_WAY ? Infinity : (halves / STRAIGHT) * board.cellFeet;
}

function shortOfExit(world: World, lost: readonly Figure[]): Margin {
  const [nearest] = lost
    .map((figure) => ({ figure, feet: feetToGo(world, figure) }))
    .sort((a, b) => a.feet - b.feet);
  const { figure, feet } = nearest;
  const where = feet === Infinity ? 'with no way out' : `about ${feetWords(world, feet)} from the way out`;
  return { words: `${figure.name} was caught ${where}.`, slack: Math.min(2, feet / (2 * SAFE_FEET)) };
}

function hitPointsLeft({ figures }: World, side: Side): Margin {
  const own = figures.filter((figure) => figure.side === side && !figure.duty.awaited);
  const left = sum(own.map((figure) => (isLost(figure) ? 0 : Math.max(0, figure.state.hp))));
  const full = sum(own.map(({ state }) => state.fullHp));
  const who = side === 'party' ? `The party had ${left} of its` : `The foes had ${left} of their`;
  return { words: `${who} ${plural(full, 'hit point')} left.`, slack: left / Math.max(1, full) };
}

function alarmWords({ state: { tally } }: World): string[] {
  const { alarm } = tally;
  return alarm
    ? [`The alarm was raised in round ${Math.max(1, alarm.round)}, by ${ALARM_WORDS[alarm.cause]}.`]
    : [];
}

/** Plays a run for its margin. */
function marginOf(setup: Setup, seed: string): Margin {
  const brushes: (Brush | null)[] = [null, null];
  const atHalfTime = ({ world }: Encounter): void => {
    if (world.round === 0) return;
    brushes[0] = nearestBrush(world, brushes[0], false);
    if (world.approaching) brushes[1] = nearestBrush(world, brushes[1], true);
  };
  const encounter = Encounter.start(setup, seededDice(seed), { timekeeper: { ...BY_THE_RULES, atHalfTime } });
  const { result, quarry } = encounter.playOut();
  const { world } = encounter;
  const winner = world.policy.hasBlows ? WON_BY[result] : undefined;
  const caught = world.figures.filter(({ fate, side }) => fate === 'caught' && side !== 'neutral');
  const brush = brushes[quarry ? 0 : 1];
  let margin: Margin = { words: quarry ? 'Nobody came near to a catch.' : '', slack: 2 };
  if (winner) margin = hitPointsLeft(world, winner);
  else if (caught.length > 0) margin = shortOfExit(world, caught);
  else if (brush) margin = { words: brush.words, slack: brush.feet / SAFE_FEET };
  return { ...margin, words: legible([...alarmWords(world), margin.words].join(' ').trim()) };
}

export function marginsOf(setup: Setup, { seeds }: { readonly seeds: readonly string[] }): Margin[] {
  return seeds.map((seed) => marginOf(setup, seed));
}
