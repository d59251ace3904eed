import type { EventOf, Surprise } from '../knowledge/events.ts';
import { UNSEEN } from '../knowledge/view.ts';
import type { Side } from '../rules/terms.ts';
import { agreeing, because, says, signed } from './phrases.ts';

const SIDE_WORDS: Record<Side, string> = { party: 'the party', foes: 'the foes' };

export function checkText({ rolls, about, success, secret, group }: EventOf<'check'>): string {
  const figures = rolls.map(({ figure }) => figure);
  const skills = new Set(rolls.map(({ skill }) => skill));
  const dice =
    skills.size === 1
      ? `${rolls.map(({ die }) => die).join(', ')} against ${rolls[0].skill}`
      : rolls.map(({ die, skill }) => `${die} against ${skill}`).join(', ');
  const who = figures.length > 0 ? says(figures, 'roll[s]') : `${group} cannot roll`;
  return `${secret ? 'In secret, ' : ''}${who} to ${about}${dice && ` (${dice})`}: ${success ? 'success' : 'failure'}.`;
}

export function heavedText({ figure, helpers, strength, weight, success }: EventOf<'heaved'>): string {
  const verb = success ? 'heave[s] the portcullis up' : 'cannot lift the portcullis';
  return `${says([figure, ...helpers], verb)} (strength ${strength} against ${weight}).`;
}

const SURPRISES: Record<Surprise, string> = {
  asleep: '[is|are] caught asleep',
  distracted: '[is|are] caught off guard',
  arming: '[is|are] caught still arming',
  ambushed: '[is|are] taken by surprise',
};

export const OPENINGS = {
  'foes-surprise': 'The foes gain surprise.',
  'party-surprise': 'The party gains surprise.',
  initiative: 'Neither side gains surprise.',
};

export function meetingText({ figure, target, meeting, bold }: EventOf<'contact'>): string {
  return {
    corner: bold
      ? `${figure} swings boldly round the corner, onto ${target}.`
      : `${figure} comes to the corner where ${target} lies in wait!`,
    'hiding-spot': `${target} springs out of hiding at ${figure}!`,
    unseen: `${target} springs an ambush on ${figure}${target === UNSEEN ? '' : ', from out of sight'}!`,
    seen: `${target} springs an ambush on ${figure}, but has been noticed.`,
    'side-by-side': `${figure} comes face to face with ${target}.`,
    'closed-in': `${figure} comes upon ${target}.`,
  }[meeting];
}

export function contactText(contact: EventOf<'contact'>): string {
  const { surprised, opening } = contact;
  const victims = Object.entries(SURPRISES).flatMap(([why, predicate]) => {
    const figures = surprised.filter((victim) => victim.why === why).map((victim) => victim.figure);
    return figures.length > 0 ? `${says(figures, predicate)}.` : [];
  });
  return [meetingText(contact), ...victims, OPENINGS[opening]].join(' ');
}

export function initiativeText({ party, foes, winner }: EventOf<'initiative'>): string {
  return `Initiative goes to ${SIDE_WORDS[winner]}, ${Math.max(party, foes)} to ${Math.min(party, foes)}.`;
}

export function freeRoundText({ side }: EventOf<'turn'>): string {
  return `Surprise gives ${SIDE_WORDS[side]} a free round.`;
}

const EDGES = {
  behind: ' from behind',
  surprised: ' unawares',
  bold: ' as it bursts in',
  held: ' as it struggles',
};

/** One hit, or any number of misses at one target. */
export function attackText(attacks: readonly EventOf<'attack'>[], reason?: string): string {
  const [{ target, missile, armourClass, edges, damage, cover }] = attacks;
  const figures = attacks.map(({ figure }) => figure);
  const roll = `(${attacks.map(({ die, bonus }) => `${die}${signed(bonus)}`).join(', ')} against ${armourClass}${cover ? ' with cover' : ''})`;
  if (figures[0] === UNSEEN && attacks.length > 1)
    return `${attacks.length} shots from out of sight miss ${target} ${roll}.`;
  const how = edges.length > 0 ? EDGES[edges[0]] : '';
  const text =
    damage === 0
      ? says(figures, missile ? 'shoot[s]' : 'swing[s]', ` at ${target} and ${agreeing(figures, 'miss[es]')}`)
      : says(figures, missile ? 'shoots' : 'hits', ` ${target}${how} for ${damage}`);
  return because(`${text} ${roll}`, reason, figures);
}

const LOSSES = { 'first-loss': 'the first loss', 'half-strength': 'half strength', losses: 'these losses' };

export function moraleText({ group, cause, dice, morale, holds }: EventOf<'morale'>): string {
  if (dice.length === 0) return `${group}: too many are down, and it is time to run.`;
  const total = dice.reduce((sum, die) => sum + die, 0);
  return `${group}: morale ${holds ? 'holds' : 'breaks'} at ${LOSSES[cause]} (${total} against ${morale}).`;
}
