import { type Point, samePoint } from '../../../board/layout.ts';
import type { LeverSpec, TrapSpec } from '../../../scenario/lair-schema.ts';
import { pointsOf } from '../../../scenario/naming.ts';
import type { MapSpec, Scenario } from '../../../scenario/schema.ts';
import { changed } from './changed.ts';
import { freeName } from './figures.ts';
import { withMap } from './ground.ts';
import { cellsSpec, withLeverCalled } from './lair-cells.ts';

/** A trap or a lever, by its place in its list. */
export interface Device {
  readonly kind: 'trap' | 'lever';
  readonly index: number;
}

/** A lever says no more than a trap can. */
export function devicesOf(map: MapSpec, kind: Device['kind']): readonly TrapSpec[] {
  return map[`${kind}s`] ?? [];
}

function withDevices(scenario: Scenario, kind: Device['kind'], list: readonly TrapSpec[]): Scenario {
  return withMap(scenario, kind === 'trap' ? { traps: [...list] } : { levers: list as LeverSpec[] });
}

export function deviceAt(map: MapSpec, cell: Point): Device | undefined {
  return (['lever', 'trap'] as const)
    .map((kind) => ({
      kind,
      index: devicesOf(map, kind).findLastIndex(({ at }) =>
        pointsOf(at).some((each) => samePoint(each, cell)),
      ),
    }))
    .find(({ index }) => index >= 0);
}

/** It goes last in its list, numbered if its name is taken. */
export function addDevice(scenario: Scenario, kind: Device['kind'], spec: TrapSpec): Scenario {
  const list = devicesOf(scenario.map, kind);
  const taken = list.map(({ name }) => name);
  return withDevices(scenario, kind, [...list, { ...spec, name: freeName(spec.name, taken, false) }]);
}

/** Throws if the change gives it another's name. */
export function changeDevice(
  scenario: Scenario,
  { kind, index }: Device,
  change: Partial<TrapSpec>,
): Scenario {
  const list = devicesOf(scenario.map, kind);
  const { name } = change;
  if (list.some((other, i) => i !== index && other.name === name))
    throw new Error(`Another ${kind} is called ${name} already.`);
  const ordered = kind === 'lever' && name ? withLeverCalled(scenario, list[index].name, name) : scenario;
  return withDevices(ordered, kind, list.with(index, changed(list[index], change)));
}

export function removeDevice(scenario: Scenario, { kind, index }: Device): Scenario {
  const list = devicesOf(scenario.map, kind);
  if (!list[index]) return scenario;
  const ordered = kind === 'lever' ? withLeverCalled(scenario, list[index].name, undefined) : scenario;
  return withDevices(ordered, kind, list.toSpliced(index, 1));
}

/** Its area and its door stay where they are. */
export function shiftDevice(scenario: Scenario, device: Device, by: Point): Scenario {
  const { at } = devicesOf(scenario.map, device.kind)[device.index];
  return changeDevice(scenario, device, {
    at: cellsSpec(pointsOf(at).map(([x, y]) => [x + by[0], y + by[1]])),
  });
}
