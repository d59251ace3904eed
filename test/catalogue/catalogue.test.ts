import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { generateMap } from '../../src/maps/generate.ts';
import { stageChase } from '../../src/maps/stage.ts';
import { RULES_EDITION } from '../../src/rules/edition.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { randomScenario } from '../support/random-scenario.ts';

const hash = (data) => createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 8);
const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);
const withGroups = (scenario, change) => ({
  ...scenario,
  groups: scenario.groups.map((group) => ({ ...group, ...change })),
});

function bundled(folder) {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file) => [file.slice(0, -5), readScenario(readFileSync(`${folder}/${file}`, 'utf8')).scenario]);
}

function generated(kind, n) {
  const seed = `catalogue-${n}`;
  const { scenario } = stageChase(generateMap({ kind, width: 40, height: 28, seed }), seed);
  return [
    ...['dim', 'cunning', 'clever'].map((wits) => [`${kind}-${n}-${wits}`, withGroups(scenario, { wits })]),
    [`${kind}-${n}-mapless`, withGroups(scenario, { knowsMap: false })],
    [`${kind}-${n}-fights`, { ...scenario, rules: { ...scenario.rules, contact: 'fight' } }],
  ];
}

/** The seed's dice, noting each stream's faces. */
function noted(seed, rolls) {
  const dice = seededDice(seed);
  return {
    stream(owner, purpose) {
      const stream = dice.stream(owner, purpose);
      return {
        roll(sides) {
          const face = stream.roll(sides);
          rolls.push([`${owner}/${purpose}`, face]);
          return face;
        },
      };
    },
  };
}

function entry(name, setup, seed) {
  const [commands, rolls] = [[], []];
  const run = Encounter.start(setup, noted(seed, rolls), { watched: true });
  while (!run.over) {
    const figure = run.next();
    const { type, gait, path, door, cell, state, target } = run.step();
    commands.push([figure, type, gait, path, door, cell, state, target]);
  }
  const { result, opening, rounds, steps } = run.outcome();
  const accounts = ['referee', 'party', 'foes'].map((pointOfView) => run.events(pointOfView));
  rolls.sort(([a], [b]) => (a < b ? -1 : Number(a > b)));
  const story = `${result}, ${opening ?? 'a chase'}, ${rounds} rounds, ${steps} steps`;
  return `${`${name} ${seed}:`.padEnd(28)} ${story.padEnd(52)} commands ${hash(commands)} rolls ${hash(rolls)} accounts ${hash(accounts)}\n`;
}

// Never update this file in place: raise RULES_EDITION, run the test once, and delete the old file.
test(`the catalogue of seeds plays as edition ${RULES_EDITION} has it`, async () => {
  const shelves = [
    [bundled('maps'), 6],
    [bundled('maps/levels'), 2],
    [['rooms', 'caves'].flatMap((kind) => upTo(3).flatMap((n) => generated(kind, n))), 2],
    [upTo(120).map((n) => [`random-${n}`, randomScenario(n, { lair: false, streets: false })]), 1],
    [upTo(30).map((n) => [`lair-${n}`, randomScenario(n, { lair: true, streets: false })]), 1],
    [upTo(30).map((n) => [`streets-${n}`, randomScenario(n, { streets: true })]), 1],
  ];
  const lines = shelves.flatMap(([scenes, seeds]) =>
    scenes.flatMap(([name, scenario]) => {
      const setup = setUp(scenario);
      return upTo(seeds).map((seed) => entry(name, setup, String(seed)));
    }),
  );
  await expect(lines.join('')).toMatchFileSnapshot(`edition-${RULES_EDITION}.txt`);
});
