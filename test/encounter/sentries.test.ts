import { expect, test } from 'vitest';
import { onTable } from '../support/drawn.ts';

const HALL = 'A...................k.....>';
const SENTRY = { foes: { leash: 30, wits: 'dim' } };

function pass(table, rounds) {
  for (let round = 0; round < rounds; round++) {
    const next = table.encounter.round + 1;
    table.order('A', 'end');
    table.playUntil(next);
  }
}

test('a sentry keeps its post though it sees her from afar, and takes her once she is near', () => {
  const far = onTable(HALL, SENTRY);
  pass(far, 8);
  expect([far.at('k'), far.encounter.over]).toEqual([[20, 0], false]);
  const near = onTable('..............A.....k.....>', SENTRY);
  pass(near, 1);
  expect(near.encounter.outcome().result).toBe('all-caught');
});

test('a lure draws a sentry off for three rounds, and then it goes back', () => {
  const table = onTable('A............k.....>', {
    foes: { leash: 60, wits: 'dim' },
    figures: { A: { lures: 1 }, k: { blind: true, blindsense: 5 } },
  });
  table.order('A', { type: 'lure', cell: table.cell([6, 0]) });
  pass(table, 3);
  expect(table.at('k')[0]).toBeLessThan(10);
  pass(table, 2);
  expect(table.at('k')).toEqual([13, 0]);
});

test('a sentry with a route walks it to and fro', () => {
  const table = onTable('A#k.......', { foes: { leash: 10, route: [[8, 0]] } });
  const stops = [1, 2, 3].map(() => {
    pass(table, 1);
    return table.at('k')[0];
  });
  expect(stops).toEqual([8, 2, 8]);
});

test.each([
  [{}, 'muttering'],
  [{ disposition: 'asleep' }, 'snoring'],
  [{ mutters: false }, undefined],
])('one who mutters is heard through a door from the start, and goes on being heard: %o', (how, sign) => {
  const table = onTable('A....+....k', { ...SENTRY, figures: { k: { mutters: true, ...how } } });
  expect(table.encounter.view('party').signs[0]?.sign).toBe(sign);
  pass(table, 4);
  expect(table.encounter.view('party').signs[0]?.sign).toBe(sign);
});

test('she wriggles free once, of a whole pack, and leaves all that she carries', () => {
  const table = onTable('kA......\nm.......', {
    figures: { A: { wriggles: 1, load: 2, lures: 1, spikes: 2 } },
  });
  pass(table, 1);
  expect(table.events('wriggled', 'party')).toHaveLength(1);
  expect(table.figure('A').kit).toMatchObject({ wriggles: 0, load: null, lures: 0, spikes: 0 });
  pass(table, 1);
  expect(table.encounter.over).toBe(false);
  pass(table, 1);
  expect(table.encounter.outcome().result).toBe('all-caught');
});

const NICHE = `####h###############
               ####.###############
               .A.................#
               #.#########......k##
               #.#########........>
               #.................##`;

test.each([
  ['at its post', {}],
  ['on its round', { route: [[12, 4]] }],
])('hiding from a sentry %s is no escape: she must come out, and get past it or be caught', (_, orders) => {
  const { encounter, events } = onTable(NICHE, { foes: { leash: 20, ...orders } });
  const [{ fate }] = encounter.playOut().figures;
  expect(events('hid')).not.toEqual([]);
  expect(['exit', 'caught']).toContain(fate);
});
