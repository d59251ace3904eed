import type { Sighting } from '../knowledge/knowledge.ts';
import type { Figure } from './figure.ts';
import { makeNoise, wake } from './hearing.ts';
import { exchangeLooks, sightingFor } from './sight.ts';
import type { World } from './world.ts';

/** Passes on what the teller knows of the enemy. True if any of it was new. */
export function tell(
  world: World,
  teller: Figure,
  listener: Figure,
  news: readonly Sighting[] = teller.known.sightings,
): boolean {
  const from = teller.known;
  const to = listener.known;
  const wasUnwary = listener.unwary;
  let learnt = !listener.alarmed && teller.alarmed;
  const sightings = listener.alarmed ? news : from.sightings;
  if (teller.alarmed) to.noteNews(from.newsRound, from.firstAlarm);
  for (const theirs of sightings) {
    const mine = sightingFor(listener, theirs.enemy);
    const tick = theirs.inSight ? world.tick : theirs.tick;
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
  }
  for (const sign of from.signs) {
    if (sign.round >= world.round - 1 && sign.tick > to.signsTold) to.noteSign(sign);
  }
  to.signsTold = world.tick;
  for (const door of from.doorsUsed) if (!to.doorsUsed.includes(door)) to.doorsUsed = [...to.doorsUsed, door];
  if (wasUnwary) exchangeLooks(world, listener);
  // Guards who are fetched come to the ground of those who fetched them.
  if (teller.aim === 'fetch') listener.intent.rally = teller.intent.rally;
  return learnt;
}

export function callOut(world: World, teller: Figure, loud: boolean, reason: string | undefined): void {
  const { known } = teller;
  const heardBy: Figure[] = [];
  const news = known.sightings.filter((sighting) => sighting.told !== sighting.cell);
  let roused = false;
  for (const ally of teller.alliesWithin(loud ? world.rules.earshotFeet : world.rules.closeFeet)) {
    if (ally.alertness === 'asleep' || ally.profile.deaf) continue;
    roused ||= ally.unwary;
    if (tell(world, teller, ally, news)) heardBy.push(ally);
  }
  for (const sighting of news) sighting.told = sighting.cell;
  known.signsTold = world.tick;
  if (heardBy.length > 0) {
    world.log?.add({
      type: 'called',
      figure: teller.name,
      loud,
      heardBy: heardBy.map((ally) => ally.name),
      reason,
    });
  }
  if (loud || roused) makeNoise(world, teller, loud ? 'shout' : 'waking');
}

export function sleepersBeside(world: World, figure: Figure): Figure[] {
  return figure.allies.filter((ally) => ally.alertness === 'asleep' && world.adjoins(figure.at, ally.at));
}

export function wakeSleepers(world: World, waker: Figure): void {
  for (const sleeper of sleepersBeside(world, waker)) {
    wake(world, sleeper, waker);
    tell(world, waker, sleeper);
  }
  makeNoise(world, waker, 'waking');
}
