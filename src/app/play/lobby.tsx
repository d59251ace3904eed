import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { LADDER } from '../../play/ladder.ts';
import { soloTerms, tableTerms } from '../../play/terms.ts';
import type { Challenge } from '../../record/terms.ts';
import { SIDES, WITS, type Wits } from '../../rules/terms.ts';
import { titleOf } from '../keeping/drafts.ts';
import { freshSeed, goTo, playable, scenario, setupProblem } from '../scene.ts';
import { SeedInput } from '../seed-form.tsx';
import { bests, loadBests } from './bests.ts';
import { freshTryAt, isSameChallenge, scenarioOf } from './challenges.ts';
import { Dungeons, goDelving, goOn, isDelve } from './delve/tiles.tsx';
import { LairLadder } from './lairs/ladder.tsx';
import { SavedGames } from './saved-games.tsx';
import { begin, type SavedGame, savedGames, takeUp, underWay } from './saves.ts';
import { Stars } from './stars.tsx';
import './lobby.css';

/** What lies below the ladder, and so off the first screen, by the id of its place. */
const FARTHER_DOWN = { dungeons: 'The delve', lairs: 'Play the kobolds', 'at-the-table': 'At the table' };

function Shortcuts(): JSX.Element {
  return (
    <nav class="shortcuts" aria-label="Other ways to play">
      {Object.entries(FARTHER_DOWN).map(([id, name]) => (
        <button
          key={id}
          type="button"
          class={`to-${id}`}
          onClick={() => document.getElementById(id)?.scrollIntoView()}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}

function Ladder({ games }: { games: readonly SavedGame[] }): JSX.Element {
  const left = (challenge: Challenge): SavedGame | undefined =>
    underWay(games, (its) => isSameChallenge(its, challenge));
  const delving = underWay(games, isDelve);
  const titles = useMemo(() => LADDER.map((level) => titleOf(scenarioOf(level))), []);
  const due = LADDER.find(({ name }) => !bests.value.has(name));
  return (
    <section class="stack" aria-labelledby="ladder">
      <div class="lobby-head">
        <div>
          <h2 id="ladder">Run for it</h2>
          <p class="muted">You see only what you can see, and so do they. Loot scores, and slows you down.</p>
        </div>
        <button type="button" class="primary" onClick={() => (due ? takeUp(freshTryAt(due)) : goDelving())}>
          {due ? `Play level ${LADDER.indexOf(due) + 1}` : delving ? 'Go on with the delve' : 'Start a delve'}
        </button>
      </div>
      <Shortcuts />
      <ol class="ladder">
        {LADDER.map((level, i) => {
          const best = bests.value.get(level.name);
          return (
            <li key={level.name}>
              <button
                type="button"
                class={level === due ? 'rung due' : 'rung'}
                onClick={() => takeUp(freshTryAt(level))}
              >
                <span class="rung-number">{i + 1}</span>
                <strong>{titles[i]}</strong>
                <span class="muted">{goOn(left({ kind: 'level', name: level.name })) ?? level.teaches}</span>
                <span class="best">
                  <Stars count={best?.stars ?? 0} /> {best?.score}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <Dungeons games={games} />
    </section>
  );
}

function OpenScenario(): JSX.Element {
  const [wits, setWits] = useState<Wits | undefined>();
  const [knowsMap, setKnowsMap] = useState(false);
  const [typedSeed, setTypedSeed] = useState('');
  const seed = (): string => typedSeed.trim() || freshSeed();
  const [draft, staged] = [scenario.value, playable.value];
  if (!draft) return <p class="muted">Lighting the torches…</p>;
  if (!staged) {
    return (
      <section class="card stack">
        <h2>{titleOf(draft)} cannot be played yet</h2>
        <p>{setupProblem.value ?? 'It needs a party and some foes.'}</p>
        <button type="button" onClick={() => goTo('build')}>
          Fix it in Build
        </button>
      </section>
    );
  }
  const roles = {
    flee: 'the quarry',
    pursue: 'the pursuers',
    advance: 'the intruders',
    guard: 'the guards',
    patrol: 'the patrol',
    fight: 'in a fight',
  };
  return (
    <>
      <section class="card stack" aria-labelledby="at-the-table">
        <h2 id="at-the-table">At the table</h2>
        <p class="muted">
          Referee <b>{titleOf(draft)}</b> with real dice, undo, and a window for the TV that shows only what
          the party knows.
        </p>
        <label class="check">
          <input type="checkbox" checked={knowsMap} onChange={() => setKnowsMap(!knowsMap)} />
          The party has a map of the place
        </label>
        <SeedInput value={typedSeed} onInput={setTypedSeed} />
        <button type="button" onClick={() => begin(tableTerms(draft, seed(), knowsMap))}>
          Run it at the table
        </button>
      </section>
      <section class="card stack" aria-labelledby="take-a-side">
        <h2 id="take-a-side">Take a side</h2>
        <label class="field">
          The wits against you in {titleOf(draft)}
          <select onChange={(event) => setWits(WITS.find((each) => each === event.currentTarget.value))}>
            <option>as written</option>
            {WITS.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </label>
        <SeedInput value={typedSeed} onInput={setTypedSeed} />
        {SIDES.map((side) => {
          const [{ name, plan }] = staged.groups.filter((group) => group.side === side);
          return (
            <button key={side} type="button" onClick={() => begin(soloTerms(draft, seed(), side, wits))}>
              Play {name}, {roles[plan]}
            </button>
          );
        })}
      </section>
    </>
  );
}

export function Lobby(): JSX.Element {
  const [games, setGames] = useState<readonly SavedGame[]>([]);
  const refresh = (): Promise<void> => savedGames().then(setGames, () => setGames([]));
  useEffect(() => void Promise.all([loadBests(), refresh()]), []);
  return (
    <div class="lobby">
      <div class="stack">
        <Ladder games={games} />
        <LairLadder />
      </div>
      <div class="stack">
        <OpenScenario />
        <SavedGames games={games} refresh={refresh} />
      </div>
    </div>
  );
}
