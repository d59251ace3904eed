import type { EffectsSpec } from '../../scenario/lair-schema.ts';
import type { Problem } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Draft, Selection } from './draft.ts';
import { devicesOf } from './edits/devices.ts';
import { figuresOf, isAmong, withGroups } from './edits/figures.ts';

/** Something that the lair lacks to work, and the one press that supplies it. */
export interface Offer {
  readonly lack: string;
  readonly label: string;
  readonly accept: (scenario: Scenario) => Scenario;
}

function wounds({ damage, heals, burns }: EffectsSpec): boolean {
  return Boolean(damage || heals || burns);
}

/** A chase may have a pit that only holds, so this is said only of what is selected, or is a problem. */
function whyFight(
  { scenario, board }: Draft,
  chosen: Selection,
  problems: readonly Problem[],
): string | undefined {
  const { map } = scenario;
  if (chosen.kind === 'trap' || chosen.kind === 'lever') {
    const device = devicesOf(map, chosen.kind)[chosen.index];
    if (device && wounds(device)) return `${device.name} wounds nobody`;
  }
  const kind =
    chosen.kind === 'door'
      ? map.doors?.[chosen.index]?.kind
      : chosen.kind === 'cell' && board.doors.find(({ cell, line }) => !line && cell === chosen.index)?.kind;
  if (kind === 'slit') return 'nobody shoots through this slit';
  const armed =
    chosen.kind === 'figures' &&
    figuresOf(scenario).find((figure) => isAmong(figure, chosen.names) && (figure.powers || figure.onHit));
  if (armed) return `${armed.name} makes no attack`;
  return problems.some(({ cause }) => cause.includes('fights are off'))
    ? 'part of the lair does nothing'
    : undefined;
}

export function withFights(scenario: Scenario): Scenario {
  return { ...scenario, rules: { ...scenario.rules, contact: 'fight' } };
}

function fightOffers(draft: Draft, chosen: Selection, problems: readonly Problem[]): Offer[] {
  const why = draft.setup.rules.contact !== 'fight' && whyFight(draft, chosen, problems);
  if (!why) return [];
  return [
    {
      lack: `Fights are off, so ${why}.`,
      label: 'Turn fights on',
      accept: withFights,
    },
  ];
}

const MOST_GROUPS_OFFERED = 3;

function sizeOffers({ scenario, board }: Draft): Offer[] {
  const unused =
    board.doors.some(({ kind }) => kind === 'crawlway') &&
    !figuresOf(scenario).some(({ size }) => size === 'small');
  const foes = unused ? (scenario.groups ?? []).filter(({ side }) => side === 'foes') : [];
  return foes.slice(0, MOST_GROUPS_OFFERED).map(({ name }) => ({
    lack: 'Nobody is small enough for a crawlway.',
    label: `Make ${name} small`,
    accept: (now) =>
      withGroups(
        now,
        (now.groups ?? []).map((group) =>
          group.name === name
            ? { ...group, figures: group.figures.map((figure) => ({ ...figure, size: 'small' })) }
            : group,
        ),
      ),
  }));
}

export function offersFor(draft: Draft, chosen: Selection, problems: readonly Problem[]): Offer[] {
  return [...fightOffers(draft, chosen, problems), ...sizeOffers(draft)];
}
