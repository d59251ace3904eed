import { type Hazards, NO_HAZARDS } from '../../board/believed-ground.ts';
import type { Cell } from '../../board/layout.ts';
import { STRAIGHT } from '../../board/steps.ts';
import { seesCell } from '../../knowledge/eyesight.ts';
import type { KnownLair } from '../../knowledge/lair.ts';
import { CARE, type Lever, type Trap } from '../../rules/lair.ts';
import type { Figure } from '../figure.ts';
import type { World } from '../world.ts';

/** How much farther, in half points, a mind would walk than plan on a cell that it saw burning. */
const FIRE_DETOUR = 40;

export function including(numbers: readonly number[], number: number): readonly number[] {
  return numbers.includes(number) ? numbers : [...numbers, number].sort((a, b) => a - b);
}

export function knowsTrap({ side, news }: Figure, { owner, id }: Trap): boolean {
  return owner === side || news.findings.traps.includes(id);
}

export function knowsLever({ side, news }: Figure, { owner, id }: Lever): boolean {
  return owner === side || news.findings.levers.includes(id);
}

export function learnTrap(world: World, figure: Figure, { id, owner }: Trap): void {
  const { traps, spent } = figure.news.findings;
  figure.find({
    traps: owner === figure.side ? traps : including(traps, id),
    spent: world.state.lair.spent.includes(id) ? including(spent, id) : spent,
  });
}

/** Fires and levers show to whoever sees them, and so does a trap that has sprung for good. */
export function lookAtLair(world: World, figure: Figure): void {
  const { lair, state } = world;
  const inView = (cell: Cell): boolean =>
    !figure.sightless && (world.isAtHand(figure, cell) || seesCell(world, figure, cell));
  for (const id of state.lair.spent) {
    if (!figure.news.findings.spent.includes(id) && lair.traps[id].cells.some(inView))
      learnTrap(world, figure, lair.traps[id]);
  }
  for (const lever of lair.levers) {
    const { levers, pulled } = figure.news.findings;
    const isPulled = state.lair.pulled.includes(lever.id);
    if ((knowsLever(figure, lever) && isPulled === pulled.includes(lever.id)) || !inView(lever.cell))
      continue;
    figure.find({
      levers: including(levers, lever.id),
      pulled: isPulled ? including(pulled, lever.id) : pulled.filter((id) => id !== lever.id),
    });
  }
  const { fires } = figure.news.findings;
  if (fires.length + world.fires.length === 0) return;
  // Heat is felt by those who see nothing.
  const sensed = (cell: Cell): boolean => world.isAtHand(figure, cell) || inView(cell);
  const lit = world.fires.filter((cell) => !fires.includes(cell) && sensed(cell));
  const still = fires.filter((cell) => world.fires.includes(cell) || !sensed(cell));
  if (lit.length > 0 || still.length < fires.length)
    figure.find({ fires: [...still, ...lit].sort((a, b) => a - b) });
}

/** What a figure passes on with its news of the enemy. */
export function tellOfLair({ news: { findings: from } }: Figure, listener: Figure): void {
  const to = listener.news.findings;
  const traps = from.traps.reduce(including, to.traps);
  const spent = from.spent.reduce(including, to.spent);
  const levers = from.levers.reduce(including, to.levers);
  // New findings have a mind plan its routes afresh.
  if (traps !== to.traps || spent !== to.spent || levers !== to.levers)
    listener.find({ traps, spent, levers });
}

/** The enemy's traps in a cell that a figure knows of and takes to be set. */
function trapsFeared({ lair }: World, { side, news: { findings } }: Figure, cell: Cell): boolean {
  const traps = lair.trapsAt.get(cell) ?? [];
  return traps.some(
    ({ id, owner }) => owner !== side && findings.traps.includes(id) && !findings.spent.includes(id),
  );
}

/** What a figure pays for picking its way over a cell, in half points. */
export function careAt(world: World, figure: Figure, cell: Cell): number {
  return figure.news.findings.traps.length > 0 && trapsFeared(world, figure, cell) ? STRAIGHT * CARE : 0;
}

export function hazardsFor(world: World, figure: Figure): Hazards {
  const { traps, fires } = figure.news.findings;
  if (traps.length + fires.length === 0) return NO_HAZARDS;
  const cells = new Set(fires);
  for (const id of traps) for (const cell of world.lair.traps[id].cells) cells.add(cell);
  return [...cells]
    .sort((a, b) => a - b)
    .map((cell) => [cell, careAt(world, figure, cell) + (fires.includes(cell) ? FIRE_DETOUR : 0)] as const)
    .filter(([, halves]) => halves > 0);
}

export function lairKnownTo({ lair }: World, figure: Figure): KnownLair {
  const { traps, spent, pulled, fires } = figure.news.findings;
  const { routes, orders } = figure;
  return {
    traps: lair.traps.filter((trap) => knowsTrap(figure, trap) && !spent.includes(trap.id)),
    trapsMet: traps.length,
    levers: lair.levers
      .filter((lever) => knowsLever(figure, lever))
      .map((lever) => ({ lever, pulled: pulled.includes(lever.id) })),
    fires,
    loopholes: orders.knowsMap
      ? lair.loopholes
      : new Map([...lair.loopholes].filter(([cell]) => routes.knows(cell))),
  };
}
