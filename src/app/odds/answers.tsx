import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Replied, withReply } from '../../lab/replies.ts';
import type { Answer, Tuning } from '../../lab/tune.ts';
import { differenceWords, gainWords, goalWords, inVainWords, legible, replyWords } from '../../lab/words.ts';
import { counted } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { edit } from '../build/draft.ts';
import { notify } from '../notices.tsx';
import { Bar } from './bars.tsx';
import { endRehearsal, proposal, rehearse, tab } from './state.ts';

function Reply({ found }: { found: Replied }): JSX.Element | null {
  const words = replyWords(found);
  return words ? <p class="verdict">{words}</p> : null;
}

function AnswerCard({ answer, place, found }: { answer: Answer; place: number; found: Tuning }): JSX.Element {
  const { changes, holds, difference, scenario } = answer;
  const label = `Answer ${place}`;
  const accept = (): void => {
    edit(scenario);
    tab.value = 'Chances';
    const party = answer.reply
      ? ` These odds are for the party as you wrote it: for the answer’s, set its pace to ${answer.reply.pace} and its entry to ${answer.reply.entry}.`
      : '';
    notify(`${label} is now the set-up. Undo takes it back.${party}`);
  };
  return (
    <section class="answer card" aria-label={label}>
      <Bar
        finding={{ ...answer, key: found.goal.aim, label, of: found.runs }}
        onWatch={(seed) => rehearse({ label, scenario: withReply(scenario, answer.reply ?? null), seed })}
      >
        <span class={`verdict ${holds ? 'real' : ''}`}>
          {difference && differenceWords(difference)}: <b>{gainWords(found.goal, answer)}</b>
        </span>
      </Bar>
      <ul>
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      <Reply found={answer} />
      <div class="even">
        <button
          type="button"
          aria-pressed={proposal.value === scenario}
          data-once
          onClick={() => {
            endRehearsal();
            proposal.value = proposal.value === scenario ? null : scenario;
          }}
        >
          Show on the map
        </button>
        <button type="button" class={holds && place === 1 ? 'primary' : undefined} onClick={accept}>
          Accept
        </button>
      </div>
    </section>
  );
}

interface AnswersProps {
  readonly found: Tuning;
  readonly scenario: Scenario;
  /** The search has run to its end. */
  readonly isLast: boolean;
  readonly onDiscard: () => void;
}

export function Answers({ found, scenario, isLast, onDiscard }: AnswersProps): JSX.Element {
  const { answers, asItStands, tried, runs } = found;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    proposal.value = answers.find(({ holds }) => holds)?.scenario ?? null;
    // The form that had the focus has gone.
    if (document.activeElement === document.body) heading.current?.focus();
    return () => {
      proposal.value = null;
    };
  }, [found]);
  return (
    <div class="stack">
      <h2 ref={heading} tabIndex={-1}>
        {goalWords(found.goal, scenario)}
      </h2>
      <p class="muted">
        {isLast ? `${counted(tried)} set-ups were tried.` : `The best so far, of ${counted(tried)} set-ups.`}{' '}
        These figures are from {counted(runs)} fresh runs, of seed {legible(found.freshSeed)}, which the
        search never saw.
      </p>
      <Bar
        finding={{ ...asItStands, key: found.goal.aim, label: 'As it stands', of: runs }}
        onWatch={(seed) =>
          rehearse({ label: 'As it stands', scenario: withReply(scenario, asItStands.reply ?? null), seed })
        }
      />
      <Reply found={asItStands} />
      {!answers.some(({ holds }) => holds) && (
        <p class="card">{inVainWords(found.goal, asItStands, isLast)}</p>
      )}
      {answers.map((answer, i) => (
        <AnswerCard key={answer.changes.join()} answer={answer} place={i + 1} found={found} />
      ))}
      <button type="button" onClick={onDiscard}>
        {answers.length > 0 ? 'Discard the answers' : 'Change the goal'}
      </button>
    </div>
  );
}
