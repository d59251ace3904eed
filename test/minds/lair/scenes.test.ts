import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playOut, recordRun } from '../../../src/encounter/run.ts';
import { readScenario } from '../../../src/scenario/read.ts';
import { setUp } from '../../../src/scenario/setup.ts';

const RUNS = 50;

function scene(name, change = () => {}) {
  const { scenario } = readScenario(readFileSync(`maps/${name}.yaml`, 'utf8'));
  change(scenario);
  return setUp(scenario);
}

function shareOf(setup, counts) {
  const outcomes = Array.from({ length: RUNS }, (_, i) => playOut(setup, `scene/${i}`));
  expect(outcomes.map(({ result }) => result)).not.toContain('unfinished');
  return outcomes.filter(counts).length / RUNS;
}

const costsAMember = ({ lost }) => lost.party > 0;
const marching = (orders) => (scenario) => Object.assign(scenario.groups[0], orders);

/** The same figures in one bare room, with nothing prepared. */
function inTheOpen(scenario) {
  const rows = scenario.map.rows.trim().split('\n');
  const bare = (row, y) =>
    y === 0 || y === rows.length - 1 ? row : `${row[0]}${'.'.repeat(row.length - 2)}${row.at(-1)}`;
  scenario.map = { light: scenario.map.light, rows: rows.map(bare).join('\n') };
  for (const group of scenario.groups) group.orders = [];
}

test('the gauntlet costs a member at least 40 points more often than an open room', () => {
  const [lair, open] = [undefined, inTheOpen].map((change) =>
    shareOf(scene('kobold-gauntlet', change), costsAMember),
  );
  expect(lair - open).toBeGreaterThanOrEqual(0.4);
  expect(lair).toBeLessThan(0.85);
});

test('a careful party does clearly better in the gauntlet than a rushing one', () => {
  const careful = shareOf(
    scene('kobold-gauntlet', marching({ pace: 'creep', entry: 'cautious' })),
    costsAMember,
  );
  const rushing = shareOf(scene('kobold-gauntlet', marching({ pace: 'rush', entry: 'bold' })), costsAMember);
  expect(rushing - careful).toBeGreaterThanOrEqual(0.2);
});

test('the gauntlet does what its notes say', () => {
  const setup = scene('kobold-gauntlet');
  const runs = Array.from({ length: 6 }, (_, i) => recordRun(setup, `scene/${i}`).events);
  const promises = {
    winch: ({ type }) => type === 'pulled',
    oil: ({ type, name }) => type === 'power' && name === 'flask of oil',
    runner: ({ type, by }) => type === 'woke' && by === 'Runner',
    'second ambush': ({ type, figure, round }) =>
      type === 'ambushing' && figure.startsWith('Kobold') && round > 0,
    foragers: ({ type }) => type === 'arrived',
  };
  for (const [promise, keeps] of Object.entries(promises))
    expect(runs.filter((events) => events.some(keeps)).length, promise).toBeGreaterThanOrEqual(3);
});

const TAKEN_AWAY = {
  traps: ({ map }) => Object.assign(map, { traps: [] }),
  slits: ({ rules }) => Object.assign(rules, { cover: false }),
  lever: ({ map }) => Object.assign(map, { levers: [] }),
  orders: ({ groups }) => groups[1].orders.splice(1, 1),
  powers: ({ groups }) => groups[0].figures.map((figure) => Object.assign(figure, { powers: [] })),
};
const ended = (word) => (outcome) => outcome.result === word;

test.each([
  ['traps', ended('foes-escaped'), [0.4, 0.75], [0, 0.25]],
  ['slits', ended('foes-down'), [0, 0.18], [0.2, 0.5]],
  ['lever', ended('escaped'), [0.7, 0.97], [0, 0.1]],
  ['orders', costsAMember, [0.3, 0.65], [0, 0.15]],
  ['powers', costsAMember, [0.03, 0.27], [0.35, 0.7]],
])('the lesson on %s shows what the part is worth', (part, counts, ...ranges) => {
  for (const [i, change] of [undefined, TAKEN_AWAY[part]].entries()) {
    const share = shareOf(scene(`lesson-${part}`, change), counts);
    expect(share).toBeGreaterThanOrEqual(ranges[i][0]);
    expect(share).toBeLessThanOrEqual(ranges[i][1]);
  }
});
