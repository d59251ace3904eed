import type { Dice } from '../dice/dice.ts';
import { groupCheck } from '../rules/group-checks.ts';
import { checkEncounter } from './aftermath.ts';
import {
  buysVolley,
  changePace,
  hitAndRun,
  looseVolley,
  shedGear,
  splitUp,
  whyNoHiding,
  whyNoObstacle,
  whyNoVolley,
} from './choices.ts';
import { firstPart, isCheckDue, isFoundAgain, type Part } from './part.ts';
import { type RealDice, type Streams, withRealDice } from './real-dice.ts';
import { ChaseRefusal } from './refusal.ts';
import { checkDice, playRound } from './round.ts';
import type { Role } from './runners.ts';
import type { Offer } from './scenery.ts';
import type { Terms } from './terms.ts';

/** One thing that the GM does for one part. Dice that it leaves out are rolled. */
export type Act =
  | { readonly type: 'roll'; readonly dice?: readonly number[] }
  | { readonly type: 'shed'; readonly who: readonly string[] }
  | {
      readonly type: 'pace';
      readonly role: Role;
      readonly who: readonly string[];
      readonly rate: number | null;
    }
  | { readonly type: 'hide' }
  | { readonly type: 'obstacle' }
  /** The GM rules that the place offers what its scenery does not. */
  | { readonly type: 'offer'; readonly offer: Offer }
  | { readonly type: 'way'; readonly way: number }
  | { readonly type: 'split'; readonly leaving: readonly string[]; readonly followers?: readonly string[] }
  | { readonly type: 'hit-and-run' }
  /** A raised check turned up the same pursuers, and the fugitives run from them. */
  | { readonly type: 'again' }
  | { readonly type: 'lurk'; readonly dice?: readonly number[] };

export type Step = Act & { readonly part: string; readonly real?: RealDice };

/** A step that was taken, with what it did. */
export interface Entry {
  readonly step: Step;
  readonly before: Part;
  /** Two parts after a split. After a roll it is the part as the roll left it, before any planned volley. */
  readonly after: readonly Part[];
  /** The dice of a hide check. */
  readonly hiding?: readonly { readonly name: string; readonly skill: number; readonly die: number }[];
  /** The roll's escape went on a planned volley. */
  readonly volley?: boolean;
}

const RULED: Record<Offer, string> = {
  hide: 'The GM has found them a place to hide.',
  obstacle: 'The GM has found them something to throw in the way.',
};

function refuseIf(reason: string | null): void {
  if (reason) throw new ChaseRefusal(reason);
}

function hide(part: Part, streams: Streams): Pick<Entry, 'after' | 'hiding'> {
  refuseIf(whyNoHiding(part));
  const { success, rolls } = groupCheck('interfering', part.quarry, (one) => one.hide, streams('hide'));
  return {
    after: [{ ...part, ending: success ? 'still-lurking' : 'gap-closed' }],
    hiding: rolls.map(({ who, skill, die }) => ({ name: who.name, skill, die })),
  };
}

function lurk({ scenery }: Terms, part: Part, streams: Streams, typed?: readonly number[]): Part {
  refuseIf(isCheckDue(part) ? null : 'No raised encounter check is due.');
  const dice = typed ?? [streams('lurking').roll(6)];
  checkDice(dice, 1, 'an encounter check');
  const check = checkEncounter(dice[0], true, scenery.encounters, streams('lurking wanderers'));
  return { ...part, lurking: [...part.lurking, check] };
}

/** A new chase of the same sides, with no head start. Its own id gives it dice of its own. */
function runAgain(terms: Terms, part: Part): Part {
  refuseIf(isFoundAgain(part) ? null : 'The pursuers have not found them again.');
  const { id, quarry, pursuers } = part;
  return { ...firstPart({ ...terms, quarry, pursuers, distance: 0 }), id: `${id}.0` };
}

function perform(terms: Terms, part: Part, act: Act, streams: Streams): Omit<Entry, 'step' | 'before'> {
  if (part.ending && act.type !== 'lurk' && act.type !== 'again' && act.type !== 'hit-and-run') {
    throw new ChaseRefusal('This chase is over. Undo its last round to go on.');
  }
  switch (act.type) {
    case 'roll': {
      const rolled = playRound(terms, part, streams, act.dice);
      return { after: [rolled], volley: part.volleysPlanned > 0 && buysVolley(rolled.ending) };
    }
    case 'shed':
      return { after: [shedGear(part, act.who)] };
    case 'pace':
      return { after: [changePace(part, act.role, act.who, act.rate)] };
    case 'hide':
      return hide(part, streams);
    case 'obstacle':
      refuseIf(whyNoObstacle(part));
      return { after: [{ ...part, obstacle: true }] };
    case 'offer':
      return { after: [{ ...part, place: { ...part.place, [act.offer]: RULED[act.offer] } }] };
    case 'way':
      refuseIf(part.place.ways?.[act.way] ? null : 'There is no such way here.');
      return { after: [{ ...part, way: act.way }] };
    case 'split':
      return { after: splitUp(part, act.leaving, act.followers && [...act.followers]) };
    case 'hit-and-run':
      refuseIf(whyNoVolley(part));
      return { after: [hitAndRun(part)] };
    case 'again':
      return { after: [runAgain(terms, part)] };
    case 'lurk':
      return { after: [lurk(terms, part, streams, act.dice)] };
  }
}

/** A chase as it stands. It never changes: a step gives a new one, so a refused step loses nothing. */
export class Chase {
  constructor(
    readonly terms: Terms,
    private readonly dice: Dice,
    readonly parts: readonly Part[] = [firstPart(terms)],
    readonly log: readonly Entry[] = [],
  ) {}

  get steps(): Step[] {
    return this.log.map(({ step }) => step);
  }

  take(step: Step): Chase {
    const before = this.parts.find(({ id }) => id === step.part);
    if (!before) throw new ChaseRefusal('That part of the chase no longer exists.');
    // The dice belong to the part and the round, so undoing a roll and rolling again changes nothing.
    const owner = `${before.id}:${before.rolls.length}:${before.lurking.length}`;
    const streams = withRealDice((purpose) => this.dice.stream(owner, purpose), step.real);
    const done = perform(this.terms, before, step, streams);
    const now = done.volley ? done.after.map(looseVolley) : done.after;
    const parts = this.parts.flatMap((part) => (part === before ? now : [part]));
    return new Chase(this.terms, this.dice, parts, [...this.log, { step, before, ...done }]);
  }

  takeAll(steps: readonly Step[]): Chase {
    return steps.reduce<Chase>((chase, step) => chase.take(step), this);
  }

  /** Takes back one entry of the log and all that followed from it. Parallel chases keep their rounds. */
  undo(index: number = this.log.length - 1): Chase {
    const undone = this.log[index]?.step.part;
    const kept = this.steps.filter(({ part }, i) => i < index || !`${part}.`.startsWith(`${undone}.`));
    return new Chase(this.terms, this.dice).takeAll(kept);
  }
}
