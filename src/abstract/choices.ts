import { checksFor } from '../rules/group-checks.ts';
import { quoted } from '../rules/wording.ts';
import { exactOdds, keptOdds } from './odds.ts';
import { diceDue, type Part, prospectOf } from './part.ts';
import { CHASE_LIMITS, ChaseRefusal } from './refusal.ts';
import { checkRate, type Role, type Runner, slowestRate } from './runners.ts';
import type { Sight } from './scenery.ts';
import { COUNTRY, type Ending, isCatch, readTable, totalOf } from './table.ts';
import type { Terms } from './terms.ts';

/** What fugitives may do between rolls. None of it rolls a die, so each can be weighed before it is done. */

const HIDING_TOTAL = 7;

function checkNames(names: readonly string[], side: readonly Runner[]): void {
  const stranger = names.find((name) => !side.some((one) => one.name === name));
  if (stranger !== undefined) throw new ChaseRefusal(`${quoted(stranger)} is not in this chase.`);
}

export function shedGear(part: Part, who: readonly string[]): Part {
  checkNames(who, part.quarry);
  const sheds = (one: Runner): boolean => one.gear > 0 && who.includes(one.name);
  if (!part.quarry.some(sheds)) throw new ChaseRefusal('Choose someone who has gear to shed.');
  const lighter = (one: Runner): Runner => ({ ...one, rate: one.rate + one.gear, gear: 0 });
  return { ...part, quarry: part.quarry.map((one) => (sheds(one) ? lighter(one) : one)) };
}

/** A wound, a spell or exhaustion changes a speed. A rate of null takes the figures out of the chase. */
export function changePace(part: Part, role: Role, who: readonly string[], rate: number | null): Part {
  checkNames(who, part[role]);
  if (who.length === 0) throw new ChaseRefusal('Choose whose speed changes.');
  if (rate !== null) checkRate(rate, quoted(who[0]));
  const side = part[role].flatMap((one) =>
    !who.includes(one.name) ? [one] : rate === null ? [] : [{ ...one, rate }],
  );
  if (side.length === 0) throw new ChaseRefusal(`That would leave the ${role} empty.`);
  return { ...part, [role]: side };
}

export function whyNoObstacle(part: Part): string | null {
  if (part.obstacle) return 'An obstacle is already set for the next roll.';
  return part.place.obstacle ? null : 'This place offers no obstacle.';
}

export function whyNoHiding(part: Part): string | null {
  const last = part.rolls.at(-1);
  if (!last) return `Hiding needs a last total of ${HIDING_TOTAL} or more, so roll first.`;
  if (last.result) return 'The volley gave them away, so roll first.';
  if (last.total < HIDING_TOTAL)
    return `Too close behind: hiding needs a last total of ${HIDING_TOTAL} or more.`;
  return part.place.hide ? null : 'This place offers nowhere to hide.';
}

/** The worst hiders roll, and all of them must succeed. */
export function chanceToHide(quarry: readonly Runner[]): number {
  return quarry
    .map(({ hide }) => hide)
    .toSorted((a, b) => a - b)
    .slice(0, checksFor('interfering', quarry.length))
    .reduce((chance, skill) => (chance * skill) / 6, 1);
}

/** Only an escape on the table buys a volley: a haven is too late, and the hidden must keep still. */
export function buysVolley(ending: Ending | null): boolean {
  return ending !== null && ending !== 'safe-haven' && !isCatch(ending);
}

/** Spends an escape on a volley. Stopping to shoot costs what is left of the head start. */
export function looseVolley(part: Part): Part {
  const volleysPlanned = Math.max(0, part.volleysPlanned - 1);
  return {
    ...part,
    volleysPlanned,
    volleysLoosed: part.volleysLoosed + 1,
    extraDice: 0,
    ending: null,
    aftermath: [],
  };
}

export function whyNoVolley(part: Part): string | null {
  if (part.ending === null) {
    return part.volleysPlanned < CHASE_LIMITS.volleys
      ? null
      : `At most ${CHASE_LIMITS.volleys} volleys can be planned.`;
  }
  const rolled = part.rolls.at(-1)?.result === part.ending && part.pursuers.length > 0;
  return rolled && buysVolley(part.ending) && part.lurking.length === 0
    ? null
    : 'It is too late for a volley.';
}

/** On the run it plans a volley for the next escape. Straight after an escape it spends that one. */
export function hitAndRun(part: Part): Part {
  return part.ending ? looseVolley(part) : { ...part, volleysPlanned: part.volleysPlanned + 1 };
}

/** Every second pursuer, from the fastest down, so that both parts get their share of the fast ones. */
export function evenShare(pursuers: readonly Runner[]): string[] {
  return pursuers
    .toSorted((a, b) => b.rate - a.rate)
    .filter((_, i) => i % 2 === 1)
    .map(({ name }) => name);
}

/** Those who stay, and those who leave. At a fork they take different ways. */
export function splitUp(
  part: Part,
  leaving: readonly string[],
  followers = evenShare(part.pursuers),
): Part[] {
  checkNames(leaving, part.quarry);
  checkNames(followers, part.pursuers);
  return [false, true].map((leaves, i) => {
    const quarry = part.quarry.filter(({ name }) => leaving.includes(name) === leaves);
    if (quarry.length === 0) throw new ChaseRefusal('A split needs at least one fugitive in each part.');
    const pursuers = part.pursuers.filter(({ name }) => followers.includes(name) === leaves);
    const way = (part.way + i) % (part.place.ways?.length ?? 1);
    return {
      ...part,
      id: `${part.id}.${i + 1}`,
      quarry,
      pursuers,
      way,
      ending: pursuers.length ? null : 'unscathed',
    };
  });
}

/** The chance of escape by a way that leads to `next`, for fugitives who use its offers when they help. */
export function chanceByWay(terms: Terms, part: Part, next: Sight): number {
  const now = prospectOf(terms, part);
  let chance = 0;
  for (const pair of keptOdds(diceDue(part))) {
    const total = totalOf(pair.kept, now.modifier + now.bonus);
    const ending = readTable(total);
    if (isCatch(ending)) continue;
    const toHaven = now.toHaven === null ? null : now.toHaven - COUNTRY[terms.setting].ground(pair.kept);
    if (ending ? now.volleys === 0 : toHaven !== null && toHaven <= 0) {
      chance += pair.chance;
      continue;
    }
    const onward = ending
      ? { extraDice: 0, volleys: now.volleys - 1 }
      : { extraDice: Math.max(0, now.extraDice - 1) };
    const running = (next.obstacle ? [0, 1] : [0]).map(
      (bonus) => exactOdds({ ...now, ...onward, toHaven, bonus }).escape,
    );
    const hiding = next.hide && !ending && total >= HIDING_TOTAL ? chanceToHide(part.quarry) : 0;
    chance += pair.chance * Math.max(...running, hiding);
  }
  return chance;
}

/** The fewest who must shed gear for the slowest rate to be the best that it can be. */
export function worthShedding(quarry: readonly Runner[]): string[] {
  const best = Math.min(...quarry.map(({ rate, gear }) => rate + gear));
  const needed = quarry.filter(({ rate }) => rate < best);
  return (needed.length > 0 ? needed : quarry.filter(({ gear }) => gear > 0)).map(({ name }) => name);
}

/** A split to suggest: the faster leave the slowest, or equals go half and half. */
export function likelyLeavers(quarry: readonly Runner[]): string[] {
  const slowest = slowestRate(quarry);
  const faster = quarry.filter(({ rate }) => rate > slowest);
  return (faster.length > 0 ? faster : quarry.slice(Math.ceil(quarry.length / 2))).map(({ name }) => name);
}
