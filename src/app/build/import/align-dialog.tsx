import type { JSX, TargetedMouseEvent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Point } from '../../../board/layout.ts';
import type { PictureGrid } from '../../../maps/find-grid.ts';
import { LIMITS } from '../../../scenario/limits.ts';
import { Dialog } from '../../dialog.tsx';
import { useAskBeforeLeaving } from '../../keeping/unconfirmed.ts';
import { openScenario } from '../../scene.ts';
import { take } from '../hand.ts';
import { type PlainPicture, unaligned } from '../importing.ts';
import { NumberField } from '../number-field.tsx';
import { wall } from '../tools/map-tools.ts';
import { fitGrid, type GridGuess, guessGrid, placePicture, scenarioOn } from './picture-grid.ts';

/** A second mark nearer than this, in pixels, is a slip of the hand. */
const LEAST_SPAN = 6;

function linesOf({ width, height }: PlainPicture, { cell, corner: [x, y] }: PictureGrid): string {
  const places = (start: number, length: number): number[] =>
    Array.from({ length: Math.ceil(length / cell) + 2 }, (_, i) => (start % cell) + i * cell).filter(
      (at) => at >= 0 && at <= length,
    );
  return [
    ...places(x, width).map((at) => `M${at} 0V${height}`),
    ...places(y, height).map((at) => `M0 ${at}H${width}`),
  ].join('');
}

function instruction(marks: number, block: number): string {
  if (marks === 0)
    return `Find a square of ${block} × ${block} cells on the picture, and click its top left corner.`;
  if (marks === 1) return 'Now click the bottom right corner of that square.';
  return 'If the grid drifts further out, click a cell corner there and it will pull into line.';
}

function verdict(guess: GridGuess | null): string {
  if (!guess) return 'Looking for the grid…';
  if (!guess.from) return 'No grid shows plainly, so align it by hand.';
  return `Found the grid from the ${guess.from === 'lines' ? 'picture’s lines' : 'file’s name'}. Does it fit?`;
}

export function AlignDialog({ picture }: { picture: PlainPicture }): JSX.Element {
  const { src, width, height } = picture;
  const [guess, setGuess] = useState<GridGuess | null>(null);
  /** What she has marked or typed, which a late guess must not undo. */
  const [own, setGrid] = useState<PictureGrid | null>(null);
  const grid = own ?? guess ?? guessGrid(picture);
  useEffect(() => {
    let wanted = true;
    void import('./survey-picture.ts')
      .then(({ drawnGrid }) => drawnGrid(picture))
      .catch(() => null)
      .then((drawn) => wanted && setGuess(guessGrid(picture, drawn)));
    return () => {
      wanted = false;
    };
  }, [picture]);
  const [marks, setMarks] = useState<readonly Point[]>([]);
  const [block, setBlock] = useState(3);
  const [zoom, setZoom] = useState(1);
  useAskBeforeLeaving(true);
  const refit = (marked: readonly Point[], cells: number): void => {
    setMarks(marked);
    setBlock(cells);
    if (marked.length > 1) setGrid(fitGrid(marked, cells));
  };
  const mark = ({ currentTarget, clientX, clientY }: TargetedMouseEvent<SVGSVGElement>): void => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    if (marks.every((other) => Math.hypot(other[0] - x, other[1] - y) >= LEAST_SPAN))
      refit([...marks, [x, y]], block);
  };
  const state = (change: Partial<PictureGrid>): void => {
    setMarks([]);
    setGrid({ ...grid, ...change });
  };
  const close = (): void => {
    unaligned.value = null;
  };
  const { size } = placePicture(picture, grid);
  const fits = size.every((side) => side >= 1 && side <= LIMITS.mapSide);
  const use = async (event: Event): Promise<void> => {
    event.preventDefault();
    close();
    await openScenario(scenarioOn(picture, grid), 'build');
    take(wall);
  };
  const [left, top] = grid.corner.map((pixels) => pixels - Math.round(pixels / grid.cell) * grid.cell);
  const byHand = own !== null || marks.length > 0;
  return (
    <Dialog title="Align the grid" wide onClose={close}>
      <form class="stack" onSubmit={use}>
        <p role="status">
          <strong>{byHand ? instruction(marks.length, block) : verdict(guess)}</strong>{' '}
          <span class="muted">
            {!byHand && `${guess?.from ? 'If not: ' : ''}${instruction(0, block)} `}Or type the numbers below.
          </span>
        </p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <section class="alignment" aria-label="The picture" tabIndex={0}>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the fields below do the same by keyboard. */}
          <svg
            viewBox={`0 0 ${width} ${height}`}
            style={{ width: `${100 * zoom}%`, height: `${100 * zoom}%` }}
            role="img"
            aria-label="The picture under the grid"
            onClick={mark}
          >
            <image href={src} width={width} height={height} />
            {fits && marks.length !== 1 && (
              <path class={own || guess?.from ? 'grid' : 'grid guessed'} d={linesOf(picture, grid)} />
            )}
            <path class="marks" d={marks.map(([x, y]) => `M${x} ${y}h0`).join('')} />
          </svg>
        </section>
        <div class="align-fields">
          <label class="field">
            Zoom
            <input
              type="range"
              min={1}
              max={6}
              step={0.5}
              value={zoom}
              onInput={(event) => setZoom(event.currentTarget.valueAsNumber)}
            />
          </label>
          <NumberField
            label="Cells to mark"
            value={block}
            min={1}
            max={LIMITS.mapSide}
            onChange={(cells) => refit(marks, cells)}
          />
          <NumberField
            label="Cells across"
            value={width / grid.cell}
            min={1}
            max={100_000}
            step="any"
            onChange={(across) => state({ cell: width / across, corner: [left, top] })}
          />
          <NumberField
            label="Pixels right"
            value={left}
            min={-width}
            max={width}
            step="any"
            onChange={(x) => state({ corner: [x, top] })}
          />
          <NumberField
            label="Pixels down"
            value={top}
            min={-height}
            max={height}
            step="any"
            onChange={(y) => state({ corner: [left, y] })}
          />
        </div>
        <div class="row">
          <button type="submit" class="primary" disabled={!fits || (!guess && !own)}>
            Use this grid ({size.join(' × ')})
          </button>
          <button
            type="button"
            disabled={grid.cell * 2 > Math.min(width, height)}
            onClick={() => state({ cell: 2 * grid.cell })}
          >
            Larger ×2
          </button>
          <button type="button" disabled={grid.cell < 8} onClick={() => state({ cell: grid.cell / 2 })}>
            Smaller ÷2
          </button>
          <button type="button" disabled={marks.length === 0} onClick={() => setMarks([])}>
            Mark it again
          </button>
          {!fits && <p class="field-problem">A map has from 1 to {LIMITS.mapSide} cells a side.</p>}
        </div>
      </form>
    </Dialog>
  );
}
