import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { randomScenario } from '../support/random-scenario.ts';
import { inRing } from './ring.ts';

const SLING = { missile: { range: 60 } };
const FOES_FIRST = { firstInitiative: 'foes' };

/** Lets the minds play the first half of the first round. */
function firstHalf(drawing, options, script) {
  const ring = inRing(drawing, options, script);
  while (!ring.encounter.over && ring.events('turn').length < 2) ring.encounter.step();
  return ring;
}

describe('the outnumbered', () => {
  const HALL = `
    ...#......
    ...#....k.
    A..'...k..
    ...#....k.
    ...#......`;

  test('hold a doorway, where one enemy at a time can strike', () => {
    const ring = firstHalf(HALL, { figures: { A: { hp: 100, attack: -5 } }, foes: { wits: 'dim' } });
    expect(ring.at('A')).toEqual([2, 2]);
    expect(ring.events('move')[0].reason).toMatch(/one at a time/);
    ring.playUntil(5);
    const rounds = ring.events('attack').flatMap(({ target, round }) => (target === 'A' ? round : []));
    expect(rounds.length).toBeGreaterThan(2);
    expect(new Set(rounds).size).toBe(rounds.length);
  });

  test('rush out of it if they are dim', () => {
    expect(firstHalf(HALL, { party: { wits: 'dim' } }).at('A')).toEqual([6, 2]);
  });

  test('do not wait in it to be shot', () => {
    expect(firstHalf(HALL, { figures: { k: SLING } }).at('A')[0]).toBe(6);
  });

  test('do not take a niche, or the gap beside a pillar, for one', () => {
    const ring = firstHalf('##.#######\n..........\n..#.A...kk\n.........k', { party: { wits: 'clever' } });
    expect(ring.at('A')[0]).toBe(7);
  });

  test('fall back to one if they are clever', () => {
    const ring = firstHalf("..#.......\n..'..A..kk\n..#......k", { party: { wits: 'clever' } });
    expect(ring.at('A')).toEqual([2, 1]);
  });
});

test('those who cannot get through a held doorway go round by another', () => {
  const ring = inRing(
    `
    ..#...
    .A'kkk
    ..#...
    ..'...`,
    { rules: FOES_FIRST, figures: { A: { hp: 100, attack: -5 }, k: { move: 4 } } },
  );
  ring.playUntil(4);
  expect(ring.events('move').some(({ reason }) => /goes round/.test(reason))).toBe(true);
  expect(new Set(ring.events('attack').map(({ figure }) => figure)).size).toBe(4);
});

describe('a pack', () => {
  const targets = (wits) => {
    const figures = { A: { armourClass: 16, hp: 50 }, B: { armourClass: 10, hp: 50 } };
    const ring = firstHalf('......\n.A..k.\n.....k\n......\n.B..k.\n......', {
      rules: FOES_FIRST,
      foes: { wits },
      figures,
    });
    return ring.events('attack').map(({ target }) => target);
  };

  test('when dim goes for the nearest', () => expect(new Set(targets('dim')).size).toBe(2));
  test('when cunning gangs up', () => expect(targets('cunning')).toEqual(['A', 'A', 'A']));
  test('when clever gangs up on the worst armour', () => expect(targets('clever')).toEqual(['B', 'B', 'B']));

  test('when clever gets behind an enemy that is busy', () => {
    const ring = inRing('.....\n..Amk\n.....', { foes: { wits: 'clever' } }, { 'A/attack': [1] });
    ring.attack('A', 'm');
    ring.playUntil(2, 'party');
    const blow = ring.events('attack').find(({ figure }) => figure === 'k');
    expect(blow).toMatchObject({ edges: ['behind'], reason: 'that one has its back turned' });
  });
});

describe('a slinger', () => {
  const slinger = (drawing, wits) => {
    const ring = firstHalf(drawing, {
      rules: FOES_FIRST,
      foes: { wits },
      figures: { k: { ...SLING, move: 9 } },
    });
    return { x: ring.at('k')[0], missile: ring.events('attack')[0]?.missile };
  };

  test('backs out of reach, but not out of range, and shoots', () => {
    const { x, missile } = slinger('A...k..............', 'cunning');
    expect([11, 12]).toContain(x);
    expect(missile).toBe(true);
  });

  test('stays put when it is safe', () =>
    expect(slinger('A~~~k....', 'cunning')).toEqual({ x: 4, missile: true }));
  test('when dim runs in', () => expect(slinger('A...k....', 'dim')).toEqual({ x: 1, missile: false }));

  test('in melee breaks away to shoot only if it is clever', () => {
    expect(slinger('Ak..........', 'cunning')).toEqual({ x: 1, missile: false });
    expect(slinger('Ak..........', 'clever')).toEqual({ x: 10, missile: true });
  });
});

test('one who cannot get at an archer takes cover', () => {
  const ring = firstHalf('A..~~.k\n.##~~..\n..#~~##', { figures: { k: SLING } });
  expect(ring.events('move')[0].reason).toMatch(/cannot get at/);
  expect(ring.figure('k').sees(ring.figure('A'))).toBe(false);
});

test('a fighter acts alike wherever an unsensed enemy stands', () => {
  const commands = (drawing) => {
    const options = {
      rules: FOES_FIRST,
      foes: { wits: 'clever' },
      figures: { k: SLING, B: { armourClass: 5 } },
    };
    const ring = firstHalf(drawing, options);
    return ring.encounter.events('foes');
  };
  const here = commands('A..km......\n##########.\n.......B#..');
  expect(here.filter(({ type }) => type === 'attack')).toHaveLength(2);
  expect(commands('A..km......\n##########.\nB.......#..')).toEqual(here);
});

test('in random fights every command is allowed, every deed has a reason, and the fates fit the result', () => {
  const results = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const scenario = randomScenario(seed, { fights: true });
    for (const group of scenario.groups) group.plan = 'fight';
    const encounter = Encounter.start(setUp(scenario), seededDice('brawl'));
    while (!encounter.over) {
      const id = encounter.next();
      const command = encounter.decide(id);
      if (command.type !== 'end') expect(command.reason).toBeTruthy();
      encounter.perform(id, command);
    }
    const { result, quarry, figures, caught } = encounter.outcome();
    const down = figures.filter(({ fate }) => fate === 'down');
    results.add(result);
    for (const side of ['party', 'foes']) {
      const wipedOut = figures.every((figure) => figure.side !== side || down.includes(figure));
      expect(result === `${side}-down`).toBe(wipedOut);
    }
    expect(down.filter(({ side }) => side === quarry).map(({ name }) => name)).toEqual(
      expect.arrayContaining(caught),
    );
    if (result === 'escaped' || result === 'some-caught')
      expect(down.some(({ side }) => side === 'party')).toBe(result === 'some-caught');
  }
  expect([...results]).toEqual(
    expect.arrayContaining(['foes-routed', 'some-caught', 'party-down', 'foes-down']),
  );
});
