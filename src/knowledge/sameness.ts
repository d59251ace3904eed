/** Whether two pieces of plain data hold the same. */
export function isSame(old: unknown, now: unknown): boolean {
  if (old === now) return true;
  if (typeof old !== 'object' || typeof now !== 'object' || old === null || now === null) return false;
  if (Array.isArray(old) && Array.isArray(now)) {
    if (old.length !== now.length) return false;
    for (let i = 0; i < now.length; i++) if (old[i] !== now[i] && !isSame(old[i], now[i])) return false;
    return true;
  }
  const [olds, nows] = [old as Record<string, unknown>, now as Record<string, unknown>];
  let spare = 0;
  for (const key in nows) {
    if (olds[key] !== nows[key] && !isSame(olds[key], nows[key])) return false;
    spare++;
  }
  for (const _ in olds) spare--;
  return spare === 0;
}
