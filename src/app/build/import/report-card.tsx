import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { flipRegion } from '../../../maps/regions.ts';
import { contentsOf, FORMAT_NAMES, isAboutLight, reportOn } from '../../../maps/report.ts';
import { plural } from '../../../rules/wording.ts';
import { cellName } from '../../../scenario/problem.ts';
import type { MapSpec } from '../../../scenario/schema.ts';
import { complain } from '../../notices.tsx';
import { openings } from '../../scene.ts';
import { type Draft, edit, NOTHING } from '../draft.ts';
import { splitMap, windowsAsDoors } from '../edits/whole-map.ts';
import { take, tool } from '../hand.ts';
import { type Arrival, arrival } from '../importing.ts';
import { flip } from '../tools/map-tools.ts';
import { select } from '../tools/select.ts';
import { PictureRequest } from './scene-picture.tsx';

const REGIONS_LISTED = 4;

function Report({ draft: { scenario }, came }: { draft: Draft; came: Arrival }): JSX.Element {
  const { format } = came;
  const report = useMemo(() => reportOn({ ...came.report, scenario }), [scenario.map, came]);
  const redraw = (change: (map: MapSpec) => MapSpec): void => {
    try {
      edit({ ...scenario, map: change(scenario.map) }, NOTHING);
    } catch (cause) {
      complain('That change was not made.', cause);
    }
  };
  const done = (): void => {
    arrival.value = null;
    take(select);
    // Figures come next, and on a phone they lie out of sight.
    requestAnimationFrame(() => document.querySelector('.kinds')?.scrollIntoView({ block: 'nearest' }));
  };
  const card = useRef<HTMLElement>(null);
  useEffect(() => void card.current?.closest('.panel')?.scrollTo(0, 0), [came.opening]);
  const guessed = report.guessed.filter((guess) => report.dark === came.report.dark || !isAboutLight(guess));
  const flipping = tool.value === flip;
  return (
    <section ref={card} class="card import-report stack" aria-label="Import report">
      <h2>Imported a {FORMAT_NAMES[format]}</h2>
      <div class="stack">
        <p role="status">It has {contentsOf(report).join(', ')}.</p>
        <PictureRequest scenario={scenario} />
        {[...report.warnings, ...guessed].map((sentence) => (
          <p key={sentence} class="muted">
            {sentence}
          </p>
        ))}
        {report.cutOff.length > 0 && (
          <strong>{plural(report.cutOff.length, 'region is', 'regions are')} cut off:</strong>
        )}
        {report.cutOff.slice(0, REGIONS_LISTED).map(({ at, cells }) => (
          <div key={at.join()} class="row cut-off">
            <span>
              {plural(cells, 'cell')} at {cellName(at)}
            </span>
            <button type="button" onClick={() => redraw((map) => flipRegion(map, at))}>
              Make it rock
            </button>
          </div>
        ))}
        {format === 'uvtt' && report.windows > 0 && (
          <button type="button" onClick={() => redraw(windowsAsDoors)}>
            Make the windows open doors
          </button>
        )}
        <button
          type="button"
          onClick={() => redraw((map) => ({ ...map, light: report.dark ? 'lit' : 'dark' }))}
        >
          {report.dark ? 'Make the map lit' : 'Make the map dark'}
        </button>
        {report.cellFeet === 10 && (
          <button type="button" onClick={() => redraw(splitMap)}>
            Split into 5-foot cells
          </button>
        )}
      </div>
      <div class="row">
        <button type="button" aria-pressed={flipping} onClick={() => take(flipping ? select : flip)}>
          Correct a region
        </button>
        <button type="button" class="primary" onClick={done}>
          Done
        </button>
      </div>
    </section>
  );
}

/** It lies beside the board, so that a region can be corrected with it in view. The first figure puts it away. */
export function ImportReportCard({ draft }: { draft: Draft }): JSX.Element | null {
  const came = arrival.value;
  const tokens = came?.format === 'foundry' && draft.scenario.groups === came.scenario.groups;
  if (came?.opening !== openings.value || (draft.setup.groups.length > 0 && !tokens)) return null;
  return <Report draft={draft} came={came} />;
}
