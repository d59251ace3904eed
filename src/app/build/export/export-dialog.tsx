import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Exported, exportScenario, stemFor } from '../../../maps/export/export.ts';
import { EXPORT_FORMATS, type ExportFormat, exportedInWords } from '../../../maps/export/report.ts';
import { FORMAT_NAMES } from '../../../maps/report.ts';
import { Dialog } from '../../dialog.tsx';
import { download } from '../../keeping/download.ts';
import { messageOf } from '../../notices.tsx';
import { closeDialog } from '../dialog-state.ts';
import type { Draft } from '../draft.ts';
import { pictureFor } from './export-picture.ts';

function Saving({ made: { text, picture, report }, stem }: { made: Exported; stem: string }): JSX.Element {
  const save = (): void =>
    download(
      `${stem}.${picture ? 'json' : 'dd2vtt'}`,
      new Blob([text], { type: 'application/octet-stream' }),
    );
  return (
    <>
      <p role="status">It has {exportedInWords(report)}.</p>
      <div class="row">
        <button type="button" class="primary" onClick={save}>
          {picture ? 'Save the scene' : 'Save the map'}
        </button>
        {picture && (
          <button
            type="button"
            class="primary"
            onClick={() => download(picture.name, new Blob([picture.bytes]))}
          >
            Save its picture
          </button>
        )}
      </div>
      {picture && (
        <p>
          In Foundry, make a scene, right-click it and choose Import Data. Then choose the picture as its
          background.
        </p>
      )}
      {report.lost.length > 0 && <h3>What the format cannot hold</h3>}
      {report.lost.map((sentence) => (
        <p key={sentence} class="muted">
          {sentence}
        </p>
      ))}
    </>
  );
}

export function ExportDialog({ draft: { scenario, board } }: { draft: Draft }): JSX.Element {
  const [to, setTo] = useState<ExportFormat>('foundry');
  const [outcome, setOutcome] = useState<{ to: ExportFormat; made?: Exported; problem?: string }>();
  useEffect(() => {
    let wanted = true;
    pictureFor(scenario.map, board, to)
      .then((drawn) => ({ made: exportScenario(scenario, to, { drawn }) }))
      .catch((cause) => ({ problem: messageOf(cause) }))
      .then((result) => wanted && setOutcome({ to, ...result }));
    return () => {
      wanted = false;
    };
  }, [scenario, to]);
  const { made, problem } = outcome?.to === to ? outcome : {};
  return (
    <Dialog title="Export the map" onClose={closeDialog}>
      <div class="stack">
        {EXPORT_FORMATS.map((format) => (
          <label key={format} class="check">
            <input type="radio" name="format" checked={to === format} onChange={() => setTo(format)} />
            {FORMAT_NAMES[format]}
          </label>
        ))}
        {made && <Saving made={made} stem={stemFor(scenario.name)} />}
        {problem && (
          <p class="field-problem" role="alert">
            The map could not be exported. {problem}
          </p>
        )}
        {!made && !problem && <p role="status">Drawing the map…</p>}
      </div>
    </Dialog>
  );
}
