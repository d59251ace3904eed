import type { Board } from '../../board/board.ts';
import type { Cell } from '../../board/layout.ts';
import type { Finding } from '../../lab/findings.ts';
import { chanceOf } from '../../lab/odds.ts';
import { entriesOf, type Layer } from '../../lab/tally.ts';
import { cellName } from '../../scenario/problem.ts';
import type { Heat } from '../../view/overlay.ts';
import { BELIEF, BLOOD } from '../../view/palette.ts';
import type { Ledger } from './live-odds.ts';

export const LAYER_LOOKS: Record<Layer, { button: string; title: string; colour: string }> = {
  runs: { button: 'Flight', title: 'Where fugitives run', colour: '#0f7d86' },
  caught: { button: 'Losses', title: 'Where figures are caught or fall', colour: BLOOD },
  'sight-lost': { button: 'Sight lost', title: 'Where sight is lost', colour: BELIEF },
  alarm: { button: 'Alarm', title: 'Where the alarm is raised', colour: '#d95f02' },
};

export function heatOf({ tally }: Ledger, board: Board, layer: Layer): Heat & { most: number; runs: number } {
  const values = new Uint32Array(board.size);
  let most = 0;
  for (const [cell, { count }] of entriesOf(tally.heat[layer])) {
    values[Number(cell)] = count;
    most = Math.max(most, count);
  }
  return { values, most, runs: tally.runs, colour: LAYER_LOOKS[layer].colour };
}

export function findingAt({ tally, seed }: Ledger, board: Board, layer: Layer, cell: Cell): Finding {
  const chance = chanceOf(tally.heat[layer][cell], tally.runs, seed);
  const at = board.pointOf(cell);
  return { key: `${cell}`, label: cellName(at), at, of: tally.runs, ...chance };
}

export function hottest(ledger: Ledger, board: Board, layer: Layer, count: number): Finding[] {
  return entriesOf(ledger.tally.heat[layer])
    .sort((a, b) => b[1].count - a[1].count)
    .slice(0, count)
    .map(([cell]) => findingAt(ledger, board, layer, Number(cell)));
}
