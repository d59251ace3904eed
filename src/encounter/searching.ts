import type { Cell } from '../board/layout.ts';
import { seesCell } from '../knowledge/eyesight.ts';
import { catchFugitive } from './catching.ts';
import { checkAlone, checkSkill } from './checks.ts';
import { breakCover, locate, noteFound } from './concealment.ts';
import { isBold, noticesHiddenAmbush } from './contact/ambush.ts';
import type { Figure } from './figure.ts';
import { settle } from './senses/settle.ts';
import { reveal } from './senses/sight.ts';
import type { World } from './world.ts';

/** The hider cannot tell from this alone that it has been found. */
export function uncover(world: World, finder: Figure, hider: Figure): void {
  noteFound(world, hider);
  hider.concealment.hidden = false;
  reveal(world, finder, hider);
  finder.move.startled = true;
  world.stir(hider);
  settle(world);
}

function inPositionToSpot(world: World, figure: Figure, hider: Figure): boolean {
  return world.board.within(figure.at, hider.at, world.rules.spotFeet) && seesCell(world, figure, hider.at);
}

function passingWith(world: World, figure: Figure, hider: Figure): Figure[] {
  const near = world.alliesWithin(figure, world.rules.spotFeet);
  return figure.group.inPlay.filter(
    (member) =>
      member.alertness === 'ready' &&
      !member.profile.blind &&
      (near.includes(member) || inPositionToSpot(world, member, hider)),
  );
}

/** A group that passes a hiding spot gets one check in all, made by those who pass together. */
export function glanceAtSpots(world: World, figure: Figure): void {
  const { group } = figure;
  for (const hider of world.hiders) {
    if (!hider.concealment.hidden || !figure.opposes(hider) || hider.fate !== null) continue;
    if (hider.profile.invisible || hider.concealment.passedBy.includes(group.id)) continue;
    const { ambushing } = hider.concealment;
    const asGroup = ambushing && world.rules.surprise === 'by-figure';
    if (asGroup ? hider.group.state.checkedBy.includes(group.id) : ambushing && isBold(figure)) continue;
    if (!inPositionToSpot(world, figure, hider)) continue;
    hider.concealment.passedBy = [...hider.concealment.passedBy, group.id];
    const passing = passingWith(world, figure, hider);
    const noticed = asGroup
      ? noticesHiddenAmbush(world, passing, hider.group)
      : checkSkill(world, 'spot', passing, 'notice someone hiding', hider.concealment.wellHidden ? 2 : 1);
    if (!noticed) continue;
    world.log?.add({
      type: 'found',
      figure: figure.name,
      target: hider.name,
      at: world.point(hider.at),
      by: 'spot',
    });
    hider.concealment.exposedTo = [...hider.concealment.exposedTo, ...group.members.map(({ id }) => id)];
    for (const member of passing) locate(member, hider);
    uncover(world, figure, hider);
  }
}

export function search(world: World, searcher: Figure, spot: Cell, reason?: string): void {
  const { state } = searcher.group;
  state.searched = [...state.searched, spot];
  const occupant = world.figureAt(spot);
  const hider = occupant && searcher.opposes(occupant) ? occupant : undefined;
  const found =
    hider && checkAlone(world, searcher, 'search', world.rules.searchChance, 'find who is hiding')
      ? hider
      : undefined;
  world.log?.add({
    type: 'searched',
    figure: searcher.name,
    at: world.point(spot),
    found: found?.name ?? null,
    crowd: world.inCrowd(spot) || undefined,
    reason,
  });
  if (!found) return;
  uncover(world, searcher, found);
  breakCover(world, found);
  catchFugitive(world, searcher, found);
}
