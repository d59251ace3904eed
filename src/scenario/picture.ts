/** Some tools pad a picture, or write their own notes after its end. */
const TAIL = 8192;

/** Whether a picture, as a data URL, runs on to the end that its kind must have. */
export function isWholePicture(src: string): boolean {
  const start = src.indexOf(',') + 1;
  const digits = (src.includes('=', start) ? src.indexOf('=', start) : src.length) - start;
  const bytesFrom = (from: number, to: number): string => atob(src.slice(start + from, start + to));
  if (digits < 16 || digits % 4 === 1 || /[^=]/.test(src.slice(start + digits))) return false;
  const head = bytesFrom(0, 16);
  if (head.startsWith('RIFF')) {
    const stated = [7, 6, 5, 4].reduce((size, i) => 256 * size + head.charCodeAt(i), 0);
    return Math.floor(0.75 * digits) >= stated + 7;
  }
  const tail = bytesFrom(Math.max(0, digits - (digits % 4) - TAIL), digits);
  return tail.includes(head.startsWith('\x89PNG') ? 'IEND' : '\xff\xd9');
}
