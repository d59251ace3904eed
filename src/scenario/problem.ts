import type { Point } from '../board/layout.ts';

/** Keys and indices from the top of a scenario down to one value. */
export type Path = readonly (string | number)[];

/** Something wrong with a scenario. It cannot run while it has an error. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  /** The cause and the fix together, ready to show. */
  readonly message: string;
  readonly cause: string;
  readonly fix: string;
  readonly path: Path;
  readonly cell?: Point;
}

function reporter(severity: Problem['severity']) {
  return (path: Path, cause: string, fix: string, cell?: Point): Problem => ({
    severity,
    message: `${cause} ${fix}`,
    cause,
    fix,
    path,
    ...(cell && { cell }),
  });
}

export const error = reporter('error');
export const warning = reporter('warning');

/** Input that cannot be used. The cause and the fix are whole sentences; lines count from 1. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    override readonly cause: string,
    readonly fix: string,
    readonly line?: number,
  ) {
    super(`${line === undefined ? '' : `Line ${line}: `}${cause} ${fix}`);
  }
}

export function counted(count: number): string {
  return count.toLocaleString('en');
}

export function cellName([x, y]: Point): string {
  return `[${x}, ${y}]`;
}
