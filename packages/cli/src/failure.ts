import { getSystemErrorMap } from 'node:util';

/** A wrong call, or a file that cannot be read or written. Its message is for the user, and the exit code is 2. */
export class Failure extends Error {}

/** `no such file or directory`, without Node's codes and calls. */
export function causeOf(fault: unknown): string {
  const { errno = 0, message = String(fault) } = fault as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message.split('\n')[0] ?? '';
}
