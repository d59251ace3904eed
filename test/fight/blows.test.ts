import { describe, expect, test } from 'vitest';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { afterwards, inRing } from './ring.ts';

const BOW = { missile: { range: 20, damage: '1d4' } };

describe('a blow', () => {
  test('hits on d20 and bonus at or over armour class, and ends the move', () => {
    const figures = { A: { attack: 2, damage: '1d8+1' }, B: { attack: 2 }, k: { armourClass: 14 } };
    const ring = inRing('AkB', { figures }, { attack: [11, 12], damage: [5] });
    expect(ring.attack('B', 'k')).toMatchObject({ die: 11, bonus: 2, damage: 0, missile: false });
    expect(ring.attackRefusal('B', 'k')).toMatch(/no move/);
    expect(ring.attack('A', 'k')).toMatchObject({ die: 12, damage: 6 });
    expect(ring.figure('k').state.hp).toBe(4);
    expect(ring.unused()).toEqual({});
  });

  test('that lands does at least 1, and no face of the die is special', () => {
    const figures = { A: { damage: '1d4-3', attack: 20 }, k: { attack: -9 } };
    const ring = inRing('Ak', { figures }, { attack: [1, 20], damage: [1] });
    expect(ring.attack('A', 'k').damage).toBe(1);
    expect(ring.attack('k', 'A').damage).toBe(0);
  });

  test('puts a figure down at 0 of its rolled hit points', () => {
    const ring = inRing('Ak', { figures: { k: { hp: '2d4+1' } } }, { hp: [1, 3], attack: [20], damage: [5] });
    ring.attack('A', 'k');
    expect(ring.encounter.outcome()).toMatchObject({ result: 'foes-down', quarry: null, caught: [] });
    expect(ring.fates()).toEqual({ A: 'stayed', k: 'down' });
  });

  test('does not pass a corner', () => {
    expect(inRing('A#\n.k').attackRefusal('A', 'k')).not.toBeNull();
  });

  test('is refused when fights are off', () => {
    const ring = inRing('A.k', {
      rules: { contact: 'caught' },
      party: { plan: 'flee' },
      foes: { plan: 'pursue' },
    });
    expect(ring.attackRefusal('A', 'k')).toMatch(/no fights/);
  });
});

describe('a missile', () => {
  test('reaches its range and no farther, over a chasm and past other figures, with its own damage', () => {
    const ring = inRing('AB~.km', { figures: { A: BOW } }, { attack: [15], damage: [4] });
    expect(ring.attackRefusal('A', 'm')).toMatch(/out of range/);
    expect(ring.attackRefusal('B', 'k')).toMatch(/no missile/);
    expect(ring.attack('A', 'k')).toMatchObject({ missile: true, damage: 4 });
  });

  test('needs a line and sight', () => {
    expect(inRing('A#k', { figures: { A: { ...BOW, blindsense: 30 } } }).attackRefusal('A', 'k')).toMatch(
      /sight/,
    );
    expect(
      inRing('A.k', { figures: { A: BOW }, map: { light: 'dark' } }).attackRefusal('A', 'k'),
    ).not.toBeNull();
  });

  test('cannot be shot with an enemy at hand, until the archer steps away', () => {
    const ring = inRing('.Ak.m', { figures: { A: BOW } });
    expect(ring.attackRefusal('A', 'm')).toMatch(/enemy beside it/);
    ring.walk('A', [0, 0]);
    expect(ring.attackRefusal('A', 'm')).toBeNull();
  });

  test('out of the dark tells its target where it came from', () => {
    const figures = { A: { ...BOW, darkvision: 60 } };
    const ring = inRing('A...k', { figures, map: { light: 'dark' } }, { 'A/attack': [1] });
    ring.attack('A', 'k');
    ring.playUntil(2, ring.encounter.turn);
    expect(ring.events('move')[0]).toMatchObject({ figure: 'k', path: expect.arrayContaining([[3, 0]]) });
  });

  test('at guards who have yet to be met is the contact', () => {
    const ring = inRing('A...k', {
      figures: { A: BOW, k: { disposition: 'asleep' } },
      foes: { plan: 'guard' },
    });
    expect(ring.attack('A', 'k').edges).toEqual(['surprised']);
    expect(ring.encounter.outcome().opening).toBe('party-surprise');
  });
});

describe('an attack from behind', () => {
  /** The foe strikes at A, who stands to its west, and then B attacks it from a cell of the drawing. */
  function edgesFrom(drawing) {
    const ring = inRing(drawing, { rules: { firstInitiative: 'foes' } }, { attack: [1, 10], damage: [1] });
    ring.attack('k', 'A');
    const { edges, bonus, damage } = ring.attack('B', 'k');
    return { edges, bonus, hit: damage > 0 };
  }

  test.each(['...\nAkB', '..B\nAk.'])('has +2 from the three cells at the back', (drawing) => {
    expect(edgesFrom(drawing)).toEqual({ edges: ['behind'], bonus: 2, hit: true });
  });

  test('has nothing from the side', () => {
    expect(edgesFrom('.B.\nAk.')).toEqual({ edges: [], bonus: 0, hit: false });
  });

  test('cannot be had by walking round a lone enemy', () => {
    const ring = inRing('...\nAk.', { rules: { firstInitiative: 'foes' } }, { attack: [1, 1] });
    ring.attack('k', 'A');
    ring.walk('A', [1, 0], [2, 1]);
    expect(ring.attack('A', 'k').edges).toEqual([]);
  });
});

describe('the order of a fight', () => {
  test('is rolled each round, and again on a tie', () => {
    const script = { 'party/initiative': [3, 5, 1], 'foes/initiative': [3, 2, 6] };
    const ring = inRing('A.k', { rules: { firstInitiative: 'rolled' } }, script);
    for (let half = 0; half < 3; half++) ring.pass();
    expect(ring.events('turn').map(({ side }) => side)).toEqual(['party', 'foes', 'foes', 'party']);
    expect(ring.unused()).toEqual({});
  });

  test('starts with a free round at +2, which is gone in the next', () => {
    const ring = inRing('Ak', { rules: { freeRound: 'foes', firstInitiative: 'foes' } }, { attack: [1, 1] });
    expect(ring.attack('k', 'A')).toMatchObject({ round: 1, edges: ['surprised'], bonus: 2 });
    expect(ring.attack('k', 'A')).toMatchObject({ round: 2, edges: [], bonus: 0 });
  });
});

describe('an entry past a corner', () => {
  const ROOM = `
    ####k..
    A......
    ####...`;
  const enter = (entry) => {
    const party = { plan: 'advance', route: [[6, 1]], entry };
    const figures = { k: { disposition: 'ambushing' } };
    const options = {
      party,
      foes: { plan: 'guard', ...afterwards('fight') },
      figures,
      rules: { firstInitiative: 'rolled' },
    };
    const ring = inRing(ROOM, options, { spot: [6, 6], attack: Array(9).fill(1) });
    ring.playUntil(4);
    const blows = ring.events('attack').filter(({ figure }) => figure === 'k');
    return { opening: ring.encounter.outcome().opening, edges: blows.slice(0, 2).map(({ edges }) => edges) };
  };

  test('when cautious risks the ambush', () => {
    expect(enter('cautious')).toEqual({ opening: 'foes-surprise', edges: [['surprised'], []] });
  });

  test('when bold denies the ambush, and is 2 easier to hit for one round', () => {
    expect(enter('bold')).toEqual({ opening: 'initiative', edges: [['bold'], []] });
  });
});

describe('a fighting number', () => {
  const file = (numbers) =>
    `hotfoot: 1\nmap: {rows: "....>"}\nrules: {contact: fight}\ngroups:\n  - name: Orcs\n    side: foes\n    figures:\n      - {name: Grishnak, at: [0, 0], ${numbers}}`;

  test('takes its default when left out', () => {
    const [orcs] = setUp(readScenario(file('missile: {range: 30}')).scenario).groups;
    const d = (sides) => ({ count: 1, sides, bonus: 0 });
    expect(orcs).toMatchObject({ morale: 7, retreatAt: null });
    expect(orcs.members[0]).toMatchObject({
      hp: d(8),
      armourClass: 12,
      attack: 0,
      damage: d(6),
      missile: { damage: d(6) },
    });
  });

  test.each([
    ['hp: 0', 'hp'],
    ['hp: 2d', 'hp'],
    ['armourClass: plate', 'armourClass'],
    ['attack: 1.5', 'attack'],
    ['damage: d6+', 'damage'],
    ['missile: {damage: 1d6}', 'range'],
    ['missile: {range: 30, damage: sharp}', 'damage'],
  ])('written "%s" is an error that names the figure and the key', (numbers, key) => {
    expect(() => readScenario(file(numbers))).toThrow(new RegExp(`Grishnak.*${key}|${key}.*Grishnak`));
  });
});
