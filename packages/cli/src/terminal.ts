import { fstatSync, writeSync } from 'node:fs';
import type { Message } from '@encumbrance/core';
import { annotationOf, isUnderGitHubActions } from './annotations.js';
import { causeOf, Failure } from './failure.js';

let errors: NodeJS.WriteStream | undefined;
let output: NodeJS.WriteStream | undefined;

/** Writes lines to standard error, without any control characters from documents, file names or config keys. */
export function say(lines: readonly string[]): void {
  if (lines.length === 0) return;
  const bytes = Buffer.from(lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\n`).join(''));
  // Ignore any error, as when a program such as `head` closes the pipe, so that the work still finishes.
  const { rest } = errors ? { rest: bytes } : writeDirectly(2, bytes);
  if (rest.length === 0) return;
  errors ??= process.stderr.on('error', () => {});
  errors.write(rest);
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
  const { rest, fault } = output ? { rest: bytes } : writeDirectly(1, bytes);
  // If the pipe is full or closed, fall back to `process.stdout`, as for a terminal.
  if (fault && !['EAGAIN', 'EPIPE', 'EOF'].includes(fault.code ?? '')) throw cannotWrite(fault);
  if (rest.length === 0) return;
  output ??= process.stdout.on('error', (fault: NodeJS.ErrnoException) => {
    if (fault.code !== 'EPIPE') sayFault(cannotWrite(fault));
    process.exit(fault.code === 'EPIPE' ? process.exitCode : 2);
  });
  output.write(rest);
}

/**
 * Writes to a file or a pipe without Node's streams, which are slow to set up and would not notice a partial write to a
 * full disk. Returns the bytes that are still to be written, which for a terminal is all of them.
 */
function writeDirectly(descriptor: number, bytes: Buffer): { rest: Buffer; fault?: NodeJS.ErrnoException } {
  let rest = bytes;
  try {
    if (fstatSync(descriptor).isCharacterDevice()) return { rest };
    while (rest.length > 0) rest = rest.subarray(writeSync(descriptor, rest));
    return { rest };
  } catch (fault) {
    return { rest, fault: fault as NodeJS.ErrnoException };
  }
}
