import { randomInt } from 'node:crypto';
import { InvalidArgumentError, Option } from 'commander';
import { bareSeed } from '../dice/dice.ts';
import { either } from '../rules/wording.ts';
import { counted } from '../scenario/problem.ts';
import { spelled } from '../scenario/spelling.ts';

/** Parses an option's value as a whole number. `10,000` and `1e4` are fine. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text.replace(/[,_](?=\d{3}\b)/g, '').trim() || Number.NaN);
    if (value > most) throw new InvalidArgumentError(`The limit is ${counted(most)}.`);
    if (Number.isInteger(value) && value >= least) return value;
    throw new InvalidArgumentError(`Give a whole number from ${counted(least)} to ${counted(most)}.`);
  };
}

/** Parses an option's value as one of some words, in any letter case. */
export function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = spelled(text, words);
    if (word === undefined) throw new InvalidArgumentError(`Give ${either(words)}.`);
    return word;
  };
}

/** The same, for a list with commas. A plural will do. */
export function someOf<Word extends string>(words: readonly Word[]): (text: string) => Word[] {
  return (text) => text.split(',').map((each) => oneOf(words)(each.trim().replace(/s$/i, '')));
}

export function seedOption(): Option {
  return new Option('-s, --seed <seed>', 'any text: the same seed gives the same dice')
    .argParser(bareSeed)
    .default(String(randomInt(1_000_000)), 'a new one');
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON value and nothing else');
}
