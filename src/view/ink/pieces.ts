import type { Door, DoorState } from '../../board/layout.ts';
import type { Litter } from '../../knowledge/view.ts';
import { BLOOD, FLAME, INK, IVORY, PARCHMENT, SERIF, WOOD } from '../palette.ts';
import type { Art } from '../stamp.ts';
import { circle, fill, line, type Pen, stroke, widthOf, write } from './pen.ts';

function drawLeaf(pen: Pen, half: number, state: DoorState, secret: boolean): void {
  if (state === 'open') {
    pen.save();
    pen.translate(-half, 0);
    pen.rotate(-1.25);
    pen.rect(0, -0.06, Math.min(0.66, 2 * half), 0.14);
    fill(pen, WOOD, 0.05);
    pen.restore();
    return;
  }
  pen.rect(-half, -0.15, 2 * half, 0.3);
  fill(pen, secret ? PARCHMENT : WOOD, 0.065);
  if (state === 'locked') {
    circle(pen, 0, 0, 0.2);
    fill(pen, '#f3d05c', 0.05);
    circle(pen, 0, -0.04, 0.06);
    pen.rect(-0.03, -0.04, 0.06, 0.16);
    fill(pen, INK);
  } else if (state === 'stuck') {
    line(pen, -0.2, -0.24, 0.2, 0.24);
    line(pen, 0.2, -0.24, -0.2, 0.24);
    stroke(pen, 0.08);
  } else if (state === 'spiked') {
    for (const x of [-0.17, 0.17]) line(pen, x - 0.09, -0.32, x + 0.09, -0.32, x, 0.34, x - 0.09, -0.32);
    fill(pen, '#c9ccd1', 0.045);
  }
  if (secret && state === 'shut') write(pen, 'S', [0, 0], 0.8, BLOOD, SERIF);
}

/** A door that runs from left to right, between its two posts. */
export function doorArt({ kind, secret }: Door, state: DoorState, length: number): Art {
  const half = Math.max(0.1, length / 2 - 0.14);
  const draw = (pen: Pen): void => {
    if (kind === 'portcullis') {
      const bars = Math.max(3, Math.round(half * 8));
      for (let bar = 0; bar < bars; bar++) circle(pen, half * ((2 * bar + 1) / bars - 1), 0, 0.08);
      if (state === 'open') stroke(pen, 0.025, `${INK}90`);
      else fill(pen, INK);
    } else if (kind === 'window') {
      pen.rect(-half, -0.09, 2 * half, 0.18);
      line(pen, -half, 0, half, 0);
      fill(pen, state === 'open' ? '#0000' : '#b5dbe6', 0.035);
    } else drawLeaf(pen, half, state, secret);
    for (const end of [-1, 1]) pen.rect(end * (half + 0.07) - 0.08, -0.12, 0.16, 0.24);
    fill(pen, INK);
  };
  return { key: [kind, secret, state, length].join(), width: length + 0.3, height: 1.5, draw };
}

export function litterArt(kind: Litter['kind']): Art {
  const draw = (pen: Pen): void => {
    if (kind === 'obstacle') {
      for (const [x, y] of [
        [-0.2, -0.15],
        [0.2, -0.1],
        [0, 0.22],
      ]) {
        line(pen, x - 0.12, y + 0.08, x, y, x, y - 0.14, x, y, x + 0.12, y + 0.08);
      }
      stroke(pen, 0.06);
      return;
    }
    line(pen, -0.14, -0.32, 0.14, -0.32, 0.06, -0.16);
    pen.bezierCurveTo(0.55, 0.42, -0.55, 0.42, -0.06, -0.16);
    pen.closePath();
    fill(pen, { loot: '#f3c63c', food: '#c8603f', gear: '#9a8a6a' }[kind], 0.05);
  };
  return { key: `litter ${kind}`, width: 1, height: 1, draw };
}

/** Something heard, or a glow glimpsed, somewhere about here. */
export function signArt(glow: boolean): Art {
  const draw = (pen: Pen): void => {
    for (const [width, colour] of [
      [0.15, `${INK}90`],
      [0.07, glow ? FLAME : IVORY],
    ] as const) {
      pen.setLineDash(glow ? [0.02, 0.26] : [0.3, 0.22]);
      for (const radius of [0.5, 0.85]) circle(pen, 0, 0, radius);
      stroke(pen, width, colour);
    }
    circle(pen, 0, 0, 0.27);
    fill(pen, `${INK}c0`);
    write(pen, '?', [0, 0], 0.46, glow ? FLAME : IVORY);
  };
  return { key: `sign ${glow}`, width: 2, height: 2, draw };
}

const LONGEST_LABEL = 60;

export function labelArt(words: string, colour: string = IVORY): Art {
  const text = words.slice(0, LONGEST_LABEL);
  const width = widthOf(text, 0.46) + 0.4;
  const draw = (pen: Pen): void => {
    pen.roundRect(-width / 2, -0.32, width, 0.64, 0.2);
    fill(pen, '#17140fe8');
    write(pen, text, [0, 0], 0.46, colour);
  };
  return { key: `label ${colour} ${text}`, width: width + 0.1, height: 0.72, draw };
}

/** The pips of each face, as places in a three by three square. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const DIE = 0.56;
const MOST_DICE = 6;

/** A row of dice with a word or total after it. A d20 shows its number. */
export function diceArt(dice: readonly number[], caption: string, colour: string, sides: 6 | 20 = 6): Art {
  const shown = dice.length > MOST_DICE ? [] : dice;
  const captionWidth = widthOf(caption, 0.48);
  const width = shown.length * DIE + captionWidth + 0.36;
  const draw = (pen: Pen): void => {
    pen.roundRect(-width / 2, -0.36, width, 0.72, 0.16);
    fill(pen, '#17140fe0');
    shown.forEach((face, i) => {
      const x = -width / 2 + 0.08 + (i + 0.5) * DIE;
      if (sides === 20) {
        line(pen, x, -0.32, x + 0.28, -0.16, x + 0.28, 0.16, x, 0.32, x - 0.28, 0.16, x - 0.28, -0.16);
        fill(pen, IVORY);
        write(pen, String(face), [x, 0], 0.4, INK);
        return;
      }
      pen.roundRect(x - 0.25, -0.25, 0.5, 0.5, 0.1);
      fill(pen, IVORY);
      for (const pip of PIPS[face - 1] ?? []) {
        circle(pen, x + ((pip % 3) - 1) * 0.135, (Math.floor(pip / 3) - 1) * 0.135, 0.056);
      }
      fill(pen, INK);
    });
    write(pen, caption, [width / 2 - 0.16 - captionWidth / 2, 0], 0.48, colour);
  };
  return { key: `dice ${sides} ${shown} ${caption} ${colour}`, width: width + 0.1, height: 0.8, draw };
}
