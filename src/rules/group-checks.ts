import { type Stream, sum } from '../dice/dice.ts';

/** The fourth kind, the additive check, rolls no dice: see `liftsTogether`. */
export const CHECK_KINDS = ['imperfect', 'useless', 'interfering'] as const;
export type CheckKind = (typeof CHECK_KINDS)[number];

export interface Roll<Who> {
  readonly who: Who;
  readonly skill: number;
  readonly die: number;
}

export interface Check<Who> {
  readonly kind: CheckKind;
  readonly success: boolean;
  readonly rolls: readonly Roll<Who>[];
}

/** How many of `people` roll: floor(log2 n) + 1 if imperfect, ceil(log2 n) + 1 if interfering. */
export function checksFor(kind: CheckKind, people: number): number {
  if (people === 0) return 0;
  if (kind === 'useless') return 1;
  return kind === 'imperfect' ? 32 - Math.clz32(people) : 33 - Math.clz32(people - 1);
}

/** So many with the most skill, or with `order` -1 the least. Of equals, the first. Few roll, so this is quicker than a sort. */
function foremost<Who>(
  people: readonly Who[],
  skillOf: (who: Who) => number,
  order: number,
  count: number,
): Who[] {
  const chosen: Who[] = [];
  for (const who of people) {
    const rank = order * skillOf(who);
    let place = chosen.length;
    for (; place > 0 && order * skillOf(chosen[place - 1]) < rank; place--)
      if (place < count) chosen[place] = chosen[place - 1];
    if (place < count) chosen[place] = who;
  }
  return chosen;
}

/** The best roll and one success is enough; when they interfere, the worst roll and all must succeed. */
export function groupCheck<Who>(
  kind: CheckKind,
  people: readonly Who[],
  skillOf: (who: Who) => number,
  stream: Stream,
  successesRunning = 1,
): Check<Who> {
  const count = checksFor(kind, people.length);
  const rollers = foremost(people, skillOf, kind === 'interfering' ? -1 : 1, count);
  const rolls: Roll<Who>[] = [];
  let passed = 0;
  for (let i = 0; i < count; i++) {
    const who = rollers[i];
    const skill = skillOf(who);
    let run = 0;
    while (run < successesRunning) {
      const die = stream.roll(6);
      rolls.push({ who, skill, die });
      if (die > skill) break;
      run++;
    }
    if (run === successesRunning) passed++;
  }
  return { kind, rolls, success: kind === 'interfering' ? passed === count : passed > 0 };
}

export function liftsTogether(strengths: readonly number[], weight: number): boolean {
  return sum(strengths) >= weight;
}
