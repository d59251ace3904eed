import type { JSX } from 'preact';
import { formatDice } from '../../dice/expression.ts';
import type { FigureFates, Finding } from '../../lab/findings.ts';
import { intervalWords, legible } from '../../lab/words.ts';
import type { Profile } from '../../rules/cast.ts';
import { percent } from '../../rules/percent.ts';
import { takesSides } from '../../rules/terms.ts';
import { cellName, counted } from '../../scenario/problem.ts';
import type { Setup } from '../../scenario/setup.ts';

/** What fits on the page, and what a group gets even if it does not. */
const MOST_FIGURES = 20;
const FEWEST_OF_A_GROUP = 6;
/** A longer roster may run on into the next column, though its headings stay behind. */
const MOST_UNBROKEN = 10;

type Column = readonly [heading: string, cell: (profile: Profile, figure: FigureFates) => string | number];

const FIGHT_COLUMNS: readonly Column[] = [
  ['HP', ({ hp }) => formatDice(hp)],
  ['AC', ({ armourClass }) => armourClass],
  ['Attack', ({ attack, damage }) => `${attack < 0 ? '' : '+'}${attack}, ${formatDice(damage)}`],
  ['Falls', (_, { fates }) => percent(fates.find(({ key }) => key === 'down')?.chance ?? 0, 0)],
];

/** A lair is run from the sheet, so it says too where each figure starts, and how it spots and shoots. */
function lairColumns({ board, rules }: Setup): Column[] {
  const spot: Column = ['Spot', ({ spot }) => spot];
  if (rules.contact !== 'fight') return [spot];
  return [
    ['Start', ({ start, disposition }) => `${disposition ?? ''} ${cellName(board.pointOf(start))}`.trim()],
    spot,
    ['Hide', ({ hide }) => hide],
    ['Shot', ({ missile }) => (missile ? `${formatDice(missile.damage)}, ${missile.range} ft` : '')],
  ];
}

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

/** How many of each group are listed. The largest are cut first, so that a horde crowds nobody off the page. */
function shareOf({ groups }: Setup): number {
  const rowsAt = (share: number): number =>
    groups.reduce((rows, { members }) => rows + Math.min(share, members.length), 0);
  let share = MOST_FIGURES;
  while (share > FEWEST_OF_A_GROUP && rowsAt(share) > MOST_FIGURES) share--;
  return share;
}

export function Roster({ setup, figures }: { setup: Setup; figures: readonly FigureFates[] }): JSX.Element {
  const sided = setup.groups.filter(takesSides);
  const members = sided.flatMap((group) => group.members);
  const columns: Column[] = [
    ['Figure', (_, { name }) => legible(name)],
    ['Move', ({ move }) => move],
    ...(members.some(({ track }) => track > 0)
      ? [['Track', ({ track }) => track || ''] satisfies Column]
      : []),
    ...(setup.lair.prepared ? lairColumns(setup) : []),
    ...(setup.rules.contact === 'fight' ? FIGHT_COLUMNS : chaseColumns(setup)),
  ];
  const share = setup.lair.prepared ? MOST_FIGURES : shareOf(setup);
  const partyFirst = sided.toSorted((a, b) => b.side.localeCompare(a.side));
  return (
    <table class={`roster ${members.length > MOST_UNBROKEN ? 'long' : ''}`}>
      <thead>
        <tr>
          {columns.map(([heading]) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      {partyFirst.map((group) => {
        // A last figure takes no more room than the line that would stand for it.
        const listed = group.members.length > share + 1 ? group.members.slice(0, share) : group.members;
        const others = group.members.length - listed.length;
        return (
          <tbody key={group.name}>
            {listed.map((member) => (
              <tr key={member.name}>
                {columns.map(([heading, cell]) => (
                  <td key={heading}>{cell(member, figures[members.indexOf(member)])}</td>
                ))}
              </tr>
            ))}
            {others > 0 && (
              <tr>
                <td colSpan={columns.length}>
                  {legible(group.name)}: {others} more, on the map
                </td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}
