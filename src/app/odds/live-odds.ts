import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Mark } from '../../lab/aims.ts';
import { shareOut } from '../../lab/crew.ts';
import { type Odds, oddsOf } from '../../lab/odds.ts';
import { emptyTally, mergeTally, type Tally } from '../../lab/tally.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { messageOf } from '../notices.tsx';
import { crewUntil } from './workers.ts';

/** The runs played so far of one scenario on one seed. They are always runs 0 to `tally.runs - 1`. */
export interface Ledger {
  readonly scenario: Scenario;
  readonly seed: string;
  readonly runs: number;
  readonly tally: Tally;
  readonly marks: Mark[];
}

export interface LiveOdds {
  /** Null until the first runs are in. `odds.runs` says how many are. */
  readonly odds: Odds | null;
  readonly ledger: Ledger | null;
  readonly state: 'running' | 'done' | 'stopped' | 'failed';
  /** What went wrong, in a sentence. */
  readonly failure: string | null;
  stop(): void;
  /** Goes on after a stop or a failure. */
  resume(): void;
}

/** The first odds wait for a few runs, unless those are slow to come. */
const FIRST_RUNS = 30;
const REFRESH_MS = 200;
/** Kept so that undoing a change, or coming back from a run, shows its odds at once. */
const LEDGERS_KEPT = 6;
let ledgers: Ledger[] = [];

function knownLedger(scenario: Scenario, seed: string, runs: number): Ledger | undefined {
  return ledgers.find((each) => each.scenario === scenario && each.seed === seed && each.runs === runs);
}

function ledgerOf(scenario: Scenario, seed: string, runs: number): Ledger {
  const ledger = knownLedger(scenario, seed, runs) ?? {
    scenario,
    seed,
    runs,
    tally: emptyTally(),
    marks: [],
  };
  ledgers = [ledger, ...ledgers.filter((other) => other !== ledger)].slice(0, LEDGERS_KEPT);
  return ledger;
}

async function fill(ledger: Ledger, signal: AbortSignal, show: () => void): Promise<void> {
  const { scenario, seed, runs, tally, marks } = ledger;
  const crew = crewUntil(signal);
  let shownAt = performance.now();
  await shareOut(
    crew,
    { seed, from: tally.runs, to: runs },
    (stretch) => crew.play('survey', scenario, stretch),
    (part, { from, to }) => {
      signal.throwIfAborted();
      mergeTally(tally, part.tally);
      marks.push(...part.marks);
      const first = from < FIRST_RUNS && to >= FIRST_RUNS;
      if (!first && performance.now() - shownAt < REFRESH_MS) return;
      shownAt = performance.now();
      show();
    },
  );
}

/**
 * The odds of a scenario that has no errors, tightening as runs come in from the workers. The work is
 * cancelled when the scenario changes or is null, and when the component goes. One component at a time
 * may ask for the same odds. While it `waits`, it gives only the runs that were played before.
 */
export function useOdds(scenario: Scenario | null, runs = 1000, seed = '1', waits = false): LiveOdds {
  const ledger = useMemo(() => scenario && ledgerOf(scenario, seed, runs), [scenario, seed, runs]);
  const [halt, setHalt] = useState<{ ledger: Ledger | null; failure: string | null } | null>(null);
  const [, setShown] = useState(0);
  const halted = halt?.ledger === ledger ? halt : null;
  // Not an effect that waits for the paint: the workers should start while the board is drawn.
  useLayoutEffect(() => {
    if (!ledger || halted || waits) return;
    const work = new AbortController();
    const show = (): void => setShown((count) => count + 1);
    fill(ledger, work.signal, show).then(show, (cause) => {
      if (!work.signal.aborted) setHalt({ ledger, failure: messageOf(cause) });
    });
    return () => work.abort();
  }, [ledger, halted, waits]);
  const played = ledger?.tally.runs ?? 0;
  const odds = useMemo(
    () => (ledger && played > 0 ? oddsOf(ledger.tally, ledger.scenario, seed) : null),
    [ledger, played],
  );
  const unfinished = halted ? (halted.failure ? 'failed' : 'stopped') : 'running';
  return {
    odds,
    ledger,
    state: !ledger || played === runs ? 'done' : unfinished,
    failure: halted?.failure ?? null,
    stop: () => setHalt({ ledger, failure: null }),
    resume: () => setHalt(null),
  };
}
