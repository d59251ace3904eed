import type { Cell } from '../../board/layout.ts';
import { seesCell } from '../../knowledge/eyesight.ts';
import { symbolOf, type Trap } from '../../rules/lair.ts';
import { checkSkill } from '../checks.ts';
import type { Figure } from '../figure.ts';
import { comeToRest } from '../senses/sight.ts';
import type { World } from '../world.ts';
import { unleash } from './effects.ts';
import { including, knowsTrap, learnTrap } from './findings.ts';

/** The set traps in a cell that a figure knows nothing of. */
function unfoundAt({ lair, state }: World, figure: Figure, cell: Cell): readonly Trap[] {
  return (lair.trapsAt.get(cell) ?? []).filter(
    (trap) => !knowsTrap(figure, trap) && !state.lair.spent.includes(trap.id),
  );
}

function tellOf(world: World, figure: Figure, trap: Trap, cell: Cell, sprung: boolean): void {
  const { name, effects } = trap;
  world.log?.add({
    type: 'trap',
    figure: figure.name,
    name,
    sprung,
    at: world.point(cell),
    symbol: symbolOf(effects),
  });
}

/** Either way its whole group knows of the trap afterwards, so a group never has a second check. */
function warnOf(world: World, figure: Figure, trap: Trap): void {
  for (const ally of new Set([...figure.group.members, ...world.fellowsOf(figure)]))
    learnTrap(world, ally, trap);
}

/** The group's check as one of it is about to enter a cell. True if it finds a trap there, and so stops short. */
export function findsTrap(world: World, figure: Figure, cell: Cell): boolean {
  const { gait } = figure.move;
  const traps = gait === 'rolled' ? [] : unfoundAt(world, figure, cell);
  if (traps.length === 0) return false;
  const near = world.alliesWithin(figure, world.rules.spotFeet).filter(({ group }) => group === figure.group);
  const lookers = [figure, ...near].filter(
    ({ alertness, profile }) => alertness === 'ready' && !profile.blind,
  );
  const looks = (): boolean =>
    lookers.length > 0 && checkSkill(world, 'spot', lookers, 'notice a trap', 1, 'trap');
  // One that is found keeps the walker out of the cell, so the rest have their checks later.
  const found = traps.find(() => looks() || (gait === 'creep' && looks()));
  if (!found) return false;
  warnOf(world, figure, found);
  tellOf(world, figure, found, cell, false);
  return true;
}

/** Springs the traps that a figure has walked onto unawares. True if there were any. */
export function springsTrap(world: World, figure: Figure): boolean {
  const { at } = figure;
  const traps = unfoundAt(world, figure, at);
  if (traps.length > 0) comeToRest(world, figure);
  for (const trap of traps) {
    if (!trap.rearms) world.changeLair({ spent: including(world.state.lair.spent, trap.id) });
    warnOf(world, figure, trap);
    for (const other of world.figures)
      if (other.fate === null && seesCell(world, other, at)) learnTrap(world, other, trap);
    tellOf(world, figure, trap, at, true);
    const { effects, area } = trap;
    const cells = area ?? (effects.burns > 0 || effects.douses ? trap.cells : [at]);
    unleash(world, { effects, by: trap.name, cause: figure, at, cells });
  }
  return traps.length > 0;
}
