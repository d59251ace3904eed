import type { Cell } from '../../board/layout.ts';
import type { Meeting } from '../../knowledge/events.ts';
import { holdsForSignal } from '../../rules/cast.ts';
import { halvesIn } from '../../rules/movement.ts';
import { checkSkill } from '../checks.ts';
import type { Figure, Group } from '../figure.ts';
import type { World } from '../world.ts';

/** An ambush as it springs: by whom, from what concealment, and whether its victims saw it coming. */
export interface Ambush {
  readonly springers: readonly Figure[];
  /** Those of the entrant's group whom the ambushers can see, and the entrant. */
  readonly victims: readonly Figure[];
  readonly meeting: Meeting;
  readonly surprises: boolean;
}

/** The ambushers who come into view at the corner itself are no warning. */
function hasHadWarning(figure: Figure): boolean {
  const seenBefore = (enemy: Figure): boolean =>
    figure.sightingOf[enemy.id] !== undefined && !(enemy.concealment.ambushing && figure.sees(enemy));
  return figure.news.signs.length > 0 || figure.enemies.some(seenBefore);
}

export function isBold(figure: Figure): boolean {
  const entry = figure.state.bidding.entry ?? figure.orders.entry;
  return entry === 'bold' || (entry === 'wary' && figure.group.members.some(hasHadWarning));
}

export function escapesCorner(world: World, entrant: Figure): boolean {
  return isBold(entrant) || checkSkill(world, 'spot', [entrant], 'see the ambush in time', 2);
}

/** The one check that a group gets against all of another who lie in hiding. True if it notices them. */
export function noticesHiddenAmbush(
  world: World,
  lookers: readonly Figure[],
  { state, inPlay }: Group,
): boolean {
  const hidden = inPlay.filter(({ concealment }) => concealment.ambushing && concealment.hidden);
  const well = hidden.every(({ concealment }) => concealment.wellHidden);
  state.checkedBy = [...state.checkedBy, lookers[0].group.id];
  return checkSkill(world, 'spot', lookers, 'notice the ambush', well ? 2 : 1);
}

/** One ambusher brings out those of its group who can hear it or see its enemy, and any others who lie close by. */
function springersWith(world: World, first: Figure, entrant: Figure): Figure[] {
  const { earshotFeet, contactFeet } = world.rules;
  const close = world.alliesWithin(first, contactFeet);
  const inEarshot = world.alliesWithin(first, earshotFeet);
  const joins = (ally: Figure): boolean =>
    close.includes(ally) || (ally.group === first.group && (inEarshot.includes(ally) || ally.sees(entrant)));
  return first.allies.filter((ally) => ally === first || (ally.concealment.ambushing && joins(ally)));
}

function seesItComing(
  world: World,
  meeting: Meeting,
  victims: readonly Figure[],
  springers: readonly Figure[],
): boolean {
  const [entrant] = victims;
  const checked = springers.some(({ group }) => group.state.checkedBy.includes(entrant.group.id));
  if (meeting === 'corner') return checked ? isBold(entrant) : escapesCorner(world, entrant);
  const lookers = victims.filter(({ alertness, profile }) => alertness === 'ready' && !profile.blind);
  if (checked || lookers.length === 0) return false;
  const hider = springers.find(({ concealment }) => concealment.hidden);
  if (hider) return noticesHiddenAmbush(world, lookers, hider.group);
  const away = ({ at }: Figure): number =>
    Math.min(...springers.map((springer) => world.board.span(at, springer.at)));
  const nearest = lookers.reduce((a, b) => (away(b) < away(a) ? b : a));
  return checkSkill(world, 'spot', [nearest], 'sense the ambush in time', 2);
}

/** Springs the ambush that `ambusher` lies in, and makes its victims' check if they have not had it. */
export function springAmbush(world: World, ambusher: Figure, entrant: Figure, atCorner: boolean): Ambush {
  const springers = springersWith(world, ambusher, entrant);
  const seen = entrant.group.inPlay.filter(
    (member) => member !== entrant && springers.some((one) => one.sees(member)),
  );
  const victims = [entrant, ...seen];
  // Those who come into view at the corner itself have not been located in time.
  const hasLocated = (victim: Figure): boolean =>
    springers.some((one) => one.concealment.locatedBy.includes(victim.id) || (!atCorner && victim.sees(one)));
  if (victims.some(hasLocated)) return { springers, victims, meeting: 'seen', surprises: false };
  const meeting = atCorner ? 'corner' : ambusher.concealment.hidden ? 'hiding-spot' : 'unseen';
  return { springers, victims, meeting, surprises: !seesItComing(world, meeting, victims, springers) };
}

/** By a shot or a sure move. */
function couldStrike(world: World, ambusher: Figure, cell: Cell): boolean {
  const { board, doors } = world;
  const { at, profile } = ambusher;
  if (
    world.policy.hasBlows &&
    profile.missile &&
    board.within(at, cell, profile.missile.range) &&
    board.lines.join(at, cell, doors)
  )
    return true;
  const halves = halvesIn(ambusher.rate);
  return ambusher.routes.beside(at).upTo(cell, halves + 1) <= halves;
}

function isInWait({ fate, concealment }: Figure): boolean {
  return fate === null && concealment.ambushing;
}

/**
 * The ambusher who will not let a walker that it watches step out of its group's reach, or off the map.
 * No command could be given in time, since the walker's move is under way.
 */
export function lastChanceAt(world: World, walker: Figure, to: Cell, leaves: boolean): Figure | undefined {
  if (walker.seenBy === 0 || world.rules.surprise === 'by-side') return undefined;
  return walker.enemies.some(isInWait) ? lastWatcher(world, walker, to, leaves) : undefined;
}

function lastWatcher(world: World, walker: Figure, to: Cell, leaves: boolean): Figure | undefined {
  const { board } = world;
  for (const { orders, members } of world.groups) {
    if (orders.side === walker.side) continue;
    const waiting = members.filter(
      (member) => isInWait(member) && !holdsForSignal(orders, member.state.bidding.regrouped),
    );
    const watcher = waiting.find((ambusher) => ambusher.sees(walker));
    if (!watcher) continue;
    const nearing = waiting.filter(({ at }) => board.span(to, at) < board.span(walker.at, at));
    if (!leaves && 2 * nearing.length > waiting.length) continue;
    const strikers = (cell: Cell): number =>
      waiting.filter((ambusher) => couldStrike(world, ambusher, cell)).length;
    const [now, then] = [strikers(walker.at), leaves ? 0 : strikers(to)];
    // While others are arming, it is worth waiting as long as anyone could still strike.
    const arming = watcher.allies.some(({ alertness }) => alertness === 'arming');
    const losesMost = !arming && 2 * now > waiting.length && 2 * then <= waiting.length;
    if (then < now && (then === 0 || losesMost)) return watcher;
  }
  return undefined;
}
