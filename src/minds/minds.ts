import type { Knowledge } from '../knowledge/knowledge.ts';
import type { Stance } from '../rules/terms.ts';
import { type PursuerMemory, pursuerMemory, type QuarryMemory, quarryMemory } from './chase/memory.ts';
import { Pursuer } from './chase/pursuer.ts';
import { Quarry } from './chase/quarry.ts';
import { Sentry } from './chase/sentry.ts';
import { Fighter } from './fight/fighter.ts';
import { type FighterMemory, fighterMemory } from './fight/memory.ts';
import type { BasicMemory } from './footwork.ts';
import { Guard, type GuardMemory, guardMemory } from './guard/guard.ts';
import { Marcher, type MarcherMemory, marcherMemory } from './guard/marcher.ts';
import { Patroller, type PatrollerMemory, patrollerMemory } from './guard/patroller.ts';
import { Fox } from './hunt/fox.ts';
import { type FoxMemory, foxMemory, type SleuthMemory, sleuthMemory } from './hunt/memory.ts';
import { Sleuth } from './hunt/sleuth.ts';
import { Drill } from './lair/drill.ts';
import { sparingDefences } from './lair/holding.ts';
import type { DrillMemory } from './lair/memory.ts';
import type { Mind } from './mind.ts';

/** All that one mind remembers, as plain data. A figure that changes its stance starts a fresh one. */
export type Memory =
  | QuarryMemory
  | FoxMemory
  | PursuerMemory
  | SleuthMemory
  | MarcherMemory
  | PatrollerMemory
  | GuardMemory
  | FighterMemory;

const FRESH: Record<Stance, (known: Knowledge) => Memory> = {
  flee: ({ self }) => (self.streets() ? foxMemory() : quarryMemory()),
  pursue: (known) => (known.self.streets() ? sleuthMemory(known) : pursuerMemory(known)),
  advance: marcherMemory,
  patrol: patrollerMemory,
  guard: guardMemory,
  fight: fighterMemory,
};

/** Of all that it remembered in its last stance, it keeps what was too heavy to lift. */
export function freshMemory(known: Knowledge, last: Memory | null): Memory {
  const memory = FRESH[known.self.stance](known);
  if (last) {
    memory.footwork.heave = last.footwork.heave;
    memory.footwork.tooHeavy = last.footwork.tooHeavy;
  }
  return memory;
}

export function copyMemory<Kind extends BasicMemory>(memory: Kind): Kind {
  return { ...memory, footwork: { ...memory.footwork } };
}

/** The mind changes its memories in place, and keeps nothing of its own. Only one in a lair has a `drill`. */
export function mindFor(known: Knowledge, memory: Memory, drill: DrillMemory | null): Mind {
  if (!drill) return mindOfStance(known, memory);
  const sparing = sparingDefences(known);
  return new Drill(sparing, drill, mindOfStance(sparing, memory));
}

function mindOfStance(known: Knowledge, memory: Memory): Mind {
  switch (memory.stance) {
    case 'flee':
      return 'ruse' in memory ? new Fox(known, memory) : new Quarry(known, memory);
    case 'pursue':
      if (known.self.orders.leash !== null) return new Sentry(known, memory);
      return 'sweep' in memory ? new Sleuth(known, memory) : new Pursuer(known, memory);
    case 'advance':
      return new Marcher(known, memory);
    case 'patrol':
      return new Patroller(known, memory);
    case 'guard':
      return new Guard(known, memory);
    case 'fight':
      return new Fighter(known, memory);
  }
}
