import { type Cell, NOWHERE } from '../../board/layout.ts';
import {
  type Between,
  BLOCKED,
  CLEAR,
  CROWDED,
  isLine,
  OPEN_DOORS,
  SHUT_DOOR,
} from '../../board/sightlines.ts';
import { blankSighting, noteNews, type Posture, type Sighting } from '../../knowledge/news.ts';
import { checkSkill } from '../checks.ts';
import type { Figure } from '../figure.ts';
import { THRONG, type World } from '../world.ts';
import { raiseAlarm, sense, signOf } from './signs.ts';

function postureOf(figure: Figure): Posture {
  if (figure.alertness !== 'ready') return 'unready';
  if (figure.stance === 'flee') return 'fleeing';
  return figure.duty.gaveUp ? 'idle' : 'threatening';
}

export function sightingFor(watcher: Figure, enemy: number): Sighting {
  let sighting = watcher.sightingOf[enemy];
  if (sighting === undefined) {
    sighting = blankSighting(enemy);
    watcher.sightingOf[enemy] = sighting;
    watcher.news.sightings.push(sighting);
  }
  return sighting;
}

/** Tells a watcher where an enemy stands, whether or not it goes on seeing it. */
export function reveal(world: World, watcher: Figure, enemy: Figure): Sighting {
  const sighting = sightingFor(watcher, enemy.id);
  const { state, profile } = enemy;
  sighting.cell = state.at;
  sighting.tick = world.state.tick;
  sighting.round = world.round;
  sighting.rate = enemy.seemingRate;
  sighting.posture = postureOf(enemy);
  sighting.shoots = profile.missile !== null;
  sighting.wounded = state.hp < state.fullHp;
  sighting.armourClass = profile.armourClass;
  sighting.facing = state.facing;
  if (watcher.news.newsRound !== world.round) {
    raiseAlarm(world, watcher, 'sight', enemy.at);
    noteNews(watcher.news, world.round, enemy.at);
  }
  return sighting;
}

/** The distracted share one `spot` check a round for whatever is not close. */
function distractedNotice(world: World, watcher: Figure, target: Figure): boolean {
  const { members } = watcher.group;
  const { spotting } = watcher.group.state;
  // The look round at the start is the first round's.
  const round = Math.max(1, world.round);
  if (spotting.round !== round) {
    const placed = members.filter(
      (member) =>
        member === watcher ||
        (member.fate === null &&
          member.alertness === 'distracted' &&
          member.unwary &&
          couldNotice(world, member, target)),
    );
    spotting.round = round;
    spotting.success = checkSkill(world, 'spot', placed, 'look up and notice');
  }
  return spotting.success;
}

function couldNotice(world: World, watcher: Figure, target: Figure): boolean {
  return (
    isVisible(world, watcher, target, isLine(betweenThem(world, watcher, target))) ||
    glowSeenBy(world, watcher, target) !== NOWHERE
  );
}

/** Too far counts as a wall. It is quickest to vary `a`. */
export function betweenThem({ board, doors }: World, a: Figure, b: Figure): Between {
  return board.within(a.at, b.at, board.sightFeet) ? board.lines.between(b.at, a.at, doors) : BLOCKED;
}

function isVisible(world: World, watcher: Figure, target: Figure, line: boolean): boolean {
  if (!line || target.concealment.hidden || target.profile.invisible || watcher.profile.blind) return false;
  return target.state.lit || world.board.within(watcher.at, target.at, watcher.profile.darkvision);
}

function perceives(world: World, watcher: Figure, target: Figure, line: boolean): boolean {
  if (watcher.alertness === 'asleep') return false;
  const { board } = world;
  const { blindsense } = watcher.profile;
  if (blindsense > 0 && board.within(watcher.at, target.at, blindsense)) return true;
  if (!isVisible(world, watcher, target, line)) return false;
  if (watcher.alertness !== 'distracted' || watcher.alarmed) return true;
  return (
    board.within(watcher.at, target.at, world.rules.closeFeet) || distractedNotice(world, watcher, target)
  );
}

function look(world: World, watcher: Figure, target: Figure, line: boolean, lastCell: Cell): void {
  if (perceives(world, watcher, target, line)) {
    const sighting = reveal(world, watcher, target);
    if (sighting.inSight) return;
    sighting.inSight = true;
    watcher.seeing++;
    target.seenBy++;
    watcher.move.startled = true;
    world.log?.add({
      type: 'sighted',
      figure: watcher.name,
      target: target.name,
      at: world.point(target.at),
    });
    return;
  }
  const sighting = watcher.sightingOf[target.id];
  if (sighting === undefined || !sighting.inSight) return;
  sighting.inSight = false;
  watcher.seeing--;
  target.seenBy--;
  // It was in sight until this step, though its sighting was not brought up to date.
  if (lastCell !== NOWHERE) reveal(world, watcher, target).cell = lastCell;
  if (target.stance === 'flee' && target.seenBy === 0) world.state.tally.sightLost.push(sighting.cell);
  world.log?.add({
    type: 'lost-sight',
    figure: watcher.name,
    target: target.name,
    at: world.point(sighting.cell),
  });
}

function lookBothWays(world: World, figure: Figure, enemy: Figure, between: Between, from: Cell): void {
  figure.between[enemy.id] = between;
  enemy.between[figure.id] = between;
  look(world, figure, enemy, isLine(between), NOWHERE);
  look(world, enemy, figure, isLine(between), from);
}

/** They look only if their line has opened or closed. */
function lookIfChanged(world: World, figure: Figure, enemy: Figure, between: Between, from: Cell): void {
  if (isLine(between) !== isLine(figure.between[enemy.id])) lookBothWays(world, figure, enemy, between, from);
  else {
    figure.between[enemy.id] = between;
    enemy.between[figure.id] = between;
  }
}

/** A figure and each of its enemies look at one another. */
export function exchangeLooks(world: World, figure: Figure): void {
  for (const enemy of figure.enemies) {
    const between = betweenThem(world, figure, enemy);
    if (world.blindsensing || isLine(between)) lookBothWays(world, figure, enemy, between, NOWHERE);
    else lookIfChanged(world, figure, enemy, between, NOWHERE);
  }
}

/** In plain daylight a door that moves changes only what is seen along the lines that cross it. */
export function exchangeLooksPastDoors(world: World, anyShut: boolean): void {
  const { doors } = world;
  for (const figure of world.inPlay.party) {
    const { between, enemies } = figure;
    for (let i = 0; i < enemies.length; i++) {
      const was = between[enemies[i].id];
      if (was < OPEN_DOORS || (was === OPEN_DOORS ? !anyShut : doors[was - SHUT_DOOR] !== 'open')) continue;
      lookIfChanged(world, figure, enemies[i], betweenThem(world, enemies[i], figure), NOWHERE);
    }
  }
}

/** The hottest loop of all. Mostly a step changes what is seen only where it opens or closes a line. */
export function exchangeLooksInPassing(world: World, figure: Figure, from: Cell): void {
  const { board, blindsensing } = world;
  const { at, enemies, between } = figure;
  const lineIsAll = !board.dark && !world.approaching;
  const anyRange = board.sightFeet === Infinity;
  const own = enemies.length < THRONG ? null : board.lines.from(at);
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i];
    const lines = own ?? enemy.sightlines;
    const to = own ? enemy.at : at;
    const verdict = lines.glance(to);
    const same = verdict === CLEAR ? lineIsAll && anyRange : verdict <= CROWDED;
    if (same && verdict === between[enemy.id] && !blindsensing) continue;
    const now = anyRange ? lines.between(to, world.doors) : betweenThem(world, figure, enemy);
    if (blindsensing || (!lineIsAll && isLine(now))) lookBothWays(world, figure, enemy, now, from);
    else lookIfChanged(world, figure, enemy, now, from);
  }
}

/** Brings up to date those who have watched a figure walk, and notes where it stands for those who walk next. */
export function comeToRest(world: World, figure: Figure): void {
  figure.sightlines = world.board.lines.from(figure.at);
  if (figure.seenBy === 0) return;
  for (const enemy of figure.enemies)
    if ((world.blindsensing || isLine(figure.between[enemy.id])) && enemy.sees(figure))
      reveal(world, enemy, figure);
}

function glowSeenBy(world: World, watcher: Figure, bearer: Figure): number {
  if (!world.board.dark || bearer.light !== 'lit' || watcher.profile.blind || watcher.alertness === 'asleep')
    return NOWHERE;
  return world.atlas.lighting.glowSeen(bearer.at, bearer.profile.light, watcher.at, world.doors);
}

function lookForGlow(world: World, watcher: Figure, bearer: Figure): void {
  if (watcher.sees(bearer)) return;
  const cell = glowSeenBy(world, watcher, bearer);
  if (cell === NOWHERE || (watcher.unwary && !distractedNotice(world, watcher, bearer))) return;
  watcher.news.glowRound = world.round;
  sense(world, watcher, signOf(world, 'glow', cell), bearer.at);
}

/** During a move one glimpse of a glow is enough; `afresh` looks again once things have settled. */
export function exchangeGlows(world: World, figure: Figure, afresh: boolean): void {
  for (const bearer of world.bearers) {
    if (bearer.light !== 'lit') continue;
    if (bearer === figure) {
      for (const enemy of figure.enemies)
        if (afresh || enemy.news.glowRound !== world.round) lookForGlow(world, enemy, figure);
    } else if (figure.opposes(bearer) && (afresh || figure.news.glowRound !== world.round)) {
      lookForGlow(world, figure, bearer);
    }
  }
}
