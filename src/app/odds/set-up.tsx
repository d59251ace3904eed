import type { ComponentChildren, JSX } from 'preact';
import { hasFights } from '../../lab/aims.ts';
import { type Setting, valueWords, withSetting } from '../../lab/settings.ts';
import { legible } from '../../lab/words.ts';
import { cellName } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import { edit, future, past, redo, undo } from '../build/draft.ts';
import { notify } from '../notices.tsx';
import { goTo } from '../scene.ts';
import { isChosen, NUDGES, nudge, piecesOf } from './moving.ts';
import { settings } from './settings.ts';
import { chosen } from './state.ts';

interface SceneProps {
  readonly scenario: Scenario;
  readonly setup: Setup;
}

function SettingField({ scenario, setup, setting }: SceneProps & { setting: Setting }): JSX.Element {
  const { label, caption, now, values } = setting;
  const change = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    const changed = withSetting(scenario, setup.board, setting, values[select.selectedIndex]);
    select.value = String(now);
    if (changed) edit(changed);
    else notify('The map has no room for so many. Draw more floor in Build.');
  };
  return (
    <label class="setting">
      {caption}
      <select aria-label={label} value={String(now)} onChange={change}>
        {values.map((value) => (
          <option key={value} value={String(value)}>
            {valueWords(setting, value)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Mover({ setup }: Pick<SceneProps, 'setup'>): JSX.Element {
  const pieces = piecesOf(setup);
  const index = pieces.findIndex(isChosen);
  return (
    <div class="stack">
      <label class="field">
        Drag a figure or a post, or step it here
        <select
          aria-label="Figure to move"
          value={index}
          onChange={({ currentTarget }) => {
            chosen.value = pieces[Number(currentTarget.value)] ?? null;
          }}
        >
          <option value={-1}>Choose a figure</option>
          {pieces.map(({ name, isPost, at }, i) => (
            <option key={`${isPost} ${name}`} value={i}>
              {`${isPost ? 'Post of ' : ''}${legible(name)} ${cellName(at)}`}
            </option>
          ))}
        </select>
      </label>
      <div class="even">
        {NUDGES.map(({ way, sign, by }) => (
          <button
            key={way}
            type="button"
            aria-label={`Move ${way}`}
            disabled={index < 0}
            onClick={() => nudge(by)}
          >
            {sign}
          </button>
        ))}
      </div>
    </div>
  );
}

/** The settings that a GM tries most, to hand. Each change is an edit like those of Build, and can be undone. */
export function SetUp({
  scenario,
  setup,
  children,
}: SceneProps & { children: ComponentChildren }): JSX.Element {
  const owners = [
    ...setup.groups.map(({ name, side }, group) => ({ name, side, group })),
    { name: 'Rules', side: '', group: null },
  ];
  return (
    <div class="odds-set-up">
      {children}
      {owners.map(({ name, side, group }) => (
        <div key={group} class="settings">
          <h2 class={side}>{legible(name)}</h2>
          {settings.value
            .filter((setting) => setting.group === group)
            .map((setting) => (
              <SettingField key={setting.key} scenario={scenario} setup={setup} setting={setting} />
            ))}
        </div>
      ))}
      {hasFights(scenario) && <p class="muted">Hit points, armour and damage are set in Build.</p>}
      <Mover setup={setup} />
      <div class="even">
        <button type="button" disabled={past.value.length === 0} onClick={undo}>
          Undo
        </button>
        <button type="button" disabled={future.value.length === 0} onClick={redo}>
          Redo
        </button>
        <button type="button" title="Change anything else (B)" onClick={() => goTo('build')}>
          Build
        </button>
      </div>
    </div>
  );
}
