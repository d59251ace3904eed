import { Board } from '../board/board.ts';
import { type Cell, type Layout, NOWHERE, PLAIN_DOOR, type Point, TORCH_FEET } from '../board/layout.ts';
import { parseDice } from '../dice/expression.ts';
import type { Orders, Profile } from '../rules/cast.ts';
import { DEFAULT_RULES, type Rules } from '../rules/settings.ts';
import { SIDES, type Stance, type Standing } from '../rules/terms.ts';
import { FIGURE_DEFAULTS, GROUP_DEFAULTS, SIGHT_FEET } from './defaults.ts';
import { effectsOf, type Lair, lairOf, leversOf, powerOf, standingOrdersOf, trapsOf } from './lair.ts';
import { namesOf, pointsOf } from './naming.ts';
import { Placement } from './placement.ts';
import type { FigureSpec, GroupSpec, MapSpec, Scenario } from './schema.ts';

/** A checked scenario, compiled: all that a run needs but its dice. */
export interface Setup {
  readonly board: Board;
  readonly rules: Rules;
  readonly groups: readonly Orders[];
  readonly lair: Lair;
}

/** Lays an object's stated values over defaults. A key that holds `undefined` counts as left out. */
function withDefaults<Defaults, Stated extends object>(
  defaults: Defaults,
  stated: Stated,
): Omit<Stated, keyof Defaults> & Required<Pick<Stated, keyof Defaults & keyof Stated>> {
  const given = Object.entries(stated).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(given) } as never;
}

export function layoutOf(map: MapSpec): Layout {
  const { sightFeet = Infinity } = map;
  return {
    rows: map.rows.replace(/\n+$/, '').split('\n'),
    cellFeet: map.cellFeet ?? 5,
    sightFeet: typeof sightFeet === 'string' ? SIGHT_FEET[sightFeet] : sightFeet,
    dark: map.light === 'dark',
    walls: map.walls ?? [],
    doors: (map.doors ?? []).map((door) => withDefaults(PLAIN_DOOR, door)),
    lights: (map.lights ?? []).map(({ at, feet = TORCH_FEET }) => ({ at, feet })),
  };
}

export function triggersOf({ trigger }: GroupSpec): Point[] {
  return pointsOf(trigger);
}

/** Every key is spelt out, here and in `ordersOf`: a spread gives each object a shape of its own, which slows every run. */
function profilesOf(spec: FigureSpec, beast: boolean, board: Board, placement: Placement): Profile[] {
  const { load, missile, post, ...numbers } = withDefaults(FIGURE_DEFAULTS, spec);
  const starts = placement.cellsFor(spec);
  const carried = typeof load === 'number' ? { points: load } : load;
  return namesOf(spec).map((name, i) => ({
    name,
    move: numbers.move,
    gait: numbers.gait,
    listen: numbers.listen,
    spot: numbers.spot,
    sneak: numbers.sneak,
    hide: numbers.hide,
    force: numbers.force,
    pick: numbers.pick,
    track: numbers.track,
    agility: numbers.agility,
    strength: numbers.strength,
    stamina: numbers.stamina,
    darkvision: numbers.darkvision,
    blindsense: numbers.blindsense,
    light: numbers.light,
    clanks: numbers.clanks,
    mutters: numbers.mutters,
    blind: numbers.blind,
    deaf: numbers.deaf,
    invisible: numbers.invisible,
    beast: spec.beast ?? beast,
    greedy: numbers.greedy,
    hungry: numbers.hungry,
    spikes: numbers.spikes,
    obstacles: numbers.obstacles,
    lures: numbers.lures,
    wriggles: numbers.wriggles,
    armourClass: numbers.armourClass,
    attack: numbers.attack,
    start: starts[i],
    icon: spec.icon ?? null,
    load: load && carried ? { points: carried.points, kind: carried.kind ?? 'loot' } : null,
    disposition: spec.disposition ?? null,
    post: post ? board.cellAt(post) : NOWHERE,
    hp: parseDice(numbers.hp),
    damage: parseDice(numbers.damage),
    missile: missile ? { range: missile.range, damage: parseDice(missile.damage ?? numbers.damage) } : null,
    small: numbers.size === 'small',
    attacks: numbers.attacks,
    onHit: spec.onHit ? effectsOf(spec.onHit, board) : null,
    powers: (spec.powers ?? []).map((power) => powerOf(power, board)),
  }));
}

export function hasBothSides({ groups = [] }: Scenario): boolean {
  return SIDES.every((side) => groups.some((group) => group.side === side));
}

export function planOf({ plan, side }: GroupSpec): Stance {
  if (side === 'neutral') return 'guard';
  return plan ?? (side === 'party' ? 'flee' : 'pursue');
}

/** A group's `then`. Where there are no fights and it has none, the surprised run and those who surprised them follow. */
export function plansAfterContact(spec: GroupSpec, fights: boolean): Record<Standing, Stance> {
  const { then = {}, side } = spec;
  const always = (plan: Stance): Record<Standing, Stance> => ({
    surprising: plan,
    surprised: plan,
    even: plan,
  });
  if (side === 'neutral') return always('guard');
  if (typeof then === 'string') return always(then);
  const plan = planOf(spec);
  const usual: Record<Standing, Stance> =
    plan === 'flee' || plan === 'pursue'
      ? always(plan)
      : fights
        ? always(side === 'party' ? 'fight' : 'pursue')
        : { surprising: 'pursue', surprised: 'flee', even: side === 'party' ? 'flee' : 'pursue' };
  return withDefaults(usual, then);
}

const SCOUTING_ROUNDS = 2;

function ordersOf(
  spec: GroupSpec,
  rules: Rules,
  board: Board,
  placement: Placement,
): Omit<Orders, 'standing'> {
  const stated = withDefaults(GROUP_DEFAULTS, spec);
  const { wits, side, figures, nature } = stated;
  const plan = planOf(spec);
  const nerveless = nature === 'mindless' && spec.morale === undefined;
  const cellAt = (point: Point): Cell => board.cellAt(point);
  return {
    name: spec.name,
    side,
    plan,
    wits,
    knowsMap: stated.knowsMap,
    knowsSecrets: stated.knowsSecrets,
    holdsKeys: stated.holdsKeys,
    together: stated.together,
    pace: stated.pace,
    entry: stated.entry,
    cover: stated.cover,
    slipBy: stated.slipBy,
    nature: stated.nature,
    morale: nerveless ? null : stated.morale,
    springFeet: spec.springFeet ?? null,
    afterContact: plansAfterContact(spec, rules.contact === 'fight'),
    lastSeen: spec.lastSeen ? cellAt(spec.lastSeen) : NOWHERE,
    atFork: spec.atFork ?? (wits === 'dim' ? 'guess' : 'split'),
    searchers: spec.searchers ?? wits === 'clever',
    patience: spec.patience ?? rules[`${wits}Patience`],
    leash: spec.leash ?? null,
    route: (spec.route ?? []).map(cellAt),
    halt: spec.halt ?? (spec.scout ? SCOUTING_ROUNDS : 0),
    scout: spec.scout ?? null,
    triggers: triggersOf(spec).map(cellAt),
    retreatAt: spec.retreatAt ?? (side === 'party' && spec.morale === undefined && !nerveless ? 0.5 : null),
    arrives: side === 'neutral' ? 0 : (spec.arrives ?? 0),
    members: figures.flatMap((figure) =>
      profilesOf(figure, spec.beast ?? nature === 'predator', board, placement),
    ),
  };
}

/** Pass the board of an earlier set-up on the same map to keep its warm caches. */
export function setUp(scenario: Scenario, board: Board = new Board(layoutOf(scenario.map))): Setup {
  const rules: Rules = { ...DEFAULT_RULES, ...withDefaults(DEFAULT_RULES, scenario.rules ?? {}) };
  const specs = scenario.groups ?? [];
  const placement = new Placement(
    board,
    specs.flatMap((group) => group.figures),
  );
  const levers = leversOf(scenario.map, board);
  const placed = specs.map((spec) => ordersOf(spec, rules, board, placement));
  const members = placed.flatMap((group) => group.members);
  const groups = placed.map((group, i) => ({
    ...group,
    standing: specs[i].side === 'neutral' ? [] : standingOrdersOf(specs[i], specs, members, levers, board),
  }));
  return { board, rules, groups, lair: lairOf(board, trapsOf(scenario.map, board), levers, groups) };
}
