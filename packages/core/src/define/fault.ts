import { type Fix, type Message, type Where, warning } from '../model/messages.js';

/** A mistake in a definition. It is thrown to stop reading that definition, and then reported at `at`. */
export class Fault {
  constructor(
    /** The rest of a message that starts `In the definition of “Idol”, `. */
    readonly problem: string,
    readonly at?: Where,
    readonly fixes?: readonly Fix[],
  ) {}
}

/** What `read` returns, or the fault that stopped it. */
export function attempt<T>(read: () => T): T | Fault {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Fault) return thrown;
    throw thrown;
  }
}

export function definedTwice(subject: string, at: Where): Message {
  const reason = `${subject} is defined twice, and this definition is used in every block. Remove one.`;
  return warning('duplicate-setting', at, reason);
}
