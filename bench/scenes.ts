import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { readScenario } from '../src/scenario/read.ts';
import type { Scenario } from '../src/scenario/schema.ts';

export function bundledScenes(): [name: string, scenario: Scenario][] {
  return readdirSync('maps')
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => [basename(file, '.yaml'), readScenario(readFileSync(`maps/${file}`, 'utf8')).scenario]);
}
