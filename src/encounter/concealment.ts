import { checkSkill } from './checks.ts';
import type { Figure, Group } from './figure.ts';
import type { World } from './world.ts';

/** One who stands behind a slit can duck out of the sight of those beyond it. */
export function ducksFrom(world: World, figure: Figure, watcher: Figure): boolean {
  const slits = world.lair.loopholes.get(figure.at);
  return (
    slits !== undefined &&
    (world.board.barriersBetween(watcher.at, figure.at) ?? []).some((door) => slits.includes(door))
  );
}

/** One who is watched without knowing it goes through the motions, and stays in sight. */
export function hide(world: World, figure: Figure, reason?: string): void {
  const { concealment, group } = figure;
  const { tally } = world.state;
  world.log?.add({
    type: 'hid',
    figure: figure.name,
    at: world.point(figure.at),
    reason,
    crowd: world.inCrowd(figure.at) || undefined,
  });
  if (concealment.hidden) return;
  concealment.hiding = true;
  concealment.hidden =
    figure.seenBy === 0 ||
    figure.enemies.every((enemy) => !enemy.sees(figure) || ducksFrom(world, figure, enemy));
  if (concealment.hidden && figure.seenBy > 0) world.stir(figure);
  concealment.wellHidden = false;
  concealment.passedBy = [];
  if (!world.hiders.includes(figure)) world.hiders = [...world.hiders, figure].sort((a, b) => a.id - b.id);
  group.state.hiders = [...group.state.hiders, figure.id];
  if (figure.stance === 'flee')
    tally.hides = [...tally.hides, { figure: figure.id, cell: figure.at, found: !concealment.hidden }];
}

export function lieInWait(world: World, figure: Figure, reason?: string): void {
  const { concealment } = figure;
  concealment.ambushing = true;
  concealment.exposedTo = figure.enemies
    .filter((enemy) => world.board.lines.join(figure.at, enemy.at, world.doors))
    .map(({ id }) => id);
  concealment.locatedBy = figure.enemies
    .filter((enemy) => enemy.sightingOf[figure.id]?.cell === figure.at)
    .map(({ id }) => id);
  world.log?.add({ type: 'ambushing', figure: figure.name, at: world.point(figure.at), reason });
  if (!world.isSpot(figure.at)) return;
  // It settles in afresh, with a new check.
  concealment.hidden = false;
  hide(world, figure);
  if (concealment.hidden) concealment.exposedTo = [];
}

/** Those of a group who hid in the same round make one interfering check. */
export function settleHiding(world: World, group: Group): void {
  if (group.state.hiders.length === 0) return;
  const hiders = group.state.hiders.map((id) => world.figures[id]);
  group.state.hiders = [];
  const success = checkSkill(world, 'hide', hiders, 'hide well');
  for (const hider of hiders) hider.concealment.wellHidden = success;
}

/** A figure leaves its hiding place, or knows that it is no use. */
export function breakCover(world: World, figure: Figure): void {
  const { concealment } = figure;
  if (concealment.hidden) world.stir(figure);
  concealment.hiding = false;
  concealment.hidden = false;
}

/** Counts a fugitive's hiding place as one that failed it. */
export function noteFound(world: World, hider: Figure): void {
  if (!hider.concealment.hidden) return;
  const { tally } = world.state;
  const last = tally.hides.findLastIndex(({ figure }) => figure === hider.id);
  if (last >= 0) tally.hides = tally.hides.with(last, { ...tally.hides[last], found: true });
}

/** An ambusher whose place an enemy knows cannot surprise it. */
export function locate({ id }: Figure, { concealment }: Figure): void {
  if (concealment.ambushing && !concealment.locatedBy.includes(id))
    concealment.locatedBy = [...concealment.locatedBy, id];
}
