import { expect, test } from 'vitest';
import { splitMap, windowsAsDoors } from '../../src/app/build/edits/whole-map.ts';
import type { MapSpec } from '../../src/scenario/schema.ts';

const EDITED: MapSpec = {
  cellFeet: 10,
  rows: '..\n.,\n',
  walls: [[1, 1, 1, 2]],
  doors: [
    { line: [1, 0, 1, 1], kind: 'window' },
    { line: [0, 1, 1, 1], state: 'locked' },
  ],
  lights: [{ at: [1, 1], feet: 30 }],
  picture: { src: 'data:image/png;base64,AAAA', x: -0.25, y: 0, width: 2.5, height: 2 },
};

test('splitting cells keeps everything that was drawn, in its place', () => {
  expect(splitMap(EDITED)).toEqual({
    cellFeet: 5,
    rows: '....\n....\n..,,\n..,,\n',
    walls: [[2, 2, 2, 4]],
    doors: [
      { line: [2, 0, 2, 2], kind: 'window' },
      { line: [0, 2, 2, 2], state: 'locked' },
    ],
    lights: [{ at: [2, 2], feet: 30 }],
    picture: { ...EDITED.picture, x: -0.5, width: 5, height: 4 },
  });
});

test('taking windows for open doors changes nothing else', () => {
  expect(windowsAsDoors(EDITED)).toEqual({
    ...EDITED,
    doors: [{ line: [1, 0, 1, 1], state: 'open' }, EDITED.doors?.[1]],
  });
});
