import type { Stream } from '../dice/dice.ts';
import { type Check, type CheckKind, groupCheck } from '../rules/group-checks.ts';
import type { Skill } from '../rules/terms.ts';
import type { Figure } from './figure.ts';
import type { World } from './world.ts';

const CHECKS: Record<Skill, { readonly kind: CheckKind; readonly skillOf: (who: Figure) => number }> = {
  listen: { kind: 'imperfect', skillOf: ({ profile }) => profile.listen },
  spot: { kind: 'imperfect', skillOf: ({ profile }) => profile.spot },
  force: { kind: 'imperfect', skillOf: ({ profile }) => profile.force },
  track: { kind: 'imperfect', skillOf: ({ profile }) => profile.track },
  pick: { kind: 'useless', skillOf: ({ profile }) => profile.pick },
  sneak: { kind: 'interfering', skillOf: ({ profile }) => profile.sneak },
  hide: { kind: 'interfering', skillOf: ({ profile }) => profile.hide },
};

type Tested = Skill | 'agility' | 'search' | 'temptation' | 'point';

function record(world: World, check: Check<Figure>, skill: Tested, about: string, secret: boolean): boolean {
  world.log?.add({
    type: 'check',
    group: check.rolls[0].who.orders.name,
    skill,
    kind: check.kind,
    about,
    rolls: check.rolls.map(({ who, skill, die }) => ({ figure: who.name, skill, die })),
    success: check.success,
    secret,
  });
  return check.success;
}

/** A group check by those in a position to try. `about` finishes the phrase "rolls to ...". */
export function checkSkill(
  world: World,
  skill: Skill,
  people: readonly Figure[],
  about: string,
  successesRunning = 1,
  purpose: string = skill,
): boolean {
  const stream = people[0].group.dice(purpose);
  const { kind, skillOf } = CHECKS[skill];
  const check = groupCheck(kind, people, skillOf, stream, successesRunning);
  return record(world, check, skill, about, skill !== 'force' && skill !== 'pick');
}

/** One figure's d6 against a chance in 6. */
export function checkAlone(
  world: World,
  figure: Figure,
  tested: 'agility' | 'search' | 'temptation' | 'point',
  chance: number,
  about: string,
): boolean {
  const stream: Stream = figure.dice(tested);
  return record(
    world,
    groupCheck('useless', [figure], () => chance, stream),
    tested,
    about,
    tested === 'search' || tested === 'point',
  );
}
