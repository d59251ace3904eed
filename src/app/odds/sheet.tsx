import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Finding, Findings } from '../../lab/findings.ts';
import { settingsOf, valueWords } from '../../lab/settings.ts';
import { intervalWords, percent } from '../../lab/words.ts';
import { cellName, counted } from '../../scenario/problem.ts';
import type { Setup } from '../../scenario/setup.ts';
import { changeAddress } from '../address.ts';
import { titleOf } from '../keeping/drafts.ts';
import { complain } from '../notices.tsx';
import { heatOf, LAYER_LOOKS } from './heat.ts';
import type { Ledger } from './live-odds.ts';
import { drawSheetMap } from './sheet-map.ts';
import './sheet.css';
import { layer } from './state.ts';

/** What fits on the page. */
const MOST_FIGURES = 16;
const MOST_GROUPS = 4;

interface SheetProps {
  readonly setup: Setup;
  readonly ledger: Ledger;
  readonly findings: Findings;
}

function OddsTable({ title, findings }: { title: string; findings: readonly Finding[] }): JSX.Element | null {
  if (findings.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          <th>{title}</th>
          <th>Chance</th>
          <th>Runs</th>
          <th>95% interval</th>
        </tr>
      </thead>
      <tbody>
        {findings.map((finding) => (
          <tr key={finding.key}>
            <td class="sheet-bar" style={{ '--share': `${100 * finding.chance}%` }}>
              {finding.label}
            </td>
            <td>
              <b>{percent(finding.chance, 0)}</b>
            </td>
            <td>{counted(finding.count)}</td>
            <td>{intervalWords(finding)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Roster({ setup, findings }: Omit<SheetProps, 'ledger'>): JSX.Element {
  const members = setup.groups.flatMap((group) => group.members);
  const place = (cell: number): string => (cell < 0 ? '' : cellName(setup.board.pointOf(cell)));
  const likeliest = (figure: number): string => {
    const [{ label, chance }] = findings.figures[figure].fates.toSorted((a, b) => b.count - a.count);
    return `${label} ${percent(chance, 0)}`;
  };
  return (
    <table class="roster">
      <thead>
        <tr>
          <th>Figure</th>
          <th>Move</th>
          <th>Start, post</th>
          <th>Likeliest fate</th>
        </tr>
      </thead>
      <tbody>
        {members.slice(0, MOST_FIGURES).map(({ name, move, start, post }, i) => (
          <tr key={name}>
            <td>{name}</td>
            <td>{move}</td>
            <td>{`${place(start)} ${place(post)}`}</td>
            <td>{likeliest(i)}</td>
          </tr>
        ))}
        {members.length > MOST_FIGURES && (
          <tr>
            <td colSpan={4}>And {members.length - MOST_FIGURES} more, on the map.</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

/** One page to take to the table. */
export function Sheet({ setup, ledger, findings }: SheetProps): JSX.Element {
  const { scenario, seed, tally } = ledger;
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = layer.value;
  const settings = settingsOf(setup).filter(({ key }) => key !== 'count');
  const ordersOf = (group: number): string =>
    settings
      .filter((setting) => setting.group === group)
      .map(({ caption, now }) => `${caption.toLowerCase()} ${valueWords(now)}`)
      .join(', ');
  useEffect(() => {
    if (!canvas.current) return;
    drawSheetMap(canvas.current, scenario.map, setup, shown && heatOf(ledger, setup.board, shown)).catch(
      (cause) => complain('The map could not be drawn on the sheet.', cause),
    );
  }, [setup, ledger, tally.runs === ledger.runs, shown]);
  return (
    <div class="sheet-desk">
      <div class="row sheet-tools">
        <button type="button" onClick={() => changeAddress({ sheet: undefined })}>
          Back to the odds
        </button>
        <button type="button" class="primary" onClick={() => print()}>
          Print
        </button>
      </div>
      <article class="paper" aria-label="The sheet">
        <h2>{titleOf(scenario)}</h2>
        <p class="small">
          Hotfoot · {counted(tally.runs)} runs, seed {seed} · {(tally.rounds / tally.runs).toFixed(1)} rounds
          on average · a cell is {setup.board.cellFeet} feet
          {shown && ` · shaded: ${LAYER_LOOKS[shown].title.toLowerCase()}`}
        </p>
        <div class="paper-map" role="img" aria-label="The map, with the figures where they start">
          <canvas ref={canvas} />
        </div>
        <div class="paper-columns">
          <div>
            <OddsTable title="How it opens" findings={findings.openings} />
            <OddsTable title="The fight" findings={findings.fight} />
            <OddsTable title="How it ends" findings={findings.results} />
            {findings.causes.length > 0 && <h3>Why</h3>}
            {findings.causes.map((cause) => (
              <p key={cause}>{cause}</p>
            ))}
          </div>
          <div>
            <Roster setup={setup} findings={findings} />
            {setup.groups.slice(0, MOST_GROUPS).map(({ name, plan }, group) => (
              <p key={name}>
                <b>{name}</b>: {plan}; {ordersOf(group)}.
              </p>
            ))}
          </div>
        </div>
      </article>
    </div>
  );
}
