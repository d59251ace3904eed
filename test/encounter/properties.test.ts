import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { joinLegs } from '../../src/encounter/report.ts';
import { playOut, recordRun } from '../../src/encounter/run.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { PlainBoard } from '../support/plain-geometry.ts';
import { drawsFrom, randomScenario } from '../support/random-scenario.ts';
import { sample } from '../support/sample.ts';

const forSeeds = (numRuns, claim) =>
  fc.assert(fc.property(fc.noShrink(fc.nat()), claim), { seed: 2, numRuns: sample(numRuns) });
const OPENS = ['opened', 'unlocked', 'forced', 'picked', 'lifted'];
const POINTS = {
  pulled: 1,
  dropped: 1,
  light: 1,
  lured: 1,
  scattered: 3,
  opened: 1,
  unlocked: 1,
  shut: 1,
  spiked: 3,
};

/** A referee who is given only the events, and checks each move against the plain rules. */
function audit(setup, events) {
  const { board, rules } = setup;
  const plain = new PlainBoard(board);
  const doors = board.startingDoors();
  const [standing, awaited] = [new Map(), new Map()];
  for (const { side, members, arrives } of setup.groups) {
    for (const { name, start, small } of members)
      (arrives ? awaited : standing).set(name, { side, small, at: String(board.pointOf(start)), halves: 0 });
  }
  const obstacles = new Set();
  let steps = 0;
  for (const event of events) {
    if (event.type === 'arrived')
      standing.set(event.figure, { ...awaited.get(event.figure), at: String(event.at) });
    if (event.type === 'trap' && event.sprung)
      expect(standing.get(event.figure)?.at ?? String(event.at)).toBe(String(event.at));
    const mover = standing.get(event.figure);
    if (event.type === 'turn') for (const figure of standing.values()) figure.halves = 0;
    if (event.type === 'door' && OPENS.includes(event.change)) doors[event.door] = 'open';
    if (event.type === 'door' && ['shut', 'spiked'].includes(event.change)) doors[event.door] = 'shut';
    if (event.type === 'scattered') obstacles.add(String(event.at));
    if (mover) mover.halves += 2 * (POINTS[event.change ?? event.type] ?? 0);
    if (event.type === 'caught') {
      const step = plain.step(standing.get(event.by).at.split(',').map(Number), event.at, rules.diagonals);
      expect(step?.doors.every((door) => doors[door.id] === 'open')).toBe(true);
      if (rules.contact === 'caught') standing.delete(event.figure);
    }
    if (event.type === 'escaped' || event.type === 'down') standing.delete(event.figure);
    if (event.type !== 'move') continue;
    expect(String(event.path[0])).toBe(mover.at);
    for (const [i, to] of event.path.slice(1).entries()) {
      const step = plain.step(event.path[i], to, rules.diagonals);
      expect(step?.doors.every((door) => doors[door.id] === 'open')).toBe(true);
      expect(mover.small || !step.doors.some(({ kind }) => kind === 'crawlway')).toBe(true);
      const other = [...standing.values()].find((figure) => figure !== mover && figure.at === String(to));
      expect([mover.side, 'neutral']).toContain(other?.side ?? mover.side);
      mover.halves +=
        step.halves * (obstacles.has(String(to)) && !',;&'.includes(plain.mark(to)) ? 2 : 1) +
        (other ? 2 * rules.passThrough : 0);
      mover.at = String(to);
      steps++;
    }
    expect(Math.floor(mover.halves / 2)).toBeLessThanOrEqual(event.points);
  }
  return steps;
}

test('every move is legal and paid for, and every catch is from one legal step away', () => {
  let steps = 0;
  forSeeds(100, (seed) => {
    const setup = setUp(randomScenario(seed));
    steps += audit(setup, recordRun(setup, 'audit').events);
  });
  expect(steps).toBeGreaterThan(2000);
});

test('no move ends on another figure, and no pursuer stops on an exit', () => {
  forSeeds(100, (seed) => {
    const encounter = Encounter.start(setUp(randomScenario(seed)), seededDice('stand'));
    const { inPlay, board } = encounter.world;
    while (!encounter.over) {
      encounter.step();
      const standing = [...inPlay.party, ...inPlay.foes, ...inPlay.neutral];
      expect(new Set(standing.map((figure) => figure.at)).size).toBe(standing.length);
      expect(
        standing.some(
          ({ stance, at, move, mayMove }) =>
            stance === 'pursue' && mayMove && move.stepped && board.exits.includes(at),
        ),
      ).toBe(false);
    }
  });
});

test('what each figure sees after every command equals the plain rule', () => {
  forSeeds(70, (seed) => {
    const encounter = Encounter.start(setUp(randomScenario(seed)), seededDice('sight'));
    const { board, doors, inPlay } = encounter.world;
    const reaches = (from, to, feet) => board.within(from, to, feet) && board.lines.join(from, to, doors);
    while (!encounter.over) {
      const standing = [...inPlay.party, ...inPlay.foes, ...inPlay.neutral];
      const { fires, doused } = encounter.state.world.lair;
      const isLit = (cell) =>
        !board.dark ||
        board.lights.some((light) => !doused.includes(light.cell) && reaches(light.cell, cell, light.feet)) ||
        fires.some(([fire]) => reaches(fire, cell, 15)) ||
        standing.some(
          ({ light, at, profile }) =>
            (light !== 'doused' && at === cell) || (light === 'lit' && reaches(at, cell, profile.light)),
        );
      for (const watcher of standing.filter((figure) => !figure.unwary)) {
        const { blind, blindsense, darkvision } = watcher.profile;
        const sees = ({ at, concealment: { hidden }, profile }) =>
          board.within(watcher.at, at, blindsense) ||
          (!blind &&
            !hidden &&
            !profile.invisible &&
            reaches(watcher.at, at, board.sightFeet) &&
            !board.screens(watcher.at, at) &&
            (isLit(at) || board.within(watcher.at, at, darkvision)));
        const seen = watcher.enemies.filter(
          (enemy) => watcher.sightingOf[enemy.id]?.inSight && watcher.sightingOf[enemy.id].cell === enemy.at,
        );
        expect(seen.map(({ name }) => name)).toEqual(watcher.enemies.filter(sees).map(({ name }) => name));
        expect(watcher.seeing).toBe(seen.length);
      }
      encounter.step();
    }
  });
});

test('one seed gives one run, watched or not, with cold caches or warm', () => {
  forSeeds(50, (seed) => {
    const warm = setUp(randomScenario(seed));
    for (let i = 0; i < 4; i++) playOut(warm, `other/${i}`);
    const cold = recordRun(setUp(randomScenario(seed)), 'same');
    expect(recordRun(warm, 'same')).toEqual(cold);
    expect(playOut(warm, 'same')).toEqual(cold.outcome);
  });
});

test('in a report each figure has one move in a half round', () => {
  forSeeds(50, (seed) => {
    const moved = new Set();
    for (const event of joinLegs(recordRun(setUp(randomScenario(seed)), 'legs').events)) {
      if (event.type === 'turn') moved.clear();
      if (event.type !== 'move') continue;
      expect(moved.has(event.figure)).toBe(false);
      moved.add(event.figure);
    }
  });
});

/** The foes' commands for as long as none of them has sensed the party. */
function commandsWhileUnaware(scenario) {
  const encounter = Encounter.start(setUp(scenario), seededDice('honest'));
  const foes = encounter.world.figures.filter((figure) => figure.side === 'foes');
  const commands = [];
  while (!encounter.over && !foes.some((foe) => foe.alarmed)) {
    const id = encounter.next();
    const command = encounter.decide(id);
    const foesTurn = encounter.turn === 'foes';
    const before = String(encounter.world.doors) + encounter.state.world.litter.length;
    if (foesTurn) commands.push({ id, command });
    encounter.perform(id, command, true);
    // A door that the party has moved, or what it has dropped, is there to be found.
    if (!foesTurn && String(encounter.world.doors) + encounter.state.world.litter.length !== before) break;
  }
  return commands;
}

test.each([
  ['on lit maps', { dark: false, fights: false }],
  ['in the dark, among torches and noise', { dark: true, fights: false }],
  ['with fights on', { fights: true }],
])('%s, foes act alike wherever an unsensed party stands', (_, options) => {
  let compared = 0;
  forSeeds(250, (seed) => {
    const scenario = randomScenario(seed, options);
    const [party, foes] = scenario.groups;
    const taken = foes.figures.map(({ at }) => String(at));
    const floor = scenario.map.rows
      .split('\n')
      .flatMap((row, y) =>
        [...row].flatMap((cell, x) => (cell === '.' && !taken.includes(`${x},${y}`) ? [[x, y]] : [])),
      );
    const { pick } = drawsFrom(seed);
    const [here, there] = [1, 2].map(() =>
      commandsWhileUnaware({
        ...scenario,
        groups: [{ ...party, figures: [{ ...party.figures[0], at: pick(floor) }] }, foes],
      }),
    );
    const both = Math.min(here.length, there.length);
    expect(here.slice(0, both)).toEqual(there.slice(0, both));
    compared += here.slice(0, both).filter(({ command }) => command.type === 'walk').length;
  });
  expect(compared).toBeGreaterThan(50);
});
