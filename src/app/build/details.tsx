import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../board/layout.ts';
import { namesOf, pointsOf } from '../../scenario/naming.ts';
import type { Problem } from '../../scenario/problem.ts';
import { numberOf } from '../../view/icon-names.ts';
import { problems } from '../scene.ts';
import { type Draft, NOTHING, selectedNames, selectFigures, selection, toggleFigure } from './draft.ts';
import { devicesOf } from './edits/devices.ts';
import { DeviceDetails } from './inspector/device.tsx';
import { explained } from './inspector/field.tsx';
import { FigureDetails } from './inspector/figures.tsx';
import { CellDetails, FittingDetails } from './inspector/fittings.tsx';
import { GroupDetails } from './inspector/group.tsx';
import { SceneDetails } from './inspector/scene.tsx';
import { TokenIcon } from './token-icon.tsx';

interface DetailsProps {
  readonly draft: Draft;
  readonly reveal: (at: Point) => void;
}

/** The pixels of the inspector that make it worth looking at. */
const LEAST_SHOWN = 160;
const PROBLEMS_AT_FIRST = 2;
const DEVICES = ['trap', 'lever'] as const;
/** A fix that says what to type in a file is no help to someone with the tools in hand. */
const FILE_SYNTAX = /"\w+: /;

function Problems({ draft, reveal }: DetailsProps): JSX.Element | null {
  const [all, setAll] = useState(false);
  const list = problems.value;
  if (list.length === 0) return null;
  const visit = ({ path: [top, g, part, f], cell }: Problem): void => {
    const group = top === 'groups' ? draft.scenario.groups?.[Number(g)] : undefined;
    const figure = part === 'figures' ? group?.figures[Number(f)] : undefined;
    if (figure) selectFigures(namesOf(figure));
    else if (group) selection.value = { kind: 'group', index: Number(g) };
    else if (g === 'traps' || g === 'levers')
      selection.value = { kind: g === 'traps' ? 'trap' : 'lever', index: Number(part) };
    if (cell) reveal(cell);
  };
  return (
    <section class="stack problems" aria-label="Problems">
      {list.slice(0, all ? undefined : PROBLEMS_AT_FIRST).map((problem, i) => (
        <button key={problem.message} type="button" class={problem.severity} onClick={() => visit(problem)}>
          <b>{i + 1}</b>
          <span>
            {problem.severity === 'error' && <strong>It cannot run. </strong>}
            {problem.cause} <span class="muted">{!FILE_SYNTAX.test(problem.fix) && problem.fix}</span>
          </span>
        </button>
      ))}
      {list.length > PROBLEMS_AT_FIRST && (
        <button type="button" class="quiet" onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show ${list.length - PROBLEMS_AT_FIRST} more`}
        </button>
      )}
    </section>
  );
}

function Roster({ draft, reveal }: DetailsProps): JSX.Element {
  const chosen = selection.value;
  const choose = (name: string, adding: boolean): void => {
    if (adding) toggleFigure(name);
    else selectFigures([name]);
    const at = draft.places.get(name);
    if (at) reveal(at);
  };
  const hasDevices = DEVICES.some((kind) => devicesOf(draft.scenario.map, kind).length > 0);
  return (
    <section class="roster" aria-label="Groups and figures">
      <button
        type="button"
        class="quiet heading"
        aria-pressed={chosen.kind === 'scene'}
        onClick={() => {
          selection.value = NOTHING;
        }}
      >
        The scene <small>map and rules</small>
      </button>
      {draft.setup.groups.map(({ name, side, plan, members }, index) => (
        <div key={name}>
          <button
            type="button"
            class={`quiet heading ${side}`}
            aria-pressed={chosen.kind === 'group' && chosen.index === index}
            onClick={() => {
              selection.value = { kind: 'group', index };
            }}
          >
            {name} <small>{side === 'neutral' ? side : plan}</small>
          </button>
          <div class="members">
            {members.map((member) => (
              <button
                key={member.name}
                type="button"
                title={member.name}
                aria-label={member.name}
                aria-pressed={chosen.kind === 'figures' && selectedNames.value.includes(member.name)}
                onClick={(event) => choose(member.name, event.shiftKey || event.ctrlKey || event.metaKey)}
              >
                <TokenIcon {...member} side={side} />
                {numberOf(member.name) && <small>{numberOf(member.name)}</small>}
              </button>
            ))}
          </div>
        </div>
      ))}
      {hasDevices && (
        <p class="heading">
          The lair <small>traps and levers</small>
        </p>
      )}
      <div class="members">
        {DEVICES.flatMap((kind) =>
          devicesOf(draft.scenario.map, kind).map(({ name, at }, index) => (
            <button
              key={`${kind} ${index}`}
              type="button"
              aria-pressed={chosen.kind === kind && chosen.index === index}
              onClick={() => {
                selection.value = { kind, index };
                reveal(pointsOf(at)[0]);
              }}
            >
              <small>{name}</small>
            </button>
          )),
        )}
      </div>
    </section>
  );
}

function Inspector({ draft }: { draft: Draft }): JSX.Element {
  const chosen = selection.value;
  if (chosen.kind === 'door' || chosen.kind === 'light') {
    return <FittingDetails draft={draft} kind={chosen.kind} index={chosen.index} />;
  }
  if (chosen.kind === 'trap' || chosen.kind === 'lever')
    return <DeviceDetails draft={draft} device={chosen} />;
  if (chosen.kind === 'cell') return <CellDetails draft={draft} cell={chosen.index} />;
  if (selectedNames.value.length === 0) return <SceneDetails draft={draft} />;
  return chosen.kind === 'group' ? (
    <GroupDetails draft={draft} index={chosen.index} />
  ) : (
    <FigureDetails draft={draft} />
  );
}

function Explanation(): JSX.Element {
  return (
    <p class={`explained muted ${explained.value ? '' : 'wide-only'}`}>
      {explained.value || 'Point at a field to learn what it means.'}
    </p>
  );
}

/** Who is on the board, all that the file says of whatever is selected, and what is wrong. */
export function Details(props: DetailsProps): JSX.Element {
  const inspector = useRef<HTMLDivElement>(null);
  // A phone's sheet, or a long roster, may leave what was just selected out of sight.
  useEffect(() => {
    explained.value = '';
    const box = inspector.current;
    const panel = box?.closest('.panel');
    if (!box || !panel || selection.peek().kind === 'scene') return;
    if (box.offsetTop - panel.scrollTop > panel.clientHeight - LEAST_SHOWN)
      panel.scrollTop = box.offsetTop - 8;
  }, [selection.value]);
  return (
    <div class="details">
      <Problems {...props} />
      <Roster {...props} />
      <div ref={inspector}>
        <Inspector draft={props.draft} />
      </div>
      <Explanation />
    </div>
  );
}
