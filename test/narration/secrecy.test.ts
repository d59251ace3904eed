import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { reportRun } from '../../src/encounter/report.ts';
import { narrate } from '../../src/narration/narrate.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawn } from '../support/drawn.ts';
import { randomScenario } from '../support/random-scenario.ts';

const NAMES = {
  party: 'Ada Bea Cyd'.split(' '),
  foes: 'Uzk Vex Wug Xob Yim Zag'.split(' '),
  neutral: 'Nan Ned Nib Nob'.split(' '),
};

/** Names that are never gathered into "Foes 1–3", so that each can be looked for. */
function withOwnNames(scenario) {
  const groups = scenario.groups.map((group) => ({
    ...group,
    figures: group.figures.map((figure, i) => ({ ...figure, name: NAMES[group.side][i] })),
  }));
  return { ...scenario, groups };
}

/** Plays a run, and notes from the true state in which rounds a side saw or touched each enemy. */
function watched(scenario, side) {
  const encounter = Encounter.start(setUp(scenario), seededDice('1'), { watched: true });
  const { world } = encounter;
  const enemies = world.figures.filter((figure) => ![side, 'neutral'].includes(figure.side));
  const sensed = new Map(enemies.map(({ name }) => [name, new Set()]));
  const look = () => {
    for (const enemy of enemies.filter(({ fate }) => fate === null))
      if (world.inPlay[side].some((own) => own.sees(enemy) || world.adjoins(own.at, enemy.at)))
        sensed.get(enemy.name).add(world.round);
  };
  const { log } = world;
  for (const hook of ['add', 'endStep']) {
    const original = log[hook].bind(log);
    log[hook] = (...given) => {
      look();
      original(...given);
    };
  }
  // The first look round is over before the run can be listened in on.
  for (const { type, target, round } of encounter.events('referee'))
    if (type === 'sighted') sensed.get(target)?.add(round);
  look();
  encounter.playOut();
  return { encounter, sensed };
}

/** What an account has of enemies that the side had not sensed by then, or of deeds in rounds when it did not sense the doer. */
function leaksIn(events, sensed) {
  const knownBy = (name, round) => [...sensed.get(name)].some((when) => when <= round);
  const sentences = narrate(events).filter(({ text, round }) =>
    [...sensed.keys()].some((name) => text.includes(name) && !knownBy(name, round)),
  );
  const deeds = events.filter(({ figure, round }) => sensed.has(figure) && !sensed.get(figure).has(round));
  const gone = events
    .at(-1)
    .figures.filter(({ name, fate }) => sensed.has(name) && fate !== 'stayed')
    .filter(
      ({ name }) => !events.some((e) => e.figure === name && ['escaped', 'caught', 'down'].includes(e.type)),
    );
  return [...sentences, ...deeds, ...gone];
}

test("no sentence of a side's account names a figure or a deed that it did not sense", {
  timeout: 120_000,
}, () => {
  let caughtOut = 0;
  for (let seed = 1; seed <= 120; seed++) {
    const scenario = withOwnNames(randomScenario(seed, { dark: seed % 3 > 0, fights: seed % 2 === 0 }));
    for (const side of ['party', 'foes']) {
      const { encounter, sensed } = watched(scenario, side);
      expect(leaksIn(encounter.events(side), sensed), `seed ${seed}, ${side}`).toEqual([]);
      const { figures, ghosts } = encounter.view(side);
      const listed = [...figures, ...ghosts].map(({ name }) => name).filter((name) => sensed.has(name));
      expect(listed.filter((name, i) => sensed.get(name).size === 0 || listed.indexOf(name) < i)).toEqual([]);
      if (leaksIn(encounter.events('referee'), sensed).length > 0) caughtOut++;
    }
  }
  // The same check finds the referee's account full of what a side did not sense.
  expect(caughtOut).toBeGreaterThan(120);
});

test('an archer in the dark is not named, in the log or in the list', () => {
  const scenario = drawn('A.........k', {
    map: { light: 'dark' },
    rules: { contact: 'fight', maxRounds: 2 },
    party: { plan: 'fight' },
    foes: { plan: 'fight' },
    figures: {
      A: { move: 0, hp: 99 },
      k: { name: 'Goblin', move: 0, darkvision: 60, missile: { range: 60 } },
    },
  });
  const { encounter } = watched(scenario, 'party');
  expect(narrate(encounter.events('party')).map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/^An unseen enemy shoots/),
  );
  expect(JSON.stringify([encounter.events('party'), encounter.view('party')])).not.toContain('Goblin');
});

test('a patrol that noticed nothing is not told that burglars slipped past', () => {
  const setup = setUp(readScenario(readFileSync('maps/the-night-patrol.yaml', 'utf8')).scenario);
  const seed = [...'123456789'].find((each) => {
    const { result, events } = reportRun(setup, each);
    return (
      result === 'slipped-past' && !events.some((e) => e.type === 'sighted' && e.figure.startsWith('Guard'))
    );
  });
  const report = reportRun(setup, seed, 'foes');
  expect(report.result).toBe('no-chase');
  expect(JSON.stringify(report)).not.toMatch(/Thief|Elf|slipped/);
});
