import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { MapKind } from '../../maps/generate.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { setUp } from '../../scenario/setup.ts';
import { sceneryOf } from '../../view/ink/draft.ts';
import { drawThumbnail } from '../../view/thumbnail.ts';
import { BUNDLED, bundledScenario } from '../bundled.ts';
import { Dialog } from '../dialog.tsx';
import { openFiles, openNewDungeon } from '../files.ts';
import { LibraryList } from '../keeping/library-list.tsx';
import { openReference, reference } from '../scene.ts';
import { startingView } from '../starting-view.ts';
import { useLoaded } from '../use-loaded.ts';
import './gallery.css';

/** Few enough to leave the bundled ones in view. */
const OWN_SHOWN = 3;

function loadExhibits(): Promise<{ name: string; scenario: Scenario }[]> {
  return Promise.all(BUNDLED.map(async (name) => ({ name, scenario: await bundledScenario(name) })));
}

interface ExhibitProps {
  readonly name: string;
  readonly scenario: Scenario;
  readonly onOpen: (name: string) => void;
}

function Exhibit({ name, scenario, onOpen }: ExhibitProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // A task each, so that the gallery opens at once and fills in.
    const task = setTimeout(() => {
      const setup = setUp(scenario);
      const scenery = sceneryOf(scenario.map.sightFeet);
      if (canvas.current) drawThumbnail(canvas.current, setup.board, scenery, startingView(setup));
    });
    return () => clearTimeout(task);
  }, [scenario]);
  return (
    <li>
      <button
        type="button"
        class="exhibit"
        aria-current={name === reference.value}
        onClick={() => onOpen(name)}
      >
        <canvas ref={canvas} width="560" height="320" />
        <span class="exhibit-name">{scenario.name ?? name}</span>
        <span class="exhibit-notes muted">{scenario.notes}</span>
      </button>
    </li>
  );
}

export function Gallery({ onClose }: { onClose: () => void }): JSX.Element {
  const exhibits = useLoaded(loadExhibits, 'The bundled scenarios');
  const picker = useRef<HTMLInputElement>(null);
  const open = (name: string): void => {
    onClose();
    openReference(name);
  };
  const generate = (kind: MapKind): void => {
    onClose();
    void openNewDungeon(kind);
  };
  return (
    <Dialog title="Scenarios" wide onClose={onClose}>
      <div class="stack">
        <div class="row">
          <button type="button" class="primary" onClick={() => generate('rooms')}>
            New dungeon
          </button>
          <button type="button" onClick={() => generate('caves')}>
            New caves
          </button>
          <button type="button" onClick={() => picker.current?.click()}>
            Open a file…
          </button>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ currentTarget }) => {
              void openFiles([...(currentTarget.files ?? [])]);
              currentTarget.value = '';
            }}
          />
          <span class="muted">
            A scenario, or a Watabou, donjon or Universal VTT map. You can also drop one on the page.
          </span>
        </div>
        <h3>Your scenarios</h3>
        <LibraryList onOpen={open} newest={OWN_SHOWN} />
        <h3>Bundled scenarios</h3>
        <ul class="exhibits">
          {exhibits?.map((exhibit) => (
            <Exhibit key={exhibit.name} {...exhibit} onOpen={open} />
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
