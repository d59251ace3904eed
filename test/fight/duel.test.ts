import { expect, test } from 'vitest';
import { playOut } from '../../src/encounter/run.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawn } from '../support/drawn.ts';

const HERO = { hp: 6, armourClass: 14, attack: 2, die: 8 };
const ORC = { hp: 7, armourClass: 12, attack: 1, die: 6 };
const RUNS = 8000;

/** The chance of each amount of damage from one attack, counted face by face. */
function blowOdds(attacker, target, edge = 0) {
  const faces = Array.from({ length: 20 }, (_, i) => i + 1);
  const hit = faces.filter((face) => face + attacker.attack + edge >= target.armourClass).length / 20;
  return [1 - hit, ...Array(attacker.die).fill(hit / attacker.die)];
}

const over = (odds, value) => odds.reduce((total, chance, damage) => total + chance * value(damage), 0);
const [HERO_BLOW, ORC_BLOW] = [blowOdds(HERO, ORC), blowOdds(ORC, HERO)];
const solved = new Map();

/** The hero's exact chance from the start of a round. A round of two misses changes nothing, and is divided out. */
function heroWins(hero, orc) {
  if (hero <= 0 || orc <= 0) return hero > 0 ? 1 : 0;
  const key = `${hero} ${orc}`;
  if (!solved.has(key)) {
    const afterBoth = (dealt, taken) => {
      if (dealt === 0 && taken === 0) return 0;
      // If both blows would kill, initiative decides, and it is even.
      return dealt >= orc && taken >= hero ? 0.5 : heroWins(hero - taken, orc - dealt);
    };
    const decided = over(HERO_BLOW, (dealt) => over(ORC_BLOW, (taken) => afterBoth(dealt, taken)));
    solved.set(key, decided / (1 - HERO_BLOW[0] * ORC_BLOW[0]));
  }
  return solved.get(key);
}

const EXACT = {
  none: heroWins(HERO.hp, ORC.hp),
  party: over(blowOdds(HERO, ORC, 2), (dealt) => heroWins(HERO.hp, ORC.hp - dealt)),
  foes: over(blowOdds(ORC, HERO, 2), (taken) => heroWins(HERO.hp - taken, ORC.hp)),
};

const numbers = ({ die, ...rest }) => ({ ...rest, damage: `1d${die}` });

function expectOdds(drawing, options, exact) {
  const figures = { A: numbers(HERO), k: { ...numbers(ORC), ...options.orc } };
  const setup = setUp(drawn(drawing, { ...options, figures }));
  const counts = {};
  for (let i = 0; i < RUNS; i++) {
    const { result } = playOut(setup, `duel/${i}`);
    counts[result] = (counts[result] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(['foes-down', 'party-down']);
  const error = Math.sqrt((exact * (1 - exact)) / RUNS);
  expect(Math.abs(counts['foes-down'] / RUNS - exact)).toBeLessThan(3.5 * error);
}

test('surprise moves the exact odds by far more than the runs can miss them', () => {
  expect(EXACT.party - EXACT.none).toBeGreaterThan(0.1);
  expect(EXACT.none - EXACT.foes).toBeGreaterThan(0.1);
});

test.each([
  ['none', 'cunning'],
  ['party', 'clever'],
  ['foes', 'dim'],
])('a duel with a free round for %s matches the exact odds, between %s duellists', (freeRound, wits) => {
  const side = { plan: 'fight', wits };
  expectOdds(
    '....\n.Ak.\n....',
    { rules: { contact: 'fight', freeRound }, party: side, foes: side },
    EXACT[freeRound],
  );
});

test('a duel that opens with an ambush from a hiding spot matches the odds of a free round', () => {
  expectOdds(
    'A....\n###k#',
    {
      map: { rows: '.....\n###h#' },
      rules: { contact: 'fight' },
      party: { plan: 'advance', route: [[4, 0]], entry: 'bold' },
      foes: { plan: 'guard' },
      orc: { disposition: 'ambushing', invisible: true },
    },
    EXACT.foes,
  );
});
