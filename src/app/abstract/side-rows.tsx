import type { JSX } from 'preact';
import { CHASE_LIMITS, orRefusal } from '../../abstract/refusal.ts';
import { RANKS, type Rank, type Role, runner } from '../../abstract/runners.ts';
import { FIGURE_DEFAULTS } from '../../scenario/defaults.ts';
import { Dialog } from '../dialog.tsx';
import { useUnconfirmed } from '../keeping/unconfirmed.ts';
import { type Detail, DICE, NUMBERS, plainRow, type Row, rateOf } from './form.ts';
import { changeForm, fillForm, sitting } from './sitting.ts';
import { Stepper } from './stepper.tsx';

const RANK_WORDS: Record<Rank, string> = {
  player: 'Player’s character',
  levelled: 'Non-player, with levels',
  unlevelled: 'Non-player, unlevelled',
};
const LABELS = { ...NUMBERS, ...DICE };
const FLEEING: Detail[] = ['gear', 'hide', 'constitution', 'morale', 'slots'];
const FIGHTING: Detail[] = ['hp', 'armourClass', 'attack', 'damage'];

interface DetailsProps {
  readonly row: Row;
  readonly fleeing: boolean;
  readonly edit: (changed: Partial<Row>) => void;
}

function Details({ row, fleeing, edit }: DetailsProps): JSX.Element {
  const typical = orRefusal(() => runner('', rateOf(row, sitting.value.form.speedsIn, '')));
  const usual = { ...FIGURE_DEFAULTS, ...(typeof typical === 'string' ? runner('', 0) : typical) };
  const field = (key: Detail): JSX.Element => (
    <label key={key} class="field">
      {LABELS[key].label}
      <input
        value={row.details[key] ?? ''}
        placeholder={String(usual[key])}
        inputMode={FLEEING.includes(key) ? 'numeric' : 'text'}
        onInput={(event) => edit({ details: { ...row.details, [key]: event.currentTarget.value } })}
      />
    </label>
  );
  return (
    <>
      <p class="muted">
        All of this is optional.{fleeing && ' Gear is the points of rate that shedding it gives back.'}
      </p>
      {fleeing && (
        <>
          <label class="field">
            Kind
            <select value={row.rank} onChange={(event) => edit({ rank: event.currentTarget.value as Rank })}>
              {RANKS.map((rank) => (
                <option key={rank} value={rank}>
                  {RANK_WORDS[rank]}
                </option>
              ))}
            </select>
          </label>
          <div class="table-fields">{FLEEING.map(field)}</div>
          <label class="field">
            Inventory, slot by slot
            <textarea
              rows={2}
              value={row.inventory}
              placeholder="sword, lantern, rope"
              onInput={(event) => edit({ inventory: event.currentTarget.value })}
            />
          </label>
        </>
      )}
      <h3>If it comes to a fight</h3>
      <div class="table-fields">{[...FIGHTING, ...(fleeing ? [] : ['morale' as const])].map(field)}</div>
    </>
  );
}

/** Whether the row's name and number alone do not say who is in it. */
function hasGaps({ name, names = [] }: Row): boolean {
  return names.length > 1 && names.some((one, i) => one !== `${name} ${i + 1}`);
}

/** One side of the set-up: a row for each kind of figure. */
export function SideRows({ side }: { side: Role }): JSX.Element {
  const [opened, setOpened] = useUnconfirmed<number | null>(`details of the ${side}`, null);
  const { [side]: rows, speedsIn } = sitting.value.form;
  const title = side === 'quarry' ? 'Quarry' : 'Pursuers';
  const setRows = (changed: Row[]): void => changeForm({ [side]: changed });
  const editor = (i: number) => (changed: Partial<Row>) => setRows(rows.with(i, { ...rows[i], ...changed }));
  const remove = (i: number): void => {
    setOpened(null);
    const { form, note } = sitting.peek();
    fillForm({ ...form, [side]: rows.toSpliced(i, 1) }, note);
  };
  return (
    <section class={`table-side ${side}`} aria-label={title}>
      <div class="table-kind">
        <h2>{title}</h2>
        <span aria-hidden="true">{speedsIn === 'feet' ? 'Feet' : 'Rate'}</span>
        <span aria-hidden="true">How many</span>
      </div>
      {rows.map((row, i) => (
        <div key={i} class="table-kind">
          <input
            aria-label={`${title} ${i + 1} name`}
            placeholder="Name"
            maxLength={60}
            value={row.name}
            onInput={(event) => editor(i)({ name: event.currentTarget.value, names: undefined })}
          />
          <input
            aria-label={`${title} ${i + 1} speed`}
            inputMode="decimal"
            value={row.speed}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => editor(i)({ speed: event.currentTarget.value })}
          />
          <Stepper
            label={`${title} ${i + 1} number`}
            value={row.count}
            most={CHASE_LIMITS.runners}
            onChange={(count) => editor(i)({ count })}
          />
          <button
            type="button"
            class="quiet icon"
            aria-label={`${title} ${i + 1} details`}
            title="Details"
            onClick={() => setOpened(i)}
          >
            •••
          </button>
          {hasGaps(row) && (
            <small class="muted table-names">{row.names?.slice(0, Number(row.count)).join(', ')}</small>
          )}
        </div>
      ))}
      <button
        type="button"
        class="quiet table-add"
        onClick={() => setRows([...rows, plainRow(speedsIn === 'feet' ? '30' : '12')])}
      >
        + Add {side === 'quarry' ? 'a fugitive' : 'a pursuer'}
      </button>
      {opened !== null && rows[opened] && (
        <Dialog title={rows[opened].name || `${title} ${opened + 1}`} onClose={() => setOpened(null)}>
          <div class="stack">
            <Details row={rows[opened]} fleeing={side === 'quarry'} edit={editor(opened)} />
            <div class="row table-ends">
              <button type="button" class="danger" onClick={() => remove(opened)}>
                Remove
              </button>
              <button type="button" class="primary" onClick={() => setOpened(null)}>
                Done
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </section>
  );
}
