import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { setUp } from '../../src/scenario/setup.ts';

const PARTY = 'ABCDf';
const FOES = 'kmnpqrstuv';

/**
 * A scenario from a small drawing. Letters stand on floor: A to D and f are of the party, and k to v
 * are foes. Each is named by its letter, numbered if it comes twice. X marks a goal.
 */
export function drawn(drawing, { map = {}, rules = {}, party = {}, foes = {}, figures = {} } = {}) {
  const lines = drawing
    .trim()
    .split('\n')
    .map((line) => line.trim());
  const found = lines.flatMap((line, y) => [...line].map((letter, x) => ({ letter, at: [x, y] })));
  const cast = (letters) =>
    [...letters].flatMap((letter) =>
      found
        .filter((mark) => mark.letter === letter)
        .map(({ at }, i, all) => ({
          name: all.length > 1 ? `${letter}${i + 1}` : letter,
          at,
          move: 6,
          gait: 'steady',
          ...figures[letter],
        })),
    );
  const groups = [
    { name: 'Party', side: 'party', figures: cast(PARTY), ...party },
    { name: 'Foes', side: 'foes', figures: cast(FOES), ...foes },
  ];
  return {
    hotfoot: 1,
    map: { rows: lines.join('\n').replace(new RegExp(`[X${PARTY}${FOES}]`, 'g'), '.'), ...map },
    rules,
    groups: groups.filter((group) => group.figures.length > 0),
  };
}

/** A watched encounter on a drawing or a whole scenario, with figures and cells spoken of by name and point. */
export function onTable(drawing, options = {}, dice = seededDice('test')) {
  const setup = setUp(typeof drawing === 'string' ? drawn(drawing, options) : drawing);
  const encounter = Encounter.start(setup, dice, { watched: true });
  const figure = (name) => encounter.world.figures.find((each) => each.name === name);
  const cell = (point) => setup.board.cellAt(point);
  return {
    encounter,
    figure,
    cell,
    at: (name) => setup.board.pointOf(figure(name).at),
    refusal: (name, command) => encounter.refusal(figure(name).id, command),
    order: (name, command) =>
      encounter.perform(figure(name).id, typeof command === 'string' ? { type: command } : command),
    walk: (name, ...points) => encounter.perform(figure(name).id, { type: 'walk', path: points.map(cell) }),
    events: (type, pointOfView = 'referee') =>
      encounter.events(pointOfView).filter((event) => event.type === type),
    /** Lets the minds play until the given round's given half is about to begin. */
    playUntil(round, side = 'party') {
      while (
        !encounter.over &&
        (encounter.round < round || (encounter.round === round && encounter.turn !== side))
      )
        encounter.step();
    },
  };
}
