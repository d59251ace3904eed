import { Board } from '../board/board.ts';
import { type Cell, EXIT } from '../board/layout.ts';
import { Pricing } from '../board/steps.ts';
import { DEFAULT_RULES } from '../rules/settings.ts';
import { plural } from '../rules/wording.ts';
import { cellName, InputError } from '../scenario/problem.ts';
import { regionsOf } from '../scenario/regions.ts';
import type { FigureSpec, GroupSpec, MapSpec, Scenario } from '../scenario/schema.ts';
import { layoutOf } from '../scenario/setup.ts';
import { PACKS, PARTY_SIZE, packRoles, partyRoles, type Role } from './casting.ts';
import { Course, EVERY_DOOR, PLAIN_DOORS } from './course.ts';
import { hideSpots } from './dressing.ts';
import { Grid } from './grid.ts';
import { Luck } from './luck.ts';
import { Blocking, standingRoom } from './marks.ts';

export interface Staging {
  readonly scenario: Scenario;
  /** What was put on the map, in sentences. Show them: they tell of any exit or hiding spot that was added. */
  readonly notes: string[];
}

/** In points: about six rounds. */
const FULL_RUN = 70;

/** With less floor than this there is no room for an exit as well as two figures. */
const LEAST_FOR_EXIT = 6;

function farthest(cells: readonly Cell[], points: Float32Array): Cell {
  const reach = (cell: Cell): number => (points[cell] < Infinity ? points[cell] : -1);
  return cells.reduce((best, cell) => (reach(cell) > reach(best) ? cell : best));
}

/** The largest part of the map. */
function arenaOf(board: Board, pricing: Pricing): Cell[] {
  const { of, list } = regionsOf(board, pricing.directions);
  const largest = list.reduce((best, { size }, region) => (size > list[best].size ? region : best), 0);
  return [...of.keys()].filter((cell) => of[cell] === largest);
}

/** One end of the longest way across, on the map's edge if the floor runs off it thereabouts. */
function exitFor(course: Course, cells: readonly Cell[]): Cell {
  const { xs, ys, width, height } = course.board;
  const edge = cells.filter((cell) => xs[cell] % (width - 1) === 0 || ys[cell] % (height - 1) === 0);
  const inmost = farthest(cells, course.pointsFrom(edge.length > 0 ? edge : [cells[0]]));
  const points = course.pointsFrom([inmost]);
  const far = farthest(cells, points);
  const farEdge = edge.length > 0 ? farthest(edge, points) : far;
  return points[farEdge] >= 0.6 * points[far] ? farEdge : far;
}

/** Adds what a chase needs and the map lacks, and says so. */
function furnish(map: MapSpec, course: Course, arena: readonly Cell[], luck: Luck, notes: string[]): MapSpec {
  const { board } = course;
  const grid = Grid.of(board.layout.rows);
  const plain = arena.filter((cell) => grid.cells[cell] === '.');
  const notesBefore = notes.length;
  if (plain.length >= LEAST_FOR_EXIT && !arena.some((cell) => grid.cells[cell] === '>')) {
    const exit = exitFor(course, plain);
    grid.cells[exit] = '>';
    const lack = board.exits.length > 0 ? 'no exit from its main part' : 'no exit';
    notes.push(`The map has ${lack}, so one was added at ${cellName(board.pointOf(exit))}.`);
  }
  // A picture shows what is really there, and a drawn barrel would belie it.
  if (board.spots.length === 0 && !map.picture) {
    const spots = hideSpots(grid, luck.shuffled(plain.map((cell) => board.pointOf(cell))));
    if (spots > 0)
      notes.push(
        `It had nowhere to hide, so ${plural(spots, 'hiding spot was', 'hiding spots were')} added.`,
      );
  }
  return notes.length > notesBefore ? { ...map, rows: grid.toRows() } : map;
}

interface WayOut {
  readonly course: Course;
  readonly toExit: Float32Array;
  readonly longest: number;
  /** Whether it needs keys, and knowledge of the secret doors. */
  readonly keys: boolean;
}

/** The way out by plain doors alone, unless that cuts the chase short. */
function chooseWay(board: Board, pricing: Pricing, arena: readonly Cell[]): WayOut {
  const exits = arena.filter((cell) => board.terrain[cell] === EXIT);
  const [plain, every] = [PLAIN_DOORS, EVERY_DOOR].map((toll) => {
    const course = new Course(board, pricing, toll);
    const toExit = course.pointsFrom(exits.length > 0 ? exits : [arena[0]]);
    return { course, toExit, longest: toExit[farthest(arena, toExit)], keys: toll === EVERY_DOOR };
  });
  return plain.longest >= Math.max(3, 0.65 * Math.min(FULL_RUN, every.longest)) ? plain : every;
}

/**
 * Puts a fleeing party and a pursuing pack on a map, in place of any groups that it has. The pack starts
 * with the party in sight, far from the exits, and with a lead that leaves the end in doubt.
 */
export function stageChase(scenario: Scenario, seed = '1'): Staging {
  const luck = new Luck(seed, 'staging');
  const pricing = new Pricing(scenario.rules?.diagonals ?? DEFAULT_RULES.diagonals);
  const given = new Board(layoutOf(scenario.map));
  const arena = arenaOf(given, pricing);
  const room = standingRoom(given, arena).length;
  if (room < 2) {
    throw new InputError('The map has no room for a chase.', 'Draw more floor, or join its parts.');
  }
  const notes: string[] = [];
  const map = furnish(scenario.map, new Course(given, pricing, EVERY_DOOR), arena, luck, notes);
  const board = map === scenario.map ? given : new Board(layoutOf(map));
  const { course, toExit, longest, keys } = chooseWay(board, pricing, arena);

  const pack = luck.pick(PACKS);
  const run = Math.min(FULL_RUN, Math.max(0.8 * longest, longest - 4));
  // Slower figures make a short way last a few rounds.
  const rate = run < 17 ? 3 : run < 48 ? 6 : 9;
  const marks = new Blocking(course, toExit, arena).marks(
    {
      run,
      party: Math.max(1, Math.min(PARTY_SIZE, Math.floor(room / 10))),
      pack: Math.max(1, Math.min(pack.size, Math.floor(room / 12))),
    },
    luck,
  );

  const placed = (roles: readonly Role[], cells: readonly Cell[]): FigureSpec[] =>
    cells.map((cell, i) => {
      const { name, ...talents } = roles[i];
      return { name, at: [...board.pointOf(cell)], ...talents };
    });
  const holdsKeys = keys && board.doors.some((door) => door.state === 'locked');
  const knowsSecrets = keys && board.doors.some((door) => door.secret);
  const knowledge = { ...(holdsKeys && { holdsKeys }), ...(knowsSecrets && { knowsSecrets }) };
  const party = placed(partyRoles(rate, board.dark), marks.party);
  const foes = placed(packRoles(pack, marks.pack.length, rate, board.dark), marks.pack);
  const groups: GroupSpec[] = [
    { name: 'Party', side: 'party', plan: 'flee', ...knowledge, figures: party },
    {
      name: pack.name,
      side: 'foes',
      plan: 'pursue',
      wits: pack.wits,
      ...knowledge,
      ...(!marks.inSight && { lastSeen: [...party[0].at] }),
      figures: foes,
    },
  ];
  const chasers = plural(foes.length, pack.member.toLowerCase(), pack.name.toLowerCase());
  notes.unshift(`A party of ${party.length} at ${cellName(party[0].at)} flees from ${chasers}.`);
  const granted = [holdsKeys && 'hold the keys', knowsSecrets && 'know the secret doors'].filter(Boolean);
  if (granted.length > 0)
    notes.push(`Both sides ${granted.join(' and ')}, or there would be no long way to run.`);
  return { scenario: { ...scenario, map, groups }, notes };
}
