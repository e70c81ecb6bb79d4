import { basename, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { mayBeConfig, Workspace } from '@encumbrance/editing';
import { Folder } from './folder.js';

/** A document, with its name in the workspace that contains it. */
export interface WorkspaceNote {
  workspace: Workspace;
  file: string;
}

/** The editor's folders. Each is a campaign of its own, with its own config file. */
export class Folders {
  isTrusted = false;
  /** The innermost first. */
  #folders: Folder[] = [];
  #hasRoots = false;
  readonly #unsaved = new Workspace();

  constructor(private readonly warn: (message: string) => void) {}

  async load(uris: readonly string[]): Promise<void> {
    const roots = uris.flatMap((uri) => pathOf(uri) ?? []);
    this.#folders = [];
    this.#hasRoots = roots.length > 0;
    for (const root of roots) await this.#add(new Folder(root));
  }

  noteAt(uri: string): WorkspaceNote {
    const { folder, file } = this.#find(uri);
    return { workspace: folder?.workspace ?? this.#unsaved, file };
  }

  uriOf({ workspace, file }: WorkspaceNote): string {
    const folder = this.#folders.find((each) => each.workspace === workspace);
    return folder ? pathToFileURL(join(folder.root, file)).href : file;
  }

  /** The notes with written tables or figures. A note in a folder within a folder belongs to the inner one. */
  notesWithTables(): WorkspaceNote[] {
    const all = this.#folders.flatMap(({ workspace }) =>
      workspace.filesWithTables().map((file) => ({ workspace, file })),
    );
    return all.filter(
      (note) => !note.file.startsWith('../') && this.noteAt(this.uriOf(note)).workspace === note.workspace,
    );
  }

  /** Reloads every config and note. Config errors are not announced again, since they also appear at every block. */
  async reload(): Promise<void> {
    for (const folder of this.#folders) await folder.load(this.isTrusted);
  }

  /** Takes an open document's text in place of its file's. With no text, the document has been closed. */
  async edit(uri: string, text?: string): Promise<void> {
    const path = pathOf(uri);
    // With no workspace folder, the file's own folder is the campaign. Otherwise that folder only supplies the config.
    if (path && !this.#find(uri).folder) await this.#add(new Folder(dirname(path), !this.#hasRoots));
    const { folder, file } = this.#find(uri);
    await folder?.edit(file, text);
  }

  /** Updates the workspace after a file or a folder has changed on disk. */
  async reread(uri: string): Promise<void> {
    const { folder, file } = this.#find(uri);
    const isConfig = mayBeConfig(file) && dirname(file).replace('.config', '.') === '.';
    if (folder && (isConfig || basename(file) === '.gitignore')) await this.#load(folder);
    else if (file) await folder?.read(file);
  }

  #find(uri: string): { folder?: Folder; file: string } {
    const path = pathOf(uri);
    if (!path) return { file: uri };
    for (const folder of this.#folders) {
      const file = folder.nameOf(path);
      if (file !== undefined) return { folder, file };
    }
    return { file: basename(path) };
  }

  async #add(folder: Folder): Promise<void> {
    this.#folders = [...this.#folders, folder].sort((a, b) => b.root.length - a.root.length);
    await this.#load(folder);
  }

  async #load(folder: Folder): Promise<void> {
    const fault = await folder.load(this.isTrusted);
    if (fault) this.warn(fault);
  }
}

function pathOf(uri: string): string | undefined {
  return uri.startsWith('file:') ? fileURLToPath(uri) : undefined;
}
