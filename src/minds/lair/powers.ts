import { NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Knowledge, Sighting } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { chanceToHit, meanOf } from '../../rules/fighting.ts';
import { doesHarm, type Effects, FIRE, type Power } from '../../rules/lair.ts';
import { pathAlong } from '../pathing.ts';
import { type Act, enemiesAbout, isAtHand, isInMelee } from './acts.ts';
import type { DrillMemory } from './memory.ts';
import { reasonToSignal } from './signals.ts';

/** What each effect is worth, in hit points. */
const WORTH = { eachMoveHeld: 2.5, sleep: 9, darkness: 6, barrier: 5 } as const;
const MOST_MARKS = 6;
/** Rounds for which a power with a radius is saved, while it would catch only one, who can dodge. */
const LONGEST_SAVING = 2;
/** How far along a pursuer's way it looks for a place to set alight, in steps. */
const MOST_STEPS = 24;

interface Use {
  readonly power: number;
  readonly cell: Cell;
  readonly worth: number;
  readonly reason: string;
  /** It has a radius, and would catch only one, who can dodge. */
  readonly thin?: boolean;
}

function reaches(known: Knowledge, { range }: Power, cell: Cell): boolean {
  const { self, grid } = known;
  return isAtHand(known, cell) || (grid.within(self.at, cell, range) && self.seesCell(cell));
}

function covers({ grid, routes }: Knowledge, { radius }: Power, aim: Cell, cell: Cell): boolean {
  return cell === aim || (grid.within(aim, cell, radius) && routes.doorsBetween(aim, cell) !== null);
}

/** Where it cannot trace the line, it takes a friend to be in the way. */
function hurtsFriend({ self, grid, routes }: Knowledge, { radius }: Power, aim: Cell): boolean {
  const under = (cell: Cell): boolean =>
    grid.within(aim, cell, radius) && (routes.mapless || routes.doorsBetween(aim, cell) !== null);
  return (
    under(self.at) ||
    self.fellows().some(({ at }) => under(at)) ||
    routes.floorWithin(aim, radius).some((cell) => self.allyAt(cell) && under(cell))
  );
}

function harmTo(known: Knowledge, effects: Effects, { enemy, cell, posture }: Sighting): number {
  const { self, rules, grid } = known;
  const looks = self.looksOf(enemy);
  let harm = 0;
  if (rules.contact === 'fight') {
    if (effects.damage) harm += meanOf(effects.damage);
    if (effects.burns > 0 && !known.fires.includes(cell)) harm += meanOf(FIRE.damage) + 1;
  }
  if (posture !== 'unready' && !looks?.held)
    harm += effects.sleeps ? WORTH.sleep : WORTH.eachMoveHeld * Math.min(3, effects.holds);
  const blinds =
    effects.douses && grid.dark && looks?.lit && self.profile.darkvision + self.profile.blindsense > 0;
  return harm * (1 - effects.save / 6) + (blinds ? WORTH.darkness : 0);
}

function onEnemies(known: Knowledge, id: number, power: Power): Use | null {
  const { self, grid, routes } = known;
  const { effects, radius, range } = power;
  const enemies = known.sightings.filter((enemy) => known.isFresh(enemy));
  const marks = enemies
    .filter(({ cell }) => grid.within(self.at, cell, range + radius + 1.5 * grid.cellFeet))
    .sort((a, b) => grid.span(self.at, a.cell) - grid.span(self.at, b.cell))
    .slice(0, MOST_MARKS);
  if (marks.length === 0) return null;
  const spread = Math.min(radius, 3 * grid.cellFeet);
  const aims = new Set<Cell>();
  for (const { cell } of marks) for (const aim of [cell, ...routes.floorWithin(cell, spread)]) aims.add(aim);
  const harms = enemies.map((enemy) => harmTo(known, effects, enemy));
  let best: Use | null = null;
  for (const cell of aims) {
    let worth = 0;
    let caught = 0;
    for (let i = 0; i < enemies.length; i++) {
      if (harms[i] <= 0 || !covers(known, power, cell, enemies[i].cell)) continue;
      worth += harms[i];
      caught++;
    }
    if (worth <= (best?.worth ?? 0) || !reaches(known, power, cell)) continue;
    if (doesHarm(effects) && hurtsFriend(known, power, cell)) continue;
    const pinned = marks.some(
      (mark) => covers(known, power, cell, mark.cell) && self.looksOf(mark.enemy)?.held,
    );
    const one = doesHarm(effects) ? 'it has a clear mark' : 'it can see in the dark';
    const reason = caught > 1 ? `it can catch ${caught} at once` : one;
    const thin = doesHarm(effects) && radius >= grid.cellFeet && caught === 1 && !pinned;
    best = { power: id, cell, worth, reason, thin };
  }
  return best;
}

/** What a cure would do for one who is badly hurt. */
function needOf({ hp, fullHp }: Fellow, { heals }: Effects): number {
  return heals && 2 * hp <= fullHp ? 1.5 * Math.min(meanOf(heals), fullHp - hp) + 1 / hp : 0;
}

function onFriends(known: Knowledge, id: number, power: Power): Use | null {
  const { self, fires } = known;
  const { effects } = power;
  const friends = [self, ...self.fellows()];
  const good = (friend: Fellow): number =>
    needOf(friend, effects) + (effects.douses && fires.includes(friend.at) ? meanOf(FIRE.damage) : 0);
  let best: Use | null = null;
  for (const { at: cell } of friends.filter((friend) => good(friend) > 0)) {
    if (!reaches(known, power, cell)) continue;
    const under = friends.filter(({ at }) => covers(known, power, cell, at));
    const worth = under.reduce((total, friend) => total + good(friend), 0);
    const hurt = cell === self.at ? 'it is badly hurt' : 'its friend is badly hurt';
    if (worth > (best?.worth ?? 0))
      best = { power: id, cell, worth, reason: effects.heals ? hurt : 'its friend is in the fire' };
  }
  return best;
}

/** One who runs sets fire to the way behind it, where the fire leaves no way round and cuts off no friend. */
function behindIt(known: Knowledge, id: number, power: Power): Use | null {
  const { self, routes, grid, fires } = known;
  const field = routes.to(self.at);
  const [pursuer] = enemiesAbout(known)
    .filter(({ posture, cell }) => posture === 'threatening' && field.at(cell) < NO_WAY)
    .sort((a, b) => field.at(a.cell) - field.at(b.cell));
  if (!pursuer) return null;
  let best = NOWHERE;
  for (let cell = pursuer.cell, steps = 0; field.at(cell) > 0 && steps < MOST_STEPS; steps++) {
    cell = field.next(cell);
    if (fires.includes(cell)) return null;
    if (!reaches(known, power, cell) || hurtsFriend(known, power, cell)) continue;
    const rim = routes.floorWithin(cell, power.radius + grid.cellFeet);
    const across = (near: Cell): boolean =>
      near !== cell && Math.abs(field.at(near) - field.at(cell)) <= 1 && !covers(known, power, cell, near);
    const strands = self
      .fellows()
      .some(
        ({ at, stance }) =>
          stance === self.stance &&
          field.at(at) > field.at(cell) &&
          grid.span(at, pursuer.cell) < grid.span(self.at, pursuer.cell),
      );
    if (!strands && !rim.some(across)) best = cell;
  }
  return best === NOWHERE
    ? null
    : { power: id, cell: best, worth: WORTH.barrier, reason: 'the fire will bar the way behind it' };
}

/** A horn is sounded once, and a door is not worked again before anyone could have answered it. */
function signal(known: Knowledge, memory: DrillMemory): Command | null {
  const { self } = known;
  const { signalledRound } = memory;
  for (const [power, { effects }] of self.profile.powers.entries()) {
    if (self.usesLeft(power) <= 0 || doesHarm(effects) || effects.heals || effects.douses) continue;
    if (signalledRound >= 0 && (!effects.door || self.round <= signalledRound + 1)) continue;
    const reason = reasonToSignal(known, effects);
    if (!reason) continue;
    memory.signalledRound = self.round;
    return { type: 'power', power, cell: self.at, reason };
  }
  return null;
}

/** What its plain attacks would do in a round. */
function worthOfAttacks(known: Knowledge): number {
  const { attack, attacks, damage, missile } = known.self.profile;
  const [enemy] = enemiesAbout(known);
  const blow = isInMelee(known) ? damage : (missile?.damage ?? damage);
  return enemy ? attacks * meanOf(blow) * chanceToHit(attack, enemy.armourClass) : 0;
}

/** Its best power from where it stands, if that beats attacking, or it has no attack to make. */
export function usePower(known: Knowledge, memory: DrillMemory, mayAttack: boolean): Command | null {
  const { self, rules } = known;
  if (known.halvesToAttack < 0) return null;
  const running = self.stance === 'flee' || self.errand?.kind === 'fallBack';
  const hostile =
    self.engaged || self.stance === 'flee' || self.stance === 'pursue' || self.stance === 'fight';
  const uses: Use[] = [];
  for (const [id, power] of self.profile.powers.entries()) {
    if (self.usesLeft(id) <= 0) continue;
    const { effects } = power;
    for (const use of [
      hostile && (doesHarm(effects) || effects.douses) ? onEnemies(known, id, power) : null,
      rules.contact === 'fight' && !doesHarm(effects) ? onFriends(known, id, power) : null,
      running && effects.burns > 0 ? behindIt(known, id, power) : null,
    ])
      if (use) uses.push(use);
  }
  if (uses.length === 0) return signal(known, memory);
  const floor = mayAttack ? worthOfAttacks(known) : 0;
  const pressed = running || self.stance === 'pursue' || self.orders.wits === 'dim' || isInMelee(known);
  for (const { power, cell, worth, reason, thin } of uses.sort((a, b) => b.worth - a.worth)) {
    if (worth <= floor) break;
    if (thin && !pressed) {
      if (memory.savingSince < 0) memory.savingSince = self.round;
      if (self.round - memory.savingSince < LONGEST_SAVING) continue;
    }
    memory.savingSince = -1;
    return { type: 'power', power, cell, reason };
  }
  return null;
}

/** A healer who is free to goes to a friend who is badly hurt, if it can cure it in this move. */
export function goToHeal(known: Knowledge): Act | null {
  const { self, routes } = known;
  const cure = self.profile.powers.find(({ effects }, id) => effects.heals && self.usesLeft(id) > 0);
  if (!cure || known.rules.contact !== 'fight' || self.gait !== null || isInMelee(known)) return null;
  const hurt = self.fellows().filter((fellow) => needOf(fellow, cure.effects) > 0);
  for (const { at, id } of hurt.sort((a, b) => a.hp - b.hp)) {
    const field = routes.beside(at);
    const end = pathAlong(known, field, known.halvesToAttack).at(-1);
    if (end !== undefined && field.at(end) === 0)
      return { field, aim: 'rescue', reason: 'its friend is badly hurt', target: id, gait: 'steady' };
  }
  return null;
}
