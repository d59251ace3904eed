import { Game } from '../../src/play/game.ts';
import { reachOf } from '../../src/play/outlook.ts';
import { soloTerms, tableTerms } from '../../src/play/terms.ts';
import { drawn } from '../support/drawn.ts';

export const atTable = (drawing, options = {}, seed = 'test') =>
  Game.begin(tableTerms(drawn(drawing, options), seed));
export const solo = (drawing, options = {}, side = 'party') =>
  Game.begin(soloTerms(drawn(drawing, options), 'test', side));

export const figure = (game, name) => game.match.figures.find((each) => each.name === name);
export const placeOf = (game, name) => game.setup.board.pointOf(figure(game, name).at);

export function wayTo(game, name, point) {
  const reach = reachOf(game.match, figure(game, name));
  const way = reach.wayTo(reach.toward(point));
  return { ...way, path: way.path.map((cell) => game.setup.board.pointOf(cell)) };
}

/** All that anyone could be shown of a game. */
export function stateOf({ encounter }) {
  return structuredClone(
    ['referee', 'party', 'foes'].map((each) => [encounter.view(each), encounter.events(each)]),
  );
}
