import { readFileSync } from 'node:fs';
import { pathIn, survey } from '../../src/board/ruler.ts';
import { Refused } from '../../src/encounter/encounter.ts';
import { deedsOf } from '../../src/play/deeds.ts';
import { Game } from '../../src/play/game.ts';
import { levelTerms } from '../../src/play/ladder.ts';
import { chooseGait, doDeed, endMoves, goTo, goTogether } from '../../src/play/moving.ts';
import { reachOf } from '../../src/play/outlook.ts';
import { verdictOf } from '../../src/play/score.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';

/** Scripted players. Each step of a script makes one play, and says whether the script may go on. */

const idsOf = (match) => match.movers.map(({ id }) => id);
const isAt = (match, figure, point) => figure.at === match.setup.board.cellAt(point);

export function tryTo(work) {
  try {
    work();
  } catch (cause) {
    if (!(cause instanceof Refused)) throw cause;
  }
}

/** Does nothing for so many rounds. */
export const wait = (rounds) =>
  Array.from({ length: rounds }, () => (match) => {
    endMoves(match, idsOf(match));
    return true;
  });

/** Goes to a cell, over as many rounds as it takes. With no gait it rolls only when the sure rate falls short. */
export const go =
  (point, gait = null, name = null) =>
  (match) => {
    const { half } = match;
    const ids = idsOf(match).filter((id) => !name || match.figures[id].name === name);
    const arrived = () =>
      match.figures.some(
        (figure) =>
          (!name || figure.name === name) &&
          figure.side === match.terms.seat &&
          figure.fate === null &&
          isAt(match, figure, point),
      );
    if (arrived()) return true;
    const before = ids.map((id) => match.figures[id].at).join();
    tryTo(() => {
      if (gait && ids.length > 0 && match.figures[ids[0]].move.gait === null) chooseGait(match, ids, gait);
      if (match.half === half && ids.length > 1) goTogether(match, ids, point);
      else if (match.half === half && ids.length === 1) goTo(match, ids[0], point);
    });
    if (match.half === half && ids.map((id) => match.figures[id].at).join() === before)
      endMoves(match, idsOf(match));
    return arrived();
  };

/** Does the action whose label starts so, as soon as anyone can. */
export const act =
  (label, changes = {}) =>
  (match) => {
    for (const figure of match.movers) {
      const deed = deedsOf(match, figure, match.encounter.view(figure.side)).find((each) =>
        each.label.startsWith(label),
      );
      if (deed?.refusal !== null) continue;
      doDeed(match, figure.id, {
        ...deed.order,
        ...(changes.at && { cell: match.setup.board.cellAt(changes.at) }),
      });
      return true;
    }
    endMoves(match, idsOf(match));
    return false;
  };

/** Each figure in turn goes for a fugitive that it sees, or else searches the next spot of its own beat. */
export const sweep = (beatOf) => (match) => {
  const { board } = match.setup;
  const [figure] = match.movers;
  const seen = figure.enemies.find((enemy) => figure.sees(enemy));
  const spots = beatOf(figure.id, board.spots).filter((cell) => !figure.group.state.searched.includes(cell));
  const search = spots
    .map((cell) => ({ type: 'search', cell }))
    .find((order) => match.refusal(figure.id, order) === null);
  const { half } = match;
  const from = figure.at;
  if (search && !seen) doDeed(match, figure.id, search);
  else if (seen || spots.length > 0) {
    const reach = reachOf(match, figure);
    const beside = reach.cells().filter((cell) => match.encounter.world.adjoins(cell, seen?.at ?? spots[0]));
    const [nearest = from] = beside.sort((a, b) => reach.halves[a] - reach.halves[b]);
    tryTo(() => goTo(match, figure.id, board.pointOf(nearest)));
  }
  if (match.half === half && figure.at === from) endMoves(match, [figure.id]);
  return false;
};

export const asTheMindsWould = (match) => {
  match.leaveHalfToMinds();
  return false;
};

/** Straight for the nearest exit, stopping for nothing but a door that is in the way. */
export const bolt = (gait) => (match) => {
  const { board, rules } = match.setup;
  const [first] = match.movers;
  const ways = survey(board, first.at, rules.diagonals);
  const exit = board.exits.reduce((a, b) => (ways.halves[b] < ways.halves[a] ? b : a));
  const path = pathIn(ways, exit);
  const { doors } = match.encounter.world;
  const barred = path.findIndex((cell) =>
    board.doors.some((door) => door.cell === cell && door.kind === 'portcullis' && doors[door.id] !== 'open'),
  );
  if (barred < 0) go(board.pointOf(exit), gait)(match);
  else if (
    go(board.pointOf([first.at, ...path][barred]), gait)(match) &&
    match.encounter.turn === first.side
  ) {
    const { half } = match;
    act('Lift')(match);
    if (match.half === half && doors.every((state) => state !== 'open')) endMoves(match, idsOf(match));
  }
  return false;
};

/** Plays a script by one who has learnt the map. Its last step goes on to the end. */
export function playBy(terms, script, setup = undefined) {
  const groups = terms.scenario.groups.map((group) => ({ ...group, knowsMap: true }));
  const game = Game.begin({ ...terms, scenario: { ...terms.scenario, groups } }, setup);
  for (let step = 0; !game.encounter.over; ) {
    if (script[Math.min(step, script.length - 1)](game.match)) step++;
    game.match.answer();
  }
  return game;
}

function scenarioOf(level) {
  return readScenario(readFileSync(new URL(`../../maps/levels/${level.name}.yaml`, import.meta.url), 'utf8'))
    .scenario;
}

/** The share of so many seeds on which a script earns at least so many stars. */
export function shareWon(level, script, runs, stars = 1) {
  const scenario = scenarioOf(level);
  const setup = setUp(scenario);
  let won = 0;
  for (let run = 0; run < runs; run++) {
    const game = playBy(levelTerms(level, scenario, `ladder/${run}`), script, setup);
    if (verdictOf(game, level.seat).stars >= stars) won++;
  }
  return won / runs;
}
