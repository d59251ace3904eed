import type { Cell } from '../../board/layout.ts';
import type { CommandOf } from '../../knowledge/commands.ts';
import { seesCell } from '../../knowledge/eyesight.ts';
import { noteNews, type Sighting } from '../../knowledge/news.ts';
import { locate } from '../concealment.ts';
import type { Figure } from '../figure.ts';
import { tellOfLair } from '../lair/findings.ts';
import type { World } from '../world.ts';
import { makeNoise, wake } from './hearing.ts';
import { sightingFor } from './sight.ts';
import { noteSign } from './signs.ts';

type Call = CommandOf<'shout' | 'whisper' | 'wake'>;

/** A beast can tell only that something is afoot where it is. True if that was news. */
function alert(world: World, beast: Figure, listener: Figure): boolean {
  if (!beast.alarmed) return false;
  const { round, tick } = world.state;
  const learnt = listener.news.newsRound < round && listener.seeing === 0;
  if (listener.unwary) world.stir(listener);
  noteSign(world, listener, { kind: 'howl', place: world.atlas.acoustics.roughPlace(beast.at), tick, round });
  listener.news.signsTold = tick;
  return learnt;
}

/** Passes on what the teller knows of the enemy. True if any of it was new. */
export function tell(
  world: World,
  teller: Figure,
  listener: Figure,
  news: readonly Sighting[] = teller.news.sightings,
): boolean {
  if (teller.profile.beast) return alert(world, teller, listener);
  const from = teller.news;
  const to = listener.news;
  const wasUnwary = listener.unwary;
  let learnt = !listener.alarmed && teller.alarmed;
  const sightings = listener.alarmed ? news : from.sightings;
  if (teller.alarmed) noteNews(to, from.newsRound, from.firstAlarm);
  for (const theirs of sightings) {
    const mine = sightingFor(listener, theirs.enemy);
    const tick = theirs.inSight ? world.state.tick : theirs.tick;
    if (!mine.inSight && tick > mine.tick) {
      learnt ||= mine.cell !== theirs.cell;
      mine.cell = theirs.cell;
      mine.tick = tick;
      mine.round = theirs.round;
      mine.gone = theirs.gone;
      mine.rate = theirs.rate;
      mine.shoots = theirs.shoots;
      mine.posture = theirs.posture;
      mine.wounded = theirs.wounded;
      mine.armourClass = theirs.armourClass;
      mine.facing = theirs.facing;
    }
    mine.told = theirs.cell;
    const enemy = world.figures[theirs.enemy];
    if (theirs.cell === enemy.at) locate(listener, enemy);
  }
  for (const sign of from.signs) {
    if (sign.round >= world.round - 1 && sign.tick > to.signsTold) noteSign(world, listener, sign);
  }
  to.signsTold = world.state.tick;
  for (const door of from.doorsUsed) if (!to.doorsUsed.includes(door)) to.doorsUsed = [...to.doorsUsed, door];
  if (world.prepared) tellOfLair(teller, listener);
  if (wasUnwary) world.stir(listener);
  return learnt;
}

export function callOut(world: World, teller: Figure, loud: boolean, { reason, rally }: Call): void {
  const known = teller.news;
  const { beast } = teller.profile;
  const heardBy: Figure[] = [];
  const news = known.sightings.filter((sighting) => sighting.told !== sighting.cell);
  let roused = false;
  for (const ally of world.alliesWithin(teller, loud ? world.rules.earshotFeet : world.rules.closeFeet)) {
    if (ally.alertness === 'asleep' || ally.profile.deaf) continue;
    roused ||= ally.unwary;
    if (tell(world, teller, ally, news)) heardBy.push(ally);
    if (rally !== undefined) ally.news.rally = rally;
  }
  for (const sighting of news) sighting.told = sighting.cell;
  known.signsTold = world.state.tick;
  if (heardBy.length > 0) {
    world.log?.add({
      type: 'called',
      figure: teller.name,
      loud,
      howl: beast || undefined,
      heardBy: heardBy.map((ally) => ally.name),
      reason,
    });
  }
  if (loud || roused) makeNoise(world, teller, loud ? (beast ? 'howl' : 'shout') : 'waking');
}

export function sleepersBeside(world: World, figure: Figure): Figure[] {
  return figure.allies.filter((ally) => ally.alertness === 'asleep' && world.adjoins(figure.at, ally.at));
}

export function wakeSleepers(world: World, waker: Figure, { rally }: Call): void {
  for (const sleeper of sleepersBeside(world, waker)) {
    wake(world, sleeper, waker);
    tell(world, waker, sleeper);
    if (rally !== undefined) sleeper.news.rally = rally;
  }
  makeNoise(world, waker, 'waking');
}

/** Whether one who can be passed is in a cell: an ally that is touched, seen or heard, or a bystander in view. */
export function sensesAllyAt(world: World, figure: Figure, cell: Cell): boolean {
  const other = world.figureAt(cell);
  if (other === undefined || other === figure || figure.opposes(other)) return false;
  // Sound comes last, as it is by far the dearest to work out from a new cell.
  if (world.adjoins(figure.at, cell) || seesCell(world, figure, cell)) return true;
  const hears = other.side === figure.side && !figure.profile.deaf;
  return hears && world.soundCarries(figure.at, cell, world.rules.earshotFeet);
}
