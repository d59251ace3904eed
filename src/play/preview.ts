import { type Cell, EXIT, type Point, SPOT } from '../board/layout.ts';
import { formatDice } from '../dice/expression.ts';
import { UNKNOWN } from '../knowledge/view.ts';
import { CARE, FIRE } from '../rules/lair.ts';
import { COST, chanceToRoll } from '../rules/movement.ts';
import { areEnemies } from '../rules/terms.ts';
import { plural } from '../rules/wording.ts';
import { MAYBE_WATCHED, SHOWN, WATCHED } from './danger/danger.ts';
import type { Trip } from './reach.ts';
import type { Turn } from './turn.ts';
import { inPoints, wholePercent } from './words.ts';

/** The way to the cursor, and what it would cost and risk. */
export interface Preview {
  /** The points of the way that the sure rate covers, from the figure's own cell, and those beyond. */
  readonly sure: Point[];
  readonly beyond: Point[];
  /** The chance that the dice reach each cell of the way that is beyond the sure rate. */
  readonly gambles: readonly { readonly cell: Cell; readonly chance: number }[];
  /** The chance of being caught at its end, if the move can get there and the chance is worth showing. */
  readonly peril: { readonly cell: Cell; readonly chance: number } | null;
  readonly cost: string;
  readonly warning: string | null;
}

function holdsLoot({ outlook: { board, view } }: Turn, cell: Cell): boolean {
  return view.litter.some(({ kind, at }) => kind === 'loot' && board.cellAt(at) === cell);
}

function placeOf(turn: Turn, goal: Cell, wanted: Cell): string {
  const { board, view, rules } = turn.outlook;
  if (view.ground[goal] === UNKNOWN) return 'Into the unknown';
  const enemy = view.figures.find(
    ({ side, at, fate }) => areEnemies(side, turn.figure.side) && !fate && board.cellAt(at) === wanted,
  );
  if (enemy && board.steps.direction(goal, wanted) >= 0) {
    const verb =
      rules.contact === 'fight'
        ? tooFarToAttack(turn, goal)
          ? 'reach'
          : 'attack'
        : turn.figure.stance === 'pursue'
          ? 'catch'
          : 'meet';
    return `To ${verb} ${enemy.name}`;
  }
  if (holdsLoot(turn, goal)) return 'To the loot';
  if (view.lair.levers.some(({ at }) => board.cellAt(at) === goal)) return 'To the lever';
  const kind = { [EXIT]: 'To the exit', [SPOT]: 'To the hiding spot' }[board.terrain[goal]];
  return kind ?? `To ${board.pointOf(goal).join(', ')}`;
}

/** What it would take to pick a sack up in the same move. */
function takingAt({ reach, figure }: Turn, goal: Cell): string {
  if (figure.kit.load && figure.kit.load.kind !== 'loot')
    return ` The ${figure.kit.load.kind} must be dropped first.`;
  const [there, withIt] = [reach.chanceAt(goal), reach.chanceAt(goal, COST.drop)];
  if (there === 0) return '';
  const when =
    withIt === 1 ? '' : there === 1 || withIt === 0 ? ', in the next move' : ` (${wholePercent(withIt)}%)`;
  return ` Taking it is ${inPoints(COST.drop)} more${when}.`;
}

function harmAlong({ reach, outlook: { board, view, rules }, figure }: Turn, goal: Cell): string | null {
  const cell = reach.harmOnWayTo(goal);
  if (cell === undefined) return null;
  if (!view.lair.fires.some((at) => board.cellAt(at) === cell))
    return `${figure.name} has not been told of the trap on that way.`;
  return `The way leads through fire${rules.contact === 'fight' ? `: ${formatDice(FIRE.damage)} damage` : ''}.`;
}

function tooFarToAttack({ reach, outlook: { rules, view }, figure }: Turn, goal: Cell): boolean {
  const faced = view.figures.some(({ side, fate }) => areEnemies(side, figure.side) && !fate);
  return (
    faced && rules.contact === 'fight' && rules.attackMove === 'half' && 2 * reach.totalAt(goal) > figure.rate
  );
}

/** The chance of being caught after setting out along a way, wherever the points run out. */
export function riskOfTrip(
  { reach, danger }: Pick<Turn, 'reach' | 'danger'>,
  { path, chance }: Pick<Trip, 'path' | 'chance'>,
): number {
  const { at, rolls, sure } = reach.traveller;
  const gets = (cell: Cell): number =>
    chance === 1 || rolls === null
      ? Number(reach.totalAt(cell) <= sure)
      : chanceToRoll(rolls, reach.totalAt(cell));
  const stops = path.filter((cell) => reach.canEndOn(cell));
  const reached = [1, ...stops.map(gets), 0];
  return [at, ...stops].reduce(
    (sum, cell, i) => sum + (reached[i] - reached[i + 1]) * danger.caught[cell],
    0,
  );
}

function riskAlong(turn: Turn, trip: Trip, there: number): string | null {
  const inAll = riskOfTrip(turn, trip);
  if (Math.max(there, inAll) < SHOWN) return null;
  if (Math.abs(inAll - there) < SHOWN) return `Risk of capture there: about ${wholePercent(there)}%.`;
  return trip.chance > 0
    ? `Risk of capture: about ${wholePercent(inAll)}%, counting a short roll.`
    : `Risk of capture on the way: about ${wholePercent(inAll)}%.`;
}

function snaresAlong({ danger }: Turn, { path }: Trip): string | null {
  const chance = Math.max(...path.map((cell) => danger.snared[cell]));
  return chance >= SHOWN ? `Rubble on that way: ${wholePercent(chance)}% snared.` : null;
}

/** One who is in plain view already has nothing to give away. */
function eyesAlong({ danger: { watched }, reach }: Turn, { path }: Trip): string | null {
  if (watched[reach.traveller.at] === WATCHED) return null;
  const worst = Math.max(0, ...path.filter((cell) => reach.chanceAt(cell) > 0).map((cell) => watched[cell]));
  return worst === WATCHED
    ? 'That way is watched.'
    : worst === MAYBE_WATCHED
      ? 'That way may be watched.'
      : null;
}

export function previewOf(turn: Turn, aim: Point): Preview | null {
  const { reach, outlook } = turn;
  const { board } = outlook;
  const wanted = board.cellAt(aim);
  const attack = turn.attacks.find(({ cell }) => cell === wanted);
  if (attack)
    return {
      sure: [],
      beyond: [board.pointOf(reach.traveller.at), aim],
      gambles: [],
      peril: null,
      cost: `${attack.label}: ${attack.terms}.`,
      warning: null,
    };
  const goal = reach.toward(aim);
  if (goal === reach.traveller.at) return null;
  const way = reach.wayTo(goal);
  const points = [reach.traveller.at, ...way.path].map((cell) => board.pointOf(cell));
  const certain = way.path.filter((cell) => reach.totalAt(cell) <= reach.traveller.sure).length;
  const extras = [
    way.doors > 0 && `opening ${plural(way.doors, 'door')}`,
    way.traps > 0 && `${CARE * way.traps} of them to cross ${way.traps > 1 ? 'traps' : 'a trap'} with care`,
    way.passes > 0 && `passing ${plural(way.passes, 'ally', 'allies')}`,
  ].filter(Boolean);
  const odds =
    way.chance === 1
      ? 'sure'
      : way.chance > 0
        ? `${wholePercent(way.chance)}% by dice`
        : 'too far for this move';
  const goesOn = outlook.view.ground[goal] === UNKNOWN && wanted !== goal && way.chance === 1;
  const peril = way.chance > 0 ? turn.danger.caught[goal] : 0;
  const price = [inPoints(way.points), ...extras].join(', ');
  const taking = goal === wanted && holdsLoot(turn, goal) ? takingAt(turn, goal) : '';
  const warnings = [
    harmAlong(turn, goal),
    tooFarToAttack(turn, goal) && 'That is over half its rate, so it could not attack.',
    snaresAlong(turn, way),
    riskAlong(turn, way, peril),
    eyesAlong(turn, way),
  ];
  return {
    sure: points.slice(0, certain + 1),
    beyond: points.slice(certain),
    gambles: way.path
      .map((cell) => ({ cell, chance: reach.chanceAt(cell) }))
      .filter(({ chance }) => chance > 0 && chance < 1),
    peril: peril >= SHOWN ? { cell: goal, chance: peril } : null,
    cost: `${placeOf(turn, goal, wanted)}: ${price}; ${odds}${goesOn ? ', and on if the way is open' : ''}.${taking}`,
    warning: warnings.filter(Boolean).join(' ') || null,
  };
}
