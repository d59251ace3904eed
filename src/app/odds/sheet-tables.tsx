import type { JSX } from 'preact';
import { formatDice } from '../../dice/expression.ts';
import type { FigureFates, Finding } from '../../lab/findings.ts';
import { intervalWords, percent } from '../../lab/words.ts';
import type { Profile } from '../../rules/cast.ts';
import { cellName, counted } from '../../scenario/problem.ts';
import type { Setup } from '../../scenario/setup.ts';

/** What fits on the page. */
const MOST_FIGURES = 16;

type Column = readonly [heading: string, cell: (profile: Profile, figure: FigureFates) => string | number];

const FIGHT_COLUMNS: readonly Column[] = [
  ['HP', ({ hp }) => formatDice(hp)],
  ['AC', ({ armourClass }) => armourClass],
  ['Attack', ({ attack, damage }) => `${attack < 0 ? '' : '+'}${attack}, ${formatDice(damage)}`],
  ['Falls', (_, { fates }) => percent(fates.find(({ key }) => key === 'down')?.chance ?? 0, 0)],
];

function chaseColumns({ board, groups }: Setup): Column[] {
  const place = (cell: number): string => (cell < 0 ? '' : cellName(board.pointOf(cell)));
  const posted = groups.some(({ members }) => members.some(({ post }) => post >= 0));
  return [
    ['Start', ({ start }) => place(start)],
    ...(posted ? [['Post', ({ post }) => place(post)] satisfies Column] : []),
    ['Likeliest fate', (_, { likeliest }) => `${likeliest.label} ${percent(likeliest.chance, 0)}`],
  ];
}

export function OddsTable({
  title,
  findings,
}: {
  title: string;
  findings: readonly Finding[];
}): JSX.Element | null {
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

export function Roster({ setup, figures }: { setup: Setup; figures: readonly FigureFates[] }): JSX.Element {
  const members = setup.groups.flatMap((group) => group.members);
  const columns: Column[] = [
    ['Figure', (_, { name }) => name],
    ['Move', ({ move }) => move],
    ...(setup.rules.contact === 'fight' ? FIGHT_COLUMNS : chaseColumns(setup)),
  ];
  // A horde must not crowd the party off the page.
  const order = [...members.keys()].sort((a, b) => figures[b].side.localeCompare(figures[a].side));
  return (
    <table class="roster">
      <thead>
        <tr>
          {columns.map(([heading]) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {order.slice(0, MOST_FIGURES).map((i) => (
          <tr key={i}>
            {columns.map(([heading, cell]) => (
              <td key={heading}>{cell(members[i], figures[i])}</td>
            ))}
          </tr>
        ))}
        {members.length > MOST_FIGURES && (
          <tr>
            <td colSpan={columns.length}>And {members.length - MOST_FIGURES} more, on the map.</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
