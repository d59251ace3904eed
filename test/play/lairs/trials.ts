import { readFileSync } from 'node:fs';
import { furnish, siteOf, visitedBy } from '../../../src/app/play/lairs/site.ts';
import { outcomesOf } from '../../../src/lab/batch.ts';
import { isHeld } from '../../../src/play/lairs/nights.ts';
import { readDraft } from '../../../src/scenario/read.ts';
import { setUp } from '../../../src/scenario/setup.ts';

export const siteFor = (level) =>
  siteOf(level, readDraft(readFileSync(`maps/lairs/${level.name}.yaml`, 'utf8')));

/** "Pit 6,7; Spear 5,6>1,1": each piece, its cell, and where its order points. */
export function planOf(text) {
  const point = (cell) => cell.split(',').map(Number);
  return text
    .split('; ')
    .filter(Boolean)
    .map((piece) => {
      const [ware, at, order] = piece.split(/[ >]/);
      return { ware, at: point(at), ...(order && { order: point(order) }) };
    });
}

function nightsOf(site, plan, each, seed) {
  const { lair } = furnish(site, plan);
  return site.level.visits.map((visit) =>
    outcomesOf(setUp(visitedBy(site.level, lair, visit), site.board), { seed, from: 0, to: each }),
  );
}

/** The per cent of nights held. */
export function scoreOf(site, plan, each, seed) {
  const nights = nightsOf(site, plan, each, seed).flat();
  return (100 * nights.filter((night) => isHeld(night, site.level.hoard)).length) / nights.length;
}
