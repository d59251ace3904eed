import type { Point } from '../board/layout.ts';
import { narrate } from '../narration/narrate.ts';
import { the } from '../narration/phrases.ts';
import type { Side } from '../rules/terms.ts';
import { SHOWN } from './danger.ts';
import type { Game } from './game.ts';
import {
  type Capture,
  captureIn,
  type Giveaway,
  giveawayOf,
  type Pursuit,
  pursuitOf,
} from './review-captor.ts';
import { type Weighed, weighMoves } from './review-moves.ts';
import { percent } from './words.ts';

/** A move is a bad one if another that she could see was this much safer, or if it lost this much on the curve. */
const BLUNDER = 0.1;
/** With no less risk than this on offer, the game was lost already. */
const HOPELESS = 0.5;
const LINES_TOLD = 3;

/** A fall in her chance of winning that one of her own choices made, as the curve found it. */
export interface Setback {
  readonly round: number;
  readonly from: number;
  readonly to: number;
}

/** What can be told of a finished game without the curve. */
export interface Inquest {
  readonly game: Game;
  readonly side: Side;
  readonly won: boolean;
  readonly moves: readonly Weighed[];
  readonly capture: Capture | null;
  readonly giveaway: Giveaway | null;
  readonly pursuit: Pursuit | null;
}

export interface Review {
  readonly headline:
    | 'A bad move'
    | 'Bad luck'
    | 'No warning'
    | 'Cornered'
    | 'You got away with one'
    | 'Well played'
    | 'No one move lost it';
  readonly text: string;
  /** The move that cost most, or else the one that the headline is about. */
  readonly move: Weighed | null;
  readonly better: { readonly text: string; readonly path: readonly Point[] } | null;
}

export function inquestOf(game: Game, side: Side, won: boolean): Inquest {
  const capture = won ? null : captureIn(game, side);
  const hunts = game.setup.groups.some((group) => group.side === side && group.plan === 'pursue');
  return {
    game,
    side,
    won,
    moves: weighMoves(game, side),
    capture,
    giveaway: hunts ? null : giveawayOf(game, side, capture),
    pursuit: capture && pursuitOf(game, capture),
  };
}

function regretOf({ risk, safest }: Weighed): number {
  return risk - safest.risk;
}

function riskText(risk: number): string {
  return risk < SHOWN ? 'next to no risk' : `a risk of ${percent(risk)}%`;
}

function saferMove({ safest }: Weighed): Review['better'] {
  return { text: `You could have ${safest.words}, for ${riskText(safest.risk)}.`, path: safest.path };
}

/** A mind knows only what its side has sensed, so its move is one that she could have found. */
function mindsMove({ game, side }: Inquest, { step, figure }: Weighed): Review['better'] {
  const match = game.before(step)?.match.fork();
  if (!match) return null;
  const told = match.encounter.events(side).length;
  match.leaveHalfToMinds();
  const ours = new Set(match.figures.filter((each) => each.side === side).map(({ name }) => name));
  const events = match.encounter
    .events(side)
    .slice(told)
    .filter((event) => 'figure' in event && ours.has(event.figure ?? '') && !/sight|sensed/.test(event.type));
  const legs = events.flatMap((event) =>
    event.type === 'move' && event.figure === figure ? [event.path] : [],
  );
  const lines = narrate(events)
    .slice(0, LINES_TOLD)
    .map(({ text }) => text);
  return {
    text: `Knowing only what you knew, the AI plays it so: ${lines.join(' ') || `${figure} waits.`}`,
    path: legs.flatMap((path, i) => path.slice(i === 0 ? 0 : 1)),
  };
}

function blunder({ won }: Inquest, move: Weighed): Review {
  return {
    headline: won ? 'You got away with one' : 'A bad move',
    text: `In round ${move.round}, ${move.figure} took ${riskText(move.risk)} of being caught, and the board showed a safer way.`,
    move,
    better: saferMove(move),
  };
}

function setbackIn(inquest: Inquest, { round, from, to }: Setback, move: Weighed): Review {
  return {
    headline: inquest.won ? 'You got away with one' : 'A bad move',
    text: `Your move in round ${round} took your chance from ${percent(from)}% to ${percent(to)}%.`,
    move,
    better: regretOf(move) >= BLUNDER ? saferMove(move) : mindsMove(inquest, move),
  };
}

function diceAgainst({ game }: Inquest, capture: Capture, move: Weighed): string {
  const gait = game.encounter
    .events('referee')
    .findLast(
      (event) => event.type === 'gait' && event.figure === capture.by && event.round === capture.round,
    );
  const fellShort = move.rolled !== null && move.riskAtEnd > move.risk + SHOWN;
  const rolls = [
    fellShort && `${move.figure} rolled only ${move.rolled}`,
    gait?.type === 'gait' && gait.gait === 'rolled' && `${capture.by} rolled ${gait.points}`,
  ].filter(Boolean);
  return rolls.length > 0 ? ` Then ${rolls.join(', and ')}.` : '';
}

/** A loss for which no choice is to blame. */
function misfortune(inquest: Inquest, capture: Capture, move: Weighed): Review {
  const { round, risk, riskAtEnd, rolled, unpeeked } = move;
  const by = inquest.pursuit ? capture.by : the(capture.by);
  if (risk < SHOWN && (rolled === null || riskAtEnd < SHOWN)) {
    const peek = {
      text: 'A peek was on offer in that move. It costs 1 point, and nobody sees it.',
      path: [],
    };
    const text = `Nothing that you had seen or heard in round ${round} showed the danger from ${by}.`;
    return { headline: 'No warning', text, move, better: unpeeked ? peek : null };
  }
  if (move.safest.risk < HOPELESS) {
    const text = `In round ${round} you took ${riskText(risk)}, and no move was much safer.`;
    return { headline: 'Bad luck', text: text + diceAgainst(inquest, capture, move), move, better: null };
  }
  // The move that led there is the one to play again.
  const before = inquest.moves.findLast(
    (each) => each.figure === move.figure && each.round < round && each.safest.risk < HOPELESS,
  );
  const text = `By round ${round}, even the safest move had ${riskText(move.safest.risk)}.`;
  const last = before ? ` Round ${before.round} was your last with a choice.` : '';
  return {
    headline: 'Cornered',
    text: text + last,
    move: before ?? move,
    better: before ? mindsMove(inquest, before) : null,
  };
}

/**
 * Judges her choices by what she could know, and never by how the dice fell. The move on which she was caught comes
 * first if it was a bad one, then the worst fall on the curve, and in a game that she won, the worst risk that she ran.
 */
export function reviewOf(inquest: Inquest, setbacks: readonly Setback[]): Review {
  const { won, moves, capture, game } = inquest;
  const caughtAt = capture ? game.encounter.events('referee').indexOf(capture) : -1;
  const fatal = moves.findLast(({ figure, told }) => figure === capture?.figure && told <= caughtAt);
  if (fatal && regretOf(fatal) >= BLUNDER) return blunder(inquest, fatal);
  const byRegret = moves.toSorted((a, b) => regretOf(b) - regretOf(a));
  const [setback] = setbacks.toSorted((a, b) => b.from - b.to - (a.from - a.to));
  const costly = byRegret.find(({ round }) => round === setback?.round);
  // A fall that came of what she could not see is no fault of hers.
  const blind = costly === fatal && fatal !== undefined && fatal.risk < SHOWN;
  if (costly && !blind && setback.from - setback.to >= BLUNDER) return setbackIn(inquest, setback, costly);
  if (capture && fatal && game.setup.rules.contact === 'caught') return misfortune(inquest, capture, fatal);
  if (byRegret.length > 0 && regretOf(byRegret[0]) >= BLUNDER) return blunder(inquest, byRegret[0]);
  const text =
    moves.length > 0
      ? 'None of your moves was clearly worse than another that you could see.'
      : 'Its moves cannot be weighed, since there were none or they were made under earlier rules.';
  return { headline: won ? 'Well played' : 'No one move lost it', text, move: null, better: null };
}
