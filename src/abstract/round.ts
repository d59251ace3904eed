import { rollMany, type Stream } from '../dice/dice.ts';
import { carryOut, checkEncounter, survivors } from './aftermath.ts';
import { type ChaseRoll, coveredBy, diceDue, type Part, prospectOf } from './part.ts';
import type { Streams } from './real-dice.ts';
import { ChaseRefusal } from './refusal.ts';
import type { Place } from './scenery.ts';
import { bestTwo, COUNTRY, readTable, totalOf } from './table.ts';
import type { Terms } from './terms.ts';

/** Refuses real dice that the roll cannot use. */
export function checkDice(dice: readonly number[], due: number, what: string): void {
  const wrong = dice.find((die) => !Number.isInteger(die) || die < 1 || die > 6);
  if (wrong !== undefined) throw new ChaseRefusal(`A d6 cannot show ${wrong}. Each die is 1 to 6.`);
  if (dice.length === due) return;
  const fault = dice.length < due ? 'Too few dice' : 'Too many dice';
  throw new ChaseRefusal(`${fault}: ${what} takes ${due}, and got ${dice.length}.`);
}

/** Nothing is passed twice until the table is used up, and no chase ends at a fork. */
function nextPlace({ scenery }: Terms, part: Part, last: boolean, stream: Stream): Place {
  const way = part.place.ways?.[part.way];
  if (way) return way;
  const fitting = scenery.places.filter((place) => !(last && place.ways));
  const fresh = fitting.filter((place) => !part.rolls.some((roll) => roll.place === place));
  const places = [fresh, fitting].find(({ length }) => length > 0) ?? scenery.places;
  return places[stream.roll(places.length) - 1];
}

/** One roll on the table, with the GM's own dice if she gives them. */
export function playRound(terms: Terms, part: Part, streams: Streams, typed?: readonly number[]): Part {
  const due = diceDue(part);
  const dice = typed ?? rollMany(streams('chase'), due, 6);
  checkDice(dice, due, `round ${part.rolls.length + 1}${due > 2 ? ', with the head start,' : ''}`);
  const { modifier, bonus, toHaven } = prospectOf(terms, part);
  const kept = bestTwo(dice);
  const total = totalOf(kept, modifier + bonus);
  const ground = COUNTRY[terms.setting].ground(kept);
  const result = readTable(total) ?? (toHaven !== null && ground >= toHaven ? 'safe-haven' : null);
  const doubles = kept[0] === kept[1];
  const place = nextPlace(terms, part, result !== null, streams('scenery'));
  const encounter =
    doubles && terms.encounters
      ? checkEncounter(streams('encounter').roll(6), false, terms.scenery.encounters, streams('wanderers'))
      : null;
  const covered = coveredBy(part) + ground;
  const roll: ChaseRoll = {
    dice,
    kept,
    modifier: modifier + bonus,
    total,
    ground,
    covered,
    doubles,
    encounter,
    place,
    result,
  };
  const aftermath = result ? carryOut(result, part.quarry, part.pursuers, streams) : [];
  return {
    ...part,
    quarry: survivors(part.quarry, aftermath),
    rolls: [...part.rolls, roll],
    extraDice: Math.max(0, part.extraDice - 1),
    obstacle: false,
    place,
    way: 0,
    ending: result,
    aftermath,
  };
}
