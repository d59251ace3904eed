import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));

function sourceHash() {
  const hash = createHash('sha1');
  const files = ['src', 'maps']
    .filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  for (const file of [...files.sort(), join(root, 'vite.node.config.ts'), join(root, 'package-lock.json')]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

let built: string | undefined;

/** Vite allows one build at a time, so the first test file to come builds, and the others wait for it. */
function waitedFor(folder) {
  try {
    mkdirSync(join(folder, 'building'));
    return false;
  } catch {
    const nap = new Int32Array(new SharedArrayBuffer(4));
    for (let naps = 0; naps < 300 && !existsSync(join(folder, 'node')); naps++) Atomics.wait(nap, 0, 0, 200);
    return existsSync(join(folder, 'node'));
  }
}

/** The folder that stands in for dist/. The command is built once for each state of the source. */
export function builtFolder() {
  if (built) return built;
  const folder = join(root, '.cache/cli', sourceHash());
  mkdirSync(folder, { recursive: true });
  if (!existsSync(join(folder, 'node')) && !waitedFor(folder)) {
    const draft = mkdtempSync(join(folder, 'draft-'));
    const vite = join(root, 'node_modules/vite/bin/vite.js');
    const build = spawnSync(
      process.execPath,
      [vite, 'build', '-c', 'vite.node.config.ts', '--mode', 'test', '--outDir', draft],
      { cwd: root, encoding: 'utf8' },
    );
    rmSync(join(folder, 'building'), { recursive: true, force: true });
    if (build.status !== 0) throw new Error(`The command did not build:\n${build.stderr}`);
    renameSync(draft, join(folder, 'node'));
  }
  built = folder;
  return folder;
}

/** Runs the real command in a process of its own. */
export function hotfoot(...args: string[]) {
  const command = join(builtFolder(), 'node/cli.js');
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** What a command that must succeed prints with `--json`. */
export function hotfootJson(...args: string[]) {
  const { status, stdout, stderr } = hotfoot(...args, '--json');
  if (status !== 0) throw new Error(`hotfoot ${args.join(' ')} ended with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A path in a fresh folder that goes when the test ends. The file is made only if it is given text. */
export function scratchFile(name: string, text?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'hotfoot-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (text !== undefined) writeFileSync(join(folder, name), text);
  return join(folder, name);
}
