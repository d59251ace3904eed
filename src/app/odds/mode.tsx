import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Findings, findingsOf } from '../../lab/findings.ts';
import { checkScenario } from '../../scenario/check.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { hasBothSides, type Setup, setUp } from '../../scenario/setup.ts';
import { past, redo, undo } from '../build/draft.ts';
import { stage } from '../build/staging.ts';
import { STAGE_INSTEAD } from '../files.ts';
import { useKeys } from '../keys.tsx';
import { Loading } from '../loading.tsx';
import { goTo, openings, playable, scenario, setupProblem } from '../scene.ts';
import { Workspace } from '../workspace.tsx';
import { BatchBar } from './batch-bar.tsx';
import { Chances, Headline } from './chances.tsx';
import { Comparing } from './comparing.tsx';
import { HeatBoard } from './heat-board.tsx';
import { type Ledger, type LiveOdds, useOdds } from './live-odds.ts';
import { listing } from './save-runs.ts';
import { WhatMatters } from './what-matters.tsx';
import { Why } from './why.tsx';
import './odds.css';
import { usePrintout } from './printout.tsx';
import { useRehearsal } from './rehearsal.tsx';
import { SetUp } from './set-up.tsx';
import { Paper, Sheet, usePicture } from './sheet.tsx';
import {
  batchSeed,
  isFirstWeighed,
  openSheet,
  proposal,
  runs,
  showingSheet,
  TABS,
  tab,
  tentative,
} from './state.ts';
import { areaMarks } from './tune-brief.ts';
import { search, Tuning } from './tuning.tsx';

const NOTHING_TO_PRINT = <p class="paper">No runs have been played yet. Print again when the odds show.</p>;

function Tabs(): JSX.Element {
  return (
    <fieldset class="segmented odds-tabs" aria-label="What to show">
      {TABS.map((each) => (
        <button
          key={each}
          type="button"
          aria-pressed={tab.value === each}
          onClick={() => {
            tab.value = each;
          }}
        >
          {each}
        </button>
      ))}
    </fieldset>
  );
}

/** An edit in Build may have been the one that made the scenario fit to run. */
function canRun(other: Scenario, open: Scenario, { board }: Setup): boolean {
  const problems = checkScenario(other, other.map === open.map ? board : undefined);
  return hasBothSides(other) && problems.every(({ severity }) => severity !== 'error');
}

function Laboratory({ open, staged }: { open: Scenario; staged: Setup }): JSX.Element {
  const setUpOn = (other: Scenario | null): Setup | null => other && setUp(other, staged.board);
  const tried = useMemo(() => setUpOn(tentative.value) ?? staged, [tentative.value, staged]);
  const proposed = useMemo(() => setUpOn(proposal.value), [proposal.value, staged]);
  const live = useOdds(tentative.value ?? open, runs.value, batchSeed.value);
  const previous = tentative.value ? open : isFirstWeighed(open) ? null : past.value.at(-1)?.scenario;
  const before = useMemo(() => (previous && canRun(previous, open, staged) ? previous : null), [previous]);
  const earlier = useOdds(
    before === live.ledger?.scenario ? null : before,
    runs.value,
    batchSeed.value,
    live.state !== 'done' || tab.value !== 'Chances',
  );
  // The old odds stay, faded, until the first new ones come, so that the panel does not flash.
  const latest = useRef<{ ledger: Ledger; findings: Findings; earlier: LiveOdds } | null>(null);
  latest.current = useMemo(() => {
    const { ledger, odds } = live;
    if (!ledger || !odds) return latest.current;
    return { ledger, earlier, findings: findingsOf(ledger.tally, ledger.scenario, tried, ledger.seed) };
  }, [live.odds, earlier.odds, earlier.state, earlier.ledger]);
  const read = latest.current;
  const stale = read?.ledger !== live.ledger;
  const rehearsing = useRehearsal();
  useKeys('Odds', [
    ...TABS.map((each, i) => ({
      keys: [`${i + 1}`],
      does: `Show ${each}`,
      run: () => {
        tab.value = each;
      },
    })),
    { keys: ['Ctrl+z'], does: 'Undo', run: undo },
    { keys: ['Ctrl+Shift+z', 'Ctrl+y'], does: 'Redo', run: redo },
    {
      keys: ['p', 'Ctrl+p'],
      does: 'The sheet to print',
      run: showingSheet.value ? () => print() : openSheet,
    },
    { keys: ['b'], does: 'Edit the scene in Build', run: () => goTo('build') },
  ]);
  useLayoutEffect(
    () => () => {
      search.stop();
      listing.clear();
      tentative.value = null;
    },
    [],
  );

  const picture = usePicture(open.map.picture?.src);
  const paper = read && !stale ? <Paper setup={tried} ledger={read.ledger} picture={picture} /> : null;
  usePrintout(showingSheet.value && paper ? null : (paper ?? NOTHING_TO_PRINT));

  if (showingSheet.value && paper) return <Sheet live={live}>{paper}</Sheet>;
  const waiting =
    live.state === 'running' ? 'Rolling the dice…' : 'No runs yet. Start them again under the map.';
  const counted = read && (
    <div class="findings" inert={stale} aria-busy={live.state === 'running'}>
      {tab.value === 'Chances' ? <Chances {...read} /> : <Why {...read} board={staged.board} />}
      <p class="muted">Press any bar, or a hot cell of the map, to watch a run that went that way.</p>
    </div>
  );
  const panel = (
    <div class="findings">
      <Tabs />
      {tab.value === 'Compare' && <Comparing scenario={open} setup={staged} />}
      {tab.value === 'Tune' && <Tuning scenario={open} setup={staged} />}
      {tab.value === 'Matters' && <WhatMatters scenario={open} setup={staged} />}
      {(tab.value === 'Chances' || tab.value === 'Why') && (counted ?? <p class="empty">{waiting}</p>)}
    </div>
  );
  // On a phone the settings take the place of the odds, so the chief chance goes with them.
  const settings = {
    title: 'Set-up',
    content: (
      <SetUp scenario={open} setup={staged}>
        <div class={`glance ${stale ? 'stale' : ''}`}>{read && <Headline chief={read.findings.chief} />}</div>
      </SetUp>
    ),
  };
  return (
    <Workspace
      class="odds"
      left={rehearsing ? { title: 'Log', content: rehearsing.log } : settings}
      right={{ title: 'Odds', content: panel }}
      below={rehearsing?.timeline ?? <BatchBar live={live} />}
      sheet="right"
    >
      {rehearsing?.stage ?? (
        <HeatBoard
          setup={proposed ?? tried}
          ledger={read?.ledger ?? null}
          stale={stale}
          filling={live.state === 'running'}
          marks={areaMarks.value}
        />
      )}
    </Workspace>
  );
}

export default function Odds(): JSX.Element {
  const [open, staged] = [scenario.value, playable.value];
  if (!open) return <Loading />;
  if (staged) return <Laboratory key={openings.value} open={open} staged={staged} />;
  return (
    <div class="empty">
      <h2>There are no odds to work out yet</h2>
      <p>{setupProblem.value ?? 'Put a party and some foes on the map, and come back.'}</p>
      <button type="button" class="primary" onClick={() => goTo('build')}>
        {setupProblem.value ? 'Fix it in Build' : 'Place figures in Build'}
      </button>
      {!hasBothSides(open) && (
        <button type="button" onClick={() => stage({ scenario: open })}>
          {open.groups?.length ? STAGE_INSTEAD : 'Or stage a chase for me'}
        </button>
      )}
    </div>
  );
}
