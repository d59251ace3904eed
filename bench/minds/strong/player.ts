import { seededDice, sum } from '../../../src/dice/dice.ts';
import { Encounter } from '../../../src/encounter/encounter.ts';
import type { Knowledge } from '../../../src/knowledge/knowledge.ts';
import type { Stance } from '../../../src/rules/terms.ts';
import type { Setup } from '../../../src/scenario/setup.ts';
import { mean } from '../trials.ts';
import { Belief } from './belief.ts';
import { type Option, toFlee, toPursue } from './chase-options.ts';
import { toAdvance, toFight, toGuard } from './fight-options.ts';
import { type Choice, winnerOf } from './heats.ts';
import { Hand, type Ploys } from './ploys.ts';
import { playOn, type Seat, scoreFor } from './seat.ts';
import { sensesOf } from './senses.ts';

/** What a figure might do instead, by what it knows, with so many other stopping places. */
const OPTIONS: Record<Stance, (known: Knowledge, places: number) => Option[]> = {
  flee: toFlee,
  pursue: toPursue,
  fight: toFight,
  guard: toGuard,
  advance: toAdvance,
  patrol: toAdvance,
};
const PLACES = 2;
/** Playouts of the true state, by which a departure is marked afterward. */
const MARKING = 80;

/** Only the first to move in a stance chooses for all. */
function choicesFor(hand: Hand, id: number, effort: number, leads: boolean): Choice[] {
  const { round, world } = hand.encounter;
  const { stance, allies } = world.figures[id];
  const given = ({ all, rounds = 0, ...option }: Option): Choice => {
    const ploys = hand.ploys.slice();
    for (const ally of allies)
      if (ally.id === id || (all && ally.stance === stance))
        ploys[ally.id] = { ...option, stance, until: round + rounds };
    return { name: `${stance}: ${all ? 'all ' : ''}${option.name}`, ploys, brief: !all && rounds === 0 };
  };
  const options = OPTIONS[stance](hand.knowledgeOf(id), PLACES * effort);
  const choices = options.filter(({ all }) => leads || !all).map(given);
  const ploys = hand.ploys.with(id, undefined);
  return hand.ployOf(id)
    ? [{ name: `${stance}: as its mind would`, ploys, brief: false }, ...choices]
    : choices;
}

/** Without the choices that come to the same move as going on, or as one before them. */
function distinct(choices: readonly Choice[], standing: Ploys, world: Encounter): Choice[] {
  const id = world.next();
  const moveBy = (ploys: Ploys): string => {
    const hand = new Hand(world.fork(), ploys);
    const { encounter } = hand;
    const figure = encounter.world.figures[id];
    const deeds: unknown[] = [];
    while (!encounter.over && encounter.round === world.round && figure.mayMove) {
      const command = hand.step();
      if (command.type === 'attack') deeds.push(command.target);
      else if (!['walk', 'gait', 'end', 'shout', 'whisper'].includes(command.type)) deeds.push(command.type);
    }
    return `${figure.at} ${figure.move.gait === 'rolled'} ${deeds}`;
  };
  const moves = new Set([moveBy(standing)]);
  return choices.filter(({ ploys, brief }) => !brief || moves.size < moves.add(moveBy(ploys)).size);
}

/** A decision at which the strong player overruled a mind. */
export interface Departure {
  readonly name: string;
  /** What that was truly worth, by playouts of the true state that the player never sees. */
  readonly gain: number;
}

export function gainOf({ departures }: { departures: readonly Departure[] }): number {
  return sum(departures.map(({ gain }) => gain));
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
  const hand = new Hand(
    encounter,
    encounter.world.figures.map(() => undefined),
  );
  const belief = new Belief(setup, seed);
  const departures: Departure[] = [];
  const [thought, led] = [new Set<string>(), new Set<string>()];
  const isFirst = (seen: Set<string>, key: string): boolean => seen.size < seen.add(key).size;
  while (!seat.contest.isOver(encounter)) {
    if (encounter.turn !== seat.side) {
      seat.rival(encounter);
      continue;
    }
    const { id, move, allies, engaged, duty, stance } = encounter.world.figures[encounter.next()];
    const moment = `${encounter.round} ${id} ${move.gait === 'rolled'}`;
    const alert = !duty.gaveUp && (engaged || allies.some(({ alarmed }) => alarmed));
    const choices =
      alert && isFirst(thought, moment)
        ? choicesFor(hand, id, seat.effort, isFirst(led, `${encounter.round} ${stance}`))
        : [];
    if (choices.length > 0) {
      const worlds = belief.update(sensesOf(encounter, seat.side));
      const field = distinct(choices, hand.ploys, worlds[0]);
      const choice = winnerOf(field, hand.ploys, seat, belief, worlds);
      if (choice) {
        const gains = Array.from({ length: MARKING * seat.effort }, (_, i) => {
          const dice = seededDice(`marking ${seed} ${moment} ${i}`);
          const [then, before] = [choice.ploys, hand.ploys].map((ploys) =>
            scoreFor(seat, playOn(seat, encounter.fork(dice, false), ploys)),
          );
          return then - before;
        });
        departures.push({ name: choice.name, gain: mean(gains) });
        hand.ploys = choice.ploys;
      }
    }
    belief.follow(id, hand.step(), move.points);
  }
  return { score: scoreFor(seat, encounter), departures };
}
