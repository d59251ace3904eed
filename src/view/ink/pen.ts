import type { Point } from '../../board/layout.ts';
import { INK, SANS } from '../palette.ts';

/** A 2D context, scaled so that one unit is one cell. */
export type Pen = CanvasRenderingContext2D;

export const TURN = 2 * Math.PI;

export function newPen(width: number, height: number): Pen {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser gave no canvas to draw the board on. Close some tabs and reload.');
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  return pen;
}

/** A number from 0 to 1 that depends only on the place, so that every redrawing has the same tremor. */
export function tremor(x: number, y: number, salt = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Adds a polyline to the path: x1, y1, x2, y2, ... */
export function line(pen: CanvasPath, ...numbers: readonly number[]): void {
  pen.moveTo(numbers[0], numbers[1]);
  for (let i = 2; i < numbers.length; i += 2) pen.lineTo(numbers[i], numbers[i + 1]);
}

export function circle(pen: CanvasPath, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, TURN);
}

export function polygon(pen: CanvasPath, corners: readonly Point[]): void {
  line(pen, ...corners.flat());
  pen.closePath();
}

/** Strokes the path and starts another. */
export function stroke(pen: Pen, width: number, colour: string = INK): void {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
  pen.beginPath();
}

/** Fills the path, perhaps outlines it in ink, and starts another. */
export function fill(pen: Pen, colour: Pen['fillStyle'], outline = 0): void {
  pen.fillStyle = colour;
  pen.fill();
  if (outline > 0) stroke(pen, outline);
  else pen.beginPath();
}

/** Browsers round tiny font sizes, so text is set large and scaled down. */
const TYPE_SIZE = 40;

export function write(
  pen: Pen,
  text: string,
  [x, y]: Point,
  size: number,
  colour: string,
  font = SANS,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / TYPE_SIZE, size / TYPE_SIZE);
  pen.font = `700 ${TYPE_SIZE}px ${font}`;
  pen.textAlign = 'center';
  pen.fillStyle = colour;
  pen.fillText(text, 0, TYPE_SIZE * 0.33);
  pen.restore();
}

let ruler: Pen | undefined;

export function widthOf(text: string, size: number): number {
  ruler ??= newPen(1, 1);
  ruler.font = `700 ${TYPE_SIZE}px ${SANS}`;
  return (ruler.measureText(text).width * size) / TYPE_SIZE;
}
