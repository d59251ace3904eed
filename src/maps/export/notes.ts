import type { Point } from '../../board/layout.ts';
import type { Stance } from '../../rules/terms.ts';
import type { LeverSpec, TrapSpec } from '../../scenario/lair-schema.ts';
import { pointsOf } from '../../scenario/naming.ts';
import { cellsInWords, effectsInWords, orderInWords } from '../../scenario/order-words.ts';
import { cellName } from '../../scenario/problem.ts';
import type { GroupSpec, Scenario } from '../../scenario/schema.ts';
import { planOf } from '../../scenario/setup.ts';

export interface Note {
  readonly at: Point;
  readonly about: 'trap' | 'lever' | 'orders';
  readonly lines: readonly string[];
}

const PLANS: Record<Stance, string> = {
  flee: 'runs away',
  pursue: 'gives chase',
  advance: 'advances',
  guard: 'stands guard',
  patrol: 'patrols',
  fight: 'attacks',
};

function deviceNote(about: 'trap' | 'lever', device: TrapSpec | LeverSpec): Note {
  const cells = pointsOf(device.at);
  return {
    at: cells[0],
    about,
    lines: [
      `${about === 'trap' ? 'Trap' : 'Lever'}: ${device.name}`,
      effectsInWords(device),
      cells.length > 1 && `Set off at ${cellsInWords(device.at)}`,
      device.area && `Falls on ${cellsInWords(device.area)}`,
      'rearms' in device && device.rearms && 'It can spring again',
    ].filter((line) => typeof line === 'string'),
  };
}

function groupNote(group: GroupSpec): Note {
  const { name, figures, route, trigger, springFeet, arrives, orders = [] } = group;
  return {
    at: figures[0].at,
    about: 'orders',
    lines: [
      `${name}: ${PLANS[planOf(group)]}`,
      arrives && `Arrives in round ${arrives}`,
      route?.length && `Route: ${route.map(cellName).join(', ')}`,
      trigger?.length && `Waits for an enemy at ${cellsInWords(trigger)}`,
      springFeet && `Waits for an enemy within ${springFeet} feet`,
      ...orders.map((order) => orderInWords(order, group)),
    ].filter((line) => typeof line === 'string'),
  };
}

/** What a referee must remember of a scene: its traps, its levers and each group's orders. */
export function notesOn({ map: { traps = [], levers = [] }, groups = [] }: Scenario): Note[] {
  return [
    ...traps.map((trap) => deviceNote('trap', trap)),
    ...levers.map((lever) => deviceNote('lever', lever)),
    ...groups.map(groupNote),
  ];
}
