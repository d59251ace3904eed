import type { ComponentChildren, JSX } from 'preact';
import type { Act, Chase } from '../../abstract/chase.ts';
import { evenShare, likelyLeavers, worthShedding } from '../../abstract/choices.ts';
import { modifierOf } from '../../abstract/modifier.ts';
import { oddsOf, type Part } from '../../abstract/part.ts';
import { orRefusal } from '../../abstract/refusal.ts';
import type { Role } from '../../abstract/runners.ts';
import { sideInWords, signed } from '../../abstract/words.ts';
import { percent } from '../../rules/percent.ts';
import { Dialog } from '../dialog.tsx';
import { useUnconfirmed } from '../keeping/unconfirmed.ts';
import { rateOf } from './form.ts';
import { PackPicker } from './pack-picker.tsx';
import { sitting, take } from './sitting.ts';

export interface ChoiceProps {
  readonly chase: Chase;
  readonly part: Part;
  readonly onClose: () => void;
}

/** What an act that rolls no dice would leave of the part. */
export function partsAfter(chase: Chase, part: Part, act: Act): readonly Part[] {
  return chase.take({ ...act, part: part.id }).log[chase.log.length].after;
}

interface WeighingProps extends ChoiceProps {
  readonly title: string;
  readonly act: () => Act;
  readonly children: ComponentChildren;
}

/** A choice with its details, and its odds as they follow them. */
function Weighing({ chase, part, onClose, title, act, children }: WeighingProps): JSX.Element {
  const parts = orRefusal(() => partsAfter(chase, part, act()));
  const chanceOf = (one: Part): number => oddsOf(chase.terms, one).escape;
  const line = (label: string, one: Part): JSX.Element => (
    <p key={label} class="table-ends">
      <span>
        {label}{' '}
        <span class="muted">
          {one.pursuers.length ? `at ${signed(modifierOf(one.quarry, one.pursuers).total)}` : 'not followed'}
        </span>
      </span>
      <strong>{percent(chanceOf(one))}</strong>
    </p>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        {children}
        <div class="card stack" role="status">
          {line('Escape as things stand', part)}
          {typeof parts === 'string' ? (
            <p class="table-refusal">{parts}</p>
          ) : (
            parts.map((one) =>
              line(
                parts.length > 1 ? `${one.id.at(-1)}. ${sideInWords(one.quarry)}` : 'Escape afterwards',
                one,
              ),
            )
          )}
          {typeof parts !== 'string' && parts.length > 1 && (
            <p class="table-ends">
              Both parts escape <strong>{percent(chanceOf(parts[0]) * chanceOf(parts[1]))}</strong>
            </p>
          )}
        </div>
        <button
          type="button"
          class="primary"
          disabled={typeof parts === 'string'}
          onClick={() => take(act) && onClose()}
        >
          {title}
        </button>
      </div>
    </Dialog>
  );
}

export function ShedDialog(props: ChoiceProps): JSX.Element {
  const { quarry } = props.part;
  const [who, setWho] = useUnconfirmed('shed', worthShedding(quarry));
  return (
    <Weighing {...props} title="Shed gear" act={() => ({ type: 'shed', who })}>
      <p class="muted">It helps only if the slowest fugitive gets faster.</p>
      <PackPicker
        legend="Who sheds gear"
        runners={quarry.filter(({ gear }) => gear > 0)}
        chosen={who}
        onChange={setWho}
        note={({ rate, gear }) => `rate ${rate} to ${rate + gear}`}
      />
    </Weighing>
  );
}

export function SplitDialog(props: ChoiceProps): JSX.Element {
  const { quarry, pursuers } = props.part;
  const [leaving, setLeaving] = useUnconfirmed('leaving', likelyLeavers(quarry));
  const [followers, setFollowers] = useUnconfirmed('followers', evenShare(pursuers));
  return (
    <Weighing {...props} title="Split up" act={() => ({ type: 'split', leaving, followers })}>
      <PackPicker legend="Who breaks away" runners={quarry} chosen={leaving} onChange={setLeaving} />
      <PackPicker legend="Who follows them" runners={pursuers} chosen={followers} onChange={setFollowers} />
    </Weighing>
  );
}

export function PaceDialog(props: ChoiceProps): JSX.Element {
  const [{ role, who }, setChosen] = useUnconfirmed<{ role: Role; who: string[] }>('paced', {
    role: 'pursuers',
    who: [],
  });
  const [speed, setSpeed] = useUnconfirmed('pace', '');
  const { speedsIn } = sitting.value.form;
  const rate = (): number | null => (speed.trim() ? rateOf({ speed }, speedsIn, 'The new speed') : null);
  return (
    <Weighing {...props} title="Change speed" act={() => ({ type: 'pace', role, who, rate: rate() })}>
      {(['quarry', 'pursuers'] as const).map((side) => (
        <PackPicker
          key={side}
          legend={`Of the ${side}`}
          runners={props.part[side]}
          chosen={side === role ? who : []}
          onChange={(names) => setChosen({ role: side, who: names })}
        />
      ))}
      <label class="field">
        New {speedsIn === 'feet' ? 'speed in feet' : 'rate'}, or blank if they drop out
        <input
          inputMode="decimal"
          placeholder="Out of the chase"
          value={speed}
          onInput={(event) => setSpeed(event.currentTarget.value)}
        />
      </label>
    </Weighing>
  );
}
