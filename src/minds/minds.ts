import type { Knowledge } from '../knowledge/knowledge.ts';
import type { Stance } from '../rules/terms.ts';
import { Fighter } from './fighter.ts';
import { Guard } from './guard.ts';
import { Marcher } from './marcher.ts';
import type { Mind } from './mind.ts';
import { Patroller } from './patroller.ts';
import { Pursuer } from './pursuer.ts';
import { Quarry } from './quarry.ts';

const MINDS: Record<Stance, new (known: Knowledge) => Mind> = {
  flee: Quarry,
  pursue: Pursuer,
  advance: Marcher,
  patrol: Patroller,
  guard: Guard,
  fight: Fighter,
};

export function mindFor(known: Knowledge): Mind {
  return new MINDS[known.self.stance](known);
}
