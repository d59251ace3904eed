import { sizeProblems } from '../../scenario/check-map.ts';
import { InputError } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { shapeScenario } from '../../scenario/shape.ts';

/** Kept work may be unfinished, with a figure in rock, so only its form and its size are checked. */
export function acceptDraft(data: unknown): Scenario {
  const shaped = shapeScenario(data);
  if ('problem' in shaped) throw new InputError(shaped.problem.cause, shaped.problem.fix);
  const [unfit] = sizeProblems(shaped.scenario);
  if (unfit) throw new InputError(unfit.cause, unfit.fix);
  return shaped.scenario;
}

export function titleOf(scenario: Pick<Scenario, 'name'>): string {
  return scenario.name ?? 'Untitled scenario';
}

/** A name for a map that came without one. */
export function titleFrom(fileName: string): string {
  const stem = fileName.replace(/\.[^.]+$/, '').replaceAll('_', ' ');
  return stem.trim().slice(0, 200) || 'Imported map';
}
