import type { Cell } from '../../board/layout.ts';
import { TOLL } from '../../board/tolls.ts';
import type { Knowledge, Sighting } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { chanceToHit } from '../../rules/fighting.ts';

/** An enemy whose place is known, as a fighter weighs it. */
export interface Target {
  readonly sighting: Sighting;
  /** About 1 for an ordinary enemy, and more for a better one. */
  readonly worth: number;
  /** What sets it apart, if anything does. */
  readonly reason: string | null;
  /** An ally stands beside it. */
  readonly busy: boolean;
}

/** Where to stand, whom to attack from there, and why it goes there. */
export interface Gambit {
  /** Empty for where it stands. */
  readonly path: readonly Cell[];
  readonly target: Target | null;
  readonly aim: 'engage' | 'keep-away' | 'post';
  readonly reason: string;
}

/** In a crowd, only so many of the nearest are weighed. */
const MOST_TARGETS = 8;
const WORTH = {
  unready: 0.3,
  wounded: { cunning: 0.4, clever: 1.3 },
  eachAlly: 0.15,
  fleeing: -0.7,
  sureHit: 3,
  freeArcher: 0.2,
  supposed: -0.9,
} as const;

/** Whether it believes that a blow could pass between two cells. */
export function touches(known: Knowledge, from: Cell, to: Cell): boolean {
  const { grid, routes, self } = known;
  const direction = grid.direction(from, to);
  if (direction < 0 || (routes.links(from) & (1 << direction)) === 0) return false;
  const doors = routes.doorsOn(from, direction);
  if (doors.length === 0) return true;
  return from === self.at
    ? doors.every((door) => self.doorState(door) === 'open')
    : routes.toll(from, direction) < TOLL.HARD;
}

export function standsGround({ sighting }: Target): boolean {
  return sighting.posture === 'threatening';
}

/** An enemy that was last placed beside an ally who is still fighting is taken to be there yet. */
function isAtGrips(known: Knowledge, { gone, cell }: Sighting, fellows: readonly Fellow[]): boolean {
  const { self } = known;
  return (
    !gone &&
    fellows.some(({ stance, at }) => stance === 'fight' && touches(known, at, cell)) &&
    !self.allyAt(cell) &&
    !self.seesCell(cell)
  );
}

/** The clever reckon with an enemy that stood its ground a round ago, and not with one whose place another has taken. */
function mayBeThere(known: Knowledge, sighting: Sighting, fellows: readonly Fellow[]): boolean {
  const { self, sightings } = known;
  const { gone, cell, posture, round, inSight } = sighting;
  if (gone || inSight) return !gone;
  if (self.allyAt(cell) || sightings.some((other) => other.inSight && other.cell === cell)) return false;
  if (known.isFresh(sighting)) return true;
  const lately = posture !== 'fleeing' && round >= self.round - 1;
  return lately ? !self.seesCell(cell) : isAtGrips(known, sighting, fellows);
}

/** Nearest first. The dim see no difference, the cunning gang up, and the clever go for the worst armour and for archers too. */
export function targetsOf(known: Knowledge, fellows: readonly Fellow[]): Target[] {
  const { self, grid } = known;
  const { wits } = self.orders;
  const fresh = known.sightings.filter((sighting) =>
    wits === 'clever' ? mayBeThere(known, sighting, fellows) : known.isFresh(sighting),
  );
  fresh.sort((a, b) => grid.span(self.at, a.cell) - grid.span(self.at, b.cell));
  if (fresh.length > MOST_TARGETS) fresh.length = MOST_TARGETS;
  let softest = Infinity;
  let hardest = 0;
  for (const { armourClass } of fresh) {
    softest = Math.min(softest, armourClass);
    hardest = Math.max(hardest, armourClass);
  }
  return fresh.map((sighting) => {
    if (wits === 'dim') return { sighting, worth: 1, reason: null, busy: false };
    const { posture, wounded, armourClass, enemy, cell } = sighting;
    let allies = 0;
    let busy = false;
    for (const fellow of fellows) {
      if (fellow.intent.target === enemy) allies++;
      busy ||= grid.span(fellow.at, cell) <= 2 && touches(known, fellow.at, cell);
    }
    let worth = 1 + WORTH.eachAlly * Math.min(3, allies);
    let reason = allies > 0 ? 'an ally has picked that one too' : null;
    if (wounded) {
      worth += WORTH.wounded[wits];
      reason = 'that one is wounded';
    }
    if (posture === 'unready') {
      worth += WORTH.unready;
      reason = 'that one is not ready';
    }
    if (posture === 'fleeing') worth += WORTH.fleeing;
    if (wits === 'clever') {
      worth += WORTH.sureHit * chanceToHit(self.profile.attack, armourClass);
      if (!busy && !known.isFresh(sighting)) worth += WORTH.supposed;
      if (armourClass === softest && softest < hardest) reason = 'that one has the least armour';
      if (sighting.shoots && !busy && !self.profile.missile) {
        worth += WORTH.freeArcher;
        reason = 'that one cannot shoot with an enemy beside it';
      }
    }
    return { sighting, worth, reason, busy };
  });
}
