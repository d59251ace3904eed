import { gatewaysOf } from '../board/gateways.ts';
import { hasReachedGoal } from '../encounter/goals.ts';
import { wasRemoved } from '../encounter/outcome.ts';
import { upshotIn } from '../narration/ending.ts';
import { resultText } from '../narration/result.ts';
import { isLost } from '../rules/result.ts';
import { otherSide, type Side, type Stance } from '../rules/terms.ts';
import { capitalised, plural } from '../rules/wording.ts';
import { epitaphOf, isLastFloor } from './delve/delve.ts';
import type { Game } from './game.ts';
import { sacksIn } from './sacks.ts';
import { storyOf } from './story.ts';

const FOR_A_FIGURE = 100;
const FOR_A_SACK = 100;
/** Each round short of this many is worth `FOR_A_ROUND`. */
const SLOW_ROUNDS = 20;
const FOR_A_ROUND = 5;

type Row = [what: string, points: number];

/** How a solo game went for the player. */
export interface Verdict {
  readonly won: boolean;
  readonly headline: string;
  /** The result and its cost, as the player's side knows them. It is empty if the story says it all. */
  readonly summary: string;
  /** How each catch came about, or how the quarry got away. */
  readonly story: string[];
  readonly tally: Row[];
  readonly score: number;
  /** One for a win, two with some loot, three with all of it. A hunt has no loot, and a win earns three. */
  readonly stars: number;
}

export function hasPlan({ setup }: Game, side: Side, plan: Stance): boolean {
  return setup.groups.some((group) => group.side === side && group.plan === plan);
}

/** An advance that did not get through, and left only by the exit nearest its start. */
function turnedBack({ encounter: { world } }: Game, side: Side): boolean {
  const { board } = world;
  const gone = world.figures.filter((figure) => figure.side === side && figure.fate === 'exit');
  if (gone.length === 0 || hasReachedGoal(world, side)) return false;
  const gateways = gatewaysOf(world.ground, board.exits);
  return gone.every(({ at, profile, orders: { plan, route } }) => {
    const away = (cells: readonly number[]): number =>
      Math.min(...cells.map((cell) => board.span(profile.start, cell)));
    const entrance = gateways.reduce((a, b) => (away(b) < away(a) ? b : a));
    return plan === 'advance' && entrance.includes(at) && (gateways.length > 1 || route.length > 0);
  });
}

/** What is scored: those of her own who got away, the enemies that she took, both, or nothing. */
type Prize = 'away' | 'taken' | 'field' | 'nothing';
type Judgement = readonly [headline: string, won: boolean, prize: Prize];

function judgeFlight(game: Game, side: Side, lost: number): Judgement {
  const back = turnedBack(game, side);
  const beaten = game.setup.rules.contact === 'fight' && !hasPlan(game, side, 'flee');
  const prize = back ? 'nothing' : 'away';
  if (lost > 0) return [beaten ? 'A costly retreat' : 'Not all got away', false, prize];
  if (back || beaten) return ['Driven back', false, prize];
  const grabbed = game.encounter.events(side).some(({ type }) => type === 'wriggled');
  return [grabbed ? 'Away, by a whisker' : 'Clean away', true, prize];
}

/** A hunt is won only by taking them all. A fight, or a way that was barred, is won by putting them to flight. */
function judgePursuit(game: Game, side: Side, taken: number): Judgement {
  const contested = game.setup.rules.contact === 'fight' || hasPlan(game, side, 'advance');
  if (contested && !hasPlan(game, otherSide(side), 'flee')) return ['The field is yours', true, 'field'];
  return [taken > 0 ? 'Some got away' : 'They got away', false, 'taken'];
}

function judge(game: Game, side: Side): Judgement {
  const { result, lost } = game.encounter.outcome();
  const { world } = game.encounter;
  const enemy = otherSide(side);
  const fights = game.setup.rules.contact === 'fight';
  const wipedOut = (loser: Side): Judgement => {
    if (loser === side) return [fights ? 'Cut down' : 'Caught', false, 'nothing'];
    return fights ? ['The field is yours', true, 'field'] : ['Run to ground', true, 'taken'];
  };
  const fled = (quarry: Side): Judgement =>
    (quarry === side ? judgeFlight : judgePursuit)(game, side, lost[quarry]);
  switch (result) {
    case 'unfinished':
      return ['Out of time', false, hasPlan(game, side, 'pursue') ? 'taken' : 'away'];
    case 'all-caught':
    case 'party-down':
      return wipedOut('party');
    case 'foes-down':
      return wipedOut('foes');
    case 'escaped':
    case 'some-caught':
      return fled('party');
    case 'foes-escaped':
    case 'foes-routed':
      return fled('foes');
    default: {
      const how = result === 'slipped-past' ? 'slipped by' : 'got through';
      if (hasReachedGoal(world, side)) return [capitalised(how), true, 'away'];
      if (hasReachedGoal(world, enemy)) return [`They ${how}`, false, 'taken'];
      return [turnedBack(game, side) ? 'Turned back' : 'Nothing won', false, 'nothing'];
    }
  }
}

export function verdictOf(game: Game, side: Side): Verdict {
  const { rounds, lost, figures: ends } = game.encounter.outcome();
  const [headline, won, prize] = judge(game, side);
  const ours = game.match.figures.filter((figure) => figure.side === side && !wasRemoved(figure));
  const safe = ours.filter(({ id }) =>
    won ? !isLost(ends[id]) : prize === 'away' && (ends[id].fate === 'exit' || ends[id].fate === 'eluded'),
  );
  const sacks = safe.reduce((total, figure) => total + sacksIn(figure.kit), 0);
  const allSacks = ours.reduce((total, { profile }) => total + sacksIn(profile), game.terms.loot.length);
  const figures = (count: number, what: string): Row => [`${count} ${what}`, FOR_A_FIGURE * count];
  const taken = figures(lost[otherSide(side)], game.setup.rules.contact === 'fight' ? 'felled' : 'caught');
  const heads = {
    away: [figures(safe.length, 'away')],
    taken: [taken],
    field: [taken, figures(safe.length, 'standing')],
    nothing: [],
  }[prize];
  const loot: Row[] = allSacks > 0 ? [[`${sacks} of ${plural(allSacks, 'sack')}`, FOR_A_SACK * sacks]] : [];
  const speed: Row = [plural(rounds, 'round'), won ? FOR_A_ROUND * Math.max(0, SLOW_ROUNDS - rounds) : 0];
  const tally = [...heads, ...loot, speed];
  const upshot = upshotIn(game.encounter.events(side));
  // The story tells all that there is to tell of one figure who got out or was caught.
  const isTold =
    ours.length === 1 && (ends[ours[0].id].fate === 'exit' || ends[ours[0].id].fate === 'caught');
  return {
    won,
    headline: won && isLastFloor(game.terms) ? 'The delve is won' : headline,
    summary: epitaphOf(game.match, won) ?? (upshot && !isTold ? resultText(upshot) : ''),
    story: storyOf(game, side),
    tally,
    score: tally.reduce((total, [, points]) => total + points, 0),
    stars: !won ? 0 : sacks >= allSacks ? 3 : sacks > 0 ? 2 : 1,
  };
}
