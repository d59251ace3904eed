import type { Litter } from '../../knowledge/view.ts';
import { FLAME, INK, IVORY } from '../palette.ts';
import type { Art } from '../stamp.ts';
import { circle, fill, line, type Pen, stroke, widthOf, write } from './pen.ts';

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
export const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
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
