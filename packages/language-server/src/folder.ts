import { readFile, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import { limits, type OptionsInput } from '@encumbrance/core';
import { Workspace } from '@encumbrance/editing';
import { findConfig } from 'encumbrance/config';
import { glob } from 'tinyglobby';

/** The files that the command line takes from a folder. */
const NOTES = '**/*.{md,markdown,mdx,txt}';
const IS_NOTE = /\.(?:md|markdown|mdx|txt)$/i;
const IS_PASSED_OVER = /(?:^|\/)(?:\.|node_modules(?:\/|$))/;

/** A folder on disk, as a workspace. */
export class Folder {
  readonly workspace = new Workspace();
  /** The notes that an editor has open, whose text on disk does not count. */
  readonly open = new Set<string>();

  constructor(readonly root: string) {}

  /** A path's name in the workspace, if it is in the folder. */
  nameOf(path: string): string | undefined {
    const name = relative(this.root, path).replaceAll(sep, '/');
    return isAbsolute(name) || /^\.\.(?:\/|$)/.test(name) ? undefined : name;
  }

  /** Loads the config file that the command line would use here. Returns what is wrong with it, if anything. */
  async configure(isTrusted: boolean): Promise<string | undefined> {
    try {
      const { name, values } = (await findConfig(this.root, isTrusted)) ?? {};
      if (values != null && (typeof values !== 'object' || Array.isArray(values)))
        throw new Error(`${name} must give an object of options.`);
      this.workspace.configure((values ?? {}) as OptionsInput);
      return undefined;
    } catch (fault) {
      const { message } = fault as Error;
      this.workspace.configure({}, message);
      return message;
    }
  }

  /** Reads a note, or all under a folder, again. Those that are gone are forgotten. */
  async read(name = ''): Promise<void> {
    if (IS_PASSED_OVER.test(name)) return void (await this.#take(name, () => ''));
    const cwd = join(this.root, name);
    const isFolder = (await stat(cwd).catch(() => undefined))?.isDirectory();
    const inside = isFolder
      ? await glob(NOTES, { cwd, ignore: ['**/node_modules/**'], caseSensitiveMatch: false })
      : [];
    const prefix = name && `${name}/`;
    const known = this.workspace.files().filter((file) => file === name || file.startsWith(prefix));
    for (const file of new Set([
      ...known,
      ...inside.map((each) => prefix + each),
      ...(IS_NOTE.test(name) ? [name] : []),
    ]))
      await this.#take(file, () => (IS_NOTE.test(file) ? textAt(join(this.root, file)) : ''));
  }

  async #take(file: string, read: () => string | Promise<string>): Promise<void> {
    const text = await read();
    if (!this.open.has(file)) this.workspace.set(file, text);
  }
}

/** A file that cannot be read has no blocks. Whatever names one of them is told that it is missing. */
async function textAt(path: string): Promise<string> {
  try {
    const found = await stat(path);
    return found.isFile() && found.size <= limits.fileMegabytes * 2 ** 20 ? await readFile(path, 'utf8') : '';
  } catch {
    return '';
  }
}
