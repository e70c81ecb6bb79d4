// Reads the vault as the command would read its folder: under its config file, and without the files that are ignored.
import { configNames, isProgram, parseConfig, Skips, splitConfig } from '@encumbrance/editing';
import type { Vault } from 'obsidian';
import type { Notes } from './notes.js';

/** Indexing pauses this often, so that the app can redraw. */
const SLICE_MS = 20;

interface Config {
  name: string;
  text: string;
}

export class VaultReader {
  #skips: Skips | undefined;
  /** The notes that the config names, which are read even if they are ignored. */
  #wanted = new Set<string>();
  /** The inputs of the current options, for detecting a change. */
  #basis: string | undefined;
  #loading = Promise.resolve();

  constructor(
    private readonly vault: Vault,
    private readonly notes: Notes,
  ) {}

  /**
   * Reads the config and then the notes, starting with those on the screen. It does nothing if the config, `.gitignore`
   * and the default system are unchanged. Obsidian does not report changes to hidden files, so this is called whenever
   * one might have changed.
   */
  load(defaultSystem: string): Promise<void> {
    const load = async (): Promise<void> => {
      const config = await this.#findConfig();
      const basis = JSON.stringify([defaultSystem, config, await this.#hiddenText('.gitignore')]);
      if (basis === this.#basis) return;
      this.#basis = basis;
      this.#configure(defaultSystem, config);
      for (const path of this.notes.shown()) await this.read(path);
      await this.#index();
    };
    this.#loading = this.#loading.then(load, load);
    return this.#loading;
  }

  /** With no `text`, the note is read from the vault. One that cannot be read has no blocks. */
  async read(path: string, text?: string): Promise<void> {
    if (!this.#skips) return;
    const isRead = this.#wanted.has(path) || !(await this.#skips.has(path));
    this.notes.set(path, isRead ? (text ?? (await this.#textOf(path))) : '');
  }

  #configure(chosen: string, config: Config | undefined): void {
    // Leave the default system unset, so that a number quoted in a sentence uses the system of the note's blocks, as
    // it does in the command.
    const system = chosen === 'units' ? undefined : chosen;
    let globs: string[] = [];
    try {
      const { name = '', text = '' } = config ?? {};
      if (isProgram(name)) throw new Error('Obsidian does not run JavaScript. Write the config as YAML or JSON.');
      const locate = (path: string): string | undefined => this.vault.getFileByPath(path.replace(/^\.\//, ''))?.path;
      const { options, ignore, usedPaths } = splitConfig(name, parseConfig(name, text) ?? {}, locate);
      this.notes.configure({ system, ...options });
      this.#wanted = new Set(usedPaths);
      globs = ignore;
    } catch (fault) {
      this.notes.configure({ system }, `Cannot load ${config?.name}: ${(fault as Error).message.split('\n')[0]}`);
    }
    const gitignoreIn = (folder: string): Promise<string | undefined> => this.#hiddenText(`${folder}.gitignore`);
    this.#skips = new Skips({ root: '', top: '', gitignoreIn, globs, globsFolder: '' });
  }

  async #index(): Promise<void> {
    const { workspace } = this.notes;
    const paths = this.vault.getMarkdownFiles().map(({ path }) => path);
    let drawnAt = 0;
    for (const path of paths) {
      if (performance.now() - drawnAt > SLICE_MS) {
        await new Promise((resume) => window.setTimeout(resume));
        drawnAt = performance.now();
      }
      await this.read(path);
    }
    if (workspace.lacksNotes()) {
      const spare = new Map<string, string>();
      for (const path of paths) if (await this.#skips?.has(path)) spare.set(path, await this.#textOf(path));
      for (const path of workspace.adopt(spare)) this.#wanted.add(path);
    }
    this.notes.finishIndexing();
  }

  async #findConfig(): Promise<Config | undefined> {
    const filesIn = async (folder: string): Promise<string[]> =>
      (await this.vault.adapter.list(folder).catch(() => undefined))?.files ?? [];
    const files = [...(await filesIn('/')), ...(await filesIn('.config'))].map((path) => path.replace(/^\//, ''));
    for (const name of configNames.flatMap((place) => files.filter((file) => file.toLowerCase() === place))) {
      const text = (await this.#hiddenText(name)) ?? '';
      const isOurs = /^package\.json$/i.test(name) ? /"encumbrance"\s*:\s*\{/.test(text) : text.trim() !== '';
      if (isOurs) return { name, text };
    }
    return undefined;
  }

  #hiddenText(path: string): Promise<string | undefined> {
    return this.vault.adapter.read(path).catch(() => undefined);
  }

  async #textOf(path: string): Promise<string> {
    const file = this.vault.getFileByPath(path);
    return file ? this.vault.cachedRead(file).catch(() => '') : '';
  }
}
