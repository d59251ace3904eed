import { expect, test } from 'vitest';
import { FIGHTS, STOUT, toTheEnd, WAITING } from './runs.ts';

test.each([
  ['cunning', 1],
  ['dim', 0],
])('a %s fugitive leads its pursuer over %i traps', (wits, sprung) => {
  const run = toTheEnd(
    `
    ##########################
    #########..............>##
    #A...k....################
    #########................>
    ##########################`,
    {
      map: { traps: [{ name: 'Net', at: [12, 3], holds: 3 }] },
      party: { plan: 'pursue', wits: 'dim' },
      foes: { plan: 'flee', wits },
      figures: { A: { spot: 0 }, k: { move: 8 } },
    },
  );
  expect(run.events('trap')).toHaveLength(sprung);
});

const GALLERY = `
  ####################
  ######..k.....######
  ######.######.######
  >A.................>
  ####################`;
const SLITS = { doors: [6, 13].map((x) => ({ line: [x, 3, x + 1, 3], kind: 'slit' })) };

test('an alarmed archer takes post at a loophole, and shoots from it', () => {
  const run = toTheEnd(GALLERY, {
    map: SLITS,
    rules: FIGHTS,
    party: {
      plan: 'advance',
      route: [
        [6, 3],
        [13, 3],
        [19, 3],
      ],
    },
    foes: { plan: 'guard' },
    figures: {
      A: { ...STOUT, move: 1, clanks: true },
      k: { disposition: 'vigilant', listen: 6, missile: { range: 60 } },
    },
  });
  expect(run.did('k', 'ambushing')[0].at).toEqual([6, 2]);
  expect(run.did('k', 'attack')).not.toEqual([]);
});

test('a wounded archer ducks between shots', () => {
  const run = toTheEnd(
    `
    #####
    ##k##
    #...#
    #.A.#
    #####`,
    {
      map: { doors: [{ line: [2, 2, 3, 2], kind: 'slit' }] },
      rules: { ...FIGHTS, maxRounds: 8 },
      party: { plan: 'fight', orders: [{ when: 'start', do: 'hold' }] },
      foes: { plan: 'fight' },
      figures: {
        A: { ...STOUT, move: 0, attack: 20, missile: { range: 60 } },
        k: { hp: 200, missile: WAITING.missile },
      },
    },
  );
  const deeds = run.encounter
    .events('referee')
    .filter(({ figure, type }) => figure === 'k' && ['attack', 'hid'].includes(type));
  expect(deeds.map(({ type }) => type).join()).toContain('attack,hid,attack');
});
