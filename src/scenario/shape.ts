import { explain } from './explain.ts';
import { isFields, jsonSchema } from './forms.ts';
import { unknownKind, withKindsFilled } from './kinds.ts';
import { LIMITS } from './limits.ts';
import { counted, error, type Problem } from './problem.ts';
import { FORMAT, type Scenario, scenarioSchema } from './schema.ts';
import { squash } from './spelling.ts';
import { Tidier } from './tidy.ts';

function formatProblem(data: unknown): Problem | null {
  const start = `A scenario starts with "hotfoot: ${FORMAT}" and has a "map" with "rows".`;
  if (data === null || data === undefined) return error([], 'The file is empty.', start);
  if (!isFields(data)) return error([], 'This is not a scenario.', start);
  const key = Object.keys(data).find((written) => squash(written) === 'hotfoot');
  const format = key && typeof data[key] !== 'object' ? Number(data[key]) : Number.NaN;
  if (!(format > FORMAT)) return null;
  const cause = `This scenario is in format ${format}, and this Hotfoot reads format ${FORMAT}.`;
  return error(['hotfoot'], cause, 'Open it with a newer Hotfoot.');
}

/** Plain data as a scenario, or the first thing that stops it being one. */
export function shapeScenario(data: unknown): { scenario: Scenario } | { problem: Problem } {
  const problem = formatProblem(data);
  if (problem) return { problem };
  const tidier = new Tidier();
  const tidied = tidier.tidy(data, jsonSchema, '');
  if (tidier.overrun) {
    const limits = `The limits are ${LIMITS.mapSide} x ${LIMITS.mapSide} cells, ${counted(LIMITS.wallSegments)} wall segments and ${LIMITS.figures} figures.`;
    return { problem: error([], 'The file holds far more than a scenario can.', limits) };
  }
  const unknown = unknownKind(tidied);
  if (unknown) return { problem: unknown };
  const parsed = scenarioSchema.safeParse(withKindsFilled(tidied));
  if (parsed.success) return { scenario: parsed.data };
  // A misspelt key also leaves the right one missing, and the misspelling is the cause.
  const { issues } = parsed.error;
  return { problem: explain(issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0], tidied) };
}
