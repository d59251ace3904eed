import { Command } from 'commander';
import { version } from '../../package.json';
import { safe } from './terminal.ts';

/** Each file in commands/ adds the command of its name. */
const commands = import.meta.glob<{ register(program: Command): void }>('./commands/*.ts');

const program = new Command('hotfoot')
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

/** Loads only the command that is called, since the rest cost time and memory. Help and mistakes need them all. */
export async function runProgram(words: readonly string[]): Promise<void> {
  const called = commands[`./commands/${words[0]}.ts`];
  const loading = (called ? [called] : Object.values(commands)).map((load) => load());
  for (const command of await Promise.all(loading)) command.register(program);
  await program.parseAsync(words, { from: 'user' });
}
