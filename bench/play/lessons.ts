import type { Cell, Door } from '../../src/board/layout.ts';
import type { Figure } from '../../src/encounter/figure.ts';
import { LIT } from '../../src/knowledge/view.ts';
import { waysOnOf } from '../../src/play/landmarks.ts';
import type { Manner, Pupil } from './pupil.ts';

/** Makes at most one play, and says whether the lesson may go on to its next step. No step names a cell. */
export type Step = (pupil: Pupil) => boolean;

type MannerOf = (pupil: Pupil) => Manner;

const plainly: MannerOf = () => ({});
const creeping: MannerOf = () => ({ gait: 'creep' });
const unwatched =
  (gait: Manner['gait']): MannerOf =>
  ({ turn: { danger, outlook } }) => ({
    gait,
    shuns: (cell) => danger.watched[cell] > 0 || (outlook.board.dark && outlook.view.ground[cell] === LIT),
  });

const toTheFlag =
  (manner: MannerOf): Step =>
  (pupil) => {
    pupil.headFor(pupil.flags, manner(pupil));
    return false;
  };

const act =
  (label: string): Step =>
  (pupil) => {
    if (pupil.act(label)) return true;
    pupil.end();
    return false;
  };

/** Heads for what it is after once that is in view, and until then takes the nearest way on that leads away from the enemy. */
const seek =
  (find: (pupil: Pupil) => Cell[], manner = plainly): Step =>
  (pupil) => {
    const found = find(pupil);
    if (found.includes(pupil.turn.figure.at)) return true;
    const { danger } = pupil.turn;
    const ways = waysOnOf(pupil.turn);
    const safest = Math.min(...ways.map((cell) => danger.caught[cell]));
    const onward = ways.filter((cell) => danger.caught[cell] < safest + 0.2);
    pupil.headFor(found.length > 0 ? found : onward, manner(pupil));
    return false;
  };

function doorsInView(pupil: Pupil, kind: Door['kind']): Door[] {
  return pupil.turn.outlook.board.doors.filter((door) => door.kind === kind && pupil.knows(door.cell));
}

/** The cells on one side of a doorway, as seen from where the figure first noticed it. */
function doorsteps(kind: Door['kind'], side: 'near' | 'far'): (pupil: Pupil) => Cell[] {
  let steps: Cell[] = [];
  return (pupil) => {
    const { board } = pupil.turn.outlook;
    const [door] = doorsInView(pupil, kind);
    if (!door || steps.length > 0) return steps;
    const { halves } = pupil.guessWays();
    const around = [1, -1, board.width, -board.width].map((offset) => door.cell + offset);
    const near = around.filter((cell) => pupil.knows(cell)).reduce((a, b) => (halves[b] < halves[a] ? b : a));
    steps = [side === 'near' ? near : 2 * door.cell - near];
    return steps;
  };
}

function unwatchedSpots(pupil: Pupil): Cell[] {
  const { outlook, danger } = pupil.turn;
  return outlook.board.spots.filter((cell) => pupil.knows(cell) && danger.watched[cell] === 0);
}

function levers({ turn: { outlook } }: Pupil): Cell[] {
  return outlook.view.lair.levers.map(({ at }) => outlook.board.cellAt(at));
}

/** Stays put until the enemy has come into view and gone out of it again, and a round more. */
function letThemBy(): Step {
  let lastSeen = Infinity;
  return (pupil) => {
    const { round, outlook, figure } = pupil.turn;
    if (outlook.view.figures.some(({ side }) => side !== figure.side)) lastSeen = round;
    if (round > lastSeen) return true;
    pupil.end();
    return false;
  };
}

/** The lure goes as far as it can over the water, which lies to the east. */
const throwFar: Step = (pupil) => {
  const { figure, outlook } = pupil.turn;
  const { board, rules } = outlook;
  const inReach = board.cellsWithin(figure.at, rules.lureFeet).filter((cell) => pupil.knows(cell));
  return inReach.toSorted((a, b) => board.xs[b] - board.xs[a]).some((cell) => pupil.act('Throw', cell));
};

/** Each goes through in turn and runs on, but the last, who stops behind the portcullis and drops it. */
function throughAndDrop(behind: (pupil: Pupil) => Cell[]): Step {
  return (pupil) => {
    pupil.choose(null);
    const [[step], [gate]] = [behind(pupil), doorsInView(pupil, 'portcullis')];
    const { movers, outlook, figure } = pupil.turn;
    const { board } = outlook;
    const lag = (cell: Cell): number =>
      (board.xs[step] - board.xs[cell]) * (board.xs[step] - board.xs[gate.cell]);
    const [first] = movers.toSorted((a, b) => lag(a.at) - lag(b.at));
    const isShort = ({ at }: Figure): boolean =>
      lag(at) > 0 && board.lines.doorsBetween(at, gate.cell) !== null;
    const isLast = figure.allies.every((ally) => ally === first || !isShort(ally));
    pupil.choose(first.id);
    if (!isLast || first.at !== step) {
      pupil.headFor(isLast && isShort(first) ? [step] : pupil.flags);
      return false;
    }
    const dropped = act('Drop portcullis')(pupil);
    pupil.choose(null);
    return dropped;
  };
}

/** Each hunter takes the nearest spot or way on that no other has been sent to, and goes for any quarry in view. */
function splitAndSearch(): Step {
  const searched = new Set<Cell>();
  const errands = new Map<number, Cell>();
  const regions = new Map<number, Cell>();
  return (pupil) => {
    pupil.choose(null);
    pupil.choose(pupil.turn.figure.id);
    const { turn } = pupil;
    const { figure, reach } = turn;
    const { board, view } = turn.outlook;
    const beside = (cell: Cell): Cell[] =>
      reach
        .cells()
        .filter(
          (each) =>
            board.steps.direction(each, cell) >= 0 && pupil.knows(each) && board.lines.alwaysJoin(each, cell),
        );
    const quarry = view.figures
      .filter(({ side, fate }) => side !== figure.side && !fate)
      .map(({ at }) => board.cellAt(at));
    const near = quarry.flatMap(beside).filter((cell) => reach.chanceAt(cell) === 1 && cell !== figure.at);
    const search = pupil.offered('Search');
    if (near.length === 0 && search && 'cell' in search.order) {
      searched.add(search.order.cell);
      pupil.act('Search');
      return false;
    }
    const others = [...errands].filter(([id]) => id !== figure.id).map(([, cell]) => cell);
    const spots = board.spots.filter((cell) => pupil.knows(cell) && !searched.has(cell));
    const crowd = (cell: Cell): number => others.filter((other) => board.span(other, cell) <= 36).length;
    const cost = (cell: Cell): number =>
      Math.min(...beside(cell).map((each) => reach.halves[each]), reach.halves[cell]) +
      (others.includes(cell) && spots.includes(cell) ? 30 : 0) +
      (regions.has(figure.id) ? 0 : 20 * crowd(cell));
    const [errand] = [...spots, ...waysOnOf(turn)].sort((a, b) => cost(a) - cost(b));
    errands.set(figure.id, errand);
    regions.set(figure.id, errand);
    pupil.headFor(
      near.length > 0 ? near : spots.includes(errand) ? beside(errand) : errand === undefined ? [] : [errand],
      { gait: 'steady' },
    );
    return false;
  };
}

/** The flag that lies farthest from the enemy. */
function toTheFarFlag(): Step {
  return (pupil) => {
    const { board } = pupil.turn.outlook;
    const home = pupil.turn.figure.profile.start;
    pupil.headFor([pupil.flags.reduce((a, b) => (board.span(b, home) > board.span(a, home) ? b : a))]);
    return false;
  };
}

/** Each level as its notes teach it. The last step goes on to the end. */
export const LESSONS: Record<string, () => Step[]> = {
  'hot-foot': () => [toTheFlag(plainly)],
  'bar-the-door': () => [seek(doorsteps('door', 'far')), act('Spike'), toTheFlag(plainly)],
  'the-barrel': () => [seek(unwatchedSpots), act('Hide'), letThemBy(), toTheFlag(plainly)],
  'a-bone-for-the-dog': () => [act('Drop food'), toTheFlag(plainly)],
  'soft-steps': () => [toTheFlag(unwatched('creep'))],
  'lights-out': () => [act('Douse'), toTheFlag(unwatched('steady'))],
  'a-stones-throw': () => [throwFar, toTheFlag(unwatched('steady'))],
  'all-together': () => {
    const behind = doorsteps('portcullis', 'far');
    const gather = seek(doorsteps('portcullis', 'near'));
    const lift: Step = (pupil) => {
      behind(pupil);
      const [gate] = doorsInView(pupil, 'portcullis');
      if (gate && pupil.turn.outlook.view.doors[gate.id] === 'open') return true;
      if (pupil.turn.pointsLeft === null || !pupil.act('Lift'))
        if (gather(pupil) && !pupil.act('Lift')) pupil.end();
      return false;
    };
    return [lift, throughAndDrop(behind), toTheFlag(plainly)];
  },
  'the-other-side': () => [splitAndSearch()],
  'too-clever-by-half': () => [seek(doorsteps('door', 'far')), act('Spike'), toTheFarFlag()],
  'mind-your-step': () => [seek(levers, creeping), act('Pull'), toTheFlag(creeping)],
};
