import type { Command } from 'commander';
import { stageChase } from '../maps/stage.ts';
import type { Scenario } from '../scenario/schema.ts';
import { writeScenario } from '../scenario/write.ts';
import { saveFile } from './files.ts';
import { jsonOption } from './options.ts';
import { oneLine, print, printJson, remark } from './terminal.ts';

export interface OutputOptions {
  readonly output?: string;
  readonly force?: boolean;
  readonly stage?: boolean;
  readonly seed?: string;
  readonly json?: boolean;
}

/** How a map was made: as data for `--json`, and in sentences for people. */
interface Account {
  readonly facts: object;
  readonly lines: readonly string[];
  readonly warnings: readonly string[];
}

/** Adds the options of a command that makes a scenario. */
export function withOutput(command: Command): Command {
  return command
    .option('--stage', 'put a party and a pack on the map, ready to edit')
    .option('-o, --output <file>', 'write the scenario here, instead of to standard output')
    .option('-f, --force', 'replace the output file if it exists')
    .addOption(jsonOption());
}

/** Writes a new map to its file or to standard output, and tells how it was made. */
export function deliver(made: Scenario, options: OutputOptions, { facts, lines, warnings }: Account): void {
  const { output, force, stage, seed, json } = options;
  const { scenario, notes } = stage ? stageChase(made, seed) : { scenario: made, notes: [] };
  const toFile = output !== undefined && output !== '-';
  if (toFile) saveFile(output, writeScenario(scenario), force);
  if (json) {
    printJson({
      name: scenario.name,
      ...facts,
      staged: notes,
      ...(toFile ? { file: output } : { scenario }),
    });
    return;
  }
  const told = [...lines, ...notes, ...warnings.map((warning) => `Warning: ${warning}`)];
  if (!toFile) {
    process.stdout.write(writeScenario(scenario));
    for (const line of told) remark(line);
    return;
  }
  print(oneLine(scenario.name ?? output), 'bold');
  for (const line of told) print(oneLine(line));
  print(oneLine(`Wrote ${output}. Watch a chase on it with "hotfoot run".`), 'green');
}
