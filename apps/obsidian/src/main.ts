import { mayBeConfig } from '@encumbrance/editing';
import { editorInfoField, editorLivePreviewField, Notice, Plugin, type TAbstractFile } from 'obsidian';
import { NOTE_COMMANDS, updateAllTables } from './commands.js';
import { drawBlock, drawFigures, markStaleTables } from './drawing.js';
import { editorExtension } from './editor.js';
import { applyHaul } from './hauls.js';
import { Notes } from './notes.js';
import { DEFAULT_SETTINGS, type PluginSettings, SettingsTab } from './settings.js';
import { BlockSuggest } from './suggest.js';
import { VaultReader } from './vault.js';

export default class EncumbrancePlugin extends Plugin {
  override settings: PluginSettings = { ...DEFAULT_SETTINGS };
  readonly notes: Notes = new Notes((file) => void this.#reader.read(file));
  readonly #reader: VaultReader = new VaultReader(this.app.vault, this.notes);

  override async onload(): Promise<void> {
    const { notes } = this;
    await this.#readSettings();
    this.addSettingTab(new SettingsTab(this.app, this));
    this.registerMarkdownCodeBlockProcessor('encumbrance', (source, element, context) =>
      drawBlock(notes, source, element, context),
    );
    this.registerMarkdownPostProcessor((element, context) => {
      drawFigures(notes, element, context);
      markStaleTables(notes, element, context);
    });
    this.registerEditorSuggest(new BlockSuggest(this.app, notes.workspace));
    this.registerEditorExtension(
      editorExtension(notes, {
        fileOf: (state) => state.field(editorInfoField, false)?.file?.path ?? '',
        isLivePreview: (state) => state.field(editorLivePreviewField, false) ?? false,
        applyHaul: async (view, index) => {
          const file = view.state.field(editorInfoField, false)?.file?.path ?? '';
          await this.#run(() => applyHaul(this.app.vault, notes.workspace, file, view, index));
        },
      }),
    );
    for (const { id, name, run } of NOTE_COMMANDS)
      this.addCommand({
        id,
        name,
        editorCallback: (editor, view) => this.#run(() => run(notes.workspace, view.file?.path ?? '', editor)),
      });
    this.addCommand({
      id: 'update-all-tables',
      name: 'Update the tables in all notes',
      callback: () => this.#run(() => updateAllTables(notes.workspace, this.app.vault)),
    });
    this.app.workspace.onLayoutReady(() => this.#followVault());
  }

  override async onExternalSettingsChange(): Promise<void> {
    await this.#readSettings();
    await this.#load();
  }

  async #readSettings(): Promise<void> {
    this.settings = { ...DEFAULT_SETTINGS, ...((await this.loadData()) as Partial<PluginSettings> | null) };
  }

  #load(): Promise<void> {
    return this.#reader.load(this.settings.system);
  }

  #followVault(): void {
    const { vault, metadataCache, workspace } = this.app;
    const load = (): void => void this.#load();
    const followConfig = ({ path }: TAbstractFile): void => (mayBeConfig(path) ? load() : undefined);
    this.registerEvent(metadataCache.on('changed', ({ path }, text) => this.#reader.read(path, text)));
    this.registerEvent(vault.on('delete', ({ path }) => this.notes.set(path, '')));
    this.registerEvent(
      vault.on('rename', ({ path }, oldPath) => {
        this.notes.set(oldPath, '');
        if (path.endsWith('.md')) void this.#reader.read(path);
      }),
    );
    this.registerEvent(vault.on('modify', followConfig));
    this.registerEvent(workspace.on('file-open', load));
    this.registerDomEvent(window, 'focus', load);
    load();
  }

  /** Runs a command, but only after the whole vault has been read under the current config. */
  async #run(command: () => Promise<string> | string | undefined): Promise<void> {
    if (!this.notes.isIndexed) return void new Notice('The vault is still being read. Try again in a moment.');
    await this.#load();
    const outcome = await command();
    if (outcome) new Notice(outcome);
  }
}
