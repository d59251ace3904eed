import type { JSX } from 'preact';
import { stemOf } from '../../../rules/wording.ts';
import { FIGURE_DEFAULTS } from '../../../scenario/defaults.ts';
import { namesOf } from '../../../scenario/naming.ts';
import type { FigureSpec } from '../../../scenario/schema.ts';
import { planOf } from '../../../scenario/setup.ts';
import { TOKEN_ICONS } from '../../../view/icon-names.ts';
import { type Kind, kindSchema } from '../../keeping/kind.ts';
import { keepKind, ownKinds } from '../../keeping/library.ts';
import { complain, notify } from '../../notices.tsx';
import { type Draft, edit, selectedNames, selection } from '../draft.ts';
import { changed } from '../edits/changed.ts';
import {
  changeFigures,
  figuresOf,
  groupOf,
  isAmong,
  moveUp,
  namedApart,
  regroup,
  withOwnNames,
} from '../edits/figures.ts';
import { removeSelected } from '../tools/erase.ts';
import { kindOf } from '../usual-kinds.ts';
import { Fields, Fold, otherKeys, type Subject } from './form.tsx';
import { OnHit, Powers } from './powers.tsx';

const OF_ONE_ONLY = ['name', 'at', 'count'];
const FIRST = ['name', 'move', 'count', 'darkvision', 'light', 'size', 'clanks'];
const OF_GUARDS = ['disposition', 'post'];
const OF_BYSTANDERS = ['name', 'count', 'disposition', 'darkvision', 'light'];
const FOLDS: Readonly<Record<string, string[]>> = {
  Skills: ['listen', 'spot', 'sneak', 'hide', 'force', 'pick', 'track', 'agility', 'strength', 'stamina'],
  Fighting: ['hp', 'armourClass', 'attack', 'attacks', 'damage', 'missile'],
  'What it carries': ['load', 'spikes', 'obstacles', 'lures', 'wriggles'],
};

/** Saves wait their turn, so that the second click of a double click finds the kind there already. */
let saving = Promise.resolve();

function saveKind(kind: Kind): void {
  const same = (other: Kind): boolean =>
    JSON.stringify(kindSchema.parse(other)) === JSON.stringify(kindSchema.parse(kind));
  saving = saving
    .then(async () => {
      if (![...ownKinds.peek().values()].some(same)) await keepKind(kind);
      notify(`${kind.figure.name} is now among your stamps, under Figures.`);
    })
    .catch((cause) => complain('The kind could not be saved.', cause));
}

export function FigureDetails({ draft }: { draft: Draft }): JSX.Element {
  const { scenario, places } = draft;
  const names = selectedNames.value;
  const groups = scenario.groups ?? [];
  const paths = groups.flatMap((group, g) =>
    group.figures.flatMap((figure, f) => (isAmong(figure, names) ? [['groups', g, 'figures', f]] : [])),
  );
  const specs = figuresOf(scenario).filter((figure) => isAmong(figure, names));
  const home = groupOf(scenario, names[0]);
  const whole = specs.length === 1 && namesOf(specs[0]).length === names.length;
  const subject: Subject = {
    scenario,
    paths,
    defaults: FIGURE_DEFAULTS,
    suggestions: { icon: Object.keys(TOKEN_ICONS) },
    change: (key, value) => {
      const change = { [key]: value } as Partial<FigureSpec>;
      const renamed = whole ? namesOf(changed(specs[0], change)) : names;
      const next = withOwnNames(scenario, changeFigures(scenario, names, places, change));
      edit(next, { kind: 'figures', names: renamed });
    },
  };
  const guarding = ['guard', 'patrol'].includes(planOf(groups[home]));
  // Bystanders neither move nor fight, so all else is folded away.
  const standsBy = groups.every(
    ({ side, figures }) => side === 'neutral' || !figures.some((each) => specs.includes(each)),
  );
  const first = standsBy ? OF_BYSTANDERS : [...FIRST, ...(guarding ? OF_GUARDS : [])];
  const folds = standsBy ? {} : FOLDS;
  const fitting = (keys: string[]): string[] => keys.filter((key) => whole || !OF_ONE_ONLY.includes(key));
  const twin = names.find((name, i) => names.indexOf(name) < i);
  return (
    <div class="stack" key={paths.join()}>
      <h2>{names.length === 1 ? names[0] : `${names.length} figures`}</h2>
      {twin && (
        <button type="button" onClick={() => edit(namedApart(scenario, twin, draft.board))}>
          Number those called {twin}
        </button>
      )}
      <Fields subject={subject} keys={fitting(first)} />
      <div class="field-pairs">
        <label class="field">
          Group
          <select
            value={home}
            onChange={(event) => edit(regroup(scenario, names, places, Number(event.currentTarget.value)))}
          >
            {groups.map((group, index) => (
              <option key={group.name} value={index}>
                {group.name}
              </option>
            ))}
            <option value={groups.length}>A new group</option>
          </select>
        </label>
        <button
          type="button"
          onClick={() => {
            selection.value = { kind: 'group', index: home };
          }}
        >
          {standsBy ? 'Its group' : 'Its orders'}
        </button>
      </div>
      {Object.entries(folds).map(([title, keys]) => (
        <Fold key={title} title={title}>
          {title === 'Fighting' && scenario.rules?.contact !== 'fight' && (
            <p class="muted">These count once Contact is set to fight, in the scene's details.</p>
          )}
          <Fields subject={subject} keys={keys} />
        </Fold>
      ))}
      {!standsBy && <OnHit board={draft.board} subject={subject} />}
      {!standsBy && <Powers board={draft.board} subject={subject} />}
      <Fold title="Senses and more">
        <Fields
          subject={subject}
          keys={fitting(otherKeys(paths[0], first, ['kind', 'onHit', 'powers'], ...Object.values(folds)))}
        />
      </Fold>
      <div class="row">
        {specs.length === 1 && (
          <button
            type="button"
            onClick={() => saveKind(kindOf(specs[0], groups[home], stemOf(specs[0].name)))}
          >
            Save as a kind
          </button>
        )}
        {whole && groups[home].figures[0] !== specs[0] && (
          <button
            type="button"
            title="One place forward in the marching order"
            onClick={() => edit(moveUp(scenario, names[0]))}
          >
            Move up
          </button>
        )}
        <button type="button" class="danger" onClick={() => removeSelected(draft)}>
          Remove
        </button>
      </div>
    </div>
  );
}
