import type { Frame, Pose, SideFrame } from '../../knowledge/frame.ts';
import { hunchesOf } from '../../knowledge/hunches.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { isFresh, type Sighting } from '../../knowledge/news.ts';
import type { Badge } from '../../knowledge/view.ts';
import { pointsFor } from '../../rules/movement.ts';
import { otherSide, type Side, sideOf } from '../../rules/terms.ts';
import type { Figure } from '../figure.ts';
import { fateOf, wasRemoved } from '../outcome.ts';
import type { Accounts, Dropped, WitnessState } from '../state/world-state.ts';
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
      return !ours ||
        news.sightings.some((sighting) => isFresh(news, sighting) || sighting.round >= round - 1)
        ? 'chasing'
        : 'searching';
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

function lastSeenOf(world: World, figure: Figure): Pose['lastSeen'] {
  let latest: Sighting | undefined;
  for (const watcher of figure.enemies) {
    const sighting = watcher.sightingOf[figure.id];
    if (sighting?.inSight || sighting?.gone) return null;
    if (sighting && sighting.tick > (latest?.tick ?? -Infinity)) latest = sighting;
  }
  return latest ? [world.point(latest.cell), latest.round] : null;
}

function poseOf(world: World, figure: Figure, quarry: Side, accounts: Accounts): Pose {
  const { round, result } = world.state;
  const { state, profile, move, kit, side } = figure;
  const inPlay = state.fate === null;
  const lastSeen = lastSeenOf(world, figure);
  const watchers = side === 'neutral' ? null : otherSide(side);
  const witness = watchers && world.log instanceof Chronicle ? world.log.witnesses[watchers] : null;
  return {
    name: figure.name,
    icon: profile.icon,
    group: figure.orders.name,
    side,
    at: world.point(state.at),
    badge: badgeOf(figure, round, true, figure.concealment.hidden),
    ownBadge: badgeOf(figure, round, true, figure.feelsHidden),
    seemingBadge: badgeOf(figure, round, false, figure.concealment.hidden),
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
    sees:
      inPlay && figure.seeing > 0
        ? figure.enemies.filter((enemy) => figure.sees(enemy)).map(({ id }) => id)
        : [],
    reason: state.reason,
    load: kit.load?.kind ?? null,
    spikes: kit.spikes,
    obstacles: kit.obstacles,
    lures: kit.lures,
    hunts: inPlay && side !== quarry && figure.chasing,
    shown: inPlay ? figure.seenBy > 0 : watchers !== null && accounts[watchers].departed.includes(figure.id),
    ...(side === 'neutral' && { shownTo: sidesSeeing(world, figure) }),
    lastSeen,
    ...(lastSeen && !witness?.hasMet(figure.name) && { unmet: true }),
  };
}

function litterOf(world: World, things: readonly Dropped[]): Frame['litter'] {
  return things.map(({ kind, cell }) => ({ kind, at: world.point(cell) }));
}

/** A side knows of its own flight, and of one that it has seen. One that pursues takes it that the other runs. */
function quarryFor(world: World, side: Side): Side {
  const ours = world.figures.filter((figure) => figure.side === side);
  if (ours.some(({ stance }) => stance === 'flee')) return side;
  const seenToRun = ours.some(({ news }) => news.sightings.some(({ posture }) => posture === 'fleeing'));
  return seenToRun || ours.some(({ stance }) => stance === 'pursue') ? otherSide(side) : 'party';
}

function sideFrameOf(world: World, side: Side, { doors, litter }: WitnessState): SideFrame {
  const recent = world.inPlay[side]
    .flatMap(({ news }) => news.signs)
    .filter(({ kind, round }) => kind !== 'scent' && round >= world.round - 1);
  const signs = new Map(recent.sort((a, b) => a.tick - b.tick).map((sign) => [sign.place, sign]));
  const groups = world.groups.filter(({ orders }) => orders.side === side);
  const chart: SideFrame['chart'] = {};
  for (const { state } of groups) {
    state.chart?.forEach((word, i) => {
      if (word !== 0) chart[i] |= word;
    });
  }
  return {
    doors: Object.fromEntries(doors.entries()),
    litter: litterOf(world, litter),
    ...lairIn(world, side),
    ...scentIn(world, side),
    signs: [...signs.values()].map(({ kind, place, round }) => ({
      sign: kind,
      place: world.point(place),
      round,
    })),
    quarry: quarryFor(world, side),
    knowsMap: groups.some(({ orders }) => orders.knowsMap),
    chart,
  };
}

/** How a watched run stands. `knowledgeOf` gives what a pursuer's mind goes by, for the picture of its hunches. */
export function frameOf(world: World, knowledgeOf: (figure: Figure) => Knowledge): Frame {
  const { state, groups } = world;
  const { accounts } = state;
  if (!accounts) throw new Error('Only a watched encounter can be looked at.');
  const wouldFlee = groups.find(({ afterContact }) => afterContact === 'flee');
  const quarry = state.quarry ?? (wouldFlee ? sideOf(wouldFlee.orders) : 'party');
  const pursuers = world.inPlay[otherSide(quarry)].filter(({ chasing }) => chasing);
  return {
    round: state.round,
    turn: state.result === null ? state.turn.side : null,
    quarry,
    figures: Object.fromEntries(
      world.figures.map((figure) => [figure.id, poseOf(world, figure, quarry, accounts)]),
    ),
    doors: Object.fromEntries(state.doors.entries()),
    litter: litterOf(world, state.litter),
    ...lairIn(world, null),
    ...scentIn(world, null),
    party: sideFrameOf(world, 'party', accounts.party),
    foes: sideFrameOf(world, 'foes', accounts.foes),
    hunches: hunchesOf(pursuers.map(knowledgeOf)),
    searched: [...new Set(pursuers.flatMap(({ group }) => group.state.searched))],
  };
}
