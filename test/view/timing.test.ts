import { expect, it } from 'vitest';
import { beatsOf, cuesOf } from '../../src/view/timing.ts';

const move = (figure, from, to) => ({
  round: 1,
  type: 'move',
  figure,
  path: Array.from({ length: to - from + 1 }, (_, i) => [from + i, 0]),
});
const door = (figure, x, change) => ({ round: 1, type: 'door', figure, door: 0, at: [x, 0], change });
const endOf = ({ start, duration }) => start + duration;

it('plays a mob of forty in less than three times the move of one', () => {
  const [alone] = cuesOf([move('Kobold', 0, 6)]);
  const mob = cuesOf(Array.from({ length: 40 }, (_, i) => move(`Kobold ${i}`, 0, 6)));
  expect(Math.max(...mob.map(endOf))).toBeLessThan(3 * alone.duration);
  expect(mob[1].start).toBeGreaterThan(mob[0].start);
});

it('shows a catch only once the captor has arrived', () => {
  const [run, caught] = cuesOf([
    move('Kobold', 0, 9),
    { type: 'caught', figure: 'Thief', by: 'Kobold', at: [10, 0] },
  ]);
  expect(caught.start).toBe(endOf(run));
});

it('lets nobody through a door before it is open, or after it is shut', () => {
  const [, opened, , follower, shut] = cuesOf([
    move('Thief', 0, 8),
    door('Thief', 9, 'opened'),
    move('Thief', 8, 10),
    move('Dwarf', 8, 18),
    door('Thief', 9, 'shut'),
  ]);
  expect(follower.start + follower.duration / 10).toBeGreaterThanOrEqual(endOf(opened));
  expect(shut.start).toBeGreaterThanOrEqual(endOf(follower));
});

it('tells of a move as it begins, and of a catch no sooner than it is shown', () => {
  const cues = cuesOf([move('Kobold', 0, 9), { type: 'caught', figure: 'Thief', by: 'Kobold', at: [10, 0] }]);
  const [first, last] = beatsOf(cues);
  expect(first).toEqual({ time: 0, begun: 1, done: [] });
  expect(last).toMatchObject({ begun: 2, done: ['Kobold', 'Thief'] });
  expect(last.time).toBeGreaterThanOrEqual(cues[1].start);
  expect(last.time).toBeLessThan(endOf(cues[1]));
});
