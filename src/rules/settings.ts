import type { Side } from './terms.ts';

/** The numbers behind the rulings. A scenario changes any of them under `rules:`. */
export interface Rules {
  readonly diagonals: 'alternating' | 'equal' | 'none';
  readonly passThrough: number;
  readonly tiring: boolean;
  readonly stumbling: boolean;
  readonly contact: 'caught' | 'fight';
  readonly surprise: 'by-figure' | 'by-side';
  readonly cover: boolean;
  /** How much of its rate a figure may walk and still attack. */
  readonly attackMove: 'full' | 'half';
  readonly bindRounds: number | 'never';
  /** Who moves first, until the sides meet. `auto` is whoever flees, or else advances, or else patrols. */
  readonly firstMove: Side | 'auto';
  /** For a scenario that starts in a fight: who has a free round, and who then moves first. */
  readonly freeRound: Side | 'none';
  readonly firstInitiative: Side | 'rolled';
  readonly maxRounds: number;
  readonly dimPatience: number;
  readonly cunningPatience: number;
  readonly cleverPatience: number;
  readonly roundsWithoutGain: number;
  readonly packSize: number;
  readonly searchChance: number;
  readonly temptation: number;
  readonly scentRounds: number;
  readonly pointChance: number;
  readonly spotFeet: number;
  readonly contactFeet: number;
  readonly cornerCells: number;
  readonly lureFeet: number;
  readonly earshotFeet: number;
  readonly closeFeet: number;
  readonly doorFeet: number;
}

export const DEFAULT_RULES: Rules = {
  diagonals: 'alternating',
  passThrough: 3,
  tiring: false,
  stumbling: false,
  contact: 'caught',
  surprise: 'by-figure',
  cover: true,
  attackMove: 'full',
  bindRounds: 2,
  firstMove: 'auto',
  freeRound: 'none',
  firstInitiative: 'rolled',
  maxRounds: 100,
  dimPatience: 3,
  cunningPatience: 6,
  cleverPatience: 10,
  roundsWithoutGain: 15,
  packSize: 4,
  searchChance: 3,
  temptation: 3,
  scentRounds: 20,
  pointChance: 3,
  spotFeet: 30,
  contactFeet: 30,
  cornerCells: 3,
  lureFeet: 30,
  earshotFeet: 120,
  closeFeet: 30,
  doorFeet: 30,
};
