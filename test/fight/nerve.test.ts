import { describe, expect, test } from 'vitest';
import { recordRun } from '../../src/encounter/run.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawn } from '../support/drawn.ts';
import { afterwards, inRing } from './ring.ts';

const SURE_SHOT = { attack: 20, damage: 10, missile: { range: 100 } };

describe('morale', () => {
  const volley = (foes, morale) => {
    const ring = inRing(
      'A.kkkkk\nA......\nA......\nA......',
      { figures: { A: SURE_SHOT }, foes },
      { morale },
    );
    for (const i of [1, 2, 3, 4]) ring.attack(`A${i}`, `k${i}`);
    expect(ring.unused()).toEqual({});
    return { ring, checks: ring.events('morale').map(({ cause, holds }) => [cause, holds]) };
  };

  test('is checked at the first loss and at half strength, and holds at or under the number', () => {
    const { ring, checks } = volley({}, [3, 4, 1, 6]);
    expect(checks).toEqual([
      ['first-loss', true],
      ['half-strength', true],
    ]);
    const told = ring.encounter.events('referee').filter(({ type }) => type === 'down' || type === 'morale');
    expect(told.map(({ type }) => type)).toEqual(['down', 'morale', 'down', 'down', 'morale', 'down']);
    expect(ring.figure('k5').stance).toBe('fight');
  });

  test('once failed is not checked again, and those who fall after it count as caught', () => {
    const { ring, checks } = volley({ morale: 9 }, [5, 5]);
    expect(checks).toEqual([['first-loss', false]]);
    expect(ring.encounter.playOut()).toMatchObject({ quarry: 'foes', broke: ['foes'] });
    expect(ring.encounter.outcome().caught.slice(0, 3)).toEqual(['k2', 'k3', 'k4']);
  });

  test('is not rolled by a group with retreatAt', () => {
    expect(volley({ retreatAt: 0.6 }, []).checks).toEqual([['losses', false]]);
  });

  test.each([
    [undefined, 2],
    [0.25, 1],
    [0.6, 3],
  ])('a party of four with retreatAt %s runs at %i down', (retreatAt, losses) => {
    const options = { figures: { k: SURE_SHOT }, party: { retreatAt }, rules: { firstInitiative: 'foes' } };
    const ring = inRing('A.k\nA.k\nA.k\nA.k', options);
    for (let i = 1; i <= losses; i++) {
      expect(ring.figure('A4').stance).toBe('fight');
      ring.attack(`k${i}`, `A${i}`);
    }
    expect(ring.figure('A4').stance).toBe('flee');
  });
});

describe('when the foes break', () => {
  const rout = (party) => {
    const figures = { A: { attack: 20, damage: 10, move: 12 }, m: { move: 3 } };
    const ring = inRing('Ak...m........>', { figures, party }, { morale: [6, 6] });
    ring.attack('A', 'k');
    return { ring, outcome: ring.encounter.playOut() };
  };

  test('a party lets them go', () => {
    const { ring, outcome } = rout({});
    expect(outcome).toMatchObject({ result: 'foes-routed', quarry: 'foes', caught: [] });
    expect(ring.at('A')).toEqual([0, 0]);
  });

  test('a party with orders to pursue runs them down from behind', () => {
    const { ring, outcome } = rout(afterwards('pursue'));
    expect(outcome).toMatchObject({ result: 'foes-down', quarry: 'foes', caught: ['m'] });
    expect(ring.events('attack').at(-1)).toMatchObject({ target: 'm', edges: ['behind'] });
  });
});

describe('being caught', () => {
  const CHASE = { party: { plan: 'flee' }, foes: { plan: 'pursue' } };

  test('brings a blow from behind, and turns the group to fight', () => {
    const figures = { A: { move: 3 }, k: { move: 12 } };
    const ring = inRing('k..A.B..........>', { ...CHASE, figures }, { 'k/attack': [10], 'k/damage': [2] });
    while (ring.events('caught').length === 0) ring.encounter.step();
    expect(ring.events('attack')).toMatchObject([{ figure: 'k', target: 'A', edges: ['behind'], damage: 2 }]);
    expect(['A', 'B'].map((name) => ring.figure(name).stance)).toEqual(['fight', 'fight']);
    expect(ring.events('initiative')).toHaveLength(1);
  });

  test('lets the rest of the pack fall on it in the same round', () => {
    const figures = { A: { move: 3 }, k: { move: 12, attack: -20 } };
    const ring = inRing('k..A..........>\nk..............', { ...CHASE, figures });
    while (ring.events('turn').length < 3) ring.encounter.step();
    expect(ring.events('attack').map(({ round }) => round)).toEqual([1, 1]);
  });

  test('does not turn a comrade who is out of earshot', () => {
    const figures = { A: { move: 3 }, k: { move: 12, attack: -20 } };
    const ring = inRing(`k..A${'.'.repeat(30)}B..........>`, { ...CHASE, figures });
    while (ring.events('caught').length === 0) ring.encounter.step();
    expect(['A', 'B'].map((name) => ring.figure(name).stance)).toEqual(['fight', 'flee']);
  });

  test('holds one whose nerve has gone for a single move, and its comrades run on', () => {
    const figures = { A: { move: 3, attack: -20 }, k: { move: 12, attack: -20 } };
    const script = { 'party/initiative': [6, 6], 'foes/initiative': [1, 1] };
    const ring = inRing('k..A.B..................>', { figures }, script);
    ring.order('A', 'retreat');
    ring.playUntil(2);
    expect(['A', 'B'].map((name) => ring.figure(name).stance)).toEqual(['fight', 'flee']);
    expect(ring.refusal('A', { type: 'retreat' })).toMatch(/at bay/);
    ring.playUntil(3);
    expect(ring.figure('A').stance).toBe('flee');
  });

  test('is not needed to make one fight who is hemmed in', () => {
    const ring = inRing('kAm..>', { foes: afterwards('fight'), figures: { A: { hp: 99, attack: -20 } } });
    ring.order('A', 'retreat');
    ring.playUntil(4);
    expect(ring.events('caught')).toEqual([]);
    expect(ring.events('attack').filter(({ figure }) => figure === 'A').length).toBeGreaterThan(1);
  });

  test('can make the hunters the quarry', () => {
    const figures = { A: { move: 3, attack: 20, damage: 10 }, k: { move: 12, attack: -20 }, m: { move: 1 } };
    const ring = inRing('>m......k..A.............', { ...CHASE, figures }, { morale: [6, 6] });
    expect(ring.encounter.playOut()).toMatchObject({
      result: 'escaped',
      quarry: 'foes',
      broke: ['foes'],
    });
  });
});

describe('a run ends', () => {
  test('with the party down when all of it falls, even in flight', () => {
    const ring = inRing('k.AB..', {
      figures: { k: { attack: 20, damage: 10 }, A: { attack: -20 }, B: { attack: -20 } },
    });
    expect(ring.encounter.playOut()).toMatchObject({ result: 'party-down', quarry: 'party', caught: ['B'] });
  });

  test.each([
    ['cannot reach each other', 'A~~k', {}],
    ['cannot hurt each other', 'Ak', { A: { armourClass: 40 }, k: { armourClass: 40 } }],
  ])('in a stand-off when the sides %s', (_, drawing, figures) => {
    const outcome = inRing(drawing, { figures }).encounter.playOut();
    expect(outcome.result).toBe('no-chase');
    expect(outcome.rounds).toBeLessThan(17);
  });

  test('only after a party that has won has gone on to the next guards', () => {
    const scenario = drawn(`A......k${'.'.repeat(40)}m...`, {
      rules: { contact: 'fight' },
      party: { plan: 'advance', route: [[50, 0]] },
      foes: { plan: 'guard' },
      figures: { A: { attack: 20, damage: 10, armourClass: 40, move: 12 } },
      map: { sightFeet: 30 },
    });
    const [party, foes] = scenario.groups;
    const posts = foes.figures.map((guard) => ({ ...foes, name: guard.name, figures: [guard] }));
    const { outcome, events } = recordRun(setUp({ ...scenario, groups: [party, ...posts] }), 'onward');
    expect(outcome.result).toBe('foes-down');
    expect(events.filter(({ type }) => type === 'down').map(({ figure }) => figure)).toEqual(['k', 'm']);
  });
});

test('one run goes from the approach through ambush, fight and failed morale to an escape', () => {
  const ring = inRing(
    `
    ##########k..####
    BA..............>
    ##########m..####`,
    {
      rules: { firstInitiative: 'rolled' },
      party: { plan: 'advance', route: [[12, 1]] },
      foes: { plan: 'guard' },
      figures: { k: { disposition: 'ambushing', hp: '1d4' }, m: { disposition: 'ambushing', hp: '1d4' } },
    },
    {
      hp: [3, 2],
      spot: [1, 5],
      'k/attack': [10],
      'k/damage': [4],
      'm/attack': [9],
      'party/initiative': [5],
      'foes/initiative': [2],
      'A/attack': [17],
      'A/damage': [6],
      'B/attack': [],
      morale: [4, 4],
    },
  );
  const outcome = ring.encounter.playOut();
  const beats = ['contact', 'attack', 'initiative', 'down', 'morale', 'escaped'];
  expect(ring.encounter.events('referee').filter(({ type }) => beats.includes(type))).toMatchObject([
    { type: 'contact', round: 2, meeting: 'corner', opening: 'foes-surprise' },
    { type: 'attack', round: 3, figure: 'k', target: 'A', edges: ['surprised'], damage: 4 },
    { type: 'attack', round: 3, figure: 'm', target: 'A', edges: ['surprised'], damage: 0 },
    { type: 'initiative', round: 4, winner: 'party' },
    { type: 'attack', figure: 'A', damage: 6 },
    { type: 'down', by: 'A' },
    { type: 'morale', cause: 'first-loss', holds: false },
    { type: 'escaped' },
  ]);
  expect(outcome).toMatchObject({
    result: 'foes-routed',
    opening: 'foes-surprise',
    quarry: 'foes',
    caught: [],
  });
  expect(Object.values(ring.fates()).sort()).toEqual(['down', 'exit', 'stayed', 'stayed']);
  expect(ring.unused()).toEqual({});
});
