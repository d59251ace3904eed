/** A chance as a percentage, which is never rounded to impossible or certain. */
export function percent(chance: number, decimals = 1): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.0001) return '<0.01%';
  if (chance > 0.9999) return '>99.99%';
  const margin = Math.min(chance, 1 - chance);
  return `${(chance * 100).toFixed(margin < 0.001 ? 2 : margin < 0.01 ? decimals + 1 : decimals)}%`;
}
