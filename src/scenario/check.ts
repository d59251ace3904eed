import { BARRIERS } from '../board/barriers.ts';
import { Board } from '../board/board.ts';
import { type Cell, CHASM, EXIT, NOWHERE, type Point } from '../board/layout.ts';
import { Pricing } from '../board/steps.ts';
import { DEFAULT_RULES } from '../rules/settings.ts';
import type { Plan, Stance } from '../rules/terms.ts';
import { either, quoted } from '../rules/wording.ts';
import { LairInspection } from './check-lair.ts';
import { cutOffProblems, fittingProblems, sizeProblems } from './check-map.ts';
import { regionsHolding, sideProblems } from './check-sides.ts';
import { FIGURE_DEFAULTS } from './defaults.ts';
import { namesOf } from './naming.ts';
import { cellName, error, type Path, type Problem, warning } from './problem.ts';
import { type Regions, regionsOf } from './regions.ts';
import type { FigureSpec, GroupSpec, Scenario } from './schema.ts';
import { layoutOf, planOf, triggersOf } from './setup.ts';
import { nearest } from './spelling.ts';

/** The keys that mean nothing except under these plans. */
const PLAN_KEYS: readonly (readonly [keyof GroupSpec, readonly Plan[]])[] = [
  ['route', ['advance', 'patrol']],
  ['scout', ['advance']],
  ['leash', ['pursue']],
  ['trigger', ['guard', 'patrol']],
  ['springFeet', ['guard', 'patrol']],
];

/** No book's monster has a round rate so high, but most have such a speed in feet. */
const LEAST_LIKE_FEET = 25;

function statedPlans(stated: GroupSpec['then']): Stance[] {
  return typeof stated === 'string' ? [stated] : Object.values(stated ?? {});
}

function plansOf(group: GroupSpec): Stance[] {
  const ordered = (group.orders ?? []).flatMap(({ do: task }) =>
    typeof task === 'string' ? [] : (task.plan ?? []),
  );
  return [planOf(group), ...statedPlans(group.then), ...ordered];
}

const MOVING_KEYS = ['route', 'orders', 'arrives'] as const;

function* idleOrders(group: GroupSpec, path: Path): Generator<Problem> {
  const key =
    group.plan && group.plan !== 'guard' ? 'plan' : MOVING_KEYS.find((each) => group[each] !== undefined);
  if (!key) return;
  const cause = `${quoted(group.name)} is neutral, and bystanders stay where they are, so its "${key}" is not used.`;
  yield warning([...path, key], cause, 'Remove it, or put the group on a side.');
}

/** One pass over the groups of a scenario whose map is sound. */
class Inspection {
  private readonly groups: readonly GroupSpec[];
  private readonly directions: number;
  private readonly regions: Regions;
  private withoutSecrets: Regions | undefined;
  private readonly names = new Set<string>();
  private readonly standing = new Map<Cell, string>();

  constructor(
    private readonly scenario: Scenario,
    private readonly board: Board,
  ) {
    this.groups = scenario.groups ?? [];
    this.directions = new Pricing(scenario.rules?.diagonals ?? DEFAULT_RULES.diagonals).directions;
    this.regions = regionsOf(board, this.directions);
  }

  *problems(): Generator<Problem> {
    for (const [g, group] of this.groups.entries()) {
      const path = ['groups', g];
      if (this.groups.findIndex(({ name }) => name === group.name) < g) {
        yield error([...path, 'name'], `Two groups are named ${quoted(group.name)}.`, 'Rename one.');
      }
      for (const [f, figure] of group.figures.entries()) yield* this.figure(figure, [...path, 'figures', f]);
      if (group.side === 'neutral') {
        yield* idleOrders(group, path);
        continue;
      }
      yield* this.orders(group, path);
      yield* this.route(group, path);
    }
    yield* new LairInspection(this.scenario, this.board, this).problems();
    yield* this.crowding();
    yield* sideProblems(this.scenario, this.board, this.regions);
    yield* fittingProblems(this.scenario.map, this.board);
    yield* cutOffProblems(this.board, this.regions, regionsHolding(this.board, this.regions, this.groups));
  }

  private regionAt(point: Point, { of }: Regions = this.regions): number {
    return of[this.board.cellAt(point)] ?? -1;
  }

  private nearestFree([x, y]: Point): string {
    const { board } = this;
    const doors = board.startingDoors();
    const near = board.cellsWithin(board.cellAt([x, y]), 6 * board.cellFeet);
    const free = near.filter(
      (cell) => board.canStandOn(cell) && !this.standing.has(cell) && !board.steps.inShutDoorway(cell, doors),
    );
    const [best] = free.sort(
      (a, b) => board.span(a, board.cellAt([x, y])) - board.span(b, board.cellAt([x, y])),
    );
    return best === undefined ? '' : `, such as ${cellName(board.pointOf(best))}`;
  }

  /** `subject` is completed by the cell: "Thief stands at". */
  *footing(subject: string, point: Point, path: Path): Generator<Problem> {
    const { board } = this;
    const cell = board.cellAt(point);
    if (board.canStandOn(cell)) return;
    const cause = `${subject} ${cellName(point)}, which is`;
    if (cell === NOWHERE) {
      const last = cellName([board.width - 1, board.height - 1]);
      yield error(
        path,
        `${cause} off the map.`,
        `Cells are [x, y], from [0, 0] at the top left to ${last}.`,
        point,
      );
    } else {
      const sill = board.doors.find((door) => door.cell === cell && !door.line);
      const ground = sill
        ? `in a ${BARRIERS[sill.kind].name}`
        : board.terrain[cell] === CHASM
          ? 'in a chasm'
          : 'in rock';
      yield error(path, `${cause} ${ground}.`, `Choose a floor cell${this.nearestFree(point)}.`, point);
    }
  }

  private *figure(figure: FigureSpec, path: Path): Generator<Problem> {
    const { board } = this;
    const { at, post, load, move = FIGURE_DEFAULTS.move } = figure;
    const name = quoted(figure.name);
    const twin = namesOf(figure).find((each) => this.names.has(each));
    if (twin)
      yield error(
        [...path, 'name'],
        `Two figures are named ${quoted(twin)}.`,
        'Rename one, or use "count" to number them.',
        at,
      );
    for (const each of namesOf(figure)) this.names.add(each);

    const cell = board.cellAt(at);
    const other = this.standing.get(cell);
    yield* this.footing(`${name} stands at`, at, [...path, 'at']);
    if (board.canStandOn(cell)) {
      const blocked = board.steps.inShutDoorway(cell, board.startingDoors());
      if (other || blocked) {
        const cause = `${name} stands at ${cellName(at)}, ${other ? `on top of ${other}` : 'in a door that is not open'}.`;
        yield error([...path, 'at'], cause, `Choose a free cell${this.nearestFree(at)}.`, at);
      }
      this.standing.set(cell, name);
    }

    if (post) {
      yield* this.footing(`${name} has its post at`, post, [...path, 'post']);
      if (this.apart(at, post)) {
        const cause = `${name} has no way to its post at ${cellName(post)}.`;
        yield warning([...path, 'post'], cause, 'Move the post, or open a way to it.', post);
      }
    }
    if (move >= LEAST_LIKE_FEET && move % 5 === 0) {
      yield warning(
        [...path, 'move'],
        `${name} moves ${move} points a round, and a walking human ${FIGURE_DEFAULTS.move}.`,
        `If that is feet, write "${move} ft".`,
        at,
      );
    }
    const burden = typeof load === 'number' ? load : (load?.points ?? 0);
    if (move > 0 && burden >= move) {
      yield warning(
        [...path, 'load'],
        `${name} cannot move under its load.`,
        `Make "load" less than its rate of ${move}.`,
        at,
      );
    }
  }

  /** Whether both are floor, with no way between them. */
  apart(a: Point, b: Point, regions: Regions = this.regions): boolean {
    const [first, second] = [this.regionAt(a, regions), this.regionAt(b, regions)];
    return first >= 0 && second >= 0 && first !== second;
  }

  private *orders(group: GroupSpec, path: Path): Generator<Problem> {
    const name = quoted(group.name);
    const { lastSeen, scout, figures } = group;
    if (lastSeen) yield* this.footing(`${name} last saw the quarry at`, lastSeen, [...path, 'lastSeen']);
    for (const cell of triggersOf(group))
      yield* this.footing(`${name} has a trigger at`, cell, [...path, 'trigger']);
    const members = figures.flatMap(namesOf);
    if (scout !== undefined && !members.includes(scout)) {
      const cause = `The scout ${quoted(scout)} is not a figure of ${name}.`;
      yield error([...path, 'scout'], cause, `Did you mean ${quoted(nearest(scout, members))}?`);
    }
    for (const [key, plans] of PLAN_KEYS) {
      if (key === 'route' && group.leash !== undefined) continue;
      if (group[key] === undefined || plans.some((plan) => plansOf(group).includes(plan))) continue;
      const cause = `${name} has a "${key}", which the plan "${planOf(group)}" does not use.`;
      yield warning([...path, key], cause, `Set "plan" to ${either(plans)}, or remove it.`);
    }
    for (const key of ['plan', 'then'] as const) {
      if (!statedPlans(group[key]).includes('fight') || this.scenario.rules?.contact === 'fight') continue;
      yield error(
        [...path, key],
        `${name} is to fight, but fights are off.`,
        'Add "contact: fight" under "rules".',
      );
    }
  }

  private *route(group: GroupSpec, path: Path): Generator<Problem> {
    const { route = [], figures } = group;
    const plan = planOf(group);
    const who = `${quoted(group.name)}, led by ${quoted(figures[0].name)},`;
    if (route.length === 0 && (plan === 'advance' || plan === 'patrol')) {
      const instead =
        plan === 'advance' && this.board.exits.length > 0 ? 'makes for the farthest exit' : 'stays put';
      yield warning(
        [...path, 'plan'],
        `${who} has no route to ${plan} along, so it ${instead}.`,
        'Add "route: [[x, y], ...]".',
        figures[0].at,
      );
    }
    const hasSecrets =
      route.length > 0 && !group.knowsSecrets && this.board.doors.some((door) => door.secret);
    if (hasSecrets)
      this.withoutSecrets ??= regionsOf(
        this.board,
        this.directions,
        (door) => door.secret && door.state !== 'open',
      );
    for (const [i, waypoint] of route.entries()) {
      const place = [...path, 'route', i];
      const from = route[i - 1] ?? figures[0].at;
      yield* this.footing(`The route of ${who} goes to`, waypoint, place);
      const cause = `${who} cannot walk its route from ${cellName(from)} to ${cellName(waypoint)}`;
      if (this.apart(from, waypoint)) {
        yield warning(place, `${cause}.`, 'Move the waypoint, or open a way to it.', waypoint);
      } else if (hasSecrets && this.apart(from, waypoint, this.withoutSecrets)) {
        yield warning(
          place,
          `${cause} without finding a secret door.`,
          'Set "knowsSecrets: true", or move the waypoint.',
          waypoint,
        );
      }
    }
  }

  /** A `count` spreads over the free cells of its own region. */
  private *crowding(): Generator<Problem> {
    const { board, regions } = this;
    const doors = board.startingDoors();
    const room = regions.list.map(({ size }) => size);
    for (let cell = 0; cell < board.size; cell++) {
      if (regions.of[cell] < 0) continue;
      const doorway = doors.length > 0 && board.steps.inShutDoorway(cell, doors);
      if (this.standing.has(cell) || board.terrain[cell] === EXIT || doorway) room[regions.of[cell]]--;
    }
    for (const [g, { figures }] of this.groups.entries()) {
      for (const [f, { name, at, count = 1 }] of figures.entries()) {
        const region = this.regionAt(at);
        if (region < 0) continue;
        if (count - 1 > room[region]) {
          const cause = `There is room for only ${room[region] + 1} of the ${count} figures named ${quoted(name)}.`;
          yield error(['groups', g, 'figures', f, 'count'], cause, 'Lower "count", or draw more floor.', at);
        }
        room[region] = Math.max(0, room[region] - (count - 1));
      }
    }
  }
}

/** Every problem of a well-formed scenario, errors first. Pass its board, if there is one, to save building it. */
export function checkScenario(scenario: Scenario, board?: Board): Problem[] {
  const unfit = [...sizeProblems(scenario)];
  if (unfit.length > 0) return unfit;
  const problems = [...new Inspection(scenario, board ?? new Board(layoutOf(scenario.map))).problems()];
  return problems.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}
