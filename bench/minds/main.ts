import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openMapFile } from '../../src/maps/open.ts';
import { stageChase } from '../../src/maps/stage.ts';
import { WITS } from '../../src/rules/terms.ts';
import { InputError } from '../../src/scenario/problem.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { countFollies, countLairFollies } from './folly-counts.ts';
import { solvedGames } from './solved.ts';
import { strongOnMaps } from './strong/gains.ts';
import { hiding, tiers } from './tiers.ts';
import { generatedChase } from './trials.ts';

/** The minds were tuned on the family `tune`. Tuning on this one would spoil the measure. */
const FAMILY = 'unseen';
const MAPS = 60;
/** The strong player's runs: one on each of so many generated maps, so many on each of the user's, and in each solved game. */
const STRONG = { overClever: 48, overOthers: 30, onFile: 2, solved: 24 };

function chases(count = MAPS): Scenario[] {
  return Array.from({ length: count }, (_, i) => generatedChase(FAMILY, i));
}

function chasesIn(folder: string): Scenario[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return names
    .filter((name) => /\.(json|ya?ml|dd2vtt|df2vtt|uvtt)$/i.test(name))
    .flatMap((name) => {
      try {
        return [stageChase(openMapFile(readFileSync(join(folder, name), 'utf8')).scenario).scenario];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        console.log(`Left out ${name}: ${error.message}`);
        return [];
      }
    });
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** How many times the usual sample the strong player plays. */
    times: { type: 'string', default: '1' },
    /** The mind that it is measured against, if only one. */
    over: { type: 'string' },
  },
});
const times = Number(values.times);
const over = WITS.find((wits) => wits === values.over);
if (!Number.isInteger(times) || times < 1 || over !== values.over)
  throw new Error('--times takes a whole number from 1, and --over takes dim, cunning or clever.');

function strong(): void {
  for (const wits of over ? [over] : (['clever', 'dim'] as const)) {
    const maps = chases(times * (wits === 'clever' ? STRONG.overClever : STRONG.overOthers));
    strongOnMaps(`${maps.length} generated maps`, maps, wits, 1);
  }
}

const PARTS: Record<string, () => void> = {
  solved: () => solvedGames(over ?? 'clever', STRONG.solved * times),
  tiers: () => tiers(chases()),
  hiding: () => hiding(chases()),
  lairs: countLairFollies,
  follies: () => countFollies(`${MAPS} generated maps`, chases()),
  strong,
};

const folders = positionals.filter((word) => !Object.hasOwn(PARTS, word));
const parts = positionals.filter((word) => Object.hasOwn(PARTS, word));
if (folders.length === 0) for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) PARTS[part]();
for (const folder of folders) {
  const maps = chasesIn(folder);
  const title = `the ${maps.length} maps in ${folder}`;
  if (parts.includes('strong')) strongOnMaps(title, maps, over ?? 'clever', STRONG.onFile * times);
  if (parts.length === 0 || parts.includes('follies')) countFollies(title, maps);
}
