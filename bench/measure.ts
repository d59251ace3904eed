/** One line of the benchmark's report. */
export interface Reading {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly under?: number;
}

/** A file in `bench/measures` exports one of these as its default. */
export type Measure = () => Reading[] | Promise<Reading[]>;

/** The processor time that some work takes, in milliseconds. Other programs disturb it less than they do the clock. */
export function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
