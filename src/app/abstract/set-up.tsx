import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { modifierOf } from '../../abstract/modifier.ts';
import { firstPart, oddsOf } from '../../abstract/part.ts';
import { orRefusal } from '../../abstract/refusal.ts';
import { COUNTRY, DISTANCE_PER_DIE, SETTINGS, type Setting } from '../../abstract/table.ts';
import { signed } from '../../abstract/words.ts';
import { percent } from '../../rules/percent.ts';
import { capitalised } from '../../rules/wording.ts';
import { useKeys } from '../keys.tsx';
import { complain } from '../notices.tsx';
import { scenario, setup } from '../scene.ts';
import { type Form, readForm, withSetting, withSpeedsIn } from './form.ts';
import { formWith } from './from-map.ts';
import { ModifierParts, OddsChart } from './odds-chart.tsx';
import { OtherChases } from './other-chases.tsx';
import { SceneryPicker } from './scenery-picker.tsx';
import { withSetUpFrom } from './setting-aside.ts';
import { SideBySide } from './side-by-side.tsx';
import { SideRows } from './side-rows.tsx';
import { change, changeForm, fillForm, sitting, startChase } from './sitting.ts';
import { Stepper } from './stepper.tsx';

const HAVEN_STEP: Record<Setting, number> = { dungeon: 2, city: 1, outdoors: 50, overland: 1 };

interface StripProps<Word> {
  readonly label: string;
  readonly words: readonly Word[];
  readonly chosen: Word;
  readonly choose: (word: Word) => void;
}

function Strip<Word extends string>({ label, words, chosen, choose }: StripProps<Word>): JSX.Element {
  return (
    <fieldset class="segmented" aria-label={label}>
      {words.map((word) => (
        <button key={word} type="button" aria-pressed={word === chosen} onClick={() => choose(word)}>
          {capitalised(word)}
        </button>
      ))}
    </fieldset>
  );
}

function takeScenario(): void {
  const [opened, name] = [setup.peek(), scenario.peek()?.name ?? 'the open scenario'];
  const form = opened && orRefusal(() => formWith(sitting.peek().form, opened));
  if (typeof form === 'string') complain(`${form} Add figures in Build, or type them here.`);
  else if (form) fillForm(form, `Sides and gap filled in from ${name}.`);
}

function Ground({ form }: { form: Form }): JSX.Element {
  const { distance, unit } = COUNTRY[form.setting];
  return (
    <section class="card stack" aria-label="The ground">
      <Strip
        label="Setting"
        words={SETTINGS}
        chosen={form.setting}
        choose={(setting) => changeForm(withSetting(form, setting))}
      />
      <div class="table-pair">
        <div class="field">
          Head start, in {distance}
          <Stepper
            label={`Head start, in ${distance}`}
            value={form.distance}
            step={DISTANCE_PER_DIE}
            onChange={(typed) => changeForm({ distance: typed })}
          />
        </div>
        <div class="field">
          Haven, in {unit}s
          <Stepper
            label={`Haven, in ${unit}s`}
            value={form.haven}
            none="none"
            step={HAVEN_STEP[form.setting]}
            onChange={(haven) => changeForm({ haven })}
          />
        </div>
      </div>
      <label class="check">
        <input
          type="checkbox"
          checked={form.encounters}
          onChange={(event) => changeForm({ encounters: event.currentTarget.checked })}
        />
        Doubles call for an encounter check
      </label>
    </section>
  );
}

/** Where the figures came from, and the way back to those that they replaced. */
function Origin(): JSX.Element | null {
  const { note, before, after } = sitting.value;
  const undo = (): void => change(withSetUpFrom(sitting.peek(), 'before'));
  const redo = (): void => change(withSetUpFrom(sitting.peek(), 'after'));
  useKeys('The set-up', [
    { keys: ['Ctrl+z'], does: 'Bring back the figures that were replaced or removed', run: undo },
    { keys: ['Ctrl+Shift+z', 'Ctrl+y'], does: 'Redo', run: redo },
  ]);
  const stepped = before.length + after.length > 0;
  if (!note && !stepped) return null;
  return (
    <p class="table-ends table-origin">
      <span class="muted">{note}</span>
      {stepped && (
        <>
          <button type="button" disabled={before.length === 0} onClick={undo}>
            Undo
          </button>
          <button type="button" disabled={after.length === 0} onClick={redo}>
            Redo
          </button>
        </>
      )}
    </p>
  );
}

export function SetUp(): JSX.Element {
  const { form, game } = sitting.value;
  const reading = useMemo(() => orRefusal(() => readForm(form)), [form]);
  const terms = typeof reading === 'string' ? null : reading.terms;
  return (
    <div class="table-screen">
      <div class="table-columns">
        <div class="stack">
          <div class="row table-ends">
            {setup.value ? (
              <button type="button" class="table-take" onClick={takeScenario}>
                <span>Use {scenario.value?.name ?? 'the open scenario'}</span>
              </button>
            ) : (
              <span class="muted">Speeds are in</span>
            )}
            <Strip
              label="Speeds are in"
              words={['rates', 'feet'] as const}
              chosen={form.speedsIn}
              choose={(unit) => changeForm(withSpeedsIn(form, unit))}
            />
          </div>
          <Origin />
          <SideRows side="quarry" />
          <SideRows side="pursuers" />
          <Ground form={form} />
          {terms && <ModifierParts part={firstPart(terms)} />}
        </div>
        <div class="stack">
          {terms ? (
            <OddsChart terms={terms} part={firstPart(terms)} />
          ) : (
            <p class="card muted">The odds return as soon as the set-up makes sense.</p>
          )}
          <OtherChases />
          {scenario.value && setup.value && <SideBySide scenario={scenario.value} setup={setup.value} />}
          <SceneryPicker />
        </div>
      </div>
      <div class="table-bar">
        <p class={terms ? undefined : 'table-refusal'} role="status">
          {terms
            ? `Roll ${2 + firstPart(terms).extraDice}d6 at ${signed(modifierOf(terms.quarry, terms.pursuers).total)}. They escape ${percent(oddsOf(terms).escape)} of the time.`
            : String(reading)}
        </p>
        <div class="table-buttons">
          {game && (
            <button type="button" onClick={() => change({ shown: '1' })}>
              Back to the chase
            </button>
          )}
          <button
            type="button"
            class="primary"
            disabled={!terms}
            onClick={() => typeof reading !== 'string' && startChase(reading)}
          >
            Start the chase
          </button>
        </div>
      </div>
    </div>
  );
}
