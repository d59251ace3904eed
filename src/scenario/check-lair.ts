import type { Board } from '../board/board.ts';
import type { Point } from '../board/layout.ts';
import { DEFAULT_RULES } from '../rules/settings.ts';
import { areEnemies } from '../rules/terms.ts';
import { either, quoted } from '../rules/wording.ts';
import { leavesAt, whoOf } from './lair.ts';
import type { CellsSpec, EffectsSpec, LeverSpec, OrderSpec, TrapSpec } from './lair-schema.ts';
import { called, figuresCalled, namesOf, pointsOf } from './naming.ts';
import { cellName, error, type Path, type Problem, warning } from './problem.ts';
import type { FigureSpec, GroupSpec, Scenario } from './schema.ts';
import { planOf } from './setup.ts';
import { nearest } from './spelling.ts';

/** What the inspection of the map can say of a cell. */
export interface Surveyor {
  /** `subject` is completed by the cell. */
  footing(subject: string, point: Point, path: Path): Iterable<Problem>;
  /** Whether both are floor, with no way between them. */
  apart(a: Point, b: Point): boolean;
}

const WHENS = ['round', 'enters', 'within', 'losses'];
const TASKS = ['goTo', 'fallBack', 'fetch', 'pull', 'plan', 'pace', 'entry'];

function keysStated(value: string | object): number {
  return typeof value === 'string' ? 1 : Object.values(value).filter((each) => each !== undefined).length;
}

/** One pass over the traps, levers, powers and orders of a scenario. */
export class LairInspection {
  private readonly groups: readonly GroupSpec[];
  private readonly fights: boolean;
  private readonly lastRound: number;

  constructor(
    private readonly scenario: Scenario,
    private readonly board: Board,
    private readonly surveyor: Surveyor,
  ) {
    this.groups = scenario.groups ?? [];
    this.fights = scenario.rules?.contact === 'fight';
    this.lastRound = scenario.rules?.maxRounds ?? DEFAULT_RULES.maxRounds;
  }

  *problems(): Generator<Problem> {
    const { traps = [], levers = [] } = this.scenario.map;
    yield* this.devices('trap', traps);
    yield* this.devices('lever', levers);
    for (const [g, group] of this.groups.entries()) {
      const path = ['groups', g];
      if ((group.arrives ?? 0) > this.lastRound)
        yield warning(
          [...path, 'arrives'],
          `${quoted(group.name)} arrives after the last round, ${this.lastRound}.`,
          'Make it earlier, or raise "maxRounds".',
        );
      for (const [f, figure] of group.figures.entries()) yield* this.powers(figure, [...path, 'figures', f]);
      for (const [o, order] of (group.orders ?? []).entries())
        yield* this.order(order, `Order ${o + 1} of ${quoted(group.name)}`, group, [...path, 'orders', o]);
    }
  }

  private *cells(subject: string, cells: CellsSpec | undefined, path: Path): Generator<Problem> {
    for (const point of pointsOf(cells)) yield* this.surveyor.footing(subject, point, path);
  }

  private *devices(kind: 'trap' | 'lever', devices: readonly (TrapSpec | LeverSpec)[]): Generator<Problem> {
    for (const [i, device] of devices.entries()) {
      const path = ['map', `${kind}s`, i];
      const subject = `The ${kind} ${quoted(device.name)}`;
      const [at] = pointsOf(device.at);
      if (devices.findIndex(({ name }) => name === device.name) < i)
        yield error([...path, 'name'], `Two ${kind}s are named ${quoted(device.name)}.`, 'Rename one.', at);
      yield* this.cells(`${subject} is at`, device.at, [...path, 'at']);
      yield* this.cells(`${subject} reaches`, device.area, [...path, 'area']);
      yield* this.effects(subject, device, path, at);
      const { damage, holds, sleeps, burns, area } = device;
      if (kind === 'lever' && !area && (damage || holds || sleeps || burns))
        yield warning(
          path,
          `${subject} has no "area", so it harms only whoever stands at it.`,
          'Give it the cells that it should reach.',
          at,
        );
    }
  }

  private *effects(subject: string, effects: EffectsSpec, path: Path, at: Point): Generator<Problem> {
    const { damage, holds, sleeps, heals, noise, door, burns, douses } = effects;
    const [leaf] = door ? leavesAt(this.board, door.at) : [];
    if (door && !leaf) {
      yield error(
        [...path, 'door'],
        `${subject} works a door at ${cellName(door.at)}, where there is none.`,
        'Give the cell of a door or portcullis, or one beside it.',
        at,
      );
    } else if (door?.state && leaf.kind === 'portcullis' && door.state !== 'open' && door.state !== 'shut') {
      yield error(
        [...path, 'door'],
        `${subject} leaves a portcullis ${door.state}.`,
        'Write open or shut.',
        at,
      );
    }
    if (holds || sleeps || noise || door || burns || douses || (this.fights && (damage || heals))) return;
    yield damage || heals
      ? warning(
          path,
          `${subject} only ${damage ? 'wounds' : 'heals'}, and fights are off, so it does nothing.`,
          'Add "contact: fight" under "rules", or give it "holds".',
          at,
        )
      : warning(
          path,
          `${subject} does nothing.`,
          'Give it an effect, such as "damage", "holds", "noise" or "door".',
          at,
        );
  }

  private *powers({ name, at, onHit, powers = [] }: FigureSpec, path: Path): Generator<Problem> {
    if (onHit) yield* this.effects(`The "onHit" of ${quoted(name)}`, onHit, [...path, 'onHit'], at);
    for (const [p, power] of powers.entries())
      yield* this.effects(
        `The power ${quoted(power.name)} of ${quoted(name)}`,
        power,
        [...path, 'powers', p],
        at,
      );
  }

  private *order(order: OrderSpec, subject: string, group: GroupSpec, path: Path): Generator<Problem> {
    for (const [key, choices] of [
      ['when', WHENS],
      ['do', TASKS],
    ] as const) {
      if (keysStated(order[key]) === 1) continue;
      yield error(
        [...path, key],
        `${subject} must have one thing under "${key}".`,
        `Write one of ${either(choices)}, and another order for each more.`,
      );
      return;
    }
    const members = group.figures.flatMap(namesOf);
    for (const name of [order.who ?? []].flat()) {
      if (figuresCalled(name, [group]).length > 0) continue;
      yield error(
        [...path, 'who'],
        `${subject} is for ${quoted(name)}, who is not of that group.`,
        `Did you mean ${quoted(nearest(name, members))}?`,
      );
    }
    const who = whoOf(order, group);
    const doers = group.figures.filter((figure) => namesOf(figure).some((name) => who.includes(name)));
    if (typeof order.when !== 'string')
      yield* this.cells(`${subject} waits for an enemy at`, order.when.enters, [...path, 'when']);
    const never = this.whyNever(order.when, group);
    if (never)
      yield warning(
        [...path, 'when'],
        `${subject} can never fire: ${never}.`,
        'Change its "when", or remove it.',
        doers[0]?.at,
      );
    if (typeof order.do !== 'string' && doers.length > 0)
      yield* this.task(order.do, subject, group, doers, [...path, 'do']);
  }

  private whyNever(when: OrderSpec['when'], group: GroupSpec): string | null {
    const enemies = this.groups
      .filter(({ side }) => areEnemies(side, group.side))
      .flatMap(({ figures }) => figures);
    if (typeof when === 'string')
      return when !== 'start' && enemies.length === 0 ? 'there is no enemy' : null;
    const { round = 0, losses = 0, enters, within } = when;
    if (round > this.lastRound) return `a run ends with round ${this.lastRound}`;
    const strength = group.figures.flatMap(namesOf).length;
    if (losses >= strength) return `after ${losses === 1 ? 'that loss' : `${losses} losses`} nobody is left`;
    if (
      (enters || within !== undefined) &&
      group.figures.every(({ blind, blindsense }) => blind && !blindsense)
    )
      return 'none of the group can see';
    if (within !== undefined && within < this.board.cellFeet)
      return `a cell is ${this.board.cellFeet} feet wide`;
    if (!enters) return null;
    const cells = pointsOf(enters).filter((point) => this.board.canStandOn(this.board.cellAt(point)));
    if (cells.length === 0) return null;
    if (cells.every((cell) => enemies.every(({ at }) => this.surveyor.apart(at, cell))))
      return 'no enemy has a way there';
    return planOf(group) === 'guard' && !cells.some((cell) => this.isOverlooked(cell, group))
      ? 'none of the group can see that cell from its post'
      : null;
  }

  /** From any place that a guard is put in or sent to. */
  private isOverlooked(point: Point, { figures, orders = [] }: GroupSpec): boolean {
    const { board } = this;
    const cell = board.cellAt(point);
    const sentTo = orders.flatMap(({ do: task }) =>
      typeof task === 'string' ? [] : pointsOf(task.goTo ?? task.fallBack),
    );
    const posts = [...figures.flatMap(({ at, post }) => (post ? [at, post] : [at])), ...sentTo].map((post) =>
      board.cellAt(post),
    );
    return (
      figures.some(({ count = 1, blindsense }) => count > 1 || blindsense) ||
      posts.some((post) => board.canStandOn(post) && board.lines.doorsBetween(post, cell) !== null)
    );
  }

  private *task(
    task: Exclude<OrderSpec['do'], string>,
    subject: string,
    group: GroupSpec,
    doers: readonly FigureSpec[],
    path: Path,
  ): Generator<Problem> {
    const { levers = [] } = this.scenario.map;
    const { fetch, pull, plan } = task;
    const goals = pointsOf(task.goTo ?? task.fallBack).slice();
    yield* this.cells(`${subject} leads to`, task.goTo ?? task.fallBack, path);
    if (plan === 'fight' && !this.fights)
      yield error(path, `${subject} is to fight, but fights are off.`, 'Add "contact: fight" under "rules".');
    if (pull) {
      const lever = called(pull, levers);
      const fix =
        levers.length > 0
          ? `Did you mean ${quoted(
              nearest(
                pull,
                levers.map(({ name }) => name),
              ),
            )}?`
          : 'Add one under "levers" in the map.';
      if (lever) goals.push(lever.at);
      else yield error(path, `${subject} is to pull ${quoted(pull)}, which is no lever.`, fix);
      if (doers.every((doer) => doer.beast ?? group.beast ?? group.nature === 'predator'))
        yield warning(
          path,
          `${subject} cannot be carried out: a beast pulls no lever.`,
          'Give it to someone with hands.',
          doers[0].at,
        );
    }
    if (fetch) {
      const allies = this.groups.filter(({ side }) => side === group.side);
      const figures = allies.flatMap((each) => each.figures);
      const [name] = figuresCalled(fetch, allies);
      const fetched = figures.find((figure) => namesOf(figure).includes(name));
      if (fetched) goals.push(fetched.at);
      else
        yield error(
          path,
          `${subject} is to fetch ${quoted(fetch)}, who is not on its side.`,
          `Did you mean ${quoted(nearest(fetch, figures.flatMap(namesOf)))}?`,
        );
    }
    const stranded =
      goals.length > 0 && doers.find(({ at }) => goals.every((goal) => this.surveyor.apart(at, goal)));
    if (stranded)
      yield warning(
        path,
        `${subject} cannot be carried out: ${quoted(stranded.name)} has no way to ${cellName(goals[0])}.`,
        'Open a way, or change the order.',
        goals[0],
      );
  }
}
