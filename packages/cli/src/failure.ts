import { getSystemErrorMap } from 'node:util';

/** A wrong call, or a file that cannot be read or written. Its lines are for the user, and the exit code is 2. */
export class Failure extends Error {
  readonly lines: string[];

  constructor(...lines: string[]) {
    super(lines.join('\n'));
    this.lines = lines;
  }
}

/** Returns an error's cause in plain words, such as `no such file or directory`, without Node's error code. */
export function causeOf(fault: unknown): string {
  const { errno = 0, message = String(fault) } = Object(fault) as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? String(message).split('\n')[0] ?? '';
}
