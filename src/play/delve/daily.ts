import { Luck } from '../../maps/luck.ts';
import type { Match } from '../../record/match.ts';
import type { Terms } from '../../record/terms.ts';
import type { GaitOrder } from '../../rules/terms.ts';
import { plural } from '../../rules/wording.ts';
import type { GroupSpec } from '../../scenario/schema.ts';
import { Game } from '../game.ts';
import { chooseGait, endMoves, goTo } from '../moving.ts';
import { reachOf } from '../outlook.ts';
import { verdictOf } from '../score.ts';
import { floorTerms, MIDDLE_KINDS } from './delve.ts';
import { FIRST_KIT } from './kit.ts';

const DEPTH = 4;
/** The mind knows no floor's counter, and seldom gets out of some kinds. */
const DIGS_OF_A_KIND = 8;
/** Sentries never give up, so the mind would waste many rounds in hiding. */
const ROUNDS_HIDDEN = 2;
const MOST_DIGS = 60;
const DAY_MS = 86_400_000;

/** One walk towards the flag. */
function walkOn(match: Match): void {
  const { half, setup, movers } = match;
  const [thief] = movers;
  chooseGait(match, [thief.id], 'steady');
  const reach = reachOf(match, thief);
  const stop = reach.wayTo(setup.board.exits[0]).path.findLast((cell) => reach.chanceAt(cell) === 1);
  if (stop !== undefined) goTo(match, thief.id, setup.board.pointOf(stop));
  if (match.half === half) endMoves(match, [thief.id]);
}

/** The score of the built-in mind in her place, on the same dice, or 0 if it does not get out. */
function scoreOfMind(terms: Terms, gait: GaitOrder): number {
  const groups = terms.scenario.groups?.map((group): GroupSpec => {
    if (group.side !== 'party') return group;
    return { ...group, wits: 'clever', figures: group.figures.map((figure) => ({ ...figure, gait })) };
  });
  const game = Game.begin({ ...terms, scenario: { ...terms.scenario, groups } });
  const match = game.match.fork();
  for (let hidden = 0; !match.encounter.over; match.answer()) {
    hidden = match.movers[0].feelsHidden ? hidden + 1 : 0;
    if (hidden > ROUNDS_HIDDEN) walkOn(match);
    else match.leaveHalfToMinds();
  }
  game.match = match;
  const { won, score } = verdictOf(game, 'party');
  return won ? score : 0;
}

/**
 * The same floor and the same dice for everyone on a day, which is written 2031-04-09.
 * It is dug again until the built-in mind gets out of it, so that no day is hopeless.
 */
export function dailyTerms(day: string): Terms {
  const kinds = new Luck(day, 'daily').shuffled(MIDDLE_KINDS);
  for (let dig = 1; ; dig++) {
    const kind = kinds[Math.floor((dig - 1) / DIGS_OF_A_KIND) % kinds.length];
    const terms = floorTerms(kind, `daily-${day}-${dig}`, DEPTH, FIRST_KIT);
    const par = Math.max(scoreOfMind(terms, 'auto'), scoreOfMind(terms, 'steady'));
    if (par > 0 || dig === MOST_DIGS) return { ...terms, challenge: { kind: 'daily', day, par } };
  }
}

export function dayAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** How the try that counted went. */
export interface DailyResult {
  readonly won: boolean;
  readonly score: number;
  readonly rounds: number;
  readonly stars: number;
  readonly par: number;
}

/** The days won in a row. A day that has no result yet does not break it. */
export function streakOn(day: string, resultOn: (day: string) => DailyResult | null | undefined): number {
  const last = resultOn(day) ? day : dayAfter(day, -1);
  let streak = 0;
  while (resultOn(dayAfter(last, -streak))?.won) streak++;
  return streak;
}

/** It tells nothing of the floor: not its kind, its foes or its map. */
export function dailyLine(
  day: string,
  { won, score, rounds, stars, par }: DailyResult,
  streak: number,
): string {
  const how = won
    ? `${'★'.repeat(stars).padEnd(3, '☆')} out in ${plural(rounds, 'round')}, ${score} against a par of ${par}`
    : `lost in round ${rounds}`;
  return `Hotfoot daily ${day}: ${how}.${streak > 1 ? ` ${streak} days running.` : ''}`;
}
