import { statSync } from 'node:fs';
import { distance } from 'fastest-levenshtein';
import { type OpenedMap, openMapFile } from '../maps/open.ts';
import { stageChase } from '../maps/stage.ts';
import type { Scenario } from '../scenario/schema.ts';
import { hasBothSides } from '../scenario/setup.ts';
import { nearest, spelled } from '../scenario/spelling.ts';
import { BUNDLED } from './bundled.ts';
import { BadInput, blaming } from './failure.ts';
import { readText } from './files.ts';
import { remark } from './terminal.ts';

export const FILE_HELP = 'a scenario, the name of a bundled one, or a map file';

function kindOf(file: string): 'file' | 'folder' | 'nothing' {
  try {
    return statSync(file).isDirectory() ? 'folder' : 'file';
  } catch (thrown) {
    // Reading it will report any other trouble.
    return (thrown as NodeJS.ErrnoException).code === 'ENOENT' ? 'nothing' : 'file';
  }
}

/** The user's own file comes before a bundled scenario of the same name. */
function textOf(file: string): string {
  const kind = kindOf(file);
  if (kind === 'file') return readText(file);
  const names = [...BUNDLED.keys()];
  const bundled = BUNDLED.get(spelled(file.replace(/\.ya?ml$/, ''), names) ?? '');
  if (bundled !== undefined) return bundled;
  if (kind === 'folder') throw new BadInput(`${file}: This is a folder. Name a scenario or a map file.`);
  const near = nearest(file, names);
  const close = near !== undefined && (distance(near, file) <= 3 || (file.length > 3 && near.includes(file)));
  const fix = close ? `Did you mean ${near}?` : 'Check the path, or see "hotfoot list".';
  throw new BadInput(`${file}: There is no such file or bundled scenario. ${fix}`);
}

/** FILE as it stands, groups or none. */
export function openFile(file: string): OpenedMap {
  return blaming(file, () => openMapFile(textOf(file)));
}

/** FILE, ready to play: a map with no groups gets a chase staged on it. Remarks go to standard error. */
export function openEncounter(file: string): Scenario {
  const { scenario, format, warnings } = openFile(file);
  for (const warning of warnings) remark(`${file}: warning: ${warning}`);
  // A Foundry scene often has the tokens of one side alone.
  if (format === 'scenario' ? scenario.groups?.length : hasBothSides(scenario)) return scenario;
  const lack = scenario.groups?.length ? 'lacks a party or foes' : 'has no groups';
  // The staging does not follow --seed, so that every seed plays the same scene.
  const staged = blaming(file, () => stageChase(scenario));
  remark(`${file} ${lack}, so a chase was staged on it. ${staged.notes.join(' ')}`);
  return staged.scenario;
}
