import { parse } from 'node:path';
import type { Command } from 'commander';
import { openMapFile } from '../../maps/open.ts';
import { contentsOf, FORMAT_NAMES } from '../../maps/report.ts';
import { OPEN_PORTALS, type OpenPortals } from '../../maps/uvtt.ts';
import { blaming } from '../failure.ts';
import { readText } from '../files.ts';
import { deliver, type OutputOptions, withOutput } from '../map-output.ts';
import { oneOf } from '../options.ts';
import { withScenePicture } from '../scene-picture.ts';

interface Options extends OutputOptions {
  readonly split?: boolean;
  readonly light?: 'dark' | 'lit';
  readonly openPortals: OpenPortals;
  /** A Foundry scene's picture, or whether to keep one at all. */
  readonly picture: boolean | string;
  readonly seed?: string;
}

function importMap(file: string, options: Options): void {
  const opened = blaming(file, () => openMapFile(readText(file), options));
  const { scenario, format, report, warnings } = withScenePicture(opened, file, options.picture);
  const { picture, ...drawn } = scenario.map;
  const name = scenario.name ?? parse(file).name.slice(0, 200);
  const kept = { ...report, picture: report.picture && options.picture !== false };
  blaming(file, () =>
    deliver({ ...scenario, name, map: options.picture ? scenario.map : drawn }, options, {
      facts: { format, ...kept, warnings },
      lines: [`Read a ${FORMAT_NAMES[format]}: ${contentsOf(kept).join(', ')}.`, ...report.guessed],
      warnings,
    }),
  );
}

export function register(program: Command): void {
  const command = program
    .command('import')
    .description('turn a Watabou, donjon, Foundry, Universal VTT or text map into a scenario')
    .argument('<map>', 'the map file; its format is told from its content')
    .option('--light <light>', 'dark or lit, whatever the file suggests', oneOf(['dark', 'lit']))
    .option('--split', 'split each 10-foot cell in four')
    .option(
      '--open-portals <kind>',
      'what open Universal VTT portals are: windows or doors',
      oneOf(OPEN_PORTALS),
      'windows',
    )
    .option('--no-picture', 'leave the picture out')
    .option('--picture <file>', 'a Foundry scene’s picture, if it is not beside the scene')
    .option('-s, --seed <seed>', 'any text: another seed stages another chase');
  withOutput(command).action(importMap);
}
