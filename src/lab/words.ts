import type { Alarm } from '../encounter/state/world-state.ts';
import { resultWords } from '../narration/result.ts';
import { percent } from '../rules/percent.ts';
import type { Fate, Result } from '../rules/terms.ts';
import type { Scenario } from '../scenario/schema.ts';
import { type Aim, type Goal, hasFights, namesOn } from './aims.ts';
import type { Difference } from './difference.ts';
import type { Share } from './interval.ts';

const AIM_WORDS: Record<Exclude<Aim, Result>, string> = {
  'foes-surprise': 'The foes gain surprise',
  'party-surprise': 'The party gains surprise',
  initiative: 'Neither side gains surprise',
  'no-contact': 'They never meet',
  alarm: 'The alarm is raised',
  'party-loss': 'The party loses someone',
  'foes-loss': 'The foes lose someone',
  'party-flees': 'The party flees',
  'foes-flee': 'The foes flee',
  'party-escapes': 'The party flees and escapes',
};

function isResult(aim: Aim): aim is Result {
  return !Object.hasOwn(AIM_WORDS, aim);
}

export function aimWords(aim: Aim, scenario: Scenario): string {
  if (!isResult(aim)) return AIM_WORDS[aim];
  return legible(resultWords(aim, { foes: namesOn(scenario, 'foes'), fights: hasFights(scenario) }));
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
  din: 'a din from a trap, lever or power',
  rattle: 'a rattle from a trap, lever or power',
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
