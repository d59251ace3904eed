import { randomUUID } from 'node:crypto';
import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { LIMITS } from '../scenario/limits.ts';
import { BadInput, systemReason } from './failure.ts';

export function readBytes(file: string, limit: number): Buffer {
  try {
    if (statSync(file).size <= limit) return readFileSync(file);
  } catch (thrown) {
    throw new BadInput(`${file}: Cannot read it (${systemReason(thrown)}). Check the path.`);
  }
  throw new BadInput(`${file}: The file is over the limit of ${limit / 1e6} MB. Use a smaller picture.`);
}

export function readText(file: string): string {
  return readBytes(file, LIMITS.fileBytes).toString();
}

export function existsAlready(file: string): BadInput {
  return new BadInput(`${file}: It exists already, and was left alone. Choose another name, or add --force.`);
}

/** Writes a new file. One that is there already is replaced only with `force`, and then in one step. */
export function saveFile(file: string, text: string | Uint8Array, force = false): void {
  const draft = force ? `${file}.${randomUUID()}.tmp` : file;
  try {
    writeFileSync(draft, text, { flag: 'wx' });
    if (force) renameSync(draft, file);
  } catch (thrown) {
    const { code, syscall } = thrown as NodeJS.ErrnoException;
    if (code === 'EEXIST') throw existsAlready(file);
    if (syscall !== 'open') rmSync(draft, { force: true });
    throw new BadInput(`${file}: Cannot write it (${systemReason(thrown)}). Choose another place.`);
  }
}
