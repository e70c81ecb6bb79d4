import { createReadStream, readFileSync, type Stats, statSync } from 'node:fs';
import { limits, overLimit } from '@encumbrance/core';
import { causeOf, Failure } from './failure.js';

const MOST_BYTES = limits.fileMegabytes * 2 ** 20;

/** Returns the name of an input for use in messages. */
export function labelOf(path: string): string {
  return path === '-' ? '<stdin>' : path;
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function isFile(path: string): boolean {
  return path !== '-' && statOf(path)?.isFile() === true;
}

export function decode(bytes: Uint8Array, path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Failure(`${labelOf(path)} is not UTF-8 text. Save it as UTF-8, and try again.`);
  }
}

function tooLarge(path: string): Failure {
  return new Failure(`${labelOf(path)}: ${overLimit('fileMegabytes', { line: 1, column: 1 }).reason}`);
}

function cannotRead(path: string, fault: unknown): Failure {
  return fault instanceof Failure ? fault : new Failure(`Cannot read ${labelOf(path)}: ${causeOf(fault)}.`);
}

export function readFile(path: string): Buffer {
  try {
    if (statSync(path).size > MOST_BYTES) throw tooLarge(path);
    return readFileSync(path);
  } catch (fault) {
    throw cannotRead(path, fault);
  }
}

/** The text of a file, a pipe, or `-`. */
export async function readText(path: string): Promise<string> {
  if (isFile(path)) return decode(readFile(path), path);
  try {
    // A pipe's size is known only by reading it.
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MOST_BYTES) throw tooLarge(path);
      chunks.push(chunk);
    }
    return decode(Buffer.concat(chunks), path);
  } catch (fault) {
    throw cannotRead(path, fault);
  }
}
