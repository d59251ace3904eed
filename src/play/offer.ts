import type { Command } from '../knowledge/commands.ts';

/** Something that a figure might do where it stands, other than walk. */
export interface Offer {
  readonly label: string;
  /** Its cost or its odds, in a few words. */
  readonly terms: string;
  readonly order: Command;
  /** It is always on offer, and so no reason to keep a spent move open. */
  readonly routine?: true;
}

export const ENDS = 'ends the move';
