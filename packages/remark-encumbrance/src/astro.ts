/** Node's `process`, which a browser lacks. */
interface Process {
  exitCode?: number;
  once?(event: 'exit', listener: () => void): void;
}

let isFailing = false;

/** Astro 5 logs an error thrown by a page of a collection, builds that page empty, and then exits with 0. */
export function failAtExit(): void {
  if (isFailing) return;
  isFailing = true;
  const { process } = globalThis as { process?: Process };
  process?.once?.('exit', () => {
    process.exitCode ||= 1;
  });
}
