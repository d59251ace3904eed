import type { Board } from '../../src/board/board.ts';
import { type Cell, ROCK, ROUGH, WATER } from '../../src/board/layout.ts';
import { type Survey, survey } from '../../src/board/ruler.ts';
import { OPENING } from '../../src/board/step-cost.ts';
import { GREY } from '../../src/knowledge/view.ts';
import type { Habits } from './habits.ts';
import { enemiesOn, type Screen } from './screen.ts';

/** All in half points: how far round a post is shunned, and what each step there is reckoned to cost. */
const AROUND_A_POST = 11;
const NEAR_A_POST = 14;
const AROUND_A_HUNTER = 8;
const NEAR_A_HUNTER = 10;
const ON_RUBBLE = 14;
const IN_A_DRY_PASSAGE = 6;

/** What a person would keep in mind from turn to turn: where she has heard or seen someone stand guard. */
export class Bearings {
  posts: Cell[] = [];

  note(screen: Screen): void {
    const { board, view, reach } = screen;
    const cells = (signs: readonly string[]): Cell[] =>
      view.signs.filter(({ sign }) => signs.includes(sign)).map(({ place }) => board.cellAt(place));
    const seen = (badge: string): Cell[] =>
      enemiesOn(screen)
        .filter((enemy) => enemy.badge === badge)
        .map(({ at }) => board.cellAt(at));
    const inView = seen('vigilant');
    const heard = cells(['muttering']).filter((cell) => inView.every((at) => board.span(at, cell) > 9));
    const fresh = [...inView, ...heard];
    // One that was close by would have been heard again.
    const stands = (cell: Cell): boolean =>
      reach.halves[cell] > 30 && view.ground[cell] < GREY && fresh.every((at) => board.span(at, cell) > 16);
    this.posts = [...fresh, ...this.posts.filter(stands)];
  }
}

function isDryPassage({ terrain, surface, width }: Board, cell: Cell): boolean {
  const isWalled = (by: number): boolean => terrain[cell - by] === ROCK && terrain[cell + by] === ROCK;
  const along = isWalled(1) ? width : isWalled(width) ? 1 : 0;
  return along > 0 && [-2, -1, 0, 1, 2].every((step) => surface[cell + step * along] !== WATER);
}

/** What each step costs beyond its length, for one who keeps clear of what her habits shun. */
export function tollsOf(screen: Screen, habits: Habits, posts: readonly Cell[]): Float32Array {
  const { board } = screen;
  const tolls = new Float32Array(board.size);
  const around = (from: Cell, reach: number, toll: number): void => {
    survey(board, from, 'alternating', undefined, reach).halves.forEach((halves, cell) => {
      if (halves <= reach) tolls[cell] += halves < reach / 2 ? toll : toll / 2;
    });
  };
  for (const post of habits.goesRound ? posts : []) around(post, AROUND_A_POST, NEAR_A_POST);
  for (const { at, badge } of enemiesOn(screen)) {
    tolls[board.cellAt(at)] += NEAR_A_HUNTER;
    if (habits.readsDanger && !habits.shutsDoors && badge === 'chasing')
      around(board.cellAt(at), AROUND_A_HUNTER, NEAR_A_HUNTER);
  }
  // Behind a door that she has shut are those whom she shut it on.
  for (const { id, cell, state } of habits.shutsDoors ? board.doors : [])
    if (state === 'open' && screen.view.doors[id] !== 'open') tolls[cell] += NEAR_A_POST * 2;
  if (habits.wades)
    for (const cell of tolls.keys()) if (isDryPassage(board, cell)) tolls[cell] += IN_A_DRY_PASSAGE;
  if (habits.mindsRubble)
    for (const [cell, kind] of board.terrain.entries()) if (kind === ROUGH) tolls[cell] += ON_RUBBLE;
  return tolls;
}

/** The ways to a goal, with the tolls. `cameFrom` leads towards it. */
export function waysTo({ board, view }: Screen, goal: Cell, tolls?: Float32Array): Survey {
  return survey(board, goal, 'alternating', {
    doorCost: ({ id }) => (view.doors[id] === 'open' ? 0 : view.doors[id] === 'spiked' ? 40 : OPENING),
    entryCost: (cell) => tolls?.[cell] ?? 0,
  });
}
