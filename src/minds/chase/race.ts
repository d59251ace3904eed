import { bestRoll, chanceToRoll } from '../../rules/movement.ts';

/** In points. A longer run or lead counts as this long. */
const LONGEST_RUN = 96;
const LONGEST_LEAD = 47;
const ROW = LONGEST_LEAD + 1;

/** The chance of each number of points on a rolled move. */
export function rollOdds(rate: number): number[] {
  return Array.from(
    { length: bestRoll(rate) + 1 },
    (_, points) => chanceToRoll(rate, points) - chanceToRoll(rate, points + 1),
  );
}

/**
 * The exact odds of a straight race to safety between two rates, when both pick their gaits well.
 * `run` is the points to safety, and `lead` the points that the pursuer needs to come alongside.
 */
class Race {
  private readonly runnerToMove = new Float32Array((LONGEST_RUN + 1) * ROW);
  private readonly pursuerToMove = new Float32Array((LONGEST_RUN + 1) * ROW);
  private readonly odds: number[];

  constructor(
    private readonly rate: number,
    pursuerRate: number,
  ) {
    this.odds = rollOdds(rate);
    const theirOdds = rollOdds(pursuerRate);
    for (let run = 1; run <= LONGEST_RUN && rate > 0; run++) {
      const after = (lead: number): number => (lead > 0 ? this.runnerToMove[run * ROW + lead] : 0);
      for (let lead = 0; lead < ROW; lead++)
        this.runnerToMove[run * ROW + lead] = Math.max(this.steady(run, lead), this.rolled(run, lead));
      for (let lead = 0; lead < ROW; lead++) {
        const rolled = theirOdds.reduce((sum, chance, points) => sum + chance * after(lead - points), 0);
        this.pursuerToMove[run * ROW + lead] = Math.min(after(lead - pursuerRate), rolled);
      }
    }
  }

  /** The runner's chance of getting there, when it is about to move. */
  chance(run: number, lead: number): number {
    if (run <= 0) return 1;
    return lead < 0 ? 0 : this.runnerToMove[Math.min(run, LONGEST_RUN) * ROW + Math.min(lead, LONGEST_LEAD)];
  }

  /** The same chance, if this move is steady. */
  steady(run: number, lead: number): number {
    return this.afterMove(run, lead, this.rate);
  }

  rolled(run: number, lead: number): number {
    let sum = 0;
    for (let points = 1; points < this.odds.length; points++)
      sum += this.odds[points] * this.afterMove(run, lead, points);
    return sum;
  }

  /** The same chance, if this move is of so many points. */
  afterMove(run: number, lead: number, points: number): number {
    if (points >= run) return 1;
    const left = Math.min(run, LONGEST_RUN) - points;
    return this.pursuerToMove[Math.max(1, left) * ROW + Math.max(0, Math.min(lead + points, LONGEST_LEAD))];
  }
}

const races: Race[][] = [];

export function raceBetween(rate: number, pursuerRate: number): Race {
  races[rate] ??= [];
  races[rate][pursuerRate] ??= new Race(rate, pursuerRate);
  return races[rate][pursuerRate];
}
