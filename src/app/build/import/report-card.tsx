import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type ImportOptions, openMapFile } from '../../../maps/open.ts';
import { flipRegion } from '../../../maps/regions.ts';
import { contentsOf, FORMAT_NAMES, plural, reportOn } from '../../../maps/report.ts';
import { cellName } from '../../../scenario/problem.ts';
import { complain } from '../../notices.tsx';
import { openings } from '../../scene.ts';
import { type Draft, edit, NOTHING } from '../draft.ts';
import { take, tool } from '../hand.ts';
import { type Arrival, arrival } from '../importing.ts';
import { select } from '../tools/figure-tools.ts';
import { flip } from '../tools/map-tools.ts';

const REGIONS_LISTED = 4;

function Report({ draft: { scenario }, came }: { draft: Draft; came: Arrival }): JSX.Element {
  const { format, options } = came;
  const report = useMemo(() => reportOn({ ...came.report, scenario }), [scenario.map, came]);
  const reread = (change: ImportOptions): void => {
    try {
      const opened = openMapFile(came.text, { ...options, ...change });
      edit({ ...scenario, map: opened.scenario.map }, NOTHING);
      arrival.value = { ...came, ...opened, options: { ...options, ...change } };
    } catch (cause) {
      complain('The map cannot be read that way.', cause);
    }
  };
  const done = (): void => {
    arrival.value = null;
    take(select);
  };
  const card = useRef<HTMLElement>(null);
  useEffect(() => void card.current?.closest('.panel')?.scrollTo(0, 0), [came.opening]);
  const flipping = tool.value === flip;
  const switchable = format === 'uvtt' && (report.windows > 0 || options.openPortals === 'doors');
  return (
    <section ref={card} class="card import-report stack" aria-label="Import report">
      <h2>Imported a {FORMAT_NAMES[format]}</h2>
      <div class="stack">
        <p role="status">It has {contentsOf(report).join(', ')}.</p>
        {[...report.warnings, ...report.guessed].map((sentence) => (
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
            <button type="button" onClick={() => edit({ ...scenario, map: flipRegion(scenario.map, at) })}>
              Make it rock
            </button>
          </div>
        ))}
        {switchable && (
          <label class="check">
            <input
              type="checkbox"
              checked={options.openPortals === 'doors'}
              onChange={(event) => reread({ openPortals: event.currentTarget.checked ? 'doors' : 'windows' })}
            />
            Those windows are open doors
          </label>
        )}
        {(report.cellFeet === 10 || options.split) && (
          <label class="check">
            <input
              type="checkbox"
              checked={options.split ?? false}
              onChange={(event) => reread({ split: event.currentTarget.checked })}
            />
            Split each 10-foot cell in four
          </label>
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
  if (came?.opening !== openings.value || draft.setup.groups.length > 0) return null;
  return <Report draft={draft} came={came} />;
}
