import type { Message } from '@encumbrance/core';
import { counted } from './figures.ts';

const SEVERITIES = ['error', 'warning'] as const;

/** Returns the errors, then the warnings. `info` messages are left out. */
export function problemsIn(messages: readonly Message[]): Message[] {
  return SEVERITIES.flatMap((wanted) => messages.filter(({ severity }) => severity === wanted));
}

/** Returns text such as `1 error, 8 warnings`, or an empty string if there are no problems. */
export function problemCount(messages: readonly Message[]): string {
  return SEVERITIES.flatMap((one) => {
    const count = messages.filter(({ severity }) => severity === one).length;
    return count > 0 ? counted(count, { one, many: `${one}s` }) : [];
  }).join(', ');
}
