import type { JSX } from 'preact';
import type { Act, Chase } from '../../abstract/chase.ts';
import {
  chanceByWay,
  chanceToHide,
  likelyLeavers,
  whyNoHiding,
  whyNoObstacle,
  whyNoVolley,
  worthShedding,
} from '../../abstract/choices.ts';
import { oddsOf, type Part } from '../../abstract/part.ts';
import type { Offer, Way } from '../../abstract/scenery.ts';
import { percent } from '../../rules/percent.ts';
import { plural } from '../../rules/wording.ts';
import { useUnconfirmed } from '../keeping/unconfirmed.ts';
import { PaceDialog, partsAfter, ShedDialog, SplitDialog } from './choice-dialogs.tsx';
import { take } from './sitting.ts';

const DIALOGS = { shed: ShedDialog, split: SplitDialog, pace: PaceDialog };
/** A difference too small to show at one decimal. */
const TOO_SLIGHT = 0.0005;

interface Option {
  readonly title: string;
  readonly how: string;
  /** The chance of escape afterwards, for each part. */
  readonly chances: readonly number[];
  readonly pressed?: boolean;
  readonly run: () => void;
}

function OptionButton({ option, now }: { option: Option; now: number }): JSX.Element {
  const { title, how, chances, pressed, run } = option;
  return (
    <button type="button" class="table-option" aria-pressed={pressed} onClick={run}>
      <span>
        <strong>{title}</strong> <span class="muted">{how}</span>
      </span>{' '}
      <span>
        {chances.map((chance, i) => {
          const trend = chance > now + TOO_SLIGHT ? 'better' : chance < now - TOO_SLIGHT ? 'worse' : 'same';
          return (
            <b key={i} class={trend}>
              <span aria-hidden="true">{{ better: '▲', worse: '▼', same: '=' }[trend]}</span>{' '}
              {percent(chance)}{' '}
            </b>
          );
        })}
      </span>
    </button>
  );
}

function promiseOf({ hide, obstacle }: Way): string {
  const offers = [hide && 'a place to hide', obstacle && 'an obstacle'].filter(Boolean);
  return offers.length > 0
    ? `Leads to ${offers.join(' and ')}; the odds count on using it where it helps.`
    : 'Nothing there will help.';
}

function optionsOf(chase: Chase, part: Part, open: (dialog: keyof typeof DIALOGS) => void): Option[] {
  const chances = (act: Act): number[] =>
    partsAfter(chase, part, act).map((one) => oddsOf(chase.terms, one).escape);
  const plain = (title: string, how: string, act: Act): Option => ({
    title,
    how,
    chances: chances(act),
    run: () => take(act),
  });
  const { place, quarry, volleysPlanned } = part;
  const options: Option[] = [];
  if (part.ending === null) {
    for (const [way, next] of (place.ways ?? []).entries()) {
      const run = (): unknown => way === part.way || take({ type: 'way', way });
      options.push({
        title: next.sign,
        how: promiseOf(next),
        chances: [chanceByWay(chase.terms, part, next)],
        pressed: way === part.way,
        run,
      });
    }
    if (!whyNoHiding(part)) {
      options.push({
        title: 'Hide',
        how: place.hide ?? '',
        chances: [chanceToHide(quarry)],
        run: () => take({ type: 'hide' }),
      });
    }
    if (!whyNoObstacle(part))
      options.push(plain('Set an obstacle', place.obstacle ?? '', { type: 'obstacle' }));
    const who = worthShedding(quarry);
    if (who.length > 0) {
      const how = `${who.length === 1 ? `${who[0]} drops` : `${who.length} of them drop`} what slows them.`;
      options.push({
        title: 'Shed gear…',
        how,
        chances: chances({ type: 'shed', who }),
        run: () => open('shed'),
      });
    }
    if (quarry.length > 1) {
      const split: Act = { type: 'split', leaving: likelyLeavers(quarry) };
      options.push({
        title: 'Split up…',
        how: 'Each part runs a chase of its own.',
        chances: chances(split),
        run: () => open('split'),
      });
    }
  }
  if (!whyNoVolley(part)) {
    const planned = volleysPlanned ? ` ${plural(volleysPlanned, 'volley')} planned.` : '';
    const how = part.ending
      ? 'Spend this escape on a volley, and run again.'
      : `Spend an escape on a volley.${planned}`;
    options.push(plain('Hit and run', how, { type: 'hit-and-run' }));
  }
  return options;
}

/** What the fugitives can do before the next roll, each with the chance of escape that it leaves. */
export function Choices({ chase, part }: { chase: Chase; part: Part }): JSX.Element | null {
  const [dialog, setDialog] = useUnconfirmed<keyof typeof DIALOGS | null>(
    `choice ${part.id} ${chase.log.length}`,
    null,
  );
  const options = optionsOf(chase, part, setDialog);
  if (part.ending && options.length === 0) return null;
  const now = oddsOf(chase.terms, part).escape;
  const Opened = dialog && DIALOGS[dialog];
  const ruling = (offer: Offer, label: string): JSX.Element | false =>
    !part.place[offer] && (
      <button type="button" onClick={() => take({ type: 'offer', offer })}>
        {label}
      </button>
    );
  return (
    <section class="stack table-choices" aria-label="Choices">
      {!part.ending && (
        <h2 class="table-ends">
          Run on, and escape <strong>{percent(now)}</strong>
        </h2>
      )}
      {options.map((option) => (
        <OptionButton key={option.title} option={option} now={now} />
      ))}
      {!part.ending && (
        <>
          {part.place.hide && whyNoHiding(part) && (
            <p class="muted">There is a place to hide. {whyNoHiding(part)}</p>
          )}
          {part.obstacle && <p class="muted">The obstacle is set: +1 to the next roll.</p>}
          <details>
            <summary>Make a ruling</summary>
            <div class="row">
              {ruling('hide', 'There is a place to hide')}
              {ruling('obstacle', 'There is an obstacle')}
              <button type="button" onClick={() => setDialog('pace')}>
                A speed changes…
              </button>
            </div>
          </details>
        </>
      )}
      {Opened && <Opened chase={chase} part={part} onClose={() => setDialog(null)} />}
    </section>
  );
}
