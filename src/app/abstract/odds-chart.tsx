import type { JSX } from 'preact';
import { modifierOf } from '../../abstract/modifier.ts';
import { oddsOf, type Part } from '../../abstract/part.ts';
import { ENDINGS, isCatch } from '../../abstract/table.ts';
import type { Terms } from '../../abstract/terms.ts';
import { crowdingInWords, ENDING_WORDS, signed, speedInWords } from '../../abstract/words.ts';
import { percent } from '../../rules/percent.ts';
import { plural } from '../../rules/wording.ts';

interface PartProps {
  readonly terms: Terms;
  readonly part: Part;
}

/** The modifier, and where it comes from. */
export function ModifierParts({ part }: Pick<PartProps, 'part'>): JSX.Element {
  const modifier = modifierOf(part.quarry, part.pursuers);
  const { extraDice, obstacle } = part;
  const rows = [
    ['Speed', signed(modifier.speed), speedInWords(modifier)],
    ['Crowding', signed(modifier.crowding), crowdingInWords(part)],
    [
      'Head start',
      `+${extraDice}d6`,
      extraDice
        ? `${plural(extraDice, 'extra die', 'extra dice')}, one fewer each round; the best two count`
        : 'no extra dice',
    ],
    ...(obstacle ? [['Obstacle', signed(1), 'on the next roll alone']] : []),
  ];
  return (
    <section class="card stack" aria-label="Modifier">
      <h2 class="table-ends">
        Modifier <strong>{signed(modifier.total + (obstacle ? 1 : 0))}</strong>
      </h2>
      <dl class="table-modifier">
        {rows.map(([name, value, why]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
            <dd class="muted">{why}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** Every outcome as a bar, with the table's own numbers beside it. */
export function OddsChart({ terms, part }: PartProps): JSX.Element {
  const odds = oddsOf(terms, part);
  const endings = ENDINGS.filter((ending) => ending !== 'safe-haven' || terms.haven !== null);
  const largest = Math.max(...Object.values(odds.outcomes));
  return (
    <section class="card stack" aria-label="Exact odds">
      <h2 class="table-ends">
        Chance of escape <strong>{percent(odds.escape)}</strong>
      </h2>
      <table class="table-chart">
        <tbody>
          {endings.map((ending, i) => (
            <tr key={ending} class={isCatch(ending) ? 'caught' : 'escaped'}>
              <td class="muted">{ending === 'safe-haven' ? '6–8' : i + (isCatch(ending) ? 2 : 5)}</td>
              <th scope="row">{ENDING_WORDS[ending].title}</th>
              <td>
                <div style={{ width: `${(odds.outcomes[ending] / largest) * 100}%` }} />
              </td>
              <td>{percent(odds.outcomes[ending])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        2 to 5 are caught. Exact, with nothing {part.rolls.length ? 'more ' : ''}done between rolls. It takes{' '}
        {odds.meanRolls.toFixed(2)}
        {part.rolls.length ? ' more' : ''} rolls on average.
      </p>
    </section>
  );
}
