import { NO_WAY } from '../../board/field.ts';
import { Frontier } from '../../board/frontier.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import { STRAIGHT } from '../../board/steps.ts';
import { TOLL } from '../../board/tolls.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { wayPast } from '../unseen.ts';
import { keepingOn, type Refuge } from './refuge.ts';
import { HARMLESS, type Threat } from './threats.ts';

/** A rough chance of getting away by a way into the unseen, with no pursuer near. */
const WORTH = 0.8;
/** A stranger's chance along a way to which a pursuer is as near as it is. */
const NO_LEAD = 0.15;
/** In half points: unless it has a good opening in view, it looks within each of these in turn. */
const HORIZONS = [120, NO_WAY];
/** An opening in view will do if it is so near and so good, and its way proves at most `slack` half points longer than it looks. */
const IN_VIEW = { halves: 60, worth: 0.66, slack: 12 } as const;
/** With an opening as good as this, it looks no farther. */
const GOOD_OPENING = 0.3;
/** The run, in half points, that halves the worth of an opening. */
const LONG_RUN = 220;
/** Edges within this of each other, squared, and in view, are one opening. */
const SAME_OPENING = 144;
/** What is left of a chance when a door must be forced first. It still beats standing in a corner. */
const HELD_UP = 0.35;
const MOST_OPENINGS = 24;

/** Half points to an edge, or `NO_WAY` for one that is left out. */
type Reckoning = (edge: Cell) => number;

/** The farthest cell of each stretch of the edge of what it has seen, farthest first. */
function openingsOf({ routes, grid, self }: Knowledge, runTo: Reckoning): Cell[] {
  const edges = new Frontier();
  for (const edge of routes.edges()) {
    const run = runTo(edge);
    if (run < NO_WAY) edges.push(NO_WAY - run, edge);
  }
  const openings: Cell[] = [];
  const isKnown = (edge: Cell): boolean =>
    openings.some((other) => grid.span(other, edge) <= SAME_OPENING && routes.alwaysJoins(other, edge));
  while (edges.size > 0) {
    const edge = edges.pop();
    if (edge === self.at || !isKnown(edge)) openings.push(edge);
  }
  return openings.slice(-MOST_OPENINGS);
}

/** A way into unseen ground is no safe end, so it is judged by how much of the quarry's lead it gives up. */
function chanceBy({ self }: Knowledge, threats: readonly Threat[], end: Cell, run: number): number {
  let chance = 1;
  for (const { field, stale } of threats) {
    const coming = Math.max(0, -stale);
    const away = field.upTo(self.at, HARMLESS);
    const now = away + coming;
    const lead = field.upTo(end, away + run) + coming - run;
    chance = Math.min(
      chance,
      lead <= 0 ? NO_LEAD / (1 - lead / 20) : NO_LEAD + (1 - NO_LEAD) * Math.min(1, lead / now),
    );
  }
  return chance;
}

function bestOf(known: Knowledge, threats: readonly Threat[], runTo: Reckoning): Refuge | null {
  const { routes, grid } = known;
  let best = NOWHERE;
  let worth = 0;
  let contested = false;
  // The nearest come first, as they most often spare the others any thought.
  for (const end of openingsOf(known, runTo).reverse()) {
    const run = runTo(end);
    const toll = routes.tollPast(end);
    const delay = toll >= TOLL.HARD && threats.length > 0 ? HELD_UP : 1;
    const most = (WORTH * delay * keepingOn(known, end)) / (1 + (run + toll) / LONG_RUN);
    const chance = most > worth ? chanceBy(known, threats, end, run) : 0;
    if (most * chance <= worth) continue;
    best = end;
    worth = most * chance;
    contested = chance < 0.5;
  }
  if (best === NOWHERE) return null;
  const room = (to: Cell): number => Math.min(NO_WAY, ...threats.map(({ cell }) => grid.span(cell, to)));
  return {
    field: wayPast(known, best, room),
    aim: 'explore',
    reason: 'it must find a way out',
    worth,
    contested,
  };
}

/** Mostly the way on is in plain view, and needs no field to find it. */
function bestInView(known: Knowledge, threats: readonly Threat[]): Refuge | null {
  const { routes, self } = known;
  const best = bestOf(known, threats, (edge) => {
    const run = routes.asTheCrowFlies(self.at, edge);
    return run <= IN_VIEW.halves && routes.doorsBetween(self.at, edge) !== null ? run : NO_WAY;
  });
  if (best === null || best.worth <= IN_VIEW.worth) return null;
  const most = routes.asTheCrowFlies(self.at, best.field.goal) + IN_VIEW.slack;
  return best.field.upTo(self.at, most) < most ? best : null;
}

/** Where one with no map would look for a way out. Null once it has seen all that it can reach. */
export function bestOpening(known: Knowledge, threats: readonly Threat[]): Refuge | null {
  const { self, routes } = known;
  let best = bestInView(known, threats);
  for (const horizon of HORIZONS) {
    if (best !== null && best.worth > GOOD_OPENING) break;
    const own = routes.besideOnSeenGround(self.at);
    best = bestOf(known, threats, (edge) =>
      own.upTo(edge, horizon) < horizon ? own.at(edge) + STRAIGHT : NO_WAY,
    );
  }
  return best;
}
