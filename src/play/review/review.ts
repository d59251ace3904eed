import type { Point } from '../../board/layout.ts';
import { narrate } from '../../narration/narrate.ts';
import { the } from '../../narration/phrases.ts';
import type { Side } from '../../rules/terms.ts';
import { SHOWN } from '../danger/danger.ts';
import type { Game } from '../game.ts';
import { hasPlan } from '../score.ts';
import { wholePercent } from '../words.ts';
import {
  type Capture,
  captureIn,
  type Giveaway,
  giveawayOf,
  type Pursuit,
  pursuitOf,
  wriggleIn,
} from './captor.ts';
import { type Weighed, weighMoves } from './moves.ts';
import type { Option } from './options.ts';

/** A move is a bad one if another that she could see was this much safer, or if it lost this much on the curve. */
const BLUNDER = 0.1;
/** With no less risk than this on offer, the game was lost already. */
const HOPELESS = 0.5;
/** In a game that she won, a smaller regret is not worth a word. */
const RASH = 0.3;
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
    | 'A trap'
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
  const capture = won ? wriggleIn(game, side) : captureIn(game, side);
  const hunts = hasPlan(game, side, 'pursue');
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
  return risk < SHOWN ? 'next to no risk' : `a risk of ${wholePercent(risk)}%`;
}

function instead({ words, risk, path }: Option): Review['better'] {
  return { text: `You could have ${words}, for ${riskText(risk)}.`, path };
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
    better: instead(move.safest),
  };
}

function setbackIn(inquest: Inquest, { round, from, to }: Setback, move: Weighed): Review {
  return {
    headline: inquest.won ? 'You got away with one' : 'A bad move',
    text: `Your move in round ${round} took your chance from ${wholePercent(from)}% to ${wholePercent(to)}%.`,
    move,
    better: regretOf(move) >= BLUNDER ? instead(move.safest) : mindsMove(inquest, move),
  };
}

function diceAgainst({ game }: Inquest, capture: Capture, move: Weighed): string {
  const gait = game.encounter
    .events('referee')
    .findLast(
      (event) => event.type === 'gait' && event.figure === capture.by && event.round === capture.round,
    );
  const rolls = [
    move.shortRoll !== null && `${move.figure} rolled only ${move.shortRoll}`,
    gait?.type === 'gait' && gait.gait === 'rolled' && `${capture.by} rolled ${gait.points}`,
  ].filter(Boolean);
  return rolls.length > 0 ? ` Then ${rolls.join(', and ')}.` : '';
}

/** A trap that she sprang in her last move, and that held her until she was caught. */
function trapped({ game }: Inquest, capture: Capture, move: Weighed): Review | null {
  const since = game.encounter.events('referee').slice(move.told);
  const trap = since.find(
    (event) => event.type === 'trap' && event.sprung && event.figure === capture.figure,
  );
  if (trap?.type !== 'trap') return null;
  const crept = since.some(
    (event) => event.type === 'gait' && event.gait === 'creep' && event.figure === move.figure,
  );
  const sprang = `In round ${trap.round}, ${move.figure} sprang ${the(trap.name)}`;
  if (crept)
    return { headline: 'Bad luck', text: `${sprang}, and had crept to look for it.`, move, better: null };
  const text = 'You could have crept, which looks twice for a trap before each step.';
  return { headline: 'A trap', text: `${sprang}.`, move, better: { text, path: [] } };
}

/** No move was safe by the end, so the fault lies earlier. */
function cornered(inquest: Inquest, fatal: Weighed): Review {
  const earlier = inquest.moves.filter(({ figure, round }) => figure === fatal.figure && round < fatal.round);
  const last = earlier.findLast(({ safest }) => safest.risk < HOPELESS);
  if (last && regretOf(last) >= BLUNDER) return blunder(inquest, last);
  const unused = earlier.findLast(({ trick }) => trick && trick.risk < HOPELESS);
  const move = unused ?? last ?? earlier.at(0) ?? fatal;
  if (move === fatal && regretOf(fatal) >= BLUNDER) return blunder(inquest, fatal);
  const text = `By round ${fatal.round}, even the safest move had ${riskText(fatal.safest.risk)}.`;
  const when = move === fatal ? '' : ` The time to act was round ${move.round}.`;
  return {
    headline: 'Cornered',
    text: text + when,
    move,
    better: unused?.trick ? instead(unused.trick) : null,
  };
}

/** A catch after a move that was as good as any. */
function misfortune(inquest: Inquest, capture: Capture, move: Weighed): Review {
  const { round, risk, shortRoll, unpeeked } = move;
  if (risk >= SHOWN || shortRoll !== null) {
    const text = `In round ${round} you took ${riskText(risk)}, and no move was much safer.`;
    return { headline: 'Bad luck', text: text + diceAgainst(inquest, capture, move), move, better: null };
  }
  const peek = {
    text: 'You could have peeked in that move. It costs 1 point, and nobody sees it.',
    path: [],
  };
  const text = `Nothing that you had seen or heard in round ${round} showed the danger from ${capture.by}.`;
  return { headline: 'No warning', text, move, better: unpeeked ? peek : null };
}

/**
 * Judges her choices by what she could know, and never by how the dice fell. The move on which she was caught comes
 * first if it was a bad one, then the worst fall on the curve, and in a game that she won, the worst risk that she ran.
 */
export function reviewOf(inquest: Inquest, setbacks: readonly Setback[]): Review {
  const { won, moves, capture, game } = inquest;
  const caughtAt = capture ? game.encounter.events('referee').indexOf(capture) : -1;
  const fatal = moves.findLast(({ figure, told }) => figure === capture?.figure && told <= caughtAt);
  const hadChoice = fatal !== undefined && fatal.safest.risk < HOPELESS;
  if (hadChoice && regretOf(fatal) >= BLUNDER) return blunder(inquest, fatal);
  const trap = capture && fatal && trapped(inquest, capture, fatal);
  if (trap) return trap;
  const byRegret = moves.toSorted((a, b) => regretOf(b) - regretOf(a));
  const [setback] = setbacks.toSorted((a, b) => b.from - b.to - (a.from - a.to));
  const costly = byRegret.find(({ round }) => round === setback?.round);
  // A fall that came of what she could not see is no fault of hers.
  const blind = costly === fatal && fatal !== undefined && fatal.risk < SHOWN;
  if (costly && !blind && setback.from - setback.to >= BLUNDER) return setbackIn(inquest, setback, costly);
  if (capture && capture.type !== 'down' && fatal)
    return hadChoice ? misfortune(inquest, capture, fatal) : cornered(inquest, fatal);
  if (byRegret.length > 0 && regretOf(byRegret[0]) >= (won ? RASH : BLUNDER))
    return blunder(inquest, byRegret[0]);
  const text =
    moves.length > 0
      ? 'None of your moves was clearly worse than another that you could see.'
      : 'Its moves cannot be weighed, since there were none or they were made under earlier rules.';
  return { headline: won ? 'Well played' : 'No one move lost it', text, move: null, better: null };
}
