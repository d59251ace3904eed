import type { Point } from '../board/layout.ts';
import type { Camera } from './camera.ts';

export interface BoardPointer {
  /** A `tap` follows the `up` of a press that did not travel. A second finger cancels a press. */
  readonly type: 'down' | 'move' | 'up' | 'tap' | 'cancel' | 'leave';
  /** In board coordinates, in which a cell's corner is whole. */
  readonly x: number;
  readonly y: number;
  /** The cell under it, which may be off the map. */
  readonly at: Point;
  readonly shift: boolean;
  readonly alt: boolean;
  readonly ctrl: boolean;
  readonly touch: boolean;
  /** It belongs to a drag that the listener claimed. */
  readonly claimed: boolean;
}

/** Returning true from a `down` claims the drag, which then does not pan. */
export type PointerListener = (pointer: BoardPointer) => unknown;

const TAP_PIXELS = 6;

export function watchPointer(canvas: HTMLCanvasElement, camera: Camera, listener: PointerListener): void {
  let press: { from: PointerEvent; claimed: boolean; travelled: boolean } | null = null;
  const report = (type: BoardPointer['type'], event: PointerEvent): unknown => {
    const box = canvas.getBoundingClientRect();
    const [x, y] = camera.toBoard(event.clientX - box.left, event.clientY - box.top);
    return listener({
      type,
      x,
      y,
      at: [Math.floor(x), Math.floor(y)],
      shift: event.shiftKey,
      alt: event.altKey,
      ctrl: event.ctrlKey || event.metaKey,
      touch: event.pointerType === 'touch',
      claimed: press?.claimed ?? false,
    });
  };
  const release = (type: 'up' | 'cancel', event: PointerEvent): void => {
    if (!press) return;
    report(type, event);
    if (type === 'up' && !press.travelled) report('tap', event);
    press = null;
    camera.viewport.plugins.resume('drag');
  };
  canvas.addEventListener('pointerdown', (event) => {
    if (press) release('cancel', event);
    if (event.button !== 0 || !event.isPrimary) return;
    press = { from: event, claimed: report('down', event) === true, travelled: false };
    canvas.setPointerCapture(event.pointerId);
    if (press.claimed) camera.viewport.plugins.pause('drag');
  });
  canvas.addEventListener('pointermove', (event) => {
    if (press) {
      const { clientX, clientY } = press.from;
      press.travelled ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > TAP_PIXELS;
    }
    if (press ? press.claimed : event.buttons === 0) report('move', event);
  });
  canvas.addEventListener('pointerup', (event) => release('up', event));
  canvas.addEventListener('pointercancel', (event) => release('cancel', event));
  canvas.addEventListener('pointerleave', (event) => report('leave', event));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}
