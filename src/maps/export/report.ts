import type { Board } from '../../board/board.ts';
import { CROWD, EXIT, ROUGH, SPOT, WATER } from '../../board/layout.ts';
import { plural } from '../../rules/wording.ts';
import { about } from '../remarks.ts';

export const EXPORT_FORMATS = ['foundry', 'uvtt'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportReport {
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** Segments, the edges of the rock among them. */
  readonly walls: number;
  /** Doors, windows and the other barriers. */
  readonly doors: number;
  readonly lights: number;
  readonly figures: number;
  readonly notes: number;
  /** The map's own, or one that was drawn for it. */
  readonly picture: 'own' | 'drawn';
  /** What the format could not hold, in sentences. */
  readonly lost: readonly string[];
}

/** What the writer of one format hands back. */
export interface Written extends Omit<ExportReport, 'width' | 'height' | 'picture'> {
  readonly data: object;
}

export function exportedInWords({
  width,
  height,
  walls,
  doors,
  lights,
  figures,
  notes,
  picture,
}: ExportReport): string {
  return [
    `${width} x ${height} cells`,
    walls > 0 && plural(walls, 'wall segment'),
    doors > 0 && plural(doors, 'door or barrier', 'doors and barriers'),
    lights > 0 && plural(lights, 'light'),
    figures > 0 && plural(figures, 'figure'),
    notes > 0 && plural(notes, 'note'),
    picture === 'own' ? 'its picture' : 'a drawn picture',
  ]
    .filter(Boolean)
    .join(', ');
}

export function cellsOf({ terrain }: Board, ground: number): number {
  return terrain.filter((each) => each === ground).length;
}

/** What neither format holds. */
export function groundLost(board: Board): string[] {
  const cellsWith = (surface: number): number => board.surface.filter((each) => each === surface).length;
  return [
    about(
      cellsOf(board, ROUGH) - board.surface.filter(Boolean).length,
      'cell',
      (cells) => `Rough ground is not held: a step onto ${cells} costs no more.`,
    ),
    about(cellsWith(WATER), 'cell', (cells) => `Shallow water is not held: made plain floor of ${cells}.`),
    about(cellsWith(CROWD), 'cell', (cells) => `Crowds are not held: made plain floor of ${cells}.`),
    about(cellsOf(board, SPOT), 'hiding spot', (spots) => `Made plain floor of ${spots}.`),
    about(cellsOf(board, EXIT), 'exit', (exits) => `Made plain floor of ${exits}.`),
    board.sightFeet < Infinity ? [`The limit of ${board.sightFeet} feet on sight is not held.`] : [],
  ].flat();
}
