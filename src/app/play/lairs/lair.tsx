import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LAIRS, type LairLevel } from '../../../play/lairs/levels.ts';
import { joinedRecords } from '../../../play/lairs/record.ts';
import { percent } from '../../../rules/percent.ts';
import { readDraft } from '../../../scenario/read.ts';
import { address, changeAddress } from '../../address.ts';
import { Loading } from '../../loading.tsx';
import { Job } from '../../odds/job.ts';
import { JobStatus } from '../../odds/job-status.tsx';
import { goTo } from '../../scene.ts';
import { Stars } from '../stars.tsx';
import { Digging } from './digging.ts';
import { LairBoard } from './lair-board.tsx';
import './lair.css';
import { NightShow } from './night.tsx';
import { keepRecord, loadRecords, records } from './records.ts';
import { ScoreCard } from './score-card.tsx';
import { allowed, siteOf } from './site.ts';
import { Tray } from './tray.tsx';
import { type Trial, tryLair } from './trial.ts';

const files = import.meta.glob<string>('../../../../maps/lairs/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function diggingFor(level: LairLevel): Digging {
  const { name } = level;
  const site = siteOf(level, readDraft(files[`../../../../maps/lairs/${name}.yaml`]));
  const record = (): ReturnType<typeof records.value.get> => records.peek().get(name);
  return new Digging(site, allowed(site, record()?.plan ?? []), (plan) =>
    keepRecord(name, { ...record(), plan }),
  );
}

function noteTrial({ name }: LairLevel, { plan, held: { chance }, stars }: Trial): void {
  const old = records.peek().get(name) ?? { plan };
  keepRecord(name, { ...joinedRecords(old, { plan, best: { plan, chance, stars } }), plan: old.plan });
}

function Best({ digging }: { digging: Digging }): JSX.Element {
  const { site } = digging;
  const best = records.value.get(site.level.name)?.best;
  const differs = best && JSON.stringify(best.plan) !== JSON.stringify(digging.plan.value);
  return (
    <div class="row">
      {best && (
        <span class="muted">
          Your best: {percent(best.chance, 0)} <Stars count={best.stars} />
        </span>
      )}
      {differs && (
        <button type="button" class="quiet" onClick={() => digging.change(allowed(site, best.plan))}>
          Bring it back
        </button>
      )}
      {digging.plan.value.length > 0 && (
        <button type="button" class="quiet" onClick={() => digging.change([])}>
          Clear the lair
        </button>
      )}
    </div>
  );
}

function Preparing({ level }: { level: LairLevel }): JSX.Element {
  const digging = useMemo(() => diggingFor(level), []);
  const job = useMemo(() => new Job<Trial>(), []);
  const { state, result: trial } = job.progress.value;
  const verdict = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => () => job.clear(), []);
  // On a phone the score lies below the fold.
  useLayoutEffect(() => {
    if (state !== 'idle') verdict.current?.scrollIntoView({ block: 'nearest' });
  }, [state]);
  const letIn = (): void => {
    digging.letGo();
    void job.start(async (crew, show) => {
      const tried = await tryLair(digging.site, digging.plan.value, crew, show);
      noteTrial(level, tried);
      return tried;
    });
  };
  const { night } = address.value;
  const shown = night === 'best' || night === 'worst' ? trial?.[night] : undefined;
  const leave = (): void => changeAddress({ night: undefined }, 'replace');
  // A reload forgets the trial, and the next must not open on a night.
  useEffect(() => void (night && !shown && leave()), [night, shown]);
  if (shown) return <NightShow night={shown} board={digging.site.board} leave={leave} />;
  return (
    <div class="lair">
      <div class="briefing">
        <div class="row">
          <h2>
            {LAIRS.indexOf(level) + 1}. {level.title}
          </h2>
          <button type="button" class="quiet" onClick={() => goTo('play')}>
            All games
          </button>
        </div>
        <p class="muted">
          {digging.site.bare.notes} <b>Drive them off on {level.marks[0]}% of nights for a star.</b>
        </p>
      </div>
      <LairBoard digging={digging} />
      <Tray digging={digging} letIn={letIn} />
      <div class="verdict stack" ref={verdict}>
        <JobStatus job={job} doing="The nights go by" stopped="There is no score." again={letIn} />
        <div aria-live="polite">
          {trial && <ScoreCard level={level} trial={trial} stale={trial.plan !== digging.plan.value} />}
        </div>
        <Best digging={digging} />
      </div>
    </div>
  );
}

export function Lair({ name }: { name: string }): JSX.Element {
  const level = LAIRS.find((each) => each.name === name);
  const [loaded, setLoaded] = useState(false);
  useEffect(() => void loadRecords().then(() => setLoaded(true)), []);
  if (level) return loaded ? <Preparing level={level} /> : <Loading />;
  return (
    <div class="empty" role="alert">
      <h2>There is no such lair</h2>
      <button type="button" class="primary" onClick={() => goTo('play')}>
        Choose another game
      </button>
    </div>
  );
}
