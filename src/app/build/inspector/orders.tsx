import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { CellsSpec, OrderSpec } from '../../../scenario/lair-schema.ts';
import { LIMITS } from '../../../scenario/limits.ts';
import { pointsOf } from '../../../scenario/naming.ts';
import { cellName } from '../../../scenario/problem.ts';
import type { GroupSpec } from '../../../scenario/schema.ts';
import { problems, scenario } from '../../scene.ts';
import { type Draft, edit } from '../draft.ts';
import { addOrder, changeOrder, removeOrder } from '../edits/standing-orders.ts';
import { tool } from '../hand.ts';
import { pickCells } from '../picking.ts';
import { standingOrder } from '../tools/standing-order.ts';
import { choiceOf, fetchable, namesIn, TASKS, WHENS } from './order-choices.ts';

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  /** Each is a value and its words. */
  readonly options: readonly (readonly [string, string])[];
  readonly onChange: (value: string) => void;
}

function Choice({ label, value, options, onChange }: ChoiceProps): JSX.Element {
  // A file may name someone who is not there, or in other letters.
  const all = options.some(([each]) => each === value) ? options : [[value, value], ...options];
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {all.map(([each, words]) => (
        <option key={each} value={each}>
          {words}
        </option>
      ))}
    </select>
  );
}

function named(names: readonly string[]): [string, string][] {
  return names.map((name) => [name, name]);
}

interface PartProps {
  readonly draft: Draft;
  readonly group: GroupSpec;
  readonly order: OrderSpec;
  readonly change: (change: Partial<OrderSpec>) => void;
}

const CELL_KEYS = { enters: 'Where the enemy enters', goTo: 'Where to go', fallBack: 'Where to fall back' };

function pickFor(key: keyof typeof CELL_KEYS, change: PartProps['change']): void {
  pickCells(CELL_KEYS[key], (cells) => change({ [key === 'enters' ? 'when' : 'do']: { [key]: cells } }));
}

function Cells({
  of,
  cells,
  change,
}: {
  of: keyof typeof CELL_KEYS;
  cells: CellsSpec;
  change: PartProps['change'];
}): JSX.Element {
  const points = pointsOf(cells);
  return (
    <button type="button" title="Choose on the map" onClick={() => pickFor(of, change)}>
      {points.length > 1 ? `any of ${points.length} cells` : cellName(points[0])}
    </button>
  );
}

const NUMBERS: Readonly<
  Record<string, { label: string; first: number; min: number; max: number; unit?: string }>
> = {
  within: { label: 'Feet', first: 15, min: 0, max: 10_000, unit: 'feet' },
  round: { label: 'Round', first: 3, min: 1, max: LIMITS.rounds },
  losses: { label: 'Losses', first: 1, min: 1, max: LIMITS.figures },
};

function WhenPart({ group, order, change }: PartProps): JSX.Element {
  const [key, detail] = choiceOf(order.when);
  const choose = (next: string): void => {
    if (next === 'enters') {
      change({ when: { enters: group.figures[0].at } });
      pickFor(next, change);
    } else change({ when: next in NUMBERS ? { [next]: NUMBERS[next].first } : (next as OrderSpec['when']) });
  };
  const number = NUMBERS[key];
  return (
    <div class="sentence">
      When <Choice label="When" value={key} options={Object.entries(WHENS)} onChange={choose} />
      {key === 'enters' && <Cells of={key} cells={detail as CellsSpec} change={change} />}
      {number && (
        <input
          type="number"
          required
          aria-label={number.label}
          min={number.min}
          max={number.max}
          value={Number(detail)}
          onInput={({ currentTarget: input }) => {
            if (input.validity.valid) change({ when: { [key]: input.valueAsNumber } });
          }}
          onChange={({ currentTarget: input }) => input.reportValidity()}
        />
      )}
      {number?.unit}
    </div>
  );
}

/** No figure has either for its name, as a name is trimmed and never empty. */
const [NOBODY, ANOTHER] = ['', ' '];

function WhoPart({ group, order, change }: PartProps): JSX.Element {
  const who = [order.who ?? []].flat();
  const others = namesIn(group).filter((name) => !who.includes(name));
  const choose = (index: number, name: string): void => {
    const names = name === ANOTHER ? [...who, others[0]] : who.toSpliced(index, 1, ...(name ? [name] : []));
    change({ who: names.length === 1 ? names[0] : names });
  };
  return (
    <>
      {(who.length > 0 ? who : [NOBODY]).map((name, index) => (
        <Choice
          key={`${index}`}
          label={index === 0 ? 'Who' : 'And who'}
          value={name}
          options={[
            [NOBODY, who.length > 1 ? 'not this one' : 'everyone'],
            ...namesIn(group)
              .filter((each) => each === name || others.includes(each))
              .map((each) => [each, index > 0 ? `and ${each}` : each] as const),
            ...(name && others.length > 0 ? [[ANOTHER, 'and another…'] as const] : []),
          ]}
          onChange={(chosen) => choose(index, chosen)}
        />
      ))}
    </>
  );
}

function TaskPart({ draft, group, order, change }: PartProps): JSX.Element {
  const [key, detail] = choiceOf(order.do);
  const objects: Readonly<Record<string, readonly string[]>> = {
    fetch: fetchable(draft.scenario, group, order),
    pull: draft.scenario.map.levers?.map(({ name }) => name) ?? [],
  };
  const choose = (next: string): void => {
    const [verb, word = objects[verb]?.[0]] = next.split(' ');
    if (verb === 'goTo' || verb === 'fallBack') {
      const cells = key === 'goTo' || key === 'fallBack' ? detail : undefined;
      change({ do: { [verb]: cells ?? group.figures[0].at } });
      if (!cells) pickFor(verb, change);
    } else change({ do: word ? { [verb]: word } : (verb as OrderSpec['do']) });
  };
  const possible = Object.entries(TASKS).filter(([each]) => each === key || objects[each]?.length !== 0);
  return (
    <>
      <Choice label="Does" value={key} options={possible} onChange={choose} />
      {(key === 'goTo' || key === 'fallBack') && (
        <Cells of={key} cells={detail as CellsSpec} change={change} />
      )}
      {key in objects && (
        <Choice
          label={key === 'fetch' ? 'Whom' : 'Which lever'}
          value={String(detail)}
          options={named(objects[key])}
          onChange={(name) => change({ do: { [key]: name } })}
        />
      )}
    </>
  );
}

/** A group's standing orders, each a sentence of choices with whatever is wrong with it. */
export function Orders({
  draft,
  group,
  index,
}: {
  draft: Draft;
  group: GroupSpec;
  index: number;
}): JSX.Element {
  const { orders = [] } = group;
  const last = useRef<HTMLElement>(null);
  // An order that was just given is brought into view, even if that is what selected the group.
  const shown = useRef(tool.peek() === standingOrder ? 0 : orders.length);
  useEffect(() => {
    if (orders.length > shown.current) last.current?.scrollIntoView({ block: 'nearest' });
    shown.current = orders.length;
  }, [orders.length]);
  return (
    <div class="stack">
      {orders.map((order, o) => {
        // Cells are picked after the edit that asked for them, so the scenario is read afresh.
        const change = (part: Partial<OrderSpec>): void =>
          edit(changeOrder(scenario.peek() ?? draft.scenario, index, o, part));
        const parts = { draft, group, order, change };
        const wrong = problems.value.filter(
          ({ path }) => path.slice(0, 4).join() === `groups,${index},orders,${o}`,
        );
        return (
          <section
            key={`${o}`}
            ref={o === orders.length - 1 ? last : undefined}
            class="stack part"
            aria-label={`Order ${o + 1}`}
          >
            <header>
              <strong>Order {o + 1}</strong>
              <button
                type="button"
                class="quiet"
                aria-label={`Remove order ${o + 1}`}
                onClick={() => edit(removeOrder(draft.scenario, index, o))}
              >
                Remove
              </button>
            </header>
            <WhenPart {...parts} />
            <div class="sentence">
              <WhoPart {...parts} />
              <TaskPart {...parts} />
            </div>
            {wrong.map(({ cause }) => (
              <p key={cause} class="field-problem">
                {cause.replace(/^Order \d+ of "(?:[^"\\]|\\.)*"/, 'It')}
              </p>
            ))}
          </section>
        );
      })}
      <button
        type="button"
        onClick={() => edit(addOrder(draft.scenario, index, { when: 'start', do: 'hold' }))}
      >
        Add an order
      </button>
    </div>
  );
}
