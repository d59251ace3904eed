import type { JSX } from 'preact';
import type { Chase, Entry } from '../../abstract/chase.ts';
import type { ChaseRoll, Part } from '../../abstract/part.ts';
import { COUNTRY, isCatch } from '../../abstract/table.ts';
import {
  consequenceInWords,
  ENDING_WORDS,
  encounterInWords,
  endingInWords,
  entryInWords,
  groundInWords,
  sideInWords,
  sumInWords,
  verdictOf,
} from '../../abstract/words.ts';
import { plural } from '../../rules/wording.ts';
import { Die } from './die.tsx';
import { descendsFrom } from './sitting.ts';

function Thrown({ roll, round }: { roll: ChaseRoll; round: number }): JSX.Element {
  const dropped = roll.dice.toSorted((a, b) => b - a).slice(2);
  return (
    <div class="table-thrown">
      <div
        class="table-dice"
        role="img"
        aria-label={`Kept ${roll.kept.join(' and ')}${dropped.length ? `, dropped ${dropped.join(', ')}` : ''}`}
      >
        {[...roll.kept, ...dropped].map((face, i) => (
          <Die key={`${round}/${i}`} face={face} dropped={i > 1} />
        ))}
      </div>
      <p>
        <span class="muted">
          Round {round}
          <br />
          {sumInWords(roll)}
        </span>
        <strong>{roll.total}</strong>
      </p>
    </div>
  );
}

/** The lines of what the last steps cost, and of what has happened since. */
function aftermathOf(chase: Chase, part: Part, own: readonly Entry[]): string[] {
  const since = own.slice(own.findLastIndex(({ step }) => step.type === 'roll'));
  const told = since.filter(({ step }) => step.type === 'hide' || step.type === 'lurk');
  // After a volley the part runs on, so the price of that escape is on the roll's own entry.
  const consequences = since[0]?.after[0].aftermath ?? [];
  return [
    ...consequences
      .filter(({ who }) => part.ending || part.quarry.some(({ name }) => name === who))
      .map(consequenceInWords),
    ...told.map((entry) => entryInWords(entry, chase.terms.setting)),
  ];
}

/** The last roll, large and plain, with something to read aloud. */
export function Result({ chase, part }: { chase: Chase; part: Part }): JSX.Element {
  const { setting, distance } = chase.terms;
  const { ending } = part;
  const roll = part.rolls.at(-1);
  const past = chase.log.filter(({ step }) => descendsFrom(part.id, step.part));
  const again = past.findLastIndex(({ step }) => step.type === 'again');
  const own = past.slice(again + 1);
  const aftermath = aftermathOf(chase, part, own);
  const volley = !ending && roll?.result;
  const ahead =
    distance > 0 && again < 0 ? `, ${distance} ${COUNTRY[setting].distance} behind` : ', right behind';
  return (
    <section
      class={`table-result ${ending ? (isCatch(ending) ? 'caught' : 'escaped') : ''}`}
      aria-label="Result"
      aria-live="polite"
    >
      {roll && <Thrown roll={roll} round={part.rolls.length} />}
      <h2>
        {volley ? 'A volley, and run!' : roll || ending ? verdictOf(ending) : 'The chase is on'}
        {ending && <span>: {ENDING_WORDS[ending].title.toLowerCase()}</span>}
      </h2>
      {ending && <p>{part.pursuers.length ? endingInWords(ending, setting) : 'Nobody follows them.'}</p>}
      {volley && (
        <p>
          They get clear, turn and shoot. That is {plural(part.volleysLoosed, 'volley')}, and the chase is on
          again.
        </p>
      )}
      {!roll && !ending && (
        <p>
          On the run: {sideInWords(part.quarry)}. After them{ahead}: {sideInWords(part.pursuers)}.
        </p>
      )}
      {aftermath.length > 0 && (
        <ol aria-label="Aftermath">
          {aftermath.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ol>
      )}
      {roll && (
        <>
          <blockquote>
            <span class="muted">{groundInWords(setting, roll.ground)} on</span>
            {roll.place.text}
          </blockquote>
          {roll.encounter && (
            <p class={roll.encounter.meets === 'nothing' ? 'muted' : 'table-encounter'}>
              Doubles! Encounter check: {encounterInWords(roll.encounter)}
            </p>
          )}
        </>
      )}
    </section>
  );
}
