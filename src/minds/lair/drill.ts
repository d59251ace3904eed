import type { Command } from '../../knowledge/commands.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { DONE, Mind } from '../mind.ts';
import { type Act, attackFromHere, isInMelee } from './acts.ts';
import { fleeOverOwnTrap } from './bait.ts';
import { answerSummons, runErrand } from './errands.ts';
import { leaveFire } from './fire.ts';
import { holdPost, keepBack } from './holding.ts';
import { comeUpToBarrier, workLevers } from './levers.ts';
import { manLoophole } from './loopholes.ts';
import type { DrillMemory } from './memory.ts';
import { goToHeal, usePower } from './powers.ts';
import { rescue } from './rescue.ts';

/** A mind in a prepared lair. Its orders and the lair's dangers have the first word, and the mind of its stance the rest. */
export class Drill extends Mind<DrillMemory> {
  constructor(
    known: Knowledge,
    memory: DrillMemory,
    private readonly usual: Mind,
  ) {
    super(known, memory);
  }

  toGo(): number {
    return this.usual.toGo();
  }

  override decide(): Command {
    const { self, known } = this;
    const command = self.blows > 0 ? (attackFromHere(known) ?? DONE) : this.lastAct(super.decide());
    if (command.type === 'attack') {
      this.memory.struckRound = self.round;
      self.intent.target = command.target;
    }
    return command;
  }

  protected think(): Command {
    const step = this.usual.underWay ? null : this.concern();
    if (!step) return this.usual.decide();
    if ('type' in step) return step;
    return this.go(step, step.gait ?? this.gaitFor(step.field.at(this.self.at)));
  }

  /** The most pressing first. */
  private concern(): Act | null {
    const { self, known, memory } = this;
    const { stance, errand, bidding } = self;
    const out = leaveFire(known);
    if (out) return out;
    if (errand && !self.broken) return this.passWord() ?? runErrand(known, memory, errand);
    if (stance === 'flee')
      return rescue(known, true) ?? workLevers(known, memory) ?? fleeOverOwnTrap(known, memory);
    const fights = stance === 'fight';
    const armed = self.profile.powers.length > 0 && !self.ambushing;
    const first =
      (stance === 'advance' && self.engaged ? this.passWord() : null) ??
      (armed && (fights || stance === 'advance') ? usePower(known, memory, fights) : null) ??
      rescue(known, !bidding.holds) ??
      workLevers(known, memory);
    if (first) return first;
    if (bidding.holds) return (fights ? this.passWord() : null) ?? holdPost(known, memory);
    return (
      (armed ? goToHeal(known) : null) ??
      (bidding.regrouped ? null : answerSummons(known, memory)) ??
      (stance === 'advance' ? comeUpToBarrier(known) : null) ??
      (fights ? manLoophole(known, memory) : null) ??
      (bidding.keepsBack && (fights || stance === 'pursue') ? keepBack(known) : null)
    );
  }

  /** Whatever its orders, it tells its fellows what it has seen. */
  private passWord(): Command | null {
    const { self, known, memory } = this;
    if (memory.calledRound === self.round || self.orders.wits === 'dim' || !known.hasNews()) return null;
    memory.calledRound = self.round;
    const loud = self.engaged && self.errand?.kind !== 'fallBack';
    return { type: loud ? 'shout' : 'whisper', reason: 'the others should know where the enemy is' };
  }

  /** A move that is ending may yet have a power in it, or a shot in passing. */
  private lastAct(command: Command): Command {
    const { self, known, memory } = this;
    const attacks = command.type === 'attack';
    if ((!attacks && command.type !== 'end') || self.ambushing || (self.hidden && self.stance === 'flee'))
      return command;
    const unseen = self.errand?.kind === 'fallBack' && !self.watched;
    const power = self.profile.powers.length > 0 && !unseen ? usePower(known, memory, attacks) : null;
    if (power || attacks || !self.engaged) return power ?? command;
    // Those who run hit back only when they can get nowhere.
    const running = self.stance === 'flee' || self.errand !== null;
    const strikes = running
      ? self.spent === 0 && (self.watched || isInMelee(known))
      : self.stance !== 'guard';
    return (strikes ? attackFromHere(known) : null) ?? command;
  }
}
