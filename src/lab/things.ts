import type { Cell, Point } from '../board/layout.ts';
import { capitalised, plural, quoted, stemOf } from '../rules/wording.ts';
import { orderInWords } from '../scenario/order-words.ts';
import { cellName, InputError } from '../scenario/problem.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Setup } from '../scenario/setup.ts';
import { nearest } from '../scenario/spelling.ts';
import { namesOn } from './aims.ts';
import { cellsInUse, type Defence, defencesOf, placeOf } from './defences.ts';
import {
  type Remains,
  withOrders,
  withoutBarrier,
  withoutFigures,
  withoutLever,
  withoutTrap,
} from './removal.ts';
import { spelledOut } from './roster.ts';
import { legible } from './words.ts';

export const THING_KINDS = ['trap', 'lever', 'order', 'barrier', 'figure'] as const;
export type ThingKind = (typeof THING_KINDS)[number];

/** A part of a scenario that can be taken away. */
export interface Thing {
  /** Its kind and its name, such as `trap:Pit`, `order:Kobolds/2` or `barrier:12,4`. */
  readonly key: string;
  readonly kind: ThingKind;
  readonly label: string;
  readonly at: Point | null;
  /** What else changes when it goes, or null. */
  readonly note: string | null;
  /** The scenario without it, in which everyone else has the same name and cell. */
  readonly without: Scenario;
}

/** Each costs a batch, and makes every other row harder to be sure of. */
const MOST_OWN_BARRIERS = 24;
const MOST_OTHER_BARRIERS = 6;
const MOST_ALIKE = 8;

function remainsOf({ kind, doors }: Defence, used: readonly Cell[]): Remains {
  if (kind === 'door') return 'a plain door';
  if (kind !== 'slit' && kind !== 'window' && kind !== 'crawlway') return 'open floor';
  // Nobody is walled up alive.
  return doors.some(({ cell, line }) => !line && used.includes(cell)) ? 'open floor' : 'wall';
}

/** What went besides the thing itself. */
function alsoGone(kind: ThingKind, before: Scenario, after: Scenario): string[] {
  const countsOf = ({ map, groups = [] }: Scenario): Partial<Record<ThingKind, number>> => ({
    trap: map.traps?.length,
    lever: map.levers?.length,
    order: groups.flatMap(({ orders = [] }) => orders).length,
  });
  const [had, has] = [countsOf(before), countsOf(after)];
  return THING_KINDS.flatMap((each) => {
    const gone = (had[each] ?? 0) - (has[each] ?? 0);
    return each !== kind && gone > 0 ? plural(gone, each) : [];
  });
}

export interface Inventory {
  readonly things: readonly Thing[];
  /** Barriers far from the action, and figures beyond the first few of a crowd. */
  readonly leftOut: { readonly barriers: number; readonly figures: number };
}

/** A side's only figure is not among them, since there would be no encounter without it. */
export function inventoryOf(
  given: Scenario,
  setup: Setup,
  kinds: readonly ThingKind[] = THING_KINDS,
): Inventory {
  const { board, lair } = setup;
  const scenario = spelledOut(given, board);
  const things: Thing[] = [];
  const leftOut = { barriers: 0, figures: 0 };
  const add = (
    kind: ThingKind,
    name: string,
    label: string,
    cell: Cell | null,
    without: Scenario,
    remains?: Remains,
  ): void => {
    const also = alsoGone(kind, scenario, without);
    const notes = [remains && `leaves ${remains}`, also.length > 0 && `takes ${also.join(' and ')} with it`];
    const twins = things.filter(({ key }) => key.replace(/#\d+$/, '') === `${kind}:${name}`).length;
    things.push({
      key: `${kind}:${name}${twins > 0 ? `#${twins + 1}` : ''}`,
      kind,
      label: legible(label),
      at: cell === null ? null : board.pointOf(cell),
      note: notes.filter(Boolean).join(', and ') || null,
      without,
    });
  };
  const list: Record<ThingKind, () => void> = {
    trap() {
      for (const { name, cells } of lair.traps)
        add('trap', name, name, cells[0], withoutTrap(scenario, name));
    },
    lever() {
      for (const { name, cell } of lair.levers) add('lever', name, name, cell, withoutLever(scenario, name));
    },
    order() {
      for (const group of scenario.groups ?? []) {
        for (const [i, order] of (group.orders ?? []).entries()) {
          const without = withOrders(scenario, (each, of) =>
            each === order && of === group ? undefined : each,
          );
          add('order', `${group.name}/${i + 1}`, orderInWords(order, group), null, without);
        }
      }
    },
    barrier() {
      const used = cellsInUse(setup);
      const defences = defencesOf(setup, MOST_OWN_BARRIERS, MOST_OTHER_BARRIERS);
      leftOut.barriers = defences.leftOut;
      for (const defence of defences.chosen) {
        const cell = placeOf(defence, setup);
        const [at, remains] = [board.pointOf(cell), remainsOf(defence, used)];
        const without = withoutBarrier(scenario, board, defence.doors, remains);
        add('barrier', at.join(), `${capitalised(defence.name)} at ${cellName(at)}`, cell, without, remains);
      }
    },
    figure() {
      for (const { members, side } of setup.groups) {
        if (side !== 'neutral' && namesOn(scenario, side).length === 1) continue;
        for (const [i, { name, start }] of members.entries()) {
          const alike = members.slice(0, i).filter((other) => stemOf(other.name) === stemOf(name));
          if (alike.length >= MOST_ALIKE) leftOut.figures++;
          else add('figure', name, name, start, withoutFigures(scenario, [name]));
        }
      }
    },
  };
  for (const kind of THING_KINDS) if (kinds.includes(kind)) list[kind]();
  return { things, leftOut };
}

/** The scenario without the thing that has this key. */
export function scenarioWithout(scenario: Scenario, setup: Setup, key: string): Scenario {
  const { things } = inventoryOf(scenario, setup);
  const thing = things.find((each) => each.key === key);
  if (thing) return thing.without;
  const keys = things.map((each) => each.key);
  throw new InputError(
    `There is no ${quoted(key)} to take away.`,
    keys.length > 0 ? `Did you mean ${quoted(nearest(key, keys))}?` : 'Nothing here can be.',
  );
}
