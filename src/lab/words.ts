import type { Alarm } from '../encounter/state/world-state.ts';
import type { Fate } from '../rules/terms.ts';
import type { Scenario } from '../scenario/schema.ts';
import { type Aim, type Goal, hasFights } from './aims.ts';
import type { Difference } from './difference.ts';
import type { Share } from './interval.ts';

const AIM_WORDS: Record<Aim, string> = {
  'foes-surprise': 'The foes gain surprise',
  'party-surprise': 'The party gains surprise',
  initiative: 'Nobody is surprised',
  'no-contact': 'They never meet',
  alarm: 'The alarm is raised',
  escaped: 'All who flee escape',
  'some-caught': 'Some are caught',
  'all-caught': 'All are caught',
  'foes-escaped': 'The foes get away',
  'foes-routed': 'The foes are routed',
  'slipped-past': 'The party slips past',
  unfinished: 'Unfinished',
  'no-chase': 'No chase',
  'party-down': 'The whole party falls',
  'foes-down': 'All the foes fall',
  'party-loss': 'The party loses someone',
  'foes-loss': 'The foes lose someone',
  'party-flees': 'The party flees',
  'foes-flee': 'The foes flee',
  'party-escapes': 'The party flees and escapes',
};

/** With fights on, being caught is only a blow, and a fugitive is lost when it falls. */
const FIGHT_WORDS: Partial<Record<Aim, string>> = {
  'some-caught': 'Some fall as they flee',
  'no-chase': 'Nobody flees',
};

export function aimWords(aim: Aim, scenario: Scenario): string {
  return (hasFights(scenario) && FIGHT_WORDS[aim]) || AIM_WORDS[aim];
}

export const ALARM_WORDS: Record<Alarm['cause'], string> = {
  sight: 'plain sight',
  glow: 'torch glow',
  running: 'running feet',
  armour: 'armour',
  shout: 'a shout',
  revelry: 'revelry',
  forcing: 'a forced door',
  fighting: 'fighting',
  outcry: 'an outcry',
  howl: 'a howl',
  lure: 'a lure',
  footsteps: 'footsteps',
  clinking: 'armour clinking',
  waking: 'waking sleepers',
  arming: 'arming',
  scuttling: 'a failed sneak',
};

export const FATE_WORDS: Record<Fate, string> = {
  exit: 'Reaches an exit',
  eluded: 'Eludes them',
  caught: 'Is caught',
  down: 'Falls',
  captor: 'Takes a captive',
  'gave-up': 'Gives up',
  stayed: 'Still there',
};

/** A user's name, fit to stand in a sentence: it cannot break the line, or turn the figures after it round. */
export function legible(name: string): string {
  return name.replace(/\s/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** A chance as a percentage, which is never rounded to impossible or certain. */
export function percent(chance: number, decimals = 1): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.0001) return '<0.01%';
  if (chance > 0.9999) return '>99.99%';
  const margin = Math.min(chance, 1 - chance);
  return `${(chance * 100).toFixed(margin < 0.001 ? 2 : margin < 0.01 ? decimals + 1 : decimals)}%`;
}

export function intervalWords({ count, low, high }: Share): string {
  return count === 0 ? `up to ${percent(high)}` : `${percent(low)} to ${percent(high)}`;
}

/** A difference of chances in percentage points, with its sign. */
export function points(change: number): string {
  if (change === 0) return '0';
  const size = Math.abs(change * 100);
  return `${change > 0 ? '+' : '−'}${size.toFixed(size < 0.1 ? 2 : 1)}`;
}

export function differenceWords({ change, low, high }: Difference): string {
  return `${points(change)} points (${points(low)} to ${points(high)})`;
}

export function verdictOf({ gained, lost, low, high, mayBeChance }: Difference): string {
  if (low === high) return 'no difference: the same set-up';
  if (gained + lost === 0) return 'no run differed';
  return mayBeChance ? 'may be chance' : 'a real difference';
}

export function gainWords(holds: boolean): string {
  return holds ? 'the gain holds' : 'no sure gain';
}

export function goalWords({ aim, chance }: Goal, scenario: Scenario): string {
  const what = aimWords(aim, scenario);
  if (chance === 0 || chance === 1) return `${what} as ${chance ? 'often' : 'seldom'} as possible`;
  return `${what} about ${percent(chance, 0)} of the time`;
}
