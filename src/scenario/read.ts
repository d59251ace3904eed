import { readNumber } from '../dice/notation.ts';
import { either, quoted } from '../rules/wording.ts';
import { checkScenario } from './check.ts';
import { sizeProblems } from './check-map.ts';
import { InputError, type Path, type Problem, warning } from './problem.ts';
import type { Scenario } from './schema.ts';
import { shapeScenario } from './shape.ts';
import { readSource, type Source } from './source.ts';
import { squash } from './spelling.ts';

export interface Reading {
  readonly scenario: Scenario;
  /** Each is a cause and its fix, after the line if that is known. */
  readonly warnings: string[];
}

function refusal({ cause, fix, path }: Problem, source: Source): InputError {
  return new InputError(cause, fix, source.lineOf(path));
}

function shaped(source: Source): Scenario {
  const result = shapeScenario(source.data);
  if ('problem' in result) throw refusal(result.problem, source);
  return result.scenario;
}

/** The value as the file has it, before any tidying. */
function writtenAt({ data }: Source, path: Path): unknown {
  const inside = (holder: unknown, step: Path[number]): unknown =>
    Object.entries(holder ?? {}).find(([key]) => squash(key) === squash(String(step)))?.[1];
  return path.reduce(inside, data);
}

const FIGHTING_KEYS = ['hp', 'damage', 'armourClass', 'attack', 'attacks'] as const;

/** For a file's author, who meant something by each key. An editor or the bestiary fills these in unasked. */
function idleNumbers({ rules, groups = [] }: Scenario, isWritten: (path: Path) => boolean): Problem[] {
  if (rules?.contact === 'fight') return [];
  for (const [g, { figures }] of groups.entries()) {
    for (const [f, figure] of figures.entries()) {
      const keys = FIGHTING_KEYS.filter(
        (key) => figure[key] !== undefined && isWritten(['groups', g, 'figures', f, key]),
      );
      if (keys.length === 0) continue;
      const cause = `Fights are off, so no run uses the ${either(keys.map(quoted))} of ${quoted(figure.name)}, or of anyone.`;
      return [
        warning(
          ['groups', g, 'figures', f, keys[0]],
          cause,
          'For fights, add "contact: fight" under "rules".',
        ),
      ];
    }
  }
  return [];
}

function accept(source: Source): Reading {
  const scenario = shaped(source);
  // A speed with its unit cannot have been mistaken for points.
  const hasUnit = ({ path }: Problem): boolean =>
    path.at(-1) === 'move' && readNumber(String(writtenAt(source, path))) === undefined;
  const problems = [
    ...checkScenario(scenario).filter((problem) => problem.severity === 'error' || !hasUnit(problem)),
    ...idleNumbers(scenario, (path) => writtenAt(source, path) !== undefined),
  ];
  if (problems[0]?.severity === 'error') throw refusal(problems[0], source);
  return { scenario, warnings: problems.map((problem) => refusal(problem, source).message) };
}

/** A scenario that is ready to run, from YAML or JSON. Throws an `InputError` for the first thing wrong. */
export function readScenario(text: string): Reading {
  if (typeof text !== 'string')
    throw new InputError('A scenario is read from text.', 'Give the text of its file.');
  return accept(readSource(text));
}

/** The same, from plain data such as an importer or a program makes. */
export function acceptScenario(data: unknown): Reading {
  return accept({ data, lineOf: () => undefined });
}

/** A scenario that is well formed and within the limits, but may have errors for an editor to show. */
export function readDraft(text: string): Scenario {
  const source = readSource(text);
  const scenario = shaped(source);
  const [unfit] = sizeProblems(scenario);
  if (unfit) throw refusal(unfit, source);
  return scenario;
}
