import { setImmediate } from 'node:timers/promises';

const STOPPING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Delays Ctrl+C and similar signals until `work` is done, so that no file is left half written. */
export async function uninterrupted<Value>(work: () => Value): Promise<Value> {
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    received = signal;
  };
  for (const signal of STOPPING_SIGNALS) process.on(signal, hold);
  try {
    return work();
  } finally {
    // Node delivers a signal between turns of its event loop. Two waits span one whole turn.
    await setImmediate();
    await setImmediate();
    for (const signal of STOPPING_SIGNALS) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}
