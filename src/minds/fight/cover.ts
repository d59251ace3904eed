import { maxBy } from 'es-toolkit/array';
import type { Cell } from '../../board/layout.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Knowledge, Sighting } from '../../knowledge/knowledge.ts';
import { moveAreaOf } from './move-area.ts';
import type { Gambit } from './targets.ts';

/** The farthest that it will go for cover, in moves. */
const COVER_MOVES = 2;
const REASON = 'it cannot get at the archers';

/** The archers who may have a line to it. One that it knows to stand on ground that it has never seen has shot from there. */
export function archersOn({ self, routes, sightings }: Knowledge): Sighting[] {
  return sightings.filter(
    ({ gone, shoots, round, posture, cell, inSight }) =>
      !gone &&
      shoots &&
      posture === 'threatening' &&
      round >= self.round - 1 &&
      (inSight || !routes.knows(cell) || routes.doorsBetween(cell, self.at) !== null),
  );
}

/** The way to the nearest cell that is out of these archers' lines. */
export function makeForCover(known: Knowledge, archers: readonly Sighting[]): Gambit | null {
  const { self, routes } = known;
  // Where it cannot trace the line, the best that it can do is to go round a corner.
  const eyes = archers.map(({ cell }) => (routes.doorsBetween(cell, self.at) === null ? self.at : cell));
  const area = moveAreaOf(known, COVER_MOVES * self.halvesLeft);
  const isCover = (cell: Cell): boolean => eyes.every((eye) => routes.doorsBetween(eye, cell) === null);
  const cover = area.cells.find((cell) => cell !== self.at && routes.knows(cell) && isCover(cell));
  return cover === undefined
    ? null
    : { path: area.pathTo(cover), target: null, aim: 'keep-away', reason: REASON };
}

/** With no cover to be had, a group of which nobody can hit back breaks off. The mindless never do. */
export function breakOff({ self }: Knowledge): Command | null {
  const answered = self
    .fellows()
    .some(({ stance, intent, profile }) => stance === 'fight' && profile.missile && intent.target >= 0);
  const nerveless = self.orders.morale === null && self.orders.retreatAt === null;
  if (answered || nerveless || self.broken) return null;
  return { type: 'retreat', reason: 'there is no cover from archers that it cannot get at' };
}

/** As far from the archers as one move goes, in the hope of getting out of range or out of sight. */
export function drawOff(known: Knowledge, archers: readonly Sighting[]): Gambit | null {
  const { self, grid } = known;
  const room = (cell: Cell): number => Math.min(...archers.map((archer) => grid.span(archer.cell, cell)));
  const area = moveAreaOf(known);
  const farthest = maxBy(area.cells, room) ?? self.at;
  return farthest === self.at
    ? null
    : { path: area.pathTo(farthest), target: null, aim: 'keep-away', reason: REASON };
}
