export function report(line: string, met?: boolean): void {
  console.log(`  ${line}${met === undefined ? '' : met ? '  meets' : '  MISSES'}`);
  if (met === false) process.exitCode = 1;
}
