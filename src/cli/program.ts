import { Command } from 'commander';
import { version } from '../../package.json';
import { safe } from './terminal.ts';

/** Each file in commands/ adds one command. */
const commands = import.meta.glob<{ register(program: Command): void }>('./commands/*.ts', { eager: true });

export const program = new Command('hotfoot')
  .description('Plays out tabletop chases and ambushes on a map, and tells you the odds.')
  .version(version)
  .exitOverride()
  .configureHelp({ sortSubcommands: true })
  .configureOutput({
    outputError: (text, write) => write(`hotfoot: ${safe(text.replace(/^error: /, '').trim())}\n`),
  })
  .addHelpText(
    'after',
    '\nTry:\n  hotfoot list\n  hotfoot run FILE --seed 7\n  hotfoot odds FILE --runs 10000',
  );

for (const command of Object.values(commands)) command.register(program);
