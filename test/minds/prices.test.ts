import { expect, test } from 'vitest';
import { settle } from '../../src/encounter/senses/settle.ts';
import { onTable } from '../support/drawn.ts';

const TWO_LANES = `
  ###########
  ##.......##
  A..~~~~~..>
  ##.......##
  ###########`;

/** The row by which a fugitive sets off round the chasm, with obstacles scattered along another. */
function laneTaken(obstacleRow, options) {
  const { encounter, cell, at } = onTable(TWO_LANES, options);
  for (const x of [5, 6]) encounter.world.drop('obstacle', cell([x, obstacleRow]), 0);
  settle(encounter.world);
  encounter.step();
  encounter.step();
  return at('A')[1];
}

test('a mind goes round the obstacles that it has seen', () => {
  expect([1, 3].map((row) => laneTaken(row))).toEqual([3, 1]);
});

test('and knows nothing of those that it has not', () => {
  const dark = { map: { light: 'dark' }, figures: { A: { darkvision: 10 } } };
  expect(laneTaken(1, dark)).toBe(laneTaken(3, dark));
});

test('a portcullis that is too heavy is in the mind of its lifter, and not in its senses', () => {
  const { encounter, figure, events, at } = onTable(
    `
    >=A.........................>
    #############################
    BC>##########################`,
    { figures: { A: { strength: 10 }, B: { strength: 10 }, C: { strength: 10 } } },
  );
  const { routes } = figure('A');
  encounter.playOut();
  expect(events('heaved')).toHaveLength(1);
  expect(at('A')).toEqual([28, 0]);
  expect(figure('A').routes).toBe(routes);
});

test('a door that was mapped as stuck is opened plainly by one who finds it merely shut', () => {
  const { encounter, events, figure } = onTable('A..!..>');
  encounter.world.setDoor(0, 'shut');
  encounter.playOut();
  expect(events('door').map(({ change }) => change)).toEqual(['opened']);
  expect(figure('A').fate).toBe('exit');
});

test('a stranger sees that a portcullis is raised, and takes the short way under it', () => {
  const { encounter, at } = onTable('>...A.......>', {
    map: { doors: [{ line: [2, 0, 2, 1], kind: 'portcullis', state: 'open' }] },
    party: { knowsMap: false },
  });
  encounter.playOut();
  expect(at('A')).toEqual([0, 0]);
});
