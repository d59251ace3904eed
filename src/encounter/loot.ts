import type { Cell } from '../board/layout.ts';
import { STRAIGHT } from '../board/steps.ts';
import { COST } from '../rules/movement.ts';
import type { Figure } from './figure.ts';
import type { Dropped, World } from './world.ts';

/** What a sack takes off its bearer's rate. */
const SACK = 1;

/** Loot that lies on the map, for a player to pick up. Minds never do. */
export class Loot {
  /** What was dropped weighs what it did when it was carried. */
  private readonly weights = new Map<Dropped, number>();

  constructor(
    private readonly world: World,
    sacks: readonly Cell[],
  ) {
    for (const cell of sacks) world.litter.push({ kind: 'loot', cell, passedBy: [] });
  }

  /** Call it after every command, with the load that the figure had before. */
  noteDrop(figure: Figure, before: Figure['load']): void {
    const dropped = this.world.litter.at(-1);
    if (before && !figure.load && dropped) this.weights.set(dropped, before.points);
  }

  under(figure: Figure): Dropped | undefined {
    return this.world.litter.find(({ kind, cell }) => kind === 'loot' && cell === figure.at);
  }

  weightOf(thing: Dropped): number {
    return this.weights.get(thing) ?? SACK;
  }

  refusal(figure: Figure): string | null {
    if (!this.under(figure)) return 'No loot lies here.';
    if (figure.load && figure.load.kind !== 'loot') return `Its hands are full of ${figure.load.kind}.`;
    return figure.halvesLeft >= STRAIGHT * COST.drop ? null : 'That takes 1 point, and too few are left.';
  }

  take(figure: Figure): void {
    const { world } = this;
    const thing = this.under(figure);
    if (!thing) return;
    world.litter = world.litter.filter((other) => other !== thing);
    figure.spent += STRAIGHT * COST.drop;
    figure.load = { kind: 'loot', points: (figure.load?.points ?? 0) + this.weightOf(thing) };
    world.log?.add({ type: 'tempted', figure: figure.name, load: 'loot', at: world.point(figure.at) });
  }
}
