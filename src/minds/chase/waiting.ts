import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Sign } from '../../knowledge/news.ts';
import type { QuarryMemory } from './memory.ts';
import type { Refuge } from './refuge.ts';
import { bestExit } from './refuges.ts';
import type { Threat } from './threats.ts';

// Pursuers who have not given up after a long wait are sentries, and hiding from those gets nobody out.

const LONGEST_WAIT = 15;
/** Feet that were heard so lately double the wait, as the hunt may still be on. */
const LATELY = 3;
const FEET: readonly Sign['kind'][] = ['footsteps', 'running', 'armour'];

export function countTheWait(known: Knowledge, memory: QuarryMemory): void {
  const { self, rules, signs } = known;
  if (self.at !== memory.staysAt) {
    memory.staysAt = self.at;
    memory.staysSince = self.round;
  }
  const waits = (self.round - memory.staysSince) / Math.max(LONGEST_WAIT, rules.roundsWithoutGain);
  if (waits < 1) return;
  const hearsFeet = signs.some(({ kind, round }) => FEET.includes(kind) && round >= self.round - LATELY);
  memory.desperate ||= (waits >= 2 || !hearsFeet) && bestExit(known, []) !== null;
}

export function lastResort(known: Knowledge, threats: readonly Threat[]): Refuge | null {
  const exit = bestExit(known, threats);
  return exit && { ...exit, reason: 'it cannot wait for ever' };
}
