import type { Cell, Point } from '../../board/layout.ts';
import type { Figure } from '../../encounter/figure.ts';
import type { Match } from '../../record/match.ts';
import type { Act } from '../../record/steps.ts';
import { meanRoll } from '../../rules/movement.ts';
import type { Side } from '../../rules/terms.ts';
import { dangerOf, SHOWN } from '../danger/danger.ts';
import type { Game } from '../game.ts';
import { riskOfTrip } from '../preview.ts';
import { type Turn, turnOf } from '../turn.ts';
import { type Option, optionsAt, rolling } from './options.ts';

/** One figure's move, weighed by what the board showed as it was made. */
export interface Weighed {
  readonly round: number;
  readonly figure: string;
  /** The game's step with which her half of the round began. */
  readonly step: number;
  /** How many of the referee's events had happened when her half began. */
  readonly told: number;
  readonly path: readonly Point[];
  /** The risk that she took, before any die fell, at the choice in this move that was farthest from the best. */
  readonly risk: number;
  readonly safest: Option;
  /** A spike, a hiding spot or a dropped load that was on offer in this move, if she used none. */
  readonly trick: Option | null;
  /** What she rolled, if it fell short of the mean and left her in more danger than she had chosen. */
  readonly shortRoll: number | null;
  /** A peek was on offer, and she took none. */
  readonly unpeeked: boolean;
}

/** One click or key. `gamble` is its risk if it rolled the dice, which is settled before they fall. */
interface Choice {
  readonly turn: Turn;
  readonly safest: Option;
  readonly trick: Option | null;
  readonly gamble: number | null;
}

type Order = Extract<Act, { order: unknown }>;

function choiceOf(match: Match, id: number, orders: readonly Order[]): Choice | null {
  const turn = turnOf(match, id, false);
  if (turn?.figure.id !== id) return null;
  const own = orders.filter(({ figure }) => figure === id).map(({ order }) => order);
  const options = optionsAt(match, turn);
  if (!own.some((order) => order.type === 'gait' && order.gait === 'rolled'))
    return { turn, ...options, gamble: null };
  const path = own
    .find((order) => order.type === 'walk')
    ?.path.filter((cell) => turn.reach.halves[cell] < Infinity);
  const gamble = path ? riskOfTrip(turn, { path, chance: 0 }) : (rolling(match, turn)?.risk ?? null);
  return { turn, ...options, gamble };
}

function weigh(
  match: Match,
  figure: Figure,
  choices: readonly Choice[],
  step: number,
  told: number,
): Weighed {
  const since = match.encounter.events('referee').slice(told);
  const own = since.filter((event) => 'figure' in event && event.figure === figure.name);
  const [first] = choices;
  const end: Cell = figure.at;
  // A spike or a hiding place may have made the cell safer than it looked. What made it worse, she could not know.
  const riskAtEnd = figure.fate === 'exit' ? 0 : dangerOf(match, figure).caught[end];
  const riskOf = ({ turn, gamble }: Choice): number => gamble ?? Math.min(riskAtEnd, turn.danger.caught[end]);
  // Of choices that gave nothing away, the one that knew most tells the risk best.
  const regret = (choice: Choice): number => Math.max(0, riskOf(choice) - choice.safest.risk);
  const worst = choices.reduce((a, b) =>
    regret(b) > regret(a) || (regret(b) === regret(a) && a.gamble === null) ? b : a,
  );
  const gait = own.find((event) => event.type === 'gait');
  const mean = meanRoll(first.turn.reach.traveller.rolls ?? 0);
  const fellShort = gait?.gait === 'rolled' && gait.points < mean && riskAtEnd > riskOf(worst) + SHOWN;
  const tricked = own.some(
    (event) =>
      event.type === 'hid' ||
      event.type === 'dropped' ||
      (event.type === 'door' && event.change === 'spiked'),
  );
  const start = match.setup.board.pointOf(first.turn.reach.traveller.at);
  return {
    round: first.turn.round,
    figure: figure.name,
    step,
    told,
    path: [start, ...own.flatMap((event) => (event.type === 'move' ? event.path.slice(1) : []))],
    risk: riskOf(worst),
    safest: worst.safest,
    trick: tricked ? null : (choices.findLast(({ trick }) => trick)?.trick ?? null),
    shortRoll: fellShort ? gait.points : null,
    unpeeked:
      choices.some(({ turn }) => turn.deeds.some(({ order }) => order.type === 'peek')) &&
      own.every(({ type }) => type !== 'peeked'),
  };
}

/** Plays a game again, and weighs each of her moves. There are none if it was played under earlier rules. */
export function weighMoves(game: Game, side: Side): Weighed[] {
  const match = game.before(1)?.match.fork();
  if (!match) return [];
  const weighed: Weighed[] = [];
  const open = new Map<number, Choice[]>();
  let began = { half: '', step: 0, told: 0 };
  for (const [step, { acts, typed }] of [...game.steps.entries()].slice(1)) {
    match.beginStep(typed);
    if (match.half !== began.half)
      began = { half: match.half, step, told: match.encounter.events('referee').length };
    const orders = acts.filter(
      (act): act is Order => 'order' in act && match.figures[act.figure].side === side,
    );
    const asked = new Set<number>();
    for (const act of acts) {
      if ('order' in act && orders.includes(act) && !asked.has(act.figure)) {
        asked.add(act.figure);
        const choice = choiceOf(match, act.figure, orders);
        if (choice) open.set(act.figure, [...(open.get(act.figure) ?? []), choice]);
      }
      match.repeat(act);
      // A party's moves are weighed once all are made, since the last may drop a portcullis behind the rest.
      if (match.half === began.half) continue;
      for (const [id, choices] of open)
        weighed.push(weigh(match, match.figures[id], choices, began.step, began.told));
      open.clear();
    }
  }
  return weighed;
}
