import type { JSX } from 'preact';
import type { Stance } from '../../../rules/terms.ts';
import { GROUP_DEFAULTS } from '../../../scenario/defaults.ts';
import { namesOf } from '../../../scenario/naming.ts';
import { type Draft, edit, selectFigures } from '../draft.ts';
import { changeGroup, withOwnNames } from '../edits/figures.ts';
import { removeSelected } from '../tools/erase.ts';
import { Fields, Fold, otherKeys, type Subject } from './form.tsx';
import { Orders } from './orders.tsx';

const FIRST = ['name', 'plan', 'wits', 'arrives', 'beast'];

const PLAN_KEYS: Readonly<Record<Stance, readonly string[]>> = {
  flee: ['together'],
  pursue: ['atFork', 'searchers', 'patience', 'lastSeen', 'leash'],
  advance: ['pace', 'entry', 'scout', 'halt', 'cover', 'slipBy', 'route'],
  guard: ['nature', 'trigger', 'springFeet'],
  patrol: ['nature', 'pace', 'entry', 'trigger', 'springFeet', 'route'],
  fight: ['morale', 'retreatAt'],
};

export function GroupDetails({ draft, index }: { draft: Draft; index: number }): JSX.Element | null {
  const { scenario, setup } = draft;
  const group = scenario.groups?.[index];
  if (!group) return null;
  const { plan, afterContact, patience, halt, retreatAt, nature } = setup.groups[index];
  const path = ['groups', index];
  const members = group.figures.flatMap(namesOf);
  const subject: Subject = {
    scenario,
    paths: [path],
    defaults: {
      ...GROUP_DEFAULTS,
      plan,
      patience,
      halt,
      retreatAt,
      afterContact,
      beast: nature === 'predator',
    },
    captions: { cover: 'Covers lights' },
    suggestions: { scout: members },
    change: (key, value) => edit(withOwnNames(scenario, changeGroup(scenario, index, { [key]: value }))),
  };
  const buttons = (
    <div class="row">
      <button type="button" onClick={() => selectFigures(members)}>
        Edit its figures
      </button>
      <button type="button" class="danger" onClick={() => removeSelected(draft)}>
        Remove
      </button>
    </div>
  );
  if (group.side === 'neutral')
    return (
      <div class="stack" key={index}>
        <h2>{group.name}</h2>
        <p class="muted">Bystanders stay where they are. One who saw the quarry go by may point the way.</p>
        <Fields subject={subject} keys={['name', 'side']} />
        {buttons}
      </div>
    );
  const first = [...FIRST, ...PLAN_KEYS[plan]];
  // A fight may turn into a chase in either direction.
  const plans = Object.values(afterContact);
  const later = setup.rules.contact === 'fight' ? (['fight', ...plans, 'flee', 'pursue'] as const) : plans;
  const after = [...new Set(later.flatMap((each) => PLAN_KEYS[each]))].filter((key) => !first.includes(key));
  // A key of another plan shows only if it is stated, so that it can be cleared.
  const idle = Object.values(PLAN_KEYS).flatMap((keys) => keys.filter((key) => !(key in group)));
  return (
    <div class="stack" key={index}>
      <h2>{group.name}</h2>
      <Fields subject={subject} keys={first} />
      <Orders draft={draft} group={group} index={index} />
      <Fold title={setup.rules.contact === 'fight' ? 'After contact, and morale' : 'After contact'}>
        <Fields subject={subject} keys={['then', ...after]} />
      </Fold>
      <Fold title="Side, and what it knows">
        <Fields subject={subject} keys={otherKeys(path, first, after, idle, ['then', 'orders', 'figures'])} />
      </Fold>
      {buttons}
    </div>
  );
}
