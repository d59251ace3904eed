import { describe, expect, test } from 'vitest';
import { allowed, furnish, refusal, visitedBy } from '../../../src/app/play/lairs/site.ts';
import { tryLair } from '../../../src/app/play/lairs/trial.ts';
import { survey, walker } from '../../../src/board/ruler.ts';
import { seededDice } from '../../../src/dice/dice.ts';
import { playOut } from '../../../src/encounter/run.ts';
import { soloCrew } from '../../../src/lab/solo-crew.ts';
import { LAIRS } from '../../../src/play/lairs/levels.ts';
import { starsFor } from '../../../src/play/lairs/nights.ts';
import { isKobold } from '../../../src/play/lairs/pieces.ts';
import { checkScenario } from '../../../src/scenario/check.ts';
import { setUp } from '../../../src/scenario/setup.ts';
import { planOf, scoreOf, siteFor } from './trials.ts';

/** LAIRS_IN_FULL=1 plays the samples of docs/play-the-kobolds.md, and prints them. */
const FULL = Boolean(process.env.LAIRS_IN_FULL);
const LONG = 600_000;

const THOUGHTFUL = {
  'the-narrows': 'Pit 4,4; Spear 7,6; Spear 5,6; Pit 10,2; Pit 8,2',
  'murder-holes': 'Slinger 1,6; Slinger 11,6; Slinger 11,9; Oil 4,6; Oil 8,6',
  'let-sleeping-ogres': 'Spear 2,8>1,1; Pit 5,9; Spear 6,9',
  'the-winch': 'Slinger 3,6>1,9; Slinger 9,6; Slinger 9,4; Spear 5,7',
  'the-long-night': 'Firepot 2,9; Slinger 10,9; Slinger 10,6; Slinger 1,6; Oil 7,9; Oil 4,6; Pit 8,7',
};

const withoutTraps = (plan) => plan.filter(({ ware }) => isKobold(ware));
const withoutOrders = (plan) => plan.map(({ ware, at }) => ({ ware, at }));
const UNTAUGHT = {
  'the-narrows': withoutTraps,
  'murder-holes': withoutTraps,
  'let-sleeping-ogres': withoutOrders,
  'the-winch': withoutOrders,
  'the-long-night': (plan) =>
    plan.map((piece) => (piece.ware === 'Firepot' ? { ...piece, ware: 'Slinger' } : piece)),
};

/** Spends the whole stock on the first cells that will take it. */
function spread(site, cells, wareFor) {
  const plan = [];
  for (const cell of cells) {
    const pieces = wareFor(plan).map((ware) => ({ ware, at: site.board.pointOf(cell) }));
    plan.push(...pieces.filter((piece) => !refusal(site, plan, piece)).slice(0, 1));
  }
  return plan;
}

function careless(site, seed) {
  const dice = seededDice(`careless ${seed}`).stream('player', 'whim');
  const shuffled = (items) =>
    items
      .map((item) => [dice.roll(1e6), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return spread(site, shuffled([...Array(site.board.size).keys()]), () => shuffled(site.level.wares));
}

/** Everything in a heap: the traps first, or the kobolds, of one kind where the level has it. */
function heap(site, where, kobold, trapsFirst) {
  const { board, level } = site;
  const { halves } = survey(board, board.cellAt(level[where]), 'alternating', walker(board, false));
  const cells = [...halves.keys()].sort((a, b) => halves[a] - halves[b]);
  const kobolds = [kobold, ...level.wares.filter(isKobold)];
  const traps = level.wares.filter((ware) => !isKobold(ware));
  return spread(site, cells, () => (trapsFirst ? [...traps, ...kobolds] : [...kobolds, ...traps]));
}

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

describe.each(LAIRS)('$title', (level) => {
  const site = siteFor(level);
  const plan = planOf(THOUGHTFUL[level.name]);

  test('every party can come', () => {
    expect(allowed(site, plan)).toEqual(plan);
    for (const visit of level.visits) {
      const problems = checkScenario(visitedBy(level, furnish(site, plan).lair, visit), site.board);
      expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    }
  });

  test(
    'a thoughtful lair clearly beats a careless one, and an empty one earns nothing',
    () => {
      const thoughtful = scoreOf(site, plan, FULL ? 100 : 10, 'unseen');
      const scattered = mean(
        Array.from({ length: FULL ? 40 : 10 }, (_, i) =>
          scoreOf(site, careless(site, i), FULL ? 3 : 1, `unseen ${i}`),
        ),
      );
      const empty = scoreOf(site, [], FULL ? 30 : 2, 'unseen');
      if (FULL) console.log(level.title, { thoughtful, scattered, empty });
      expect(thoughtful - scattered).toBeGreaterThan(FULL ? 30 : 15);
      expect(starsFor(empty / 100, level.marks)).toBe(0);
    },
    LONG,
  );

  test.runIf(FULL)(
    'the lesson is worth 15 points or more',
    () => {
      const [taught, untaught] = [plan, UNTAUGHT[level.name](plan)].map((each) =>
        scoreOf(site, each, 100, 'unseen'),
      );
      console.log(level.title, { untaught });
      expect(taught - untaught).toBeGreaterThan(15);
    },
    LONG,
  );

  test.runIf(FULL)(
    'three stars can be had',
    async () => {
      const { stars, held } = await tryLair(site, plan, soloCrew(), () => {});
      console.log(level.title, held);
      expect(stars).toBe(3);
    },
    LONG,
  );
});

test
  .runIf(FULL)
  .each(
    ['porch', 'hoard'].flatMap((where) =>
      ['Spear', 'Slinger'].flatMap((kobold) => [true, false].map((first) => [kobold, where, first])),
    ),
  )(
  'a heap of %s at the %s (traps first: %s) fails some lair, and masters one at most',
  (kobold, where, trapsFirst) => {
    const scores = LAIRS.map(siteFor).map((site) =>
      scoreOf(site, heap(site, where, kobold, trapsFirst), 20, 'unseen'),
    );
    const stars = scores.map((score, i) => starsFor(score / 100, LAIRS[i].marks));
    console.log(kobold, where, trapsFirst, scores.map(Math.round).join(' '));
    expect(stars).toContain(0);
    expect(stars.filter((count) => count === 3).length).toBeLessThanOrEqual(1);
  },
  LONG,
);

test('the best and the worst night play again as they were scored', async () => {
  const site = siteFor(LAIRS[0]);
  const { best, worst, held, nights } = await tryLair(
    site,
    planOf(THOUGHTFUL['the-narrows']),
    soloCrew(),
    () => {},
    6,
  );
  expect([best.held, worst.held, nights]).toEqual([true, false, 18]);
  expect(held.low).toBeLessThan(held.chance);
  for (const { scenario, seed, outcome } of [best, worst])
    expect(playOut(setUp(scenario), seed)).toEqual(outcome);
});
