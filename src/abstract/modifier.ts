import { FEET_PER_POINT } from '../dice/notation.ts';
import { fastestRate, type Runner, slowestRate } from './runners.ts';

/** What is added to the two dice, with its parts. Above 0 it favours the quarry. */
export interface Modifier {
  readonly total: number;
  readonly speed: number;
  readonly crowding: number;
  /** The running speed of the slowest fugitive, in feet. */
  readonly quarryFeet: number;
  /** The running speed of the fastest pursuer, in feet. */
  readonly pursuerFeet: number;
}

const RUNNING = 4;
const FEET_PER_STEP = 20;
const UNWIELDY_OVER = 10;

/** Rounded to a hundredth, so that a speed typed in feet comes back whole. */
function runningFeet(rate: number): number {
  return Math.round(rate * FEET_PER_POINT * RUNNING * 100) / 100;
}

function crowdingOf(fugitives: number, pursuers: number): number {
  if (Math.max(fugitives, pursuers) <= UNWIELDY_OVER || fugitives === pursuers) return 0;
  return fugitives < pursuers ? Math.floor(pursuers / fugitives) : -Math.floor(fugitives / pursuers);
}

export function modifierOf(quarry: readonly Runner[], pursuers: readonly Runner[]): Modifier {
  const quarryFeet = runningFeet(slowestRate(quarry));
  const pursuerFeet = runningFeet(fastestRate(pursuers));
  // A small deficit truncates to -0, which would print with its sign.
  const speed = Math.trunc((quarryFeet - pursuerFeet) / FEET_PER_STEP) || 0;
  const crowding = crowdingOf(quarry.length, pursuers.length);
  return { total: speed + crowding, speed, crowding, quarryFeet, pursuerFeet };
}
