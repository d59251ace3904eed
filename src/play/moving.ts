import { type Cell, EXIT, type Point } from '../board/layout.ts';
import { STRAIGHT } from '../board/steps.ts';
import { Refused } from '../encounter/encounter.ts';
import type { Figure } from '../encounter/figure.ts';
import type { Command } from '../knowledge/commands.ts';
import { isFresh } from '../knowledge/news.ts';
import type { Match } from '../record/match.ts';
import { type Gait, sideOf } from '../rules/terms.ts';
import { deedsOf } from './deeds.ts';
import { openGround, outlookOf, reachOf, rollsOf, travellerOf } from './outlook.ts';

/** Runs the work for each figure that still has its move in this half. */
function forEachMover(match: Match, ids: readonly number[], work: (figure: Figure) => void): void {
  const { half } = match;
  for (const id of ids) if (match.half === half && match.figures[id].mayMove) work(match.figures[id]);
}

/** Ends the moves that have nothing left in them, so that the player need not. */
function endSpentMoves(match: Match, ids: readonly number[]): void {
  forEachMover(match, ids, (figure) => {
    const mayWalk = figure.move.gait === null || figure.halvesLeft >= STRAIGHT;
    if (mayWalk && figure.move.blows === 0) return;
    const deeds = deedsOf(match, figure, match.encounter.view(sideOf(figure)));
    if (deeds.every(({ refusal, routine }) => refusal !== null || routine))
      match.give(figure.id, { type: 'end' });
  });
}

/** Does some work for figures that may move, then ends the moves that it has used up. */
function spend(match: Match, ids: readonly number[], work: (figure: Figure) => void): void {
  const { half } = match;
  forEachMover(match, ids, work);
  if (match.half === half) endSpentMoves(match, ids);
}

/** The enemies whose places the side knows already, and who are no news when they come into view. */
function accountedFor(match: Match, figure: Figure): Set<number> {
  const sightings = match.encounter.world.inPlay[figure.side].flatMap(({ news }) =>
    news.sightings.filter((sighting) => isFresh(news, sighting)),
  );
  return new Set(sightings.map(({ enemy }) => enemy));
}

/** Goes up whenever a figure finds or springs a trap, which is reason to stop and think. */
function trapsMet({ news }: Figure): number {
  return news.findings.traps.length;
}

function walk(match: Match, figure: Figure, path: readonly Cell[]): void {
  const { half } = match;
  const known = accountedFor(match, figure);
  const met = trapsMet(figure);
  const leaves = match.setup.board.terrain[path[path.length - 1]] === EXIT;
  for (let rest = path; rest.length > 0 && match.half === half; ) {
    const order: Command = { type: 'walk', path: rest, ...(leaves && { aim: 'exit', leave: true }) };
    if (match.refusal(figure.id, order) !== null) return;
    match.give(figure.id, order);
    if (trapsMet(figure) > met) return;
    if (!figure.move.startled || [...accountedFor(match, figure)].some((enemy) => !known.has(enemy))) return;
    const taken = rest.indexOf(figure.at) + 1;
    if (taken === 0) return;
    rest = rest.slice(taken);
  }
}

/** A cell in the dark was pointed at, and the way has led to the edge of the dark. It may be in reach now. */
function walkOnInto(match: Match, figure: Figure, cell: Cell): void {
  const reach = reachOf(match, figure);
  if (reach.canEndOn(cell) && reach.chanceAt(cell) === 1 && reach.harmOnWayTo(cell) === undefined)
    walk(match, figure, reach.wayTo(cell).path);
}

function setGait(match: Match, figure: Figure, gait: Gait): void {
  const possible = gait === 'rolled' && rollsOf(figure) === null ? 'steady' : gait;
  if (figure.move.gait === null) match.give(figure.id, { type: 'gait', gait: possible });
}

export function chooseGait(match: Match, ids: readonly number[], gait: Gait): void {
  if (ids.length === 1) match.give(ids[0], { type: 'gait', gait });
  spend(match, ids, (figure) => setGait(match, figure, gait));
}

export function endMoves(match: Match, ids: readonly number[]): void {
  forEachMover(match, ids, (figure) => match.give(figure.id, { type: 'end' }));
}

/** Lets the minds finish the half. Those who have been moved by hand stay where they were put. */
export function leaveTheRest(match: Match): void {
  const { half } = match;
  endMoves(
    match,
    match.movers.filter(({ move }) => move.stepped).map(({ id }) => id),
  );
  if (match.half === half) match.leaveHalfToMinds();
}

export function doDeed(match: Match, id: number, order: Command): void {
  const { half } = match;
  match.give(id, order);
  if (match.half === half) endSpentMoves(match, [id]);
}

/** What pointing at a cell means besides going there: a blow at whoever is in it, or taking its loot. */
function purposeAt(match: Match, figure: Figure, cell: Cell): Command | null {
  const enemy = figure.enemies.find((each) => each.at === cell && figure.sees(each));
  const order: Command = enemy ? { type: 'attack', target: enemy.id } : { type: 'take' };
  return (enemy || figure.at === cell) && match.refusal(figure.id, order) === null ? order : null;
}

/** Heads for a point: at the sure rate if that gets there, and else by dice, as far as they go. */
export function goTo(match: Match, id: number, point: Point): void {
  const refusal = match.refusal(id, { type: 'end' });
  if (refusal !== null) throw new Refused(refusal);
  const { half } = match;
  const wanted = match.setup.board.cellAt(point);
  spend(match, [id], (figure) => {
    if (!purposeAt(match, figure, wanted)) {
      if (figure.move.blows > 0)
        throw new Refused('It has begun its attacks. Attack again, or end the move.');
      if (wanted === figure.at) throw new Refused(`${figure.name} is there already. Act, or end the move.`);
      const reach = reachOf(match, figure);
      const goal = reach.toward(point);
      if (goal === figure.at) throw new Refused(`${figure.name} knows no way to get nearer to that.`);
      const { path } = reach.wayTo(goal);
      if (
        figure.move.gait !== null &&
        path.every((cell) => reach.chanceAt(cell) === 0 || !reach.canEndOn(cell))
      )
        throw new Refused('Too few points are left to go that way. Act, or end the move.');
      setGait(match, figure, reach.totalAt(goal) > reach.traveller.sure ? 'rolled' : 'steady');
      const news = (): number => accountedFor(match, figure).size + trapsMet(figure);
      const known = news();
      if (match.half === half) walk(match, figure, path);
      const calm = match.half === half && figure.mayMove && news() === known;
      if (calm && figure.at === goal && goal !== wanted) walkOnInto(match, figure, wanted);
    }
    const purpose = match.half === half && purposeAt(match, figure, wanted);
    if (purpose) match.give(id, purpose);
  });
}

/**
 * Moves a party as one. The first sets the gait; the nearest go first, and each gets as near as it safely can.
 * A trap halts them all.
 */
export function goTogether(match: Match, ids: readonly number[], point: Point): void {
  const { half } = match;
  const leader = match.figures[ids[0]];
  const outlook = outlookOf(match, sideOf(leader));
  const alone = openGround(outlook, travellerOf(match, leader), leader.at);
  const goal = alone.toward(point);
  const fromGoal = openGround(outlook, travellerOf(match, leader), goal);
  const away = (cell: Cell): number =>
    Math.min(fromGoal.halves[cell], alone.halves[goal] + alone.halves[cell]);
  const reach = reachOf(match, leader, outlook);
  const gait =
    leader.move.gait ?? (reach.totalAt(reach.toward(point)) > reach.traveller.sure ? 'rolled' : 'steady');
  const wanted = match.setup.board.cellAt(point);
  const inTurn = ids.toSorted((a, b) => away(match.figures[a].at) - away(match.figures[b].at));
  const given = match.acts.length;
  const met = trapsMet(leader);
  spend(match, inTurn, (figure) => {
    if (trapsMet(leader) > met) return;
    if (!purposeAt(match, figure, wanted)) {
      if (figure.move.blows > 0) return;
      setGait(match, figure, gait);
      if (match.half !== half || !figure.mayMove) return;
      const ways = reachOf(match, figure);
      const rank = (cell: Cell): number => 1000 * away(cell) + ways.halves[cell];
      const near = ways
        .cells()
        .filter(
          (cell) => ways.chanceAt(cell) === 1 && (cell === wanted || ways.harmOnWayTo(cell) === undefined),
        );
      const best = near.reduce((a, b) => (rank(b) < rank(a) ? b : a), figure.at);
      if (best !== figure.at) walk(match, figure, ways.wayTo(best).path);
    }
    const purpose = match.half === half && purposeAt(match, figure, wanted);
    if (purpose) match.give(figure.id, purpose);
  });
  if (match.acts.length === given)
    throw new Refused('Nobody can get any nearer in this move. Act, or end the moves.');
}
