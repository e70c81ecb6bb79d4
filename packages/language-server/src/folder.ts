import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { limits } from '@encumbrance/core';
import { splitConfig, Workspace } from '@encumbrance/editing';
import { findConfig, type Ignored, skipsUnder } from 'encumbrance/config';
import { glob } from 'tinyglobby';

/** The files that the command line takes from a folder. */
const NOTES = '**/*.{md,markdown,mdx,txt}';
const IS_NOTE = /\.(?:md|markdown|mdx|txt)$/i;
const IS_HIDDEN = /(?:^|\/)(?:\.|node_modules(?:\/|$))/;

/** A folder on disk, as a workspace. */
export class Folder {
  readonly workspace = new Workspace();
  /** The text of each note that an editor has open, which counts in place of the text on disk. */
  readonly #open = new Map<string, string>();
  /** The notes that the config names, which are read even if they are skipped or outside the folder. */
  #wanted = new Set<string>();
  #isSkipped: (path: string) => Promise<boolean> = async () => false;

  /** If a folder is not searched, it holds only the open notes and those that its config names. */
  constructor(
    readonly root: string,
    private readonly isSearched = true,
  ) {}

  /** A path's name in the workspace, if it is in the folder. */
  nameOf(path: string): string | undefined {
    const name = this.#relative(path);
    const isOutside = isAbsolute(name) || /^\.\.(?:\/|$)/.test(name) || (!this.isSearched && name.includes('/'));
    return isOutside && !this.#wanted.has(name) ? undefined : name;
  }

  /** Reads the config file that the command line would use here, and then the notes. Returns the config's fault, if any. */
  async load(isTrusted: boolean): Promise<string | undefined> {
    const { fault, ...ignored } = await this.#configure(isTrusted);
    this.#isSkipped = skipsUnder(this.root, ignored);
    for (const file of [...this.#wanted, ...this.#open.keys()]) await this.#take(file);
    await this.read();
    if (this.workspace.lacksNotes()) await this.#seekNotesOfConfig(ignored);
    return fault;
  }

  /** Sets an open note's text. `text` is undefined if the note has been closed. */
  async edit(file: string, text?: string): Promise<void> {
    if (text === undefined) this.#open.delete(file);
    else this.#open.set(file, text);
    await this.#take(file);
  }

  /** Reads a note, or all under a folder, again. Those that are gone are forgotten. */
  async read(name = ''): Promise<void> {
    const prefix = name && `${name}/`;
    const inside = this.isSearched && !IS_HIDDEN.test(name) ? await notesIn(join(this.root, name)) : [];
    const known = this.workspace.files().filter((file) => file === name || file.startsWith(prefix));
    const named = IS_NOTE.test(name) ? [name] : [];
    for (const file of new Set([...known, ...inside.map((each) => prefix + each), ...named])) await this.#take(file);
  }

  async #configure(isTrusted: boolean): Promise<Ignored & { fault?: string }> {
    try {
      const { name = '', folder = this.root, values = {} } = (await findConfig(this.root, isTrusted)) ?? {};
      const locate = (path: string): string | undefined =>
        existsSync(resolve(folder, path)) ? this.#relative(resolve(folder, path)) : undefined;
      const { options, ignore, usedPaths } = splitConfig(name, values, locate);
      this.workspace.configure(options);
      this.#wanted = new Set(usedPaths);
      return { ignore, folder };
    } catch (fault) {
      const { message } = fault as Error;
      this.workspace.configure({}, message);
      return { ignore: [], folder: this.root, fault: message };
    }
  }

  /**
   * Searches the config's folder for the notes that the config names. Like the command, it tries skipped files last.
   */
  async #seekNotesOfConfig(ignored: Ignored): Promise<void> {
    const isSkipped = skipsUnder(ignored.folder, ignored);
    const [kept, skipped] = [new Map<string, string>(), new Map<string, string>()];
    for (const name of await notesIn(ignored.folder)) {
      const path = join(ignored.folder, name);
      ((await isSkipped(path)) ? skipped : kept).set(this.#relative(path), await textAt(path));
    }
    for (const spare of [kept, skipped]) for (const file of this.workspace.adopt(spare)) this.#wanted.add(file);
  }

  async #take(file: string): Promise<void> {
    const path = join(this.root, file);
    const open = this.#open.get(file);
    const isRead = this.#wanted.has(file) || !(IS_HIDDEN.test(file) || (await this.#isSkipped(path)));
    this.workspace.set(file, isRead ? (open ?? (IS_NOTE.test(file) ? await textAt(path) : '')) : '');
  }

  #relative(path: string): string {
    return relative(this.root, path).replaceAll(sep, '/');
  }
}

async function notesIn(cwd: string): Promise<string[]> {
  const isFolder = (await stat(cwd).catch(() => undefined))?.isDirectory();
  return isFolder ? glob(NOTES, { cwd, ignore: ['**/node_modules/**'], caseSensitiveMatch: false }) : [];
}

/** Treats an unreadable file as empty, so anything that refers to one of its blocks reports that block as missing. */
async function textAt(path: string): Promise<string> {
  try {
    const found = await stat(path);
    return found.isFile() && found.size <= limits.fileMegabytes * 2 ** 20 ? await readFile(path, 'utf8') : '';
  } catch {
    return '';
  }
}
