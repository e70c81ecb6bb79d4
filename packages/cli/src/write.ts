// This uses Node's `writeFileSync`, which writes every byte or throws. write-file-atomic and atomically both treat a
// partial write as a success, and neither can check the file again just before the rename.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, Failure } from './failure.js';
import { descriptorOf, followLinks } from './links.js';
import { isFile, statOf } from './read.js';
import { uninterrupted } from './signals.js';

export type WriteOutcome = 'written' | 'up to date' | 'changed meanwhile';

/** What a write to `path` would replace, for `replaceFile`. */
export function contentsOf(path: string): Buffer | undefined {
  try {
    return isFile(path) && descriptorOf(followLinks(path)) === undefined ? fs.readFileSync(path) : undefined;
  } catch (fault) {
    throw cannotWrite(path, fault);
  }
}

/** Replaces a file if it still contains `expected`. If `expected` is undefined, the file must still not exist. */
export async function replaceFile(path: string, text: string, expected: Buffer | undefined): Promise<WriteOutcome> {
  const bytes = Buffer.from(text);
  if (expected?.equals(bytes)) return 'up to date';
  try {
    const target = followLinks(path);
    const stats = statOf(target);
    if (stats && (!stats.isFile() || descriptorOf(target) !== undefined)) {
      // A device, a pipe or a file that the shell has opened for us is written to, never replaced.
      fs.writeFileSync(stats.isFile() || stats.isSocket() ? (descriptorOf(target) ?? target) : target, bytes);
      return 'written';
    }
    // Check for write permission, because renaming over a read-only file would succeed.
    if (stats) fs.accessSync(target, fs.constants.W_OK);
    else fs.mkdirSync(dirname(target), { recursive: true });
    return await uninterrupted(() => replaceThroughDraft(target, bytes, stats, expected));
  } catch (fault) {
    throw cannotWrite(path, fault);
  }
}

function cannotWrite(path: string, fault: unknown): Failure {
  return new Failure(`Cannot write ${path}: ${causeOf(fault)}.`);
}

/** Writes to a temporary file first, so that a full disk leaves the old file intact. */
function replaceThroughDraft(path: string, bytes: Buffer, old: fs.Stats | undefined, expected?: Buffer): WriteOutcome {
  const draft = join(dirname(path), `.encumbrance-${Math.random().toString(36).slice(2)}.tmp`);
  let keepsDraft = false;
  try {
    fs.writeFileSync(draft, bytes, { flag: 'wx', flush: true, mode: old?.mode });
    // Do not rename if that would break a hard link or change the file's owner.
    const canRename = !old || (takeOwnerAndMode(draft, old) && old.nlink === 1);
    if (!stillHolds(path, expected)) return 'changed meanwhile';
    if (canRename) fs.renameSync(draft, path);
    else {
      keepsDraft = true;
      overwrite(path, bytes);
      keepsDraft = false;
    }
    return 'written';
  } catch (fault) {
    throw keepsDraft ? new Error(`${causeOf(fault)}. Its whole text is in ${draft}`) : fault;
  } finally {
    if (!keepsDraft) fs.rmSync(draft, { force: true });
  }
}

/** Copies the old file's owner and permissions to the draft. Returns false if that is not allowed. */
export function takeOwnerAndMode(draft: string, { uid, gid, mode }: fs.Stats): boolean {
  try {
    fs.chownSync(draft, uid, gid);
    fs.chmodSync(draft, mode);
    return true;
  } catch {
    return false;
  }
}

export function overwrite(path: string, bytes: Buffer): void {
  const file = fs.openSync(path, 'r+');
  try {
    fs.writeFileSync(file, bytes);
    fs.ftruncateSync(file, bytes.length);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

export function stillHolds(path: string, expected: Buffer | undefined): boolean {
  const before = statOf(path);
  if (!before || !expected) return !before && !expected;
  if (!fs.readFileSync(path).equals(expected)) return false;
  // Check the file again, since it may have been saved while a large comparison was running.
  const after = statOf(path);
  return after?.ino === before.ino && after.mtimeMs === before.mtimeMs && after.size === before.size;
}
