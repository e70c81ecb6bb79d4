import { fstatSync, writeSync } from 'node:fs';
import type { Message } from '@encumbrance/core';
import { annotationOf, isUnderGitHubActions } from './annotations.js';
import { causeOf, Failure } from './failure.js';

let errors: NodeJS.WriteStream | undefined;
let output: NodeJS.WriteStream | undefined;

/** Writes lines to standard error, without any control characters from documents, file names or config keys. */
export function say(lines: readonly string[]): void {
  if (lines.length === 0) return;
  // Ignore the error when a program such as `head` closes the pipe, so that the work still finishes.
  errors ??= process.stderr.on('error', () => {});
  errors.write(lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\n`).join(''));
}

export function sayFault(fault: unknown, file?: string): void {
  const unexpected = `${file ? `${file}: ` : ''}Stopped by an unexpected fault: ${causeOf(fault)}`;
  say((fault instanceof Failure ? fault.lines : [unexpected]).map((line) => `encumbrance: ${line}`));
}

export function sayProblems(file: string, messages: readonly Message[]): void {
  const problems = messages.filter(({ severity }) => severity !== 'info');
  say(
    problems.map(
      ({ line, column, severity, reason, ruleId }) => `${file}:${line}:${column}: ${severity}: ${reason} [${ruleId}]`,
    ),
  );
  if (isUnderGitHubActions()) say(problems.map((problem) => annotationOf(file, problem)));
}

/** Writes to standard output. */
export function print(text: string): void {
  const cannotWrite = (fault: unknown): Failure => new Failure(`Cannot write the output: ${causeOf(fault)}.`);
  const bytes = Buffer.from(text);
  let done = 0;
  try {
    // Write directly, because `process.stdout` is slow to set up and would not notice a partial write to a full disk.
    if (!output && !fstatSync(1).isCharacterDevice()) while (done < bytes.length) done += writeSync(1, bytes, done);
  } catch (fault) {
    // If the pipe is full or closed, fall back to `process.stdout`, as for a terminal.
    if (!['EAGAIN', 'EPIPE', 'EOF'].includes((fault as NodeJS.ErrnoException).code ?? '')) throw cannotWrite(fault);
  }
  if (done === bytes.length) return;
  output ??= process.stdout.on('error', (fault: NodeJS.ErrnoException) => {
    if (fault.code !== 'EPIPE') sayFault(cannotWrite(fault));
    process.exit(fault.code === 'EPIPE' ? process.exitCode : 2);
  });
  output.write(bytes.subarray(done));
}
