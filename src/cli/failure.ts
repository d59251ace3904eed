import { getSystemErrorMap } from 'node:util';
import { CommanderError } from 'commander';
import { InputError } from '../scenario/problem.ts';
import { remark } from './terminal.ts';

/** Bad input: exit status 1. The message names the file, the place, the cause and the fix. */
export class BadInput extends Error {}

/** A wrong call: exit status 2. */
export class WrongCall extends Error {}

/** Runs `work`, and lays any `InputError` at the door of the named file. */
export function blaming<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    const place = thrown.line === undefined ? file : `${file}, line ${thrown.line}`;
    throw new BadInput(`${place}: ${thrown.cause} ${thrown.fix}`);
  }
}

/** What the operating system says went wrong, such as "permission denied". */
export function systemReason(thrown: unknown): string {
  const { errno = 0, message } = thrown as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Tells the user what stopped the command, without a stack trace. */
export function exitStatusOf(thrown: unknown): number {
  // Commander has said its piece already.
  if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? 0 : 2;
  if ((thrown as NodeJS.ErrnoException | null)?.syscall === 'write') {
    remark(`hotfoot: Cannot write the output (${systemReason(thrown)}). Send it to another place.`);
    return 1;
  }
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  const foreseen = thrown instanceof BadInput || thrown instanceof WrongCall || thrown instanceof InputError;
  remark(foreseen ? `hotfoot: ${message}` : `hotfoot: Something went wrong inside Hotfoot: ${message}`);
  return thrown instanceof WrongCall ? 2 : 1;
}
