export function report(line: string, met?: boolean): void {
  console.log(`  ${line}${met === undefined ? '' : met ? '  meets' : '  MISSES'}`);
  if (met === false) process.exitCode = 1;
}

/** How far from better play the clever may be, in points of per cent. */
export const MOST_POINTS = 5;

export function points({ by, interval }: { by: number; interval: number }): string {
  return `${(100 * by).toFixed(1)} ± ${(100 * interval).toFixed(1)}`.padStart(14);
}
