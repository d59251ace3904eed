import { listed, plural } from '../rules/wording.ts';
import type { Consequence, EncounterCheck } from './aftermath.ts';
import type { Entry } from './chase.ts';
import { type Modifier, modifierOf } from './modifier.ts';
import type { ChaseRoll, Part } from './part.ts';
import { kindOf, packsOf, type Runner } from './runners.ts';
import { COUNTRY, type Ending, isCatch, type Setting } from './table.ts';

export const ENDING_WORDS: Record<Ending, { readonly title: string; readonly meaning: string }> = {
  rout: {
    title: 'Rout',
    meaning:
      'Every pursuer gets a free charge from behind, and the unlevelled who are attacked check morale or die.',
  },
  'rear-attack': {
    title: 'Rear attack',
    meaning: 'Every pursuer gets one free charge from behind, at the slowest first.',
  },
  'fighting-retreat': {
    title: 'Fighting retreat',
    meaning: 'Melee begins, and the pursuers have the initiative.',
  },
  'gap-closed': {
    title: 'Gap closed',
    meaning: 'The quarry has one last round of action before the pursuers are upon it.',
  },
  'still-lurking': {
    title: 'Still lurking',
    meaning: 'The pursuers are still about. The next three encounter checks are 1 higher.',
  },
  'lost-equipment': {
    title: 'Lost equipment',
    meaning: 'Each fugitive loses what was in one inventory slot.',
  },
  exhausted: {
    title: 'Exhausted',
    meaning: 'Each fugitive checks Constitution, or gains a level of exhaustion.',
  },
  unscathed: { title: 'Unscathed', meaning: 'Clean away, at no cost.' },
  'safe-haven': { title: 'Safe haven', meaning: 'They reach safety with the pursuers still behind them.' },
};

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

export function groundInWords(setting: Setting, ground: number): string {
  return plural(ground, COUNTRY[setting].unit);
}

export function packName(pack: readonly Runner[]): string {
  return pack.length === 1 ? pack[0].name : `${kindOf(pack[0])} ×${pack.length}`;
}

/** "Thief, Kobold ×12". */
export function sideInWords(side: readonly Runner[]): string {
  return packsOf(side, kindOf).map(packName).join(', ');
}

export function speedInWords({ quarryFeet, pursuerFeet }: Modifier): string {
  return `slowest fugitive runs ${quarryFeet} ft, fastest pursuer ${pursuerFeet}`;
}

export function crowdingInWords({ quarry, pursuers }: Pick<Part, 'quarry' | 'pursuers'>): string {
  const { crowding } = modifierOf(quarry, pursuers);
  const [fleeing, chasing] = [plural(quarry.length, 'fugitive'), plural(pursuers.length, 'pursuer')];
  if (crowding === 0) return `${fleeing} and ${chasing}`;
  return crowding > 0
    ? `${chasing} crowd each other after ${fleeing}`
    : `${fleeing} crowd each other before ${chasing}`;
}

export function verdictOf(ending: Ending | null): string {
  return ending === null ? 'The chase goes on' : isCatch(ending) ? 'Caught' : 'Escaped';
}

export function endingInWords(ending: Ending, setting: Setting): string {
  const reprieve = setting === 'dungeon' && !isCatch(ending) && ending !== 'safe-haven';
  return ENDING_WORDS[ending].meaning + (reprieve ? ' Inside a dungeon it is only a reprieve.' : '');
}

/** "6 + 4 − 1 = 9". */
export function sumInWords({ kept: [high, low], modifier, total }: ChaseRoll): string {
  const raw = high + low + modifier;
  const added = modifier === 0 ? '' : ` ${signed(modifier).replace(/\d/, ' $&')}`;
  return `${high} + ${low}${added} = ${raw}${raw === total ? '' : `, held to ${total}`}`.replace('-', '−');
}

export function encounterInWords({ die, meets, what }: EncounterCheck): string {
  if (meets === 'nothing') return `rolled ${die}, no encounter.`;
  if (meets === 'pursuers') return `rolled ${die}, the same pursuers again!`;
  return `rolled ${die}, an encounter!${what ? ` ${what}` : ''}`;
}

const MOST_NAMED = 4;

export function consequenceInWords(result: Consequence): string {
  const { who } = result;
  switch (result.type) {
    case 'charged': {
      const { by } = result;
      const named = by.length > MOST_NAMED ? `${by.length}: ${by.join(', ')}` : listed(by);
      return `${who} is charged by ${named}.`;
    }
    case 'morale':
      return `${who} rolls ${result.dice.join(' + ')} against morale ${result.morale}, and ${result.killed ? 'is killed' : 'holds'}.`;
    case 'loss':
      if (result.item === null) return `${who} loses what is in slot ${result.slot}.`;
      return result.item
        ? `${who} loses slot ${result.slot}: ${result.item}.`
        : `${who} loses nothing: slot ${result.slot} is empty.`;
    case 'constitution':
      return `${who} rolls ${result.die} against Constitution ${result.constitution}, and ${result.exhausted ? 'gains a level of exhaustion' : 'is only out of breath'}.`;
    case 'winded':
      return `${who} takes −1 to rolls.`;
  }
}

function modifierChange(before: Part, after: Part): string {
  const [old, now] = [before, after].map(({ quarry, pursuers }) =>
    signed(modifierOf(quarry, pursuers).total),
  );
  return old === now ? `The modifier stays at ${now}.` : `The modifier goes from ${old} to ${now}.`;
}

/** One line of the log. */
export function entryInWords({ step, before, after, hiding = [], volley }: Entry, setting: Setting): string {
  const [part] = after;
  const named = (side: readonly Runner[], names: readonly string[]): string =>
    sideInWords(side.filter(({ name }) => names.includes(name)));
  switch (step.type) {
    case 'roll': {
      const roll = part.rolls[part.rolls.length - 1];
      const result = roll.result
        ? `${verdictOf(roll.result)}: ${ENDING_WORDS[roll.result].title.toLowerCase()}`
        : verdictOf(null);
      return `Round ${part.rolls.length}: ${sumInWords(roll)}, ${groundInWords(setting, roll.ground)}. ${result}${volley ? ', spent on a volley' : ''}.`;
    }
    case 'shed':
      return `Gear shed by ${named(before.quarry, step.who)}. ${modifierChange(before, part)}`;
    case 'pace':
      return `${named(before[step.role], step.who)}: ${step.rate === null ? 'out of the chase' : `now rate ${step.rate}`}. ${modifierChange(before, part)}`;
    case 'hide': {
      const dice = hiding.map(({ name, die, skill }) => `${name} rolls ${die} against ${skill}`).join('; ');
      return `${isCatch(part.ending) ? 'They hide, and are found' : 'They hide, and the pursuers go by'}: ${dice}.`;
    }
    case 'obstacle':
      return `${before.place.obstacle} +1 to the next roll.`;
    case 'offer':
      return part.place[step.offer] ?? '';
    case 'way':
      return `They choose a way: ${part.place.ways?.[step.way].sign}.`.replace(/([.!?])\.$/, '$1');
    case 'split':
      return `They split up. ${after.map((half) => `${sideInWords(half.quarry)}: ${plural(half.pursuers.length, 'pursuer')}.`).join(' ')}`;
    case 'hit-and-run':
      return before.ending
        ? 'They turn and loose a volley, and the chase is on again.'
        : 'They will spend an escape on a volley.';
    case 'again':
      return 'They run from them again, with no head start.';
    case 'lurk':
      return `Raised check ${part.lurking.length}: ${encounterInWords(part.lurking[part.lurking.length - 1])}`;
  }
}

/** What a roll met and what it cost, which must outlast the round in the log. */
export function falloutInWords({ step, after: [part] }: Entry): string[] {
  if (step.type !== 'roll') return [];
  const encounter = part.rolls.at(-1)?.encounter;
  return [
    ...(encounter ? [`Doubles! Encounter check: ${encounterInWords(encounter)}`] : []),
    ...part.aftermath.map(consequenceInWords),
  ];
}

const CLOSE_ENOUGH = 0.1;

/** Why the map's chance that everyone gets away differs from the table's. */
export function differenceInWords(
  sides: Pick<Part, 'quarry' | 'pursuers'>,
  extraDice: number,
  table: number,
  map: number,
): string {
  if (Math.abs(table - map) < CLOSE_ENOUGH)
    return 'They nearly agree, though the table knows only speeds, numbers and the gap.';
  const { speed, crowding } = modifierOf(sides.quarry, sides.pursuers);
  const kinder = table > map;
  const favours = (part: number): boolean => (kinder ? part > 0 : part < 0);
  if (favours(crowding) && Math.abs(crowding) >= Math.abs(speed)) {
    return kinder
      ? `The table counts the pursuers’ numbers against them (${signed(crowding)}); on the map each of them is another chance of a high roll, and another way blocked.`
      : `The table counts the fugitives’ numbers against them (${signed(crowding)}); on the map a crowd is slowed only where the way is narrow.`;
  }
  if (favours(speed)) {
    return kinder
      ? `The table turns better speed straight into escape (${signed(speed)}); on the map the quarry must still get past doors, dead ends and whoever is in the way.`
      : `The table turns the slowest fugitive’s legs straight into capture (${signed(speed)}); on the map a near exit, a door or a corner can save the slow.`;
  }
  if (kinder && extraDice > 0) {
    return `The table gives ${plural(extraDice, 'extra die', 'extra dice')} for the gap, wherever the pursuers stand; on the map they may stand between the quarry and the way out.`;
  }
  return kinder
    ? 'On the table one good roll frees everyone; on the map each fugitive must stay ahead all the way, and one straggler is enough to be caught.'
    : 'On the table one bad roll catches everyone; on the map a lead is kept from round to round, and corners, doors and exits protect it.';
}
