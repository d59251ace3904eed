import type { Meeting, Surprise } from '../../knowledge/events.ts';
import { gainerByFigure, gainerBySide } from '../../rules/surprise.ts';
import { sideOf, takesSides } from '../../rules/terms.ts';
import { breakCover } from '../concealment.ts';
import type { Figure } from '../figure.ts';
import { makeNoise, wake } from '../senses/hearing.ts';
import { reveal } from '../senses/sight.ts';
import { tell } from '../senses/telling.ts';
import { engage } from '../stances.ts';
import type { World } from '../world.ts';
import { escapesCorner, isBold, springAmbush } from './ambush.ts';
import type { Contact } from './meeting.ts';

/** Who is at a meeting, and whether the entrant's group was ambushed. */
interface Gathering {
  readonly present: readonly Figure[];
  readonly meeting: Meeting;
  readonly ambushed: boolean;
}

/** The two who met, all who are close to either, and both parties to an ambush. */
function gatherFigures(world: World, { entrant, enemy, meeting }: Contact): Gathering {
  const ambush = enemy.concealment.ambushing
    ? springAmbush(world, enemy, entrant, meeting === 'corner')
    : null;
  const named = [entrant, enemy, ...(ambush?.springers ?? []), ...(ambush?.victims ?? [])];
  const { contactFeet } = world.rules;
  const isClose = ({ at }: Figure): boolean =>
    world.soundCarries(entrant.at, at, contactFeet) || world.soundCarries(enemy.at, at, contactFeet);
  const unsprung = meeting === 'side-by-side' || meeting === 'closed-in';
  return {
    present: world.figures.filter(
      (figure) => figure.fate === null && takesSides(figure) && (named.includes(figure) || isClose(figure)),
    ),
    meeting: ambush && !(unsprung && ambush.meeting === 'seen') ? ambush.meeting : meeting,
    ambushed: ambush?.surprises ?? false,
  };
}

/** The whole of both groups. */
function gatherGroups(world: World, { entrant, enemy, meeting }: Contact): Gathering {
  const ambushed = meeting === 'corner' ? !escapesCorner(world, entrant) : meeting === 'hiding-spot';
  return { present: [...entrant.group.inPlay, ...enemy.group.inPlay], meeting, ambushed };
}

function isInAction({ engaged, stance }: Figure): boolean {
  return engaged && (stance === 'flee' || stance === 'pursue' || stance === 'fight');
}

/** One more guard drawn into a running chase or fight gives nobody a fresh start. An ambush does. */
export function cutsRound({ rules, state }: World, { entrant, enemy }: Contact): boolean {
  if (rules.surprise === 'by-side' || state.tally.opening === 'no-contact' || enemy.concealment.ambushing)
    return true;
  return !isInAction(entrant) && !isInAction(enemy);
}

function loseMove({ alertness, conditions }: Figure): void {
  conditions.heldUp = Math.max(1, conditions.heldUp);
  // One who was arming already gets that done meanwhile.
  if (alertness === 'arming') conditions.armed = true;
}

/** Wakes and tells those who are present, and sets them to their `then`. */
function drawIn(world: World, { entrant, enemy }: Contact, present: readonly Figure[]): void {
  const bySide = world.rules.surprise === 'by-side';
  for (const crier of [entrant, enemy]) {
    const own = present.filter(({ side }) => side === crier.side);
    for (const figure of own) {
      if (figure.alertness === 'asleep' && figure.conditions.slumber === 0) wake(world, figure, null);
      if (figure !== crier) tell(world, crier, figure);
    }
    for (const group of new Set(own.map((figure) => figure.group)))
      engage(world, group, bySide ? group.members : own.filter((figure) => figure.group === group));
  }
  if (!bySide) return;
  // Groups that lie in wait together spring together.
  for (const ally of world.alliesWithin(enemy, world.rules.contactFeet)) {
    if (!ally.concealment.ambushing) continue;
    tell(world, enemy, ally);
    engage(world, ally.group, ally.group.members);
  }
}

/** Settles who is surprised and who opens, and ends the round unless the meeting is a small part of a running one. */
export function meet(world: World, contact: Contact): void {
  const { entrant, enemy } = contact;
  const { state } = world;
  const bySide = world.rules.surprise === 'by-side';
  const cuts = cutsRound(world, contact);
  const { present, meeting, ambushed } = (bySide ? gatherGroups : gatherFigures)(world, contact);
  const whyOf = ({ alertness, group }: Figure): Surprise | null =>
    alertness !== 'ready' ? alertness : ambushed && group === entrant.group ? 'ambushed' : null;
  const surprised: { figure: Figure; why: Surprise }[] = [];
  for (const figure of present) {
    const why = whyOf(figure);
    if (why) surprised.push({ figure, why });
  }
  const sides = present.map((figure) => ({ side: sideOf(figure), surprised: whyOf(figure) !== null }));
  const gainer = cuts ? (bySide ? gainerBySide : gainerByFigure)(sides) : null;
  const opening = gainer === null ? 'initiative' : (`${gainer}-surprise` as const);
  const bold = meeting === 'corner' && isBold(entrant);
  if (state.tally.opening === 'no-contact') {
    const surprise = surprised.find(({ figure }) => gainer !== null && figure.side !== gainer)?.why ?? null;
    state.tally.opening = opening;
    state.tally.firstContact = { meeting, bold, surprise };
    state.contactRound = state.round;
  }
  if (cuts) {
    state.upset = bySide ? { free: gainer, lead: null } : { free: null, lead: gainer ?? 'rolled' };
    // Those who are running already do not turn on the guards that they startle.
    state.advantage = [entrant, enemy].some(({ stance }) => stance === 'flee') ? null : gainer;
  }
  breakCover(world, enemy);
  reveal(world, entrant, enemy);
  reveal(world, enemy, entrant);
  world.log?.add({
    type: 'contact',
    figure: entrant.name,
    target: enemy.name,
    meeting,
    bold,
    opening,
    surprised: surprised.map(({ figure, why }) => ({ figure: figure.name, why })),
  });
  for (const { figure } of surprised) {
    figure.conditions.surprised = true;
    if (!bySide) loseMove(figure);
  }
  if (bold) for (const member of entrant.group.members) member.conditions.boldRound = state.round + 1;
  drawIn(world, contact, present);
  world.stir();
  makeNoise(world, entrant, world.policy.hasBlows ? 'fighting' : 'outcry');
}

/** The contact that a blow or a power makes between two who have yet to meet. */
export function openFire(world: World, figure: Figure, target: Figure): void {
  const byFigure = world.rules.surprise === 'by-figure';
  const contact: Contact =
    byFigure && figure.concealment.ambushing
      ? { entrant: target, enemy: figure, meeting: 'unseen' }
      : { entrant: figure, enemy: target, meeting: 'closed-in' };
  // The blow is its part in the opening round.
  if (byFigure && cutsRound(world, contact)) figure.conditions.heldUp = 1;
  meet(world, contact);
}
