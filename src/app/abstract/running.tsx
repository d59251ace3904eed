import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Chase } from '../../abstract/chase.ts';
import { isFoundAgain, oddsOf, type Part } from '../../abstract/part.ts';
import { isCatch } from '../../abstract/table.ts';
import { entryInWords, falloutInWords, sideInWords, verdictOf } from '../../abstract/words.ts';
import { percent } from '../../rules/percent.ts';
import { complain } from '../notices.tsx';
import { openScenario } from '../scene.ts';
import { SeedForm } from '../seed-form.tsx';
import { Choices } from './choices.tsx';
import { lastStand } from './last-stand.ts';
import { ModifierParts, OddsChart } from './odds-chart.tsx';
import { RealDiceButton } from './real-dice.tsx';
import { Result } from './result.tsx';
import { RollBar } from './roll-bar.tsx';
import { fighterOf } from './saved-sitting.ts';
import { change, descendsFrom, reseed, sitting, take, undo } from './sitting.ts';
import { Track } from './track.tsx';

interface RunningProps {
  readonly chase: Chase;
  readonly part: Part;
}

function PartTabs({ chase, part }: RunningProps): JSX.Element {
  return (
    <fieldset class="table-parts" aria-label="Parallel chases">
      {chase.parts.map((one, i) => (
        <button
          key={one.id}
          type="button"
          aria-pressed={one === part}
          onClick={() => change({ shown: one.id })}
        >
          <span>
            {i + 1}. {sideInWords(one.quarry) || 'Nobody left'}
          </span>{' '}
          <b>{one.ending ? verdictOf(one.ending) : percent(oddsOf(chase.terms, one).escape)}</b>
        </button>
      ))}
    </fieldset>
  );
}

function Log({ chase, part }: RunningProps): JSX.Element {
  const seed = sitting.value.game?.chase.seed ?? '';
  const entries = [...chase.log.entries()].filter(([, { step }]) => descendsFrom(part.id, step.part));
  return (
    <section class="card stack" aria-label="The chase so far">
      <h2>The chase so far</h2>
      {entries.length === 0 && <p class="muted">Nothing yet. Roll, or tap in the dice from your table.</p>}
      <ol class="table-log">
        {entries.map(([index, entry]) => {
          const words = entryInWords(entry, chase.terms.setting);
          return (
            <li key={index} class="table-ends">
              <span>
                {words} {entry.step.type === 'roll' && <i class="muted">{entry.after[0].place.text}</i>}
                {falloutInWords(entry).map((line) => (
                  <span key={line} class="table-fallout">
                    {line}
                  </span>
                ))}
              </span>
              <button
                type="button"
                class="quiet"
                aria-label={`Undo from here: ${words}`}
                onClick={() => undo(index)}
              >
                Undo
              </button>
            </li>
          );
        })}
      </ol>
      <SeedForm key={seed} seed={seed} does="Start again with this seed" onSeed={reseed} />
      <button type="button" onClick={() => change({ shown: null })}>
        Set up another chase
      </button>
    </section>
  );
}

function FightItOut({ part }: Pick<RunningProps, 'part'>): JSX.Element | null {
  const { game } = sitting.value;
  const { ending } = part;
  if (!game || !isCatch(ending) || part.quarry.length === 0) return null;
  const open = (mode: 'play' | 'watch'): Promise<void> =>
    openScenario(lastStand(game, part, ending), mode, game.chase.seed).catch((cause) =>
      complain('The fight could not be opened.', cause),
    );
  const unstated = (['quarry', 'pursuers'] as const).some((role) =>
    part[role].some(({ name }) => fighterOf(game, role, name).hp === undefined),
  );
  return (
    <section class="card stack" aria-label="On a map">
      <h2>Fight it out on a map</h2>
      {unstated && (
        <p class="muted">
          Figures with no fighting numbers get the usual ones, which you can change in Build.
        </p>
      )}
      <div class="table-pair">
        <button type="button" onClick={() => open('play')}>
          Play the fight
        </button>
        <button type="button" onClick={() => open('watch')}>
          Watch the fight
        </button>
      </div>
    </section>
  );
}

export function Running({ chase, part }: RunningProps): JSX.Element {
  const columns = useRef<HTMLDivElement>(null);
  // On a phone the choices are below the fold, and the new result must not be missed.
  useEffect(() => columns.current?.scrollTo({ top: 0 }), [part.id, part.rolls.length, part.ending]);
  return (
    <div class="table-screen">
      <div ref={columns} class="table-columns running">
        <div class="stack">
          {chase.parts.length > 1 && <PartTabs chase={chase} part={part} />}
          <Track terms={chase.terms} part={part} />
          <Result chase={chase} part={part} />
          <RealDiceButton chase={chase} part={part} />
          {isFoundAgain(part) && (
            <button type="button" onClick={() => take({ type: 'again' })}>
              Run from them again
            </button>
          )}
          <FightItOut part={part} />
          <Choices chase={chase} part={part} />
        </div>
        <div class="stack">
          {!part.ending && <ModifierParts part={part} />}
          {!part.ending && <OddsChart terms={chase.terms} part={part} />}
          <Log chase={chase} part={part} />
        </div>
      </div>
      <RollBar chase={chase} part={part} />
    </div>
  );
}
