import { describe, expect, it } from 'vitest';
import { startingView } from '../../src/app/starting-view.ts';
import { Board } from '../../src/board/board.ts';
import { LIT, UNKNOWN } from '../../src/knowledge/view.ts';
import { layoutOf } from '../../src/scenario/setup.ts';
import { BADGES } from '../../src/view/badges.ts';
import { iconOf } from '../../src/view/icon-names.ts';
import { Draft, MARGIN } from '../../src/view/ink/draft.ts';
import { poolOutline } from '../../src/view/pool.ts';
import { veilOf } from '../../src/view/veil.ts';

function draftOf(rows, doors = undefined, rest = {}) {
  const board = new Board(layoutOf({ rows, ...rest }));
  return new Draft(board, doors ?? board.startingDoors(), 'dungeon');
}

function eastmostLight(draft, doors) {
  return Math.max(...poolOutline(draft, doors, [1.5, 0.5], 6).map(([x]) => x));
}

describe('a pool of light', () => {
  it('stops in a shut door and passes an open one', () => {
    const draft = draftOf('...+......');
    expect(eastmostLight(draft, ['shut'])).toBeLessThan(3.5);
    expect(eastmostLight(draft, ['open'])).toBeCloseTo(7.5, 1);
  });

  it('passes a portcullis', () => {
    expect(eastmostLight(draftOf('...=......'), ['shut'])).toBeCloseTo(7.5, 1);
  });

  it('stops at a free wall', () => {
    const draft = draftOf('..........', [], { walls: [[4, -1, 4, 2]] });
    expect(eastmostLight(draft, [])).toBeCloseTo(4.08, 1);
  });
});

describe('the veil', () => {
  const westRoomSeen = (draft, doors) => {
    const ground = Uint8Array.from(draft.board.xs, (x) => (x < 2 ? LIT : UNKNOWN));
    const view = { ...startingView({ board: draft.board, groups: [] }), pointOfView: 'party', doors, ground };
    const { levels, width } = veilOf(draft, view);
    const start = 2 * MARGIN * width + 2 * MARGIN;
    return [...levels.slice(start, start + 10)].join('');
  };

  it('lifts half a cell into rock, and no farther', () => {
    expect(westRoomSeen(draftOf('..#..'), [])).toBe('3333300000');
  });

  it('shows the whole of a shut door', () => {
    expect(westRoomSeen(draftOf('..+..'), ['shut'])).toBe('3333330000');
  });

  it('takes a secret door that is not found for rock', () => {
    expect(westRoomSeen(draftOf('..S..', [null]), [null])).toBe('3333300000');
  });
});

describe('tokens', () => {
  it.each([
    ['Kobold archer 3', null, 'kobold'],
    ['Giant Rats', null, 'rat'],
    ['Pirate', null, 'monster'],
    ['Kobold', 'wolf', 'wolf'],
    ['Kobold', 'no such icon', 'kobold'],
  ])('pictures %s with icon %s as %s', (name, icon, expected) => {
    expect(iconOf({ name, icon, side: 'foes' })).toBe(expected);
  });

  it('gives every badge a shape of its own', () => {
    const shapes = Object.values(BADGES).map(({ path }) => path);
    expect(new Set(shapes).size).toBe(shapes.length);
  });
});
