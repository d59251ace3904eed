import type { Cell } from '../../board/layout.ts';
import type { Frame, Pose, SideFrame } from '../../knowledge/frame.ts';
import { hunchesOf, musingOf } from '../../knowledge/hunches.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { isFresh, type Sighting, type Sign } from '../../knowledge/news.ts';
import type { Badge } from '../../knowledge/view.ts';
import { pointsFor } from '../../rules/movement.ts';
import { otherSide, type Side, sideOf } from '../../rules/terms.ts';
import type { Figure } from '../figure.ts';
import { fateOf, wasRemoved } from '../outcome.ts';
import type { Accounts, Dropped } from '../state/world-state.ts';
import { scentIn, sidesSeeing } from '../streets/streets.ts';
import type { World } from '../world.ts';
import { Chronicle } from './chronicle.ts';
import { lairIn } from './lair-account.ts';

function stanceBadge(figure: Figure, round: number, ours: boolean): Badge {
  const { news } = figure;
  switch (figure.stance) {
    case 'flee':
      return 'fleeing';
    case 'fight':
      return 'fighting';
    case 'pursue':
      if (figure.orders.leash !== null && !news.sightings.some(({ inSight }) => inSight)) return 'vigilant';
      if (!ours) return 'chasing';
      for (const sighting of news.sightings)
        if (isFresh(news, sighting) || sighting.round >= round - 1) return 'chasing';
      return 'searching';
    case 'advance':
      return 'advancing';
    default:
      return ours && figure.alarmed ? 'alarmed' : 'vigilant';
  }
}

function badgeOf(figure: Figure, round: number, ours: boolean, hidden: boolean): Badge | null {
  const { alertness, duty } = figure;
  if (figure.fate !== null || (figure.side === 'neutral' && alertness === 'ready')) return null;
  if (figure.conditions.snared) return 'held';
  if (duty.searcher) return 'searching';
  if (alertness === 'distracted' && figure.state.disposition === 'noisy') return 'noisy';
  if (alertness !== 'ready') return alertness;
  if (figure.concealment.ambushing && ours) return 'ambushing';
  if (hidden) return 'hidden';
  return duty.gaveUp ? 'given-up' : stanceBadge(figure, round, ours);
}

/** Whether the badges that news can change are still as a pose has them. */
export function wearsBadges({ round }: World, figure: Figure, { badge, ownBadge }: Pose): boolean {
  return badge === ownBadge && badge === badgeOf(figure, round, true, figure.concealment.hidden);
}

function lastSeenOf(world: World, figure: Figure): Pose['lastSeen'] {
  if (figure.fate === null && figure.seenBy > 0) return null;
  let latest: Sighting | undefined;
  for (const watcher of figure.enemies) {
    const sighting = watcher.sightingOf[figure.id];
    if (sighting?.inSight || sighting?.gone) return null;
    if (sighting && sighting.tick > (latest?.tick ?? -Infinity)) latest = sighting;
  }
  return latest ? [world.point(latest.cell), latest.round] : null;
}

const NOBODY: number[] = [];

function seenBy(figure: Figure): number[] {
  const seen: number[] = [];
  for (const enemy of figure.enemies) if (figure.sees(enemy)) seen.push(enemy.id);
  return seen;
}

function accountsOf({ state }: World): Accounts {
  if (!state.accounts) throw new Error('Only a watched encounter can be looked at.');
  return state.accounts;
}

function hasMet({ log }: World, side: Side | null, { name }: Figure): boolean {
  return side !== null && log instanceof Chronicle && log.witnesses[side].hasMet(name);
}

export function poseOf(world: World, figure: Figure, quarry: Side): Pose {
  const { round, result } = world.state;
  const { state, profile, move, kit, side } = figure;
  const inPlay = state.fate === null;
  const lastSeen = lastSeenOf(world, figure);
  const { hidden } = figure.concealment;
  const badge = badgeOf(figure, round, true, hidden);
  const watchers = side === 'neutral' ? null : otherSide(side);
  return {
    name: figure.name,
    icon: profile.icon,
    group: figure.orders.name,
    side,
    at: world.point(state.at),
    badge,
    ownBadge: figure.feelsHidden === hidden ? badge : badgeOf(figure, round, true, !hidden),
    seemingBadge: badgeOf(figure, round, false, hidden),
    fate: result !== null && fateOf(figure, result) === 'eluded' ? 'eluded' : state.fate,
    inPlay,
    removed: wasRemoved(figure),
    lightFeet: profile.light,
    light: kit.light,
    sightless: figure.sightless,
    darkvision: profile.darkvision,
    rate: figure.rate,
    seemingRate: Math.max(0, figure.seemingRate),
    wounded: state.hp < state.fullHp,
    hp: world.policy.hasBlows ? [Math.max(0, state.hp), state.fullHp] : null,
    mayMove: move.open,
    pointsLeft: move.open && move.gait !== null ? move.points - pointsFor(move.spent) : null,
    sees: inPlay && figure.seeing > 0 ? seenBy(figure) : NOBODY,
    reason: state.reason,
    load: kit.load?.kind ?? null,
    spikes: kit.spikes,
    obstacles: kit.obstacles,
    lures: kit.lures,
    hunts: inPlay && side !== quarry && figure.chasing,
    shown: inPlay
      ? figure.seenBy > 0
      : watchers !== null && accountsOf(world)[watchers].departed.includes(figure.id),
    shownTo: side === 'neutral' ? sidesSeeing(world, figure) : undefined,
    lastSeen,
    unmet: lastSeen !== null && !hasMet(world, watchers, figure),
  };
}

function litterOf(world: World, things: readonly Dropped[]): Frame['litter'] {
  return things.map(({ kind, cell }) => ({ kind, at: world.point(cell) }));
}

/** A side knows of its own flight, and of one that it has seen. One that pursues takes it that the other runs. */
function quarryFor(world: World, side: Side): Side {
  let theyRun = false;
  for (const figure of world.figures) {
    if (figure.side !== side) continue;
    if (figure.stance === 'flee') return side;
    theyRun ||=
      figure.stance === 'pursue' || figure.news.sightings.some(({ posture }) => posture === 'fleeing');
  }
  return theyRun ? otherSide(side) : 'party';
}

/** The newest sign of each place, oldest first. */
function recentSigns(world: World, side: Side): Sign[] {
  const signs: Sign[] = [];
  for (const { news } of world.inPlay[side])
    for (const sign of news.signs) {
      if (sign.kind === 'scent' || sign.round < world.round - 1) continue;
      let i = 0;
      while (i < signs.length && signs[i].place !== sign.place) i++;
      if (i === signs.length || sign.tick >= signs[i].tick) signs[i] = sign;
    }
  return signs.sort((a, b) => a.tick - b.tick);
}

/** A list as a frame holds it, keyed by number. It is `before` if that holds the very same things. */
function numbered<Thing>(things: readonly Thing[], before?: Record<string, Thing>): Record<string, Thing> {
  if (before && things.every((thing, i) => thing === before[i])) return before;
  const record: Record<string, Thing> = {};
  for (let i = 0; i < things.length; i++) record[i] = things[i];
  return record;
}

export function hasSignSince(world: World, side: Side, tick: number): boolean {
  for (const { news } of world.inPlay[side]) for (const sign of news.signs) if (sign.tick > tick) return true;
  return false;
}

export function signsOf(world: World, side: Side): SideFrame['signs'] {
  return recentSigns(world, side).map(({ kind, place, round }) => ({
    sign: kind,
    place: world.point(place),
    round,
  }));
}

/** What a side learns of the board by walking about. */
export function surveyOf(
  world: World,
  side: Side,
  before?: SideFrame,
): Pick<SideFrame, 'doors' | 'litter' | 'chart'> {
  const { doors, litter } = accountsOf(world)[side];
  const chart: SideFrame['chart'] = {};
  for (const { state, orders } of world.groups) {
    if (orders.side !== side) continue;
    state.chart?.forEach((word, i) => {
      if (word !== 0) chart[i] |= word;
    });
  }
  return { doors: numbered(doors, before?.doors), litter: litterOf(world, litter), chart };
}

function sideFrameOf(world: World, side: Side, before?: SideFrame): SideFrame {
  const { doors, litter, chart } = surveyOf(world, side, before);
  return {
    doors,
    litter,
    chart,
    signs: signsOf(world, side),
    quarry: quarryFor(world, side),
    knowsMap: world.groups.some(({ orders }) => orders.side === side && orders.knowsMap),
    ...lairIn(world, side),
    ...scentIn(world, side),
  };
}

export function pursuersOf(world: World, quarry: Side): Figure[] {
  return world.inPlay[otherSide(quarry)].filter(({ chasing }) => chasing);
}

/** All of a frame but the figures and what they think. */
export type Scenery = Omit<Frame, 'figures' | 'hunches'>;

export function sceneryOf(world: World, before?: Scenery): Scenery {
  const { state, groups } = world;
  const wouldFlee = groups.find(({ afterContact }) => afterContact === 'flee');
  const quarry = state.quarry ?? (wouldFlee ? sideOf(wouldFlee.orders) : 'party');
  const searched = new Set<Cell>();
  for (const { group } of pursuersOf(world, quarry))
    for (const spot of group.state.searched) searched.add(spot);
  return {
    round: state.round,
    turn: state.result === null ? state.turn.side : null,
    quarry,
    doors: numbered(state.doors, before?.doors),
    litter: litterOf(world, state.litter),
    ...lairIn(world, null),
    ...scentIn(world, null),
    party: sideFrameOf(world, 'party', before?.party),
    foes: sideFrameOf(world, 'foes', before?.foes),
    searched: [...searched],
  };
}

/** How a watched run stands. `knowledgeOf` gives what a pursuer's mind goes by, for the picture of its hunches. */
export function frameOf(world: World, knowledgeOf: (figure: Figure) => Knowledge): Frame {
  const scenery = sceneryOf(world);
  const { quarry } = scenery;
  return {
    ...scenery,
    figures: numbered(world.figures.map((figure) => poseOf(world, figure, quarry))),
    hunches: hunchesOf(pursuersOf(world, quarry).map((figure) => musingOf(knowledgeOf(figure)))),
  };
}
