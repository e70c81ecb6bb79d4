import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Workspace } from '@encumbrance/editing';
import { mayBeConfig } from 'encumbrance/config';
import { Folder } from './folder.js';

/** A document, by its name among the others that it can reach. */
export interface Note {
  workspace: Workspace;
  file: string;
}

/** The editor's folders. Each is a campaign of its own, with its own config file. */
export class Folders {
  isTrusted = false;
  /** The innermost first. */
  #folders: Folder[] = [];
  /** The folders of open files that are in none of the editor's. They give a config file, but are not searched. */
  readonly #loose = new Map<string, Folder>();
  readonly #unsaved = new Workspace();

  constructor(private readonly warn: (message: string) => void) {}

  async load(uris: readonly string[]): Promise<void> {
    const roots = uris.flatMap((uri) => pathOf(uri) ?? []).sort((a, b) => b.length - a.length);
    this.#folders = roots.map((root) => new Folder(root));
    for (const folder of this.#folders) {
      await this.#configure(folder);
      await folder.read();
    }
  }

  noteAt(uri: string): Note {
    const { folder, file } = this.#find(uri);
    return { workspace: folder?.workspace ?? this.#unsaved, file };
  }

  /** Takes an open document's text in place of its file's. */
  async edit(uri: string, text: string): Promise<void> {
    const path = pathOf(uri);
    if (path && !this.#find(uri).folder) {
      const loose = new Folder(dirname(path));
      this.#loose.set(loose.root, loose);
      await this.#configure(loose);
    }
    const { folder, file } = this.#find(uri);
    folder?.open.add(file);
    folder?.workspace.set(file, text);
  }

  async close(uri: string): Promise<void> {
    const { folder, file } = this.#find(uri);
    folder?.open.delete(file);
    await folder?.read(file);
  }

  /** Follows a change on disk to a file or a folder. */
  async reread(uri: string): Promise<void> {
    const { folder, file } = this.#find(uri);
    if (folder && mayBeConfig(file) && dirname(file).replace('.config', '.') === '.') await this.#configure(folder);
    else if (file) await folder?.read(file);
  }

  #find(uri: string): { folder?: Folder; file: string } {
    const path = pathOf(uri);
    if (!path) return { file: uri };
    for (const folder of this.#folders) {
      const file = folder.nameOf(path);
      if (file !== undefined) return { folder, file };
    }
    return { folder: this.#loose.get(dirname(path)), file: basename(path) };
  }

  async #configure(folder: Folder): Promise<void> {
    const fault = await folder.configure(this.isTrusted);
    if (fault) this.warn(fault);
  }
}

function pathOf(uri: string): string | undefined {
  return uri.startsWith('file:') ? fileURLToPath(uri) : undefined;
}
