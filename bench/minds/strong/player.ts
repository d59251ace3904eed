import { type Dice, seededDice } from '../../../src/dice/dice.ts';
import { Encounter } from '../../../src/encounter/encounter.ts';
import type { Outcome } from '../../../src/encounter/outcome.ts';
import type { Side } from '../../../src/rules/terms.ts';
import type { Setup } from '../../../src/scenario/setup.ts';
import { estimate, mean } from '../trials.ts';
import { Belief } from './belief.ts';
import { type Option, optionsFor } from './options.ts';
import { Hand, type Ploys, type Rival } from './ploys.ts';
import { sensesOf } from './senses.ts';

/** One side of a game, and what it plays for and against. */
export interface Seat {
  readonly side: Side;
  /** From 0 to 1, and the more the better. */
  score(outcome: Outcome): number;
  readonly rival: Rival;
  /** How many times the usual number of playouts and stopping places it can afford. */
  readonly effort: number;
}

/** The heats: so many options go into each, and are played out so many times. */
const HEATS = [
  { options: Infinity, playouts: 4 },
  { options: 4, playouts: 10 },
];
/** The winner of the heats was picked for its luck too, so only fresh playouts count as evidence for it. */
const FINAL = { playouts: 12, most: 48, standardErrors: 1.3 };
/** Playouts of the true state, by which a departure is marked afterward. */
const MARKING = 40;

function scoreOf(seat: Seat, world: Encounter, ploys: Ploys, dice: Dice): number {
  return seat.score(new Hand(world.fork(dice, false), ploys).playOut(seat.side, seat.rival).outcome());
}

interface Choice {
  readonly name: string;
  readonly ploys: Ploys;
}

/** The option that plays out clearly better than going on as before, if there is one. It is given no true state. */
function choose(
  seat: Seat,
  belief: Belief,
  worlds: readonly Encounter[],
  standing: Ploys,
  choices: readonly Choice[],
): Choice | undefined {
  let played = 0;
  /** Every option meets the same worlds and the same dice. */
  const gainsOf = (rivals: readonly Choice[], playouts: number): number[][] => {
    const trials = Array.from({ length: playouts * seat.effort }, () => ({
      world: worlds[played++ % worlds.length],
      dice: belief.freshDice(),
    }));
    const before = trials.map(({ world, dice }) => scoreOf(seat, world, standing, dice));
    // Nothing betters a perfect score.
    return rivals.map(({ ploys }) =>
      before.every((score) => score === 1)
        ? before.map(() => 0)
        : trials.map(({ world, dice }, i) => scoreOf(seat, world, ploys, dice) - before[i]),
    );
  };
  let field = choices.map((choice) => ({ choice, gains: [] as number[] }));
  for (const { options, playouts } of HEATS) {
    field = field.slice(0, options);
    const more = gainsOf(
      field.map(({ choice }) => choice),
      playouts,
    );
    field = field
      .map(({ choice, gains }, i) => ({ choice, gains: [...gains, ...more[i]] }))
      .filter(({ gains }) => gains.some((gain) => gain > 0))
      .sort((a, b) => mean(b.gains) - mean(a.gains));
    if (field.length === 0) return undefined;
  }
  const [{ choice, gains }] = field;
  const evidence: number[] = [];
  while (evidence.length < FINAL.most * seat.effort && mean(evidence.length > 0 ? evidence : gains) > 0) {
    evidence.push(...gainsOf([choice], FINAL.playouts)[0]);
    const { by, interval } = estimate(evidence);
    if (by > (FINAL.standardErrors * interval) / 2) return choice;
  }
  return undefined;
}

function choicesFor(hand: Hand, id: number, effort: number): Choice[] {
  const { round, world } = hand.encounter;
  const { stance, allies } = world.figures[id];
  const given = ({ all, rounds = 0, ...option }: Option): Choice => {
    const ploys = hand.ploys.slice();
    for (const ally of allies)
      if (ally.id === id || (all && ally.stance === stance))
        ploys[ally.id] = { ...option, stance, until: round + rounds };
    return { name: `${stance}: ${all ? 'all ' : ''}${option.name}`, ploys };
  };
  const choices = optionsFor(hand.knowledgeOf(id), effort).map(given);
  return hand.ployOf(id)
    ? [{ name: `${stance}: as its mind would`, ploys: hand.ploys.with(id, undefined) }, ...choices]
    : choices;
}

/** A decision at which the strong player overruled a mind. */
export interface Departure {
  readonly name: string;
  /** What that was truly worth, by playouts of the true state that the player never sees. */
  readonly gain: number;
}

/**
 * Plays a run, thinking as each of its moves begins and again once it has rolled. Each departure is marked against
 * going on as before, so in the mean their gains add up to its gain over the mind, with far less noise than its score has.
 */
export function playStrongly(
  setup: Setup,
  seat: Seat,
  seed: string,
): { score: number; departures: Departure[] } {
  const encounter = Encounter.start(setup, seededDice(seed), { watched: true });
  const hand = new Hand(encounter, []);
  const belief = new Belief(setup, seed);
  const departures: Departure[] = [];
  let thought = '';
  while (!encounter.over) {
    if (encounter.turn !== seat.side) {
      seat.rival(encounter);
      continue;
    }
    const { id, move, allies, engaged, duty } = encounter.world.figures[encounter.next()];
    const moment = `${encounter.round} ${id} ${move.gait === 'rolled'}`;
    if (moment !== thought && !duty.gaveUp && (engaged || allies.some(({ alarmed }) => alarmed))) {
      thought = moment;
      const worlds = belief.update(sensesOf(encounter, seat.side));
      const choice = choose(seat, belief, worlds, hand.ploys, choicesFor(hand, id, seat.effort));
      if (choice) {
        const gains = Array.from({ length: MARKING }, (_, i) => {
          const dice = seededDice(`marking ${seed} ${moment} ${i}`);
          return scoreOf(seat, encounter, choice.ploys, dice) - scoreOf(seat, encounter, hand.ploys, dice);
        });
        departures.push({ name: choice.name, gain: mean(gains) });
        hand.ploys = choice.ploys;
      }
    }
    belief.follow(id, hand.step(), move.points);
  }
  return { score: seat.score(encounter.outcome()), departures };
}
