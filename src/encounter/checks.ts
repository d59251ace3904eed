import type { Stream } from '../dice/dice.ts';
import { type Check, type CheckKind, groupCheck } from '../rules/group-checks.ts';
import type { Skill } from '../rules/terms.ts';
import type { Figure } from './figure.ts';
import type { World } from './world.ts';

const KIND: Record<Skill, CheckKind> = {
  listen: 'imperfect',
  spot: 'imperfect',
  force: 'imperfect',
  track: 'imperfect',
  pick: 'useless',
  sneak: 'interfering',
  hide: 'interfering',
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
  const check = groupCheck(KIND[skill], people, (who) => who.profile[skill], stream, successesRunning);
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
