import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_RECIPE, generateMap, MAP_KINDS, SMALLEST_SIDE } from '../../maps/generate.ts';
import { sizeProblems } from '../../scenario/check-map.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { Dialog } from '../dialog.tsx';
import { useUnconfirmed } from '../keeping/unconfirmed.ts';
import { freshSeed, openScenario } from '../scene.ts';
import { closeDialog } from './dialog-state.ts';
import { type Draft, edit, NOTHING } from './draft.ts';
import { blankScenario, resize } from './edits/ground.ts';
import { NumberField } from './number-field.tsx';

const STARTS = { rooms: 'A dungeon of rooms', caves: 'Caves', blank: 'One room in solid rock' } as const;

export function NewDialog(): JSX.Element {
  const [start, setStart] = useUnconfirmed('new map', 'rooms');
  const [width, setWidth] = useUnconfirmed<number>('new width', DEFAULT_RECIPE.width);
  const [height, setHeight] = useUnconfirmed<number>('new height', DEFAULT_RECIPE.height);
  const make = (event: Event): void => {
    event.preventDefault();
    const kind = MAP_KINDS.find((each) => each === start);
    closeDialog();
    void openScenario(
      kind ? generateMap({ kind, width, height, seed: freshSeed() }) : blankScenario(width, height),
    );
  };
  const side = { min: SMALLEST_SIDE, max: LIMITS.mapSide };
  return (
    <Dialog title="A new map" onClose={closeDialog}>
      <form class="stack" onSubmit={make}>
        {Object.entries(STARTS).map(([name, label]) => (
          <label key={name} class="check">
            <input type="radio" name="start" checked={start === name} onChange={() => setStart(name)} />
            {label}
          </label>
        ))}
        <div class="field-pairs">
          <NumberField label="Cells across" value={width} onChange={setWidth} {...side} />
          <NumberField label="Cells down" value={height} onChange={setHeight} {...side} />
        </div>
        <button type="submit" class="primary">
          Make the map
        </button>
      </form>
    </Dialog>
  );
}

const EDGES = { left: 'Left', right: 'Right', top: 'Top', bottom: 'Bottom' } as const;

export function ResizeDialog({ draft: { scenario, board } }: { draft: Draft }): JSX.Element {
  const [margins, setMargins] = useUnconfirmed('margins', { left: 0, right: 0, top: 0, bottom: 0 });
  const [problem, setProblem] = useState('');
  const [width, height] = [
    board.width + margins.left + margins.right,
    board.height + margins.top + margins.bottom,
  ];
  const apply = (event: Event): void => {
    event.preventDefault();
    const resized = Math.min(width, height) > 0 ? resize(scenario, margins) : null;
    const [unfit] = resized ? sizeProblems(resized) : [];
    setProblem(resized ? (unfit?.cause ?? '') : 'That would leave no map at all.');
    if (!resized || unfit) return;
    edit(resized, NOTHING);
    closeDialog();
  };
  return (
    <Dialog title="Resize the map" onClose={closeDialog}>
      <form class="stack" onSubmit={apply}>
        <p class="muted">Give the cells of rock to add on each side. A negative number crops.</p>
        <div class="field-pairs">
          {Object.entries(EDGES).map(([edge, label]) => (
            <NumberField
              key={edge}
              label={label}
              value={margins[edge as keyof typeof EDGES]}
              min={-LIMITS.mapSide}
              max={LIMITS.mapSide}
              onChange={(cells) => setMargins({ ...margins, [edge]: cells })}
            />
          ))}
        </div>
        <p class="field-problem" role="alert">
          {problem}
        </p>
        <button type="submit" class="primary">
          Resize to {width} × {height}
        </button>
      </form>
    </Dialog>
  );
}
