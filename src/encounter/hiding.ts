import type { Cell } from '../board/layout.ts';
import { catchFugitive } from './catching.ts';
import { checkAlone, checkSkill } from './checks.ts';
import { isBold } from './contact.ts';
import type { Figure } from './figure.ts';
import type { Group } from './group.ts';
import { exchangeLooks, isWatched, reveal } from './sight.ts';
import type { World } from './world.ts';

/** One who is watched without knowing it goes through the motions, and stays in sight. */
export function hide(world: World, figure: Figure, reason?: string): void {
  world.log?.add({ type: 'hid', figure: figure.name, at: world.point(figure.at), reason });
  figure.hidden = !isWatched(figure);
  if (!world.hiders.includes(figure)) world.hiders = [...world.hiders, figure].sort((a, b) => a.id - b.id);
  figure.wellHidden = false;
  figure.passedBy = [];
  figure.group.hiders.push(figure);
  if (figure.stance === 'flee') world.hides.push({ figure, cell: figure.at, found: !figure.hidden });
}

/** Those of a group who hid in the same round make one interfering check. */
export function settleHiding(world: World, group: Group): void {
  if (group.hiders.length === 0) return;
  const { hiders } = group;
  group.hiders = [];
  const success = checkSkill(world, 'hide', hiders, 'hide well');
  for (const hider of hiders) hider.wellHidden = success;
}

export function uncover(world: World, finder: Figure, hider: Figure): void {
  const hiding = world.hides.findLast((hide) => hide.figure === hider);
  if (hider.hidden && hiding) hiding.found = true;
  hider.hidden = false;
  reveal(world, finder, hider);
  finder.startled = true;
  exchangeLooks(world, hider);
}

function inPositionToSpot(world: World, figure: Figure, hider: Figure): boolean {
  return world.board.within(figure.at, hider.at, world.rules.spotFeet) && figure.seesCell(hider.at);
}

/** A group that passes a hiding spot gets one check in all, made by those who pass together. */
export function glanceAtSpots(world: World, figure: Figure): void {
  const { group } = figure;
  for (const hider of world.hiders) {
    if (!hider.hidden || hider.side === figure.side || hider.fate !== null) continue;
    if (hider.profile.invisible || hider.passedBy.includes(group)) continue;
    if (!inPositionToSpot(world, figure, hider) || (hider.ambushing && isBold(figure))) continue;
    hider.passedBy.push(group);
    const near = figure.alliesWithin(world.rules.spotFeet);
    const passing = group.inPlay.filter(
      (member) =>
        member.alertness === 'ready' &&
        !member.profile.blind &&
        (near.includes(member) || inPositionToSpot(world, member, hider)),
    );
    if (!checkSkill(world, 'spot', passing, 'notice someone hiding', hider.wellHidden ? 2 : 1)) continue;
    world.log?.add({
      type: 'found',
      figure: figure.name,
      target: hider.name,
      at: world.point(hider.at),
      by: 'spot',
    });
    hider.exposedTo.push(...figure.group.members);
    uncover(world, figure, hider);
  }
}

export function search(world: World, searcher: Figure, spot: Cell, reason?: string): void {
  searcher.group.searched.push(spot);
  const occupant = world.figureAt(spot);
  const hider = occupant?.side === searcher.side ? undefined : occupant;
  const found =
    hider && checkAlone(world, searcher, 'search', world.rules.searchChance, 'find who is hiding')
      ? hider
      : undefined;
  world.log?.add({
    type: 'searched',
    figure: searcher.name,
    at: world.point(spot),
    found: found?.name ?? null,
    reason,
  });
  if (!found) return;
  uncover(world, searcher, found);
  catchFugitive(world, searcher, found);
}
