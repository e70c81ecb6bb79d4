// Replaces several files so that either all of them change or none does.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, Failure } from './failure.js';
import { followLinks } from './links.js';
import { uninterrupted } from './signals.js';
import { overwrite, stillHolds, takeOwnerAndMode } from './write.js';

export interface FileReplacement {
  path: string;
  /** What a message calls the file. */
  label: string;
  before: string;
  after: string;
}

/** A file with copies of its new and old text beside it, so that neither writing nor undoing needs more disk space. */
interface Staged extends FileReplacement {
  drafts: Record<'before' | 'after', string>;
  canRename: boolean;
}

export function replaceTogether(replacements: readonly FileReplacement[]): Promise<void> {
  return uninterrupted(() => {
    const drafts = new Set<string>();
    try {
      commit(
        replacements.map((each) => stage(each, drafts)),
        drafts,
      );
    } finally {
      for (const draft of drafts) fs.rmSync(draft, { force: true });
    }
  });
}

function stage(replacement: FileReplacement, drafts: Set<string>): Staged {
  try {
    const path = followLinks(replacement.path);
    // Check for write permission, because renaming over a read-only file would succeed.
    fs.accessSync(path, fs.constants.W_OK);
    const stats = fs.statSync(path);
    // Do not rename if that would break a hard link or change the file's owner.
    let canRename = stats.nlink === 1;
    const draftOf = (text: string): string => {
      const draft = join(dirname(path), `.encumbrance-${Math.random().toString(36).slice(2)}.tmp`);
      drafts.add(draft);
      fs.writeFileSync(draft, text, { flag: 'wx', flush: true, mode: stats.mode });
      canRename &&= takeOwnerAndMode(draft, stats);
      return draft;
    };
    const own = { before: draftOf(replacement.before), after: draftOf(replacement.after) };
    return { ...replacement, path, drafts: own, canRename };
  } catch (fault) {
    throw new Failure(`Cannot write ${replacement.label}: ${causeOf(fault)}. No file was changed.`);
  }
}

function commit(files: readonly Staged[], drafts: Set<string>): void {
  const touched: Staged[] = [];
  for (const file of files) {
    try {
      if (!stillHolds(file.path, Buffer.from(file.before))) throw new Error('it was changed in the meantime');
      // A failed rename changes nothing, but a failed overwrite may have changed part of the file.
      if (!file.canRename) touched.push(file);
      put(file, 'after');
      if (file.canRename) touched.push(file);
    } catch (fault) {
      const stuck = touched.flatMap((each) => undo(each, drafts));
      const outcome = stuck.length > 0 ? '' : ' No file was changed.';
      throw new Failure(`Cannot write ${file.label}: ${causeOf(fault)}.${outcome}`, ...stuck);
    }
  }
}

function put(file: Staged, version: 'before' | 'after'): void {
  if (file.canRename) fs.renameSync(file.drafts[version], file.path);
  else overwrite(file.path, Buffer.from(file[version]));
}

/** Puts a file's old text back. If that fails too, it keeps the copy and returns a line that says where it is. */
function undo(file: Staged, drafts: Set<string>): string[] {
  try {
    put(file, 'before');
    return [];
  } catch (fault) {
    drafts.delete(file.drafts.before);
    return [`Cannot restore ${file.label}: ${causeOf(fault)}. Its old text is in ${file.drafts.before}.`];
  }
}
