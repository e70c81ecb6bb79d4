// `--out` replaces a file that holds an inventory only if we wrote that file and nobody has edited it since. Restored
// text looks like any source file, so we record a fingerprint of each output in the user's state folder.
import { isUtf8 } from 'node:buffer';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { importCharacter } from '@encumbrance/core/import';
import { findBlocks, findFigures, readFrontMatter } from '@encumbrance/document';
import type { Call } from './arguments.js';
import { causeOf, Failure } from './failure.js';
import { followLinks } from './links.js';
import { isFile } from './read.js';
import { say } from './terminal.js';
import { contentsOf, replaceFile } from './write.js';

/** Also matches an indented or quoted block. We read that as a sample, but it may be somebody's only copy. */
const OUR_FENCE = /(?:```|~~~)[ \t]*encumbrance/i;

/** How many times to try a write while another program keeps saving the file. */
export const MOST_TRIES = 5;

export function keepsChanging(path: string): Failure {
  return new Failure(`${path} keeps changing, and is left as it is. Try again when it has been saved.`);
}

/** Writes the file that `--out` names. Returns false if it was up to date. */
export async function writeOutput(path: string, text: string, { command, force }: Call): Promise<boolean> {
  // `import` refuses to replace any file with text in it, since its few lines are never meant to replace a document.
  const isGuarded = (contents: Buffer): boolean =>
    command === 'import' ? contents.length > 0 : mayHoldInventory(contents);
  const bytes = Buffer.from(text);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const present = contentsOf(path);
    if (present && !force && !present.equals(bytes) && !isOwn(path, present) && isGuarded(present)) {
      throw new Failure(
        `--out would overwrite ${path}, which may contain your own work. Choose another path, or add --force.`,
      );
    }
    const outcome = await replaceFile(path, text, present);
    if (outcome === 'changed meanwhile') continue;
    if (isFile(path) && !isOwn(path, bytes) && isGuarded(bytes)) recordAsOwn(path, bytes);
    return outcome === 'written';
  }
  throw keepsChanging(path);
}

/**
 * Whether a file has a block (even a misspelt or damaged one), a figure, our front matter, character data or unreadable
 * text.
 */
function mayHoldInventory(bytes: Buffer): boolean {
  if (!isUtf8(bytes)) return true;
  const text = bytes.toString();
  const isFound = Object.values(findBlocks(text)).some((findings) => findings.length > 0);
  const usesBlocks = findFigures(text, []).length > 0 || readFrontMatter(text) !== undefined;
  return isFound || usesBlocks || OUR_FENCE.test(text) || importCharacter(text).ok;
}

function fingerprint(data: string | Buffer): string {
  // Loaded on first use, because it is slow to load and most runs do not need it.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha256').update(data).digest('hex');
}

/** Returns undefined if the user has no home folder. A relative path would put the record among their notes. */
function recordFor(path: string): string | undefined {
  const state = [process.env.XDG_STATE_HOME ?? '', join(homedir(), '.local', 'state')].find(isAbsolute);
  return state && join(state, 'encumbrance', fingerprint(followLinks(path)));
}

function isOwn(path: string, bytes: Buffer): boolean {
  const record = recordFor(path);
  return record !== undefined && isFile(record) && readFileSync(record, 'utf8') === fingerprint(bytes);
}

function recordAsOwn(path: string, bytes: Buffer): void {
  const note = (cause: string): void => say([`encumbrance: note: ${cause}, so replacing ${path} will need --force.`]);
  const record = recordFor(path);
  if (record === undefined) {
    note('HOME does not name a folder');
    return;
  }
  try {
    mkdirSync(dirname(record), { recursive: true });
    writeFileSync(record, fingerprint(bytes));
  } catch (fault) {
    note(`cannot write to ${dirname(record)} (${causeOf(fault)})`);
  }
}
