import { type Cell, EXIT } from '../board/layout.ts';
import { pathIn } from '../board/ruler.ts';
import type { Figure } from '../encounter/figure.ts';
import { LIT, UNKNOWN } from '../knowledge/view.ts';
import type { Match } from '../record/match.ts';
import { bestRoll, chanceToCover, halvesIn, meanRoll, pointsFor } from '../rules/movement.ts';
import { type Clue, type Clues, cluesOf, type Temper } from './danger-clues.ts';
import { FearedGround } from './danger-ground.ts';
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
}

/** The chance that an enemy makes for a cell, if it has that cell in view and if it has not. */
const HEED: Record<Temper, readonly [inView: number, outOfView: number]> = {
  hunting: [1, 0.8],
  posted: [0.8, 0.2],
  unready: [0.4, 0.08],
  asleep: [0.04, 0.04],
};
/** How much a clue counts for. One enemy is often both remembered and heard. */
const TRUST: Record<Clue['by'], number> = { sight: 1, memory: 0.5, sound: 0.7 };
/** A sound gives a patch some four cells across, so its maker may be so many points nearer or farther. */
const ROUGHLY = [-2, 0, 2];
/** What is left of the danger to one who stays hidden. */
const HIDDEN = 0.25;

/** Where it may be by now. A hunter out of sight has come on towards her, as far as it could without being seen. */
function placesOf(ground: FearedGround, clue: Clue, { clear }: Clues, prey: Prey): Cell[] {
  if (clue.by !== 'memory') return [clue.at];
  const here = clear.has(clue.at) ? [] : [clue.at];
  if (clue.temper !== 'hunting') return here;
  const stride = 2 * meanRoll(clue.rate);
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

function dangerFrom(outlook: Outlook, clues: Clues, prey: Prey): Danger {
  const { board, view } = outlook;
  const danger = noDanger(board.size);
  if (clues.enemies.length === 0) return danger;
  const { caught, caughtBySeen, watched } = danger;
  const ground = new FearedGround(outlook);
  const known = [...view.ground.keys()].filter((cell) => view.ground[cell] !== UNKNOWN);
  for (const clue of clues.enemies) {
    const places = placesOf(ground, clue, clues, prey);
    const errors = clue.by === 'sound' ? ROUGHLY : [0];
    const share =
      TRUST[clue.by] /
      Math.max(1, clue.temper === 'hunting' ? clue.moves : 1) /
      places.length /
      errors.length;
    const chances = new Float32Array(board.size);
    for (const from of places) {
      const ways = ground.surveyFrom(from, clue, halvesIn(bestRoll(clue.rate) + Math.max(...errors)));
      for (const cell of known) {
        const inView = watches(outlook, ground, clue, from, prey, cell);
        if (inView && from === clue.at)
          watched[cell] = Math.max(watched[cell], clue.by === 'sight' ? WATCHED : MAYBE_WATCHED);
        const halves = ground.halvesToSeize(ways, clue, cell);
        if (halves === Infinity || board.terrain[cell] === EXIT) continue;
        const heed = HEED[clue.temper][inView ? 0 : 1] * (prey.hidden && cell === prey.at ? HIDDEN : 1);
        for (const error of errors)
          chances[cell] += share * heed * chanceToCover(clue.rate, pointsFor(halves) + error);
      }
    }
    for (const cell of known) {
      caught[cell] += (1 - caught[cell]) * chances[cell];
      if (clue.by === 'sight') caughtBySeen[cell] += (1 - caughtBySeen[cell]) * chances[cell];
    }
  }
  return danger;
}

/**
 * The danger to one who flees or steals past, from what her side has seen and heard and from nothing else.
 * It leaves out the enemies' getting in each other's way. Those who hunt, guard or fight are in none.
 */
export function dangerOf(match: Match, figure: Figure, outlook = outlookOf(match, figure.side)): Danger {
  const { at, stance, light, lightFeet, feelsHidden } = figure;
  const evades = stance === 'flee' || (stance === 'advance' && outlook.rules.contact === 'caught');
  if (!evades) return noDanger(outlook.board.size);
  const prey = { at, lit: lightFeet > 0 && light !== 'doused', hidden: feelsHidden };
  return dangerFrom(outlook, cluesOf(match, figure, outlook.view), prey);
}
