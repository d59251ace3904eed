import type { Alarm } from '../encounter/state/world-state.ts';
import { resultWords } from '../narration/result.ts';
import { percent } from '../rules/percent.ts';
import { type Result, SIDES, type Side } from '../rules/terms.ts';
import { harmless, plural } from '../rules/wording.ts';
import type { Scenario } from '../scenario/schema.ts';
import { type Aim, hasFights, namesOn } from './aims.ts';
import type { Difference } from './difference.ts';
import { fitOf, type Goal } from './goal.ts';
import type { Share } from './interval.ts';
import type { Lot } from './lots.ts';
import type { Replied } from './replies.ts';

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
  const [party, foes] = SIDES.map((side) => namesOn(scenario, side));
  if (aim === 'party-loss' && party.length === 1) return legible(`${party[0]} falls`);
  return isResult(aim)
    ? legible(resultWords(aim, { party, foes, fights: hasFights(scenario) }))
    : AIM_WORDS[aim];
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
  muttering: 'muttering',
  snoring: 'snoring',
  growling: 'growling',
  rattle: 'a rattle from a trap, lever or power',
  scuttling: 'a failed sneak',
};

export const FATE_WORDS: Record<Lot, string> = {
  exit: 'Reaches an exit',
  eluded: 'Eludes them',
  caught: 'Is caught',
  down: 'Falls',
  captor: 'Takes a captive',
  'gave-up': 'Gives up',
  stayed: 'Still there',
  absent: 'Never arrives',
};

/** A user's name, fit to stand in a sentence: it cannot break the line, or turn the figures after it round. */
export function legible(name: string): string {
  return harmless(name.replace(/\s/g, ' '));
}

export function intervalWords({ count, low, high }: Share): string {
  return count === 0 ? `up to ${percent(high)}` : `${percent(low)} to ${percent(high)}`;
}

/** A difference of chances in percentage points, with its sign. */
function points(change: number): string {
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

const FIT_WORDS = { inside: 'in the band', unsure: 'perhaps in the band', outside: 'outside the band' };

export function gainWords({ band }: Goal, answer: Share & { readonly holds: boolean }): string {
  const gain = answer.holds ? 'the gain holds' : 'no sure gain';
  return band ? `${gain}, ${FIT_WORDS[fitOf(band, answer)]}` : gain;
}

/** Null where the party was not asked for its best. */
export function replyWords({ reply, asWritten }: Replied): string | null {
  if (!asWritten) return null;
  if (!reply) return 'The party has no better answer than the one that you wrote.';
  const corners = reply.entry === 'bold' ? 'boldly' : 'cautiously';
  return `The party’s best answer is to ${reply.pace}, rounding corners ${corners}. As you wrote it, the chance is ${percent(asWritten.chance, 0)}.`;
}

/** What a search has to say when none of its answers holds. */
export function inVainWords({ band }: Goal, asItStands: Share, isLast: boolean): string {
  if (!isLast) return 'Nothing is surely better yet.';
  return band && fitOf(band, asItStands) === 'inside'
    ? 'It is in the band as it stands.'
    : 'Nothing that was tried is surely better. Let more change, or give it a wider area.';
}

/** A size is put in words only when it is more than luck. */
export function worthWords({ change, mayBeChance }: Difference): string {
  if (mayBeChance) return 'nothing that we can measure';
  const size = Math.abs(100 * change);
  return `${change < 0 ? '−' : '+'}${size < 1.5 ? size.toFixed(1) : Math.round(size)} points`;
}

export function rangeWords({ low, high }: Difference): string {
  return `${points(low)} to ${points(high)}`;
}

/** Null if nothing was. */
export function leftOutWords({ barriers, figures }: { barriers: number; figures: number }): string | null {
  const parts = [
    barriers > 0 && `${plural(barriers, 'barrier')} farther from the action`,
    figures > 0 && `${plural(figures, 'figure')} like those listed`,
  ].filter(Boolean);
  return parts.length > 0 ? `Not tried: ${parts.join(', and ')}.` : null;
}

export function goalWords({ aim, chance, band }: Goal, scenario: Scenario): string {
  const what = aimWords(aim, scenario);
  if (band)
    return `${what} in ${Number((100 * band[0]).toFixed(2))} to ${Number((100 * band[1]).toFixed(2))}% of runs`;
  if (chance === 0 || chance === 1) return `${what} as ${chance ? 'often' : 'seldom'} as possible`;
  return `${what} about ${percent(chance, 0)} of the time`;
}

/** Names a point of the curve. */
export function halfWords({ round, side }: { round: number; side: Side | null }): string {
  return side ? `Round ${round}, ${side}` : 'The start';
}

export function estimateWords({ low, high }: { low: number; high: number }): string {
  return low === high ? 'settled' : `${percent(low, 0)} to ${percent(high, 0)}`;
}
