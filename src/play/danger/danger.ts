import { type Cell, EXIT } from '../../board/layout.ts';
import { pathIn } from '../../board/ruler.ts';
import type { Figure } from '../../encounter/figure.ts';
import { UNKNOWN } from '../../knowledge/view.ts';
import type { Match } from '../../record/match.ts';
import { sideOf } from '../../rules/terms.ts';
import { outlookOf, reachOf } from '../outlook.ts';
import type { Outlook, Reach } from '../reach.ts';
import { type Clue, cluesOf } from './clues.ts';
import { FearedGround } from './ground.ts';
import { type Din, Prey } from './prey.ts';
import { chanceOfSnare, suspectHeaps } from './snares.ts';
import { Threat } from './threat.ts';
import { type Whereabouts, whereaboutsOf } from './whereabouts.ts';

/** A smaller chance than this is not shown. */
export const SHOWN = 0.02;

/** The values of `Danger.watched`, after 0 for a cell that nobody is known to watch. */
export const MAYBE_WATCHED = 1;
export const WATCHED = 2;

/** What a side can tell of the enemy's next move. Each list is by cell, and the chances are for those in her reach. */
export interface Danger {
  /** The chance of being caught before her next move, if she makes this one end there. */
  readonly caught: Float32Array;
  /** The same from the enemies in sight alone. The rest is from those only heard or remembered. */
  readonly caughtBySeen: Float32Array;
  /** `WATCHED` by an enemy in sight, or `MAYBE_WATCHED` by one that is heard or remembered. */
  readonly watched: Uint8Array;
  /** The chance that a snare holds her on the way there. */
  readonly snared: Float32Array;
}

/** The chance that a pack which shouts brings a sentry to her, if it sees her now and if it soon may. */
const CRIED = { atOnce: 0.8, onComingUp: 0.2 };

type Suspect = Whereabouts & { readonly clue: Clue };
type Reckoning = (cell: Cell, noise?: Din) => { all: number; bySeen: number };

/** The chance of a catch on any cell of some ground, within so many moves of the enemy's. */
function reckoningOn(
  ground: FearedGround,
  suspects: readonly Suspect[],
  prey: Prey,
  moves?: number,
): Reckoning {
  const posse = suspects.map(({ clue, cells, each }) => ({
    clue,
    each,
    threats: cells.map((from) => new Threat(ground, clue, from, prey, moves)),
  }));
  const criers = posse.filter(({ clue }) => clue.habits?.shouts);
  return (cell, noise = prey.noiseAt(cell)) => {
    const sees = criers.some(({ clue, threats }) => clue.by === 'sight' && threats[0].watches(cell));
    const nears = criers.some(({ clue }) => ground.outlook.board.span(clue.at, cell) <= (3 * clue.rate) ** 2);
    const cried = sees ? CRIED.atOnce : nears ? CRIED.onComingUp : 0;
    let [spared, bySeen, byUnseen] = [1, 0, 0];
    // Those who watch the cell each have their own dice. The rest are led by the same news, so the worst counts.
    for (const { clue, each, threats } of posse) {
      let chance = 0;
      for (const threat of threats) chance += each * threat.chanceAt(cell, cried, noise);
      if (chance === 0) continue;
      if (clue.by !== 'sight') byUnseen = Math.max(byUnseen, chance);
      else if (threats[0].watches(cell) && !prey.isHiddenAt(cell)) spared *= 1 - chance;
      else bySeen = Math.max(bySeen, chance);
    }
    return { all: 1 - spared * (1 - Math.max(bySeen, byUnseen)), bySeen: 1 - spared * (1 - bySeen) };
  };
}

function markCaught(danger: Danger, ground: FearedGround, suspects: readonly Suspect[], prey: Prey): void {
  const { board, view } = ground.outlook;
  const byDoors = new Map<string, Reckoning>();
  for (const cell of prey.cells) {
    if (board.terrain[cell] === EXIT && view.ground[cell] !== UNKNOWN) continue;
    const opened = prey.reach.doorsOpenedFor(cell);
    const reckoning = byDoors.get(`${opened}`) ?? reckoningOn(ground.withOpen(opened), suspects, prey);
    byDoors.set(`${opened}`, reckoning);
    const { all, bySeen } = reckoning(cell);
    danger.caught[cell] = all;
    danger.caughtBySeen[cell] = bySeen;
  }
}

function markWatched(
  { watched }: Danger,
  ground: FearedGround,
  suspects: readonly Suspect[],
  prey: Prey,
): void {
  const { board } = ground.outlook;
  for (const { clue, cells } of suspects) {
    if (cells.length === 0 || (clue.by === 'memory' && !cells.includes(clue.at))) continue;
    const threat = new Threat(ground, clue, clue.at, prey);
    const level = clue.by === 'sight' ? WATCHED : MAYBE_WATCHED;
    for (let cell = 0; cell < board.size; cell++)
      if (watched[cell] < level && threat.wouldSee(cell)) watched[cell] = level;
  }
}

/** A snare stops her short with a din, and holds her while the enemy has two moves. */
function markSnared(danger: Danger, heaps: readonly Cell[], whileHeld: Reckoning, prey: Prey): void {
  const { caught, snared } = danger;
  for (const cell of prey.cells) {
    const chance = chanceOfSnare(prey.figure.profile, prey.gaitTo(cell));
    for (const heap of pathIn(prey.reach, cell).reverse()) {
      if (!heaps.includes(heap)) continue;
      caught[cell] += chance * (whileHeld(heap, 'loud').all - caught[cell]);
      snared[cell] += chance * (1 - snared[cell]);
    }
  }
}

/**
 * The danger to one who flees or steals past, from what her side has seen and heard and from nothing else.
 * It leaves out the enemies' getting in each other's way. Those who hunt, guard or fight are in none.
 */
export function dangerOf(
  match: Match,
  figure: Figure,
  outlook: Outlook = outlookOf(match, sideOf(figure)),
  gait = figure.move.gait,
  reach: Reach = reachOf(match, figure, outlook),
): Danger {
  const { board, view, rules } = outlook;
  const chances = (): Float32Array => new Float32Array(board.size);
  const watched = new Uint8Array(board.size);
  const danger = { caught: chances(), caughtBySeen: chances(), snared: chances(), watched };
  if (figure.stance !== 'flee' && (figure.stance !== 'advance' || rules.contact !== 'caught')) return danger;
  const clues = cluesOf(match, figure, view);
  const heaps = suspectHeaps(match, figure, view);
  if (clues.enemies.length + heaps.length === 0) return danger;
  const [ground, prey] = [new FearedGround(outlook), new Prey(match, figure, outlook, gait, reach)];
  const suspects = clues.enemies
    .filter(({ rate, at, by }) => rate > 0 && (by !== 'sound' || prey.couldMeet(at, rate)))
    .map((clue) => ({ clue, ...whereaboutsOf(ground, clue, clues, prey.at) }));
  markWatched(danger, ground, suspects, prey);
  markCaught(danger, ground, suspects, prey);
  if (heaps.length > 0) markSnared(danger, heaps, reckoningOn(ground, suspects, prey, 2), prey);
  return danger;
}
