import { playOut } from '../../src/encounter/run.ts';
import { generateMap } from '../../src/maps/generate.ts';
import { stageChase } from '../../src/maps/stage.ts';
import type { GroupSpec, Scenario } from '../../src/scenario/schema.ts';
import { type Setup, setUp } from '../../src/scenario/setup.ts';

export type Change = Partial<GroupSpec>;

/** One staged chase, which can be recast with other orders on the same warm board. */
export class Trial {
  private readonly base: Setup;

  constructor(private readonly scenario: Scenario) {
    this.base = setUp(scenario);
  }

  cast(quarry: Change, pursuers: Change): Setup {
    const groups = this.scenario.groups?.map((group) => ({
      ...group,
      ...(group.side === 'party' ? quarry : pursuers),
    }));
    return setUp({ ...this.scenario, groups }, this.base.board);
  }

  meanCaught(quarry: Change, pursuers: Change, runs: number): number {
    const setup = this.cast(quarry, pursuers);
    let caught = 0;
    for (let run = 0; run < runs; run++) caught += playOut(setup, `trial/${run}`).caught.length;
    return caught / runs;
  }
}

/** Two dungeons to each cave, staged as "New dungeon" stages them. */
export function generatedChase(family: string, index: number): Scenario {
  const seed = `${family}-${index}`;
  return stageChase(generateMap({ kind: index % 3 === 2 ? 'caves' : 'rooms', seed }), seed).scenario;
}

export function withoutHidingSpots(scenario: Scenario): Scenario {
  return { ...scenario, map: { ...scenario.map, rows: scenario.map.rows.replaceAll('h', '.') } };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** A mean, and half its 95% interval. */
export function estimate(gaps: readonly number[]): { by: number; interval: number } {
  const by = mean(gaps);
  const variance = mean(gaps.map((gap) => (gap - by) ** 2)) / (gaps.length - 1);
  return { by, interval: 2 * Math.sqrt(variance) };
}

/** The mean of `a` less `b`, map by map. The maps are the sample, not the runs. */
export function difference(a: readonly number[], b: readonly number[]): { by: number; interval: number } {
  return estimate(a.map((value, i) => value - b[i]));
}

/** A party that cannot simply outrun its pursuers has more use for its wits. */
export function withFasterPursuers(scenario: Scenario): Scenario {
  const groups = scenario.groups?.map((group) =>
    group.side === 'party'
      ? group
      : { ...group, figures: group.figures.map((figure) => ({ ...figure, move: (figure.move ?? 0) + 3 })) },
  );
  return { ...scenario, groups };
}
