import type { Atlas } from '../board/atlas.ts';
import type { Board } from '../board/board.ts';
import { type Cell, ROCK, SPOT } from '../board/layout.ts';
import type { Vistas } from '../board/vistas.ts';
import { type Allegiance, otherSide, type Side, sideOf } from '../rules/terms.ts';
import { type Bearer, isLit, type Lightscape, seesCell, type Watcher } from './eyesight.ts';
import type { Frame, Pose, SideFrame } from './frame.ts';
import {
  type FigureCard,
  type FigureView,
  type Ghost,
  GREY,
  LIT,
  NO_LAIR,
  type PointOfView,
  REMEMBERED,
  UNSEEN,
  type View,
} from './view.ts';

/** How far to each side of a way a runner might have strayed, in cells. */
const STRAY = 3;

const SIDE_NAMES: Record<Allegiance, string> = { party: 'The party', foes: 'Foes', neutral: 'Bystanders' };

function cardOf({ figures }: Frame, pose: Pose): FigureCard {
  const { pointsLeft, mayMove, reason, load, spikes, obstacles, lures, darkvision, hp } = pose;
  return {
    pointsLeft,
    mayMove,
    sees: pose.sees.flatMap((id) => figures[id]?.name ?? []),
    reason,
    load,
    spikes,
    obstacles,
    lures,
    darkvision,
    hp: hp && { left: hp[0], full: hp[1] },
  };
}

function isShownTo(viewer: Side, { side, shown, shownTo }: Pose): boolean {
  return side === viewer || shown || shownTo?.includes(viewer) === true;
}

function figureIn(frame: Frame, pose: Pose, pointOfView: PointOfView): FigureView {
  const { name, icon, group, side, at, fate, wounded, lightFeet } = pose;
  const enemy = pointOfView !== 'referee' && pointOfView !== side;
  return {
    name,
    icon,
    // The GM's name for a group may say what it is there for.
    group: enemy ? SIDE_NAMES[side] : group,
    side,
    at,
    badge: enemy ? pose.seemingBadge : pointOfView === side ? pose.ownBadge : pose.badge,
    fate,
    light: lightFeet > 0 ? { feet: lightFeet, state: pose.light } : null,
    wounded,
    rate: enemy ? pose.seemingRate : pose.rate,
    card: enemy ? null : cardOf(frame, pose),
  };
}

function ghostsOf(poses: readonly Pose[], of: Side, pointOfView: PointOfView): Ghost[] {
  return poses.flatMap(({ name, icon, side, lastSeen, shown, unmet }) => {
    if (side !== of || !lastSeen || shown) return [];
    const likeness = unmet && pointOfView !== 'referee' ? { name: UNSEEN, icon: 'monster' } : { name, icon };
    return { ...likeness, side: of, at: lastSeen[0], round: lastSeen[1] };
  });
}

function eyesOf(board: Board, poses: readonly Pose[]): (Bearer & Watcher)[] {
  return poses
    .filter(({ inPlay }) => inPlay)
    .map(({ at, light, lightFeet, sightless, darkvision }) => ({
      at: board.cellAt(at),
      light,
      lightFeet,
      sightless,
      darkvision,
    }));
}

function hasCharted({ knowsMap, chart }: SideFrame, cell: Cell): boolean {
  return knowsMap || ((chart[cell >> 5] >> (cell & 31)) & 1) === 1;
}

function groundIn(
  scape: Lightscape,
  vistas: Vistas,
  known: SideFrame | null,
  watchers: readonly Watcher[],
): Uint8Array {
  const { board } = scape;
  const ground = new Uint8Array(board.size);
  // The far side of a secret door is as unknown as the door.
  const unfound = new Set(
    board.doors.filter(({ id, line }) => !line && known?.doors[id] === null).map(({ cell }) => cell),
  );
  for (let cell = 0; cell < board.size; cell++) {
    if (board.terrain[cell] === ROCK || unfound.has(cell)) continue;
    if (!known) ground[cell] = isLit(scape, cell) ? LIT : REMEMBERED;
    else if (hasCharted(known, cell)) ground[cell] = REMEMBERED;
  }
  if (!known && !board.dark) return ground;
  for (const watcher of watchers) {
    for (const cell of vistas.cellsFrom(watcher.at)) {
      if (ground[cell] < GREY && seesCell(scape, watcher, cell))
        ground[cell] = isLit(scape, cell) ? LIT : GREY;
    }
  }
  return ground;
}

/** Where pursuers think that the quarry may be, from 0 to 1 for each cell. Null if there are none. */
function beliefIn(scape: Lightscape, frame: Frame, hunters: readonly Pose[]): Float32Array | null {
  if (hunters.length === 0) return null;
  const { board } = scape;
  const belief = new Float32Array(board.size);
  const known = frame[sideOf(hunters[0])];
  for (const { path, leadsOut } of frame.hunches) {
    for (const [step, centre] of path.entries()) {
      const weight = (leadsOut ? 1 : 0.7) * (0.5 + (0.5 * (step + 1)) / path.length);
      for (const cell of board.cellsWithin(centre, STRAY * board.cellFeet)) {
        if (!hasCharted(known, cell) || !board.canStandOn(cell) || !board.lines.alwaysJoin(centre, cell))
          continue;
        belief[cell] = Math.max(belief[cell], weight / (1 + board.span(centre, cell) / STRAY));
      }
    }
  }
  const eyes = eyesOf(board, hunters);
  const isEmpty = (cell: Cell): boolean =>
    board.terrain[cell] === SPOT
      ? frame.searched.includes(cell)
      : eyes.some((eye) => seesCell(scape, eye, cell));
  for (let cell = 0; cell < belief.length; cell++) if (belief[cell] > 0 && isEmpty(cell)) belief[cell] = 0;
  for (const id of hunters.flatMap(({ sees }) => sees))
    if (frame.figures[id]) belief[board.cellAt(frame.figures[id].at)] = 1;
  return belief;
}

/** Builds a side's view by listing what it is allowed, never by striking things from the referee's. */
export function viewIn({ board, lighting, vistas }: Atlas, frame: Frame, pointOfView: PointOfView): View {
  const { round, turn } = frame;
  const poses = Object.values(frame.figures);
  const known = pointOfView === 'referee' ? null : frame[pointOfView];
  const quarry = known?.quarry ?? frame.quarry;
  const ours = poses.filter(({ side }) => (known ? side === pointOfView : side !== 'neutral'));
  const bearers = eyesOf(board, poses).filter(({ lightFeet }) => board.dark && lightFeet > 0);
  const lair = frame.lair ?? NO_LAIR;
  const [fires, doused] = [lair.fires, lair.doused].map((points) => points.map((at) => board.cellAt(at)));
  const scape = { board, lighting, bearers, fires, doused, doors: Object.values(frame.doors) };
  const hunters = ours.filter(({ hunts }) => hunts);
  return {
    pointOfView,
    round,
    turn,
    quarry,
    figures: poses
      .filter((pose) => !pose.removed && (pointOfView === 'referee' || isShownTo(pointOfView, pose)))
      .map((pose) => figureIn(frame, pose, pointOfView)),
    ghosts: ghostsOf(poses, pointOfView === 'referee' ? quarry : otherSide(pointOfView), pointOfView),
    signs: known ? known.signs : [...frame.party.signs, ...frame.foes.signs],
    doors: Object.values((known ?? frame).doors),
    ground: groundIn(scape, vistas, known, eyesOf(board, ours)),
    litter: (known ?? frame).litter,
    lair: (known ?? frame).lair ?? NO_LAIR,
    scent: (known ?? frame).scent ?? [],
    belief: pointOfView === quarry ? null : beliefIn(scape, frame, hunters),
  };
}
