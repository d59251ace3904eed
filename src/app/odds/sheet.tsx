import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { causesOf } from '../../lab/causes.ts';
import { findingsOf } from '../../lab/findings.ts';
import { settingsOf, valueWords } from '../../lab/settings.ts';
import { legible } from '../../lab/words.ts';
import { counted } from '../../scenario/problem.ts';
import type { Setup } from '../../scenario/setup.ts';
import { changeAddress } from '../address.ts';
import { titleOf } from '../keeping/drafts.ts';
import { useKeys } from '../keys.tsx';
import { heatOf, LAYER_LOOKS } from './heat.ts';
import { lairKey } from './lair-key.ts';
import type { Ledger, LiveOdds } from './live-odds.ts';
import { SheetKey } from './sheet-key.tsx';
import { drawSheetMap } from './sheet-map.ts';
import './sheet.css';
import { OddsTable, Roster } from './sheet-tables.tsx';
import { layer } from './state.ts';

interface PaperProps {
  readonly picture: HTMLImageElement | null;
  readonly setup: Setup;
  readonly ledger: Ledger;
}

/** The settings that the odds rest on, for each group and then for the rules. */
function Orders({ setup }: { setup: Setup }): JSX.Element {
  const settings = settingsOf(setup).filter(({ key }) => key !== 'count' && key !== 'arrives');
  const wordsFor = (group: number | null): string[] =>
    settings
      .filter((setting) => setting.group === group)
      .map((setting) => `${setting.caption}: ${valueWords(setting, setting.now)}`);
  return (
    <>
      {setup.groups.map(
        ({ name, plan, side }, group) =>
          side !== 'neutral' && (
            <p key={name} class="small">
              <b class="paper-name">{legible(name)}</b> {[`Plan: ${plan}`, ...wordsFor(group)].join(' · ')}
            </p>
          ),
      )}
      <p class="small">
        <b class="paper-name">Rules</b> {wordsFor(null).join(' · ')}
      </p>
    </>
  );
}

/** A map's picture, decoded ahead of time because printing will not wait for it. */
export function usePicture(src: string | undefined): HTMLImageElement | null {
  const [image, setImage] = useState<HTMLImageElement | null>(null);
  useEffect(() => {
    if (!src) return;
    const loading = Object.assign(new Image(), { src });
    // The board tells of a damaged picture, and the sheet has the map in ink.
    loading.decode().then(
      () => setImage(loading),
      () => {},
    );
  }, [src]);
  return image?.src === src ? image : null;
}

/** The paper on the screen, with its buttons. */
export function Sheet({ live, children }: { live: LiveOdds; children: ComponentChildren }): JSX.Element {
  const printButton = useRef<HTMLButtonElement>(null);
  const close = (): void => changeAddress({ sheet: undefined });
  useKeys('The sheet', [{ keys: ['Escape'], does: 'Back to the odds', run: close }]);
  useEffect(() => printButton.current?.focus(), []);
  return (
    <div class="sheet-desk">
      <div class="row sheet-tools">
        <button type="button" onClick={close}>
          Back to the odds
        </button>
        {live.state === 'running' && <span class="muted">More runs are coming in…</span>}
        <button ref={printButton} type="button" class="primary" onClick={() => print()}>
          Print
        </button>
      </div>
      {children}
    </div>
  );
}

/** What she takes to the table: one page, unless the scene has too much in it. */
export function Paper({ setup, ledger, picture }: PaperProps): JSX.Element {
  const { scenario, seed, tally } = ledger;
  const { width, height } = setup.board;
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = layer.value;
  // The ledger goes on filling, so all that is on the paper is read from it at one time.
  const findings = findingsOf(tally, scenario, setup, seed);
  const causes = causesOf(findings, scenario);
  const sections = useMemo(() => lairKey(scenario, setup), [scenario, setup]);
  useLayoutEffect(() => {
    if (canvas.current)
      drawSheetMap(
        canvas.current,
        scenario.map,
        setup,
        shown && heatOf(ledger, setup.board, shown),
        picture,
        sections.flatMap(({ entries }) => entries),
      );
  }, [setup, ledger, tally.runs === ledger.runs, shown, picture]);
  const roster = <Roster setup={setup} figures={findings.figures} />;
  return (
    <article class="paper" aria-label="The sheet">
      <h2>{legible(titleOf(scenario))}</h2>
      {scenario.notes && <p class="paper-notes">{legible(scenario.notes)}</p>}
      <p class="small">
        Hotfoot · {counted(tally.runs)} runs, seed {legible(seed)} · {(tally.rounds / tally.runs).toFixed(1)}{' '}
        rounds on average · a cell is {setup.board.cellFeet} feet
        {shown && ` · shaded: ${LAYER_LOOKS[shown].title.toLowerCase()}`}
      </p>
      <div
        class="paper-map"
        style={{ '--tallness': (height + 1) / (width + 1) }}
        role="img"
        aria-label="The map, with the figures where they start"
      >
        <canvas ref={canvas} />
      </div>
      <SheetKey sections={sections} />
      {setup.lair.prepared && roster}
      <div class="paper-columns">
        <OddsTable title="What the fight costs" findings={findings.cost} />
        <OddsTable title="How it opens" findings={findings.openings} />
        <OddsTable title="How it ends" findings={findings.results} />
        <OddsTable title="Along the way" findings={findings.fight} />
        {causes.length > 0 && <h3>Why</h3>}
        {causes.map((cause) => (
          <p key={cause}>{cause}</p>
        ))}
        {!setup.lair.prepared && roster}
        <Orders setup={setup} />
      </div>
    </article>
  );
}
