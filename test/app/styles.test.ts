import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const MODES = ['abstract', 'build', 'odds', 'play'];

function read(mode, ending) {
  return readdirSync(`src/app/${mode}`, { recursive: true })
    .filter((name) => String(name).endsWith(ending))
    .map((name) => readFileSync(`src/app/${mode}/${name}`, 'utf8'))
    .join('\n');
}

const caught = (text, pattern) => [...text.matchAll(pattern)].flatMap(([, words]) => words.split(' '));

// A mode's styles stay loaded after it is left, so one mode's bare class would restyle another's.
test.each(MODES)('no other mode uses a class that %s styles as its own', (mode) => {
  const own = caught(read(mode, '.css'), /^\s*\.([\w-]+)/gm).filter((name) => name !== 'watch');
  const others = [...MODES, 'watch'].filter((other) => other !== mode);
  const used = others.flatMap((other) => caught(read(other, '.tsx'), /class=\{?["`]([^"`$]*)/g));
  expect(own.length).toBeGreaterThan(0);
  expect(used.filter((name) => own.includes(name))).toEqual([]);
});
