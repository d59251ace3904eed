import { type Cell, EXIT } from '../board/layout.ts';
import { pathIn } from '../board/ruler.ts';
import type { Figure } from '../encounter/figure.ts';
import { LIT, UNKNOWN } from '../knowledge/view.ts';
import type { Match } from '../record/match.ts';
import { bestRoll, chanceToCover, halvesIn, meanRoll, pointsFor } from '../rules/movement.ts';
import { type Gait, sideOf } from '../rules/terms.ts';
import { type Clue, type Clues, cluesOf, type Temper } from './danger-clues.ts';
import { FearedGround } from './danger-ground.ts';
import { suspectHeaps, UNDER_RUBBLE } from './delve/snares.ts';
import { outlookOf } from './outlook.ts';
import type { Outlook } from './reach.ts';

/** A smaller chance than this is not shown. */
export const SHOWN = 0.03;

/** The values of `Danger.watched`, after 0 for a cell that nobody is known to watch. */
export const MAYBE_WATCHED = 1;
export const WATCHED = 2;

/** What a side can tell of the enemy's next move. Each list has an entry for every cell. */
export interface Danger {
  /** The chance of being caught before her next move, if she ends this one there. */
  readonly caught: Float32Array;
  /** The same from the enemies in sight alone. The rest is from those only heard or remembered. */
  readonly caughtBySeen: Float32Array;
  /** `WATCHED` by an enemy in sight, or `MAYBE_WATCHED` by one that is heard or remembered. */
  readonly watched: Uint8Array;
}

/** The one in danger, as she knows herself. */
interface Prey {
  readonly at: Cell;
  /** Her own light shows her, wherever she goes. */
  readonly lit: boolean;
  readonly hidden: boolean;
  readonly stepped: boolean;
  /** The chance that her move makes a faint noise, unless it is a loud one. */
  readonly noise: number | 'loud';
}

/** The chance that an enemy comes for her once it knows where she is. */
const KEEN: Record<Temper, number> = { hunting: 1, posted: 0.85, unready: 0.4, asleep: 0.1 };
/** The chance that a hunter finds its way to a cell that it cannot see, if it saw her set off and if it did not. */
const ON_THE_TRAIL = 0.9;
const CASTING_ABOUT = 0.7;
/** The chance that a noise alone leads a listener to her. */
const BY_EAR = 0.6;
/** How much a clue counts for. */
const TRUST: Record<Clue['by'], number> = { sight: 1, memory: 0.6, sound: 0.8 };
/** A sound gives a patch some four cells across, so its maker may be so many points nearer or farther. */
const ROUGHLY = [-2, 0, 2];
/** What is left of the danger to one who stays hidden. */
export const HIDDEN = 0.25;

/** Where it may be by now. A hunter out of sight has come on towards her, as far as it could without being seen. */
function placesOf(ground: FearedGround, clue: Clue, { clear }: Clues, prey: Prey): Cell[] {
  if (clue.by !== 'memory') return [clue.at];
  const here = clear.has(clue.at) ? [] : [clue.at];
  if (clue.temper !== 'hunting') return here;
  const stride = 2 * (clue.plods ? clue.rate : meanRoll(clue.rate));
  const ways = ground.surveyFrom(clue.at, clue, stride * (clue.moves + 3));
  const way = pathIn(ways, prey.at).slice(0, -1);
  const seenAt = way.findIndex((cell) => clear.has(cell) || ways.halves[cell] > stride * clue.moves);
  const unseen = seenAt < 0 ? way : way.slice(0, seenAt);
  return unseen.length === 0 ? here : [...here, unseen[unseen.length >> 1], unseen[unseen.length - 1]];
}

function watches(
  { board, view }: Outlook,
  ground: FearedGround,
  clue: Clue,
  from: Cell,
  prey: Prey,
  cell: Cell,
): boolean {
  if (clue.temper === 'asleep') return false;
  if (clue.blindsense > 0 && board.within(from, cell, clue.blindsense)) return true;
  const shows =
    !board.dark || prey.lit || view.ground[cell] === LIT || board.within(from, cell, clue.darkvision);
  return !clue.blind && shows && ground.hasLine(from, cell);
}

function noDanger(size: number): Danger {
  return {
    caught: new Float32Array(size),
    caughtBySeen: new Float32Array(size),
    watched: new Uint8Array(size),
  };
}

/** The chance that an enemy makes for a cell that it cannot see. */
function heedUnseen({ temper, ears }: Clue, seesHerNow: boolean, prey: Prey, cell: Cell): number {
  if (seesHerNow) return ON_THE_TRAIL;
  if (temper === 'hunting') return CASTING_ABOUT;
  if (ears === null || (cell === prey.at && !prey.stepped)) return 0;
  return BY_EAR * (prey.noise === 'loud' ? 1 : prey.noise * ears);
}

function covers({ rate, plods }: Clue, points: number): number {
  return plods ? Number(points <= rate) : chanceToCover(rate, points);
}

/** Adds the danger from one enemy. */
function reckon(
  danger: Danger,
  outlook: Outlook,
  ground: FearedGround,
  clue: Clue,
  places: readonly Cell[],
  prey: Prey,
): void {
  const { board, view } = outlook;
  const errors = clue.by === 'sound' ? ROUGHLY : [0];
  const staleness = clue.temper === 'hunting' ? Math.max(1, clue.moves) : 1;
  const share = (TRUST[clue.by] * KEEN[clue.temper]) / staleness / places.length / errors.length;
  const chances = new Float32Array(board.size);
  for (const from of places) {
    const ways = ground.surveyFrom(from, clue, halvesIn(bestRoll(clue.rate) + Math.max(...errors)));
    const seesHerNow = !prey.hidden && watches(outlook, ground, clue, from, prey, prey.at);
    for (let cell = 0; cell < board.size; cell++) {
      const known = view.ground[cell] !== UNKNOWN;
      const inView = watches(outlook, ground, clue, from, prey, cell);
      if (inView && from === clue.at)
        danger.watched[cell] = Math.max(danger.watched[cell], clue.by === 'sight' ? WATCHED : MAYBE_WATCHED);
      // A way may end one step into the unknown, so the unknown is reckoned too.
      const near = board.span(from, cell) <= (bestRoll(clue.rate) + 4) ** 2;
      const halves = near ? ground.halvesToSeize(ways, clue, cell) : Infinity;
      if (halves === Infinity || (known && board.terrain[cell] === EXIT)) continue;
      const cover = prey.hidden && cell === prey.at ? HIDDEN : 1;
      const heed = cover * (inView ? 1 : heedUnseen(clue, seesHerNow, prey, cell));
      for (const error of errors) chances[cell] += share * heed * covers(clue, pointsFor(halves) + error);
    }
  }
  const { caught, caughtBySeen } = danger;
  // One enemy is often both remembered and heard, so of such clues only the worst counts.
  for (let cell = 0; cell < board.size; cell++) {
    if (clue.by === 'sight') caughtBySeen[cell] += (1 - caughtBySeen[cell]) * chances[cell];
    else caught[cell] = Math.max(caught[cell], chances[cell]);
  }
}

function noiseOf({ profile: { clanks, sneak } }: Figure, gait: Gait | null): Prey['noise'] {
  if (gait === 'creep' || gait === 'sneak') return clanks ? 1 : 1 - sneak / 6;
  return gait === 'rolled' || clanks ? 'loud' : 1;
}

/**
 * The danger to one who flees or steals past, from what her side has seen and heard and from nothing else.
 * Until she has a gait she is taken to walk. It leaves out the enemies' getting in each other's way.
 * Those who hunt, guard or fight are in none.
 */
export function dangerOf(
  match: Match,
  figure: Figure,
  outlook = outlookOf(match, sideOf(figure)),
  gait = figure.move.gait,
): Danger {
  const { at, stance, light, lightFeet, feelsHidden } = figure;
  const evades = stance === 'flee' || (stance === 'advance' && outlook.rules.contact === 'caught');
  const danger = noDanger(outlook.board.size);
  const clues = evades ? cluesOf(match, figure, outlook.view) : null;
  for (const cell of suspectHeaps(match, outlook.view)) danger.caught[cell] = UNDER_RUBBLE;
  if (!clues || clues.enemies.length === 0) return danger;
  const lit = lightFeet > 0 && light !== 'doused';
  const prey = { at, lit, hidden: feelsHidden, stepped: figure.move.stepped, noise: noiseOf(figure, gait) };
  const ground = new FearedGround(outlook);
  for (const clue of clues.enemies)
    reckon(danger, outlook, ground, clue, placesOf(ground, clue, clues, prey), prey);
  for (const [cell, bySeen] of danger.caughtBySeen.entries())
    danger.caught[cell] += (1 - danger.caught[cell]) * bySeen;
  return danger;
}
