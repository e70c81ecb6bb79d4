// All that touches the app is here, in `drawing.ts` and in `settings.ts`.
import { type Editor, editorInfoField, editorLivePreviewField, Notice, Plugin, TFile } from 'obsidian';
import { drawBlock, drawFigures } from './drawing.js';
import { editorExtension } from './editor.js';
import { applyHaul } from './hauls.js';
import { Notes } from './notes.js';
import { DEFAULT_SETTINGS, type Settings, SettingsTab } from './settings.js';

const STILL_READING = 'The vault is still being read. Try again in a moment.';

export default class EncumbrancePlugin extends Plugin {
  override settings: Settings = { ...DEFAULT_SETTINGS };
  readonly notes = new Notes();

  override async onload(): Promise<void> {
    const { notes } = this;
    await this.onExternalSettingsChange();
    this.addSettingTab(new SettingsTab(this.app, this));
    this.registerMarkdownCodeBlockProcessor('encumbrance', (source, element, context) =>
      drawBlock(notes, source, element, context),
    );
    this.registerMarkdownPostProcessor((element, context) => drawFigures(notes, element, context));
    this.registerEditorExtension(
      editorExtension(notes, {
        fileOf: (state) => state.field(editorInfoField, false)?.file?.path ?? '',
        isLivePreview: (state) => state.field(editorLivePreviewField, false) ?? false,
        applyHaul: async (view, index) => {
          const file = view.state.field(editorInfoField, false)?.file?.path ?? '';
          new Notice(await applyHaul(this.app.vault, notes.workspace, file, view, index));
        },
      }),
    );
    this.addCommand({
      id: 'update-tables',
      name: 'Update the tables in this note',
      editorCallback: (editor, { file }) => this.#updateTables(editor, file?.path ?? ''),
    });
    this.addCommand({
      id: 'tidy-lists',
      name: 'Tidy the lists in this note',
      editorCallback: (editor, { file }) => this.#tidyLists(editor, file?.path ?? ''),
    });
    this.app.workspace.onLayoutReady(() => void this.#followVault());
  }

  override async onExternalSettingsChange(): Promise<void> {
    this.settings = { ...DEFAULT_SETTINGS, ...((await this.loadData()) as Partial<Settings> | null) };
    this.notes.configure({ system: this.settings.system });
  }

  async #followVault(): Promise<void> {
    const { notes } = this;
    const { vault, metadataCache } = this.app;
    const read = async (file: TFile): Promise<void> => {
      // A note that cannot be read has no blocks. Whatever names one of them is told that it is missing.
      notes.set(file.path, await vault.cachedRead(file).catch(() => ''));
    };
    this.registerEvent(metadataCache.on('changed', ({ path }, text) => notes.set(path, text)));
    this.registerEvent(vault.on('delete', ({ path }) => notes.set(path, '')));
    this.registerEvent(
      vault.on('rename', (file, oldPath) => {
        notes.set(oldPath, '');
        if (file instanceof TFile && file.extension === 'md') void read(file);
      }),
    );
    for (const file of vault.getMarkdownFiles()) await read(file);
    notes.start();
  }

  #tidyLists(editor: Editor, file: string): void {
    if (!this.notes.isStarted) return void new Notice(STILL_READING);
    const { edit, refusal } = this.notes.workspace.tidy(file, editor.getValue());
    if (edit) editor.replaceRange(edit.text, editor.offsetToPos(edit.start), editor.offsetToPos(edit.end));
    if (refusal || !edit) new Notice(refusal ?? 'There is nothing to tidy here.');
  }

  #updateTables(editor: Editor, file: string): void {
    if (!this.notes.isStarted) return void new Notice(STILL_READING);
    const update = this.notes.workspace.update(file, editor.getValue());
    if (update.refusal !== undefined) new Notice(update.refusal);
    else editor.replaceRange(update.text, editor.offsetToPos(update.start), editor.offsetToPos(update.end));
  }
}
