import { existsSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { exportScenario } from '../../maps/export/export.ts';
import { EXPORT_FORMATS, type ExportFormat, exportedInWords } from '../../maps/export/report.ts';
import { FORMAT_NAMES } from '../../maps/report.ts';
import { blaming, WrongCall } from '../failure.ts';
import { existsAlready, saveFile } from '../files.ts';
import { FILE_HELP, openFile } from '../open.ts';
import { jsonOption, oneOf } from '../options.ts';
import { withScenePicture } from '../scene-picture.ts';
import { oneLine, print, printJson, remark } from '../terminal.ts';

interface Options {
  readonly to: ExportFormat;
  readonly output: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

function exportFile(file: string, { to, output, force, json }: Options): void {
  if (output === '-') throw new WrongCall('An export goes to a file. Name one after -o.');
  const { scenario, warnings } = withScenePicture(openFile(file), file, true);
  const named = { ...scenario, name: scenario.name ?? parse(file).name };
  const { dir, name: stem } = parse(output);
  const { text, picture, report } = blaming(file, () => exportScenario(named, to, { stem }));
  const pictureFile = picture && join(dir, picture.name);
  if (pictureFile && resolve(pictureFile) === resolve(output)) {
    throw new WrongCall(`${output} is the name that the picture needs. Let the scene's name end in .json.`);
  }
  // Neither file is written if the other cannot be.
  for (const path of [output, pictureFile]) if (path && !force && existsSync(path)) throw existsAlready(path);
  saveFile(output, text, force);
  if (pictureFile) saveFile(pictureFile, picture.bytes, force);
  for (const warning of warnings) remark(`${file}: warning: ${warning}`);
  if (json) {
    printJson({ name: named.name, format: to, file: output, pictureFile, ...report });
    return;
  }
  print(oneLine(named.name), 'bold');
  print(`Made a ${FORMAT_NAMES[to]}: ${exportedInWords(report)}.`);
  for (const line of report.lost) print(oneLine(line));
  print(oneLine(`Wrote ${output}${pictureFile ? ` and ${pictureFile}` : ''}.`), 'green');
  if (to === 'foundry')
    print('In Foundry, use Import Data on a new scene, then choose the picture as its background.');
}

export function register(program: Command): void {
  program
    .command('export')
    .description('write a scenario as a Foundry scene or a Universal VTT map')
    .argument('<file>', FILE_HELP)
    .addOption(
      new Option('--to <format>', 'foundry or uvtt').argParser(oneOf(EXPORT_FORMATS)).makeOptionMandatory(),
    )
    .requiredOption('-o, --output <file>', 'the file to write; a Foundry scene’s picture goes beside it')
    .option('-f, --force', 'replace the files if they exist')
    .addOption(jsonOption())
    .action(exportFile);
}
