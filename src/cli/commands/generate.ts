import type { Command } from 'commander';
import {
  DEFAULT_RECIPE,
  generateMap,
  MAP_KINDS,
  type MapRecipe,
  SMALLEST_SIDE,
} from '../../maps/generate.ts';
import { contentsOf, reportOn } from '../../maps/report.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { deliver, type OutputOptions, withOutput } from '../map-output.ts';
import { oneOf, seedOption, wholeNumber } from '../options.ts';

function generate(options: Required<MapRecipe> & OutputOptions): void {
  const { kind, seed } = options;
  const scenario = generateMap(options);
  const report = reportOn({ scenario, guessed: [], warnings: [] });
  deliver(scenario, options, {
    facts: { kind, seed, ...report },
    lines: [`Generated ${kind} with the seed ${seed}: ${contentsOf(report).join(', ')}.`],
    warnings: [],
  });
}

export function register(program: Command): void {
  const side = wholeNumber(SMALLEST_SIDE, LIMITS.mapSide);
  const command = program
    .command('generate')
    .description('make a new dungeon or cave')
    .option('-k, --kind <kind>', 'rooms (joined by loops) or caves', oneOf(MAP_KINDS), DEFAULT_RECIPE.kind)
    .option('--width <cells>', 'its width', side, DEFAULT_RECIPE.width)
    .option('--height <cells>', 'its height', side, DEFAULT_RECIPE.height)
    .addOption(seedOption());
  withOutput(command).action(generate);
}
