import { type Cell, NOWHERE } from '../../board/layout.ts';
import { slotOf } from '../../board/lines.ts';
import { blankSighting, noteNews, type Posture, type Sighting } from '../../knowledge/news.ts';
import { checkSkill } from '../checks.ts';
import type { Figure } from '../figure.ts';
import type { World } from '../world.ts';
import { raiseAlarm, sense } from './signs.ts';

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
    isVisible(world, watcher, target, haveLine(world, watcher, target)) ||
    glowSeenBy(world, watcher, target) !== NOWHERE
  );
}

export function haveLine(world: World, a: Figure, b: Figure): boolean {
  const { board } = world;
  return (
    board.lines.join(b.at, a.at, world.doors) &&
    board.within(a.at, b.at, board.sightFeet) &&
    !board.screens(a.at, b.at)
  );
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

export function lookBothWays(world: World, figure: Figure, enemy: Figure, line: boolean, from: Cell): void {
  figure.lineTo[enemy.id] = line;
  enemy.lineTo[figure.id] = line;
  look(world, figure, enemy, line, NOWHERE);
  look(world, enemy, figure, line, from);
}

/** A figure and each of its enemies look at one another. */
export function exchangeLooks(world: World, figure: Figure): void {
  for (const enemy of figure.enemies)
    lookBothWays(world, figure, enemy, haveLine(world, figure, enemy), NOWHERE);
}

/** The hottest loop of all. Mostly a step changes what is seen only where it opens or closes a line. */
export function exchangeLooksInPassing(world: World, figure: Figure, from: Cell): void {
  const { board, doors, blindsensing } = world;
  const { at, enemies, lineTo } = figure;
  const x = board.xs[at];
  const y = board.ys[at];
  const slot = slotOf(x, y);
  const limited = board.sightFeet !== Infinity;
  const lineIsAll = !board.dark && !world.approaching;
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i];
    const line =
      (!limited || board.within(at, enemy.at, board.sightFeet)) &&
      enemy.sightlines.reaches(at, x, y, slot, doors) &&
      !(board.crowded && board.screens(at, enemy.at));
    if (line !== lineTo[enemy.id] || blindsensing || (line && !lineIsAll))
      lookBothWays(world, figure, enemy, line, from);
  }
}

/** Brings up to date those who have watched a figure walk, and notes where it stands for those who walk next. */
export function comeToRest(world: World, figure: Figure): void {
  figure.sightlines = world.board.lines.from(figure.at);
  if (figure.seenBy === 0) return;
  for (const enemy of figure.enemies) if (enemy.sees(figure)) reveal(world, enemy, figure);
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
  sense(world, watcher, 'glow', cell, bearer.at);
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
