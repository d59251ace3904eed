import { PACES } from '../rules/terms.ts';
import { GROUP_DEFAULTS } from '../scenario/defaults.ts';
import type { GroupSpec, Scenario } from '../scenario/schema.ts';
import { planOf } from '../scenario/setup.ts';
import type { Aim } from './aims.ts';
import type { Chance } from './odds.ts';

/** How the party may answer what is laid for it. */
export type Reply = Required<Pick<GroupSpec, 'pace' | 'entry'>>;

/** Only where the party gives its best reply, which the chance beside these is against. */
export interface Replied {
  /** Null if it does best as it was written. */
  readonly reply?: Reply | null;
  /** The chance against the party as it was written. */
  readonly asWritten?: Chance;
}

const ENTRIES = ['cautious', 'bold'] as const;

/** What a party would have more of, and less. It is indifferent to the rest. */
const WELCOME: readonly Aim[] = [
  'party-surprise',
  'no-contact',
  'escaped',
  'party-escapes',
  'slipped-past',
  'foes-down',
  'foes-routed',
  'foes-loss',
  'foes-flee',
];
const UNWELCOME: readonly Aim[] = [
  'foes-surprise',
  'alarm',
  'some-caught',
  'all-caught',
  'party-down',
  'party-loss',
  'party-flees',
];

export function likingFor(aim: Aim): -1 | 0 | 1 {
  return WELCOME.includes(aim) ? 1 : UNWELCOME.includes(aim) ? -1 : 0;
}

function advances(group: GroupSpec): boolean {
  return group.side === 'party' && planOf(group) === 'advance';
}

/** Only a party that advances has a pace and an entry to choose. */
export function canReply({ groups = [] }: Scenario): boolean {
  return groups.some(advances);
}

const REPLIES: readonly Reply[] = PACES.flatMap((pace) => ENTRIES.map((entry) => ({ pace, entry })));

/** A null is the party as it was written. */
export function withReply(scenario: Scenario, reply: Reply | null): Scenario {
  if (!reply) return scenario;
  return {
    ...scenario,
    groups: scenario.groups?.map((group) => (advances(group) ? { ...group, ...reply } : group)),
  };
}

/** The party as it was written, and each reply that differs from that. */
export function repliesTo({ groups = [] }: Scenario): (Reply | null)[] {
  const isWritten = (reply: Reply): boolean =>
    groups
      .filter(advances)
      .every(
        ({ pace = GROUP_DEFAULTS.pace, entry = GROUP_DEFAULTS.entry }) =>
          pace === reply.pace && entry === reply.entry,
      );
  return [null, ...REPLIES.filter((reply) => !isWritten(reply))];
}
