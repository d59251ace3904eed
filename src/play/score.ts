import type { Load } from '../rules/cast.ts';
import { otherSide, type Side } from '../rules/terms.ts';
import { plural } from '../rules/wording.ts';
import type { Game } from './game.ts';
import { storyOf } from './story.ts';

const FOR_A_FIGURE = 100;
const FOR_A_SACK = 100;
/** Each round short of this many is worth `FOR_A_ROUND`. */
const SLOW_ROUNDS = 20;
const FOR_A_ROUND = 5;

/** How a solo game went for the player. */
export interface Verdict {
  readonly won: boolean;
  readonly headline: string;
  /** How each catch came about, or how the quarry got away. */
  readonly story: string[];
  readonly tally: [what: string, points: number][];
  readonly score: number;
  /** One for a win, two with some loot, three with all of it. A hunt has no loot, and a win earns three. */
  readonly stars: number;
}

function lootOf({ load }: { readonly load: Load | null }): number {
  return load?.kind === 'loot' ? load.points : 0;
}

function headlineOf(game: Game, side: Side): [headline: string, won: boolean] {
  const { result, quarry, figures } = game.encounter.outcome();
  const hunting = quarry === otherSide(side);
  switch (result) {
    case 'escaped':
      return hunting ? ['They got away', false] : ['Clean away', true];
    case 'some-caught':
      return [hunting ? 'Some got away' : 'Not all got away', false];
    case 'all-caught':
      return hunting ? ['Run to ground', true] : ['Caught', false];
    case 'unfinished':
      return ['Out of time', false];
    case 'no-chase': {
      const through = figures.filter(({ fate }) => fate === 'exit');
      if (through.length === 0) return ['No chase', false];
      return through[0].side === side ? ['Slipped by', true] : ['They slipped by', false];
    }
    default:
      return result === `${side}-down` ? ['Cut down', false] : ['The field is yours', true];
  }
}

export function verdictOf(game: Game, side: Side): Verdict {
  const { quarry, rounds, caught, figures: ends } = game.encounter.outcome();
  const { figures } = game.match;
  const [headline, won] = headlineOf(game, side);
  const ours = figures.filter((figure) => figure.side === side);
  const away = ours.filter(({ id }) => ends[id].fate === 'exit' || ends[id].fate === 'eluded');
  const sacks = away.reduce((total, figure) => total + lootOf(figure.kit), 0);
  const allSacks = ours.reduce((total, { profile }) => total + lootOf(profile), game.terms.loot.length);
  const rows: Verdict['tally'] = [
    quarry === otherSide(side)
      ? [`${caught.length} caught`, FOR_A_FIGURE * caught.length]
      : [`${away.length} away`, FOR_A_FIGURE * away.length],
    [`${sacks} of ${plural(allSacks, 'sack')}`, FOR_A_SACK * sacks],
    [plural(rounds, 'round'), won ? FOR_A_ROUND * Math.max(0, SLOW_ROUNDS - rounds) : 0],
  ];
  const tally = allSacks > 0 ? rows : rows.toSpliced(1, 1);
  return {
    won,
    headline,
    story: storyOf(game),
    tally,
    score: tally.reduce((total, [, points]) => total + points, 0),
    stars: !won ? 0 : sacks >= allSacks ? 3 : sacks > 0 ? 2 : 1,
  };
}
