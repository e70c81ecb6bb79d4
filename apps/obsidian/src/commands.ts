// The commands that change notes. Each returns what to tell the author, if anything.
import { describeUpdates, type Update, type Workspace } from '@encumbrance/editing';
import type { Editor, Vault } from 'obsidian';

type NoteCommand = (workspace: Workspace, file: string, editor: Editor) => string | undefined;

export const NOTE_COMMANDS: ReadonlyArray<{ id: string; name: string; run: NoteCommand }> = [
  {
    id: 'update-tables',
    name: 'Update the tables in this note',
    run: (workspace, file, editor) => apply(workspace.update(file, editor.getValue()), editor),
  },
  {
    id: 'restore-blocks',
    name: 'Restore the plain blocks in this note',
    run: (workspace, file, editor) => apply(workspace.restore(file, editor.getValue()), editor),
  },
  {
    id: 'tidy-lists',
    name: 'Tidy the lists in this note',
    run(workspace, file, editor) {
      const { edit, refusal } = workspace.tidy(file, editor.getValue());
      if (edit) apply(edit, editor);
      return refusal ?? (edit ? undefined : 'There is nothing to tidy here.');
    },
  },
];

function apply(update: Update, editor: Editor): string | undefined {
  if (update.refusal !== undefined) return update.refusal;
  editor.replaceRange(update.text, editor.offsetToPos(update.start), editor.offsetToPos(update.end));
  return undefined;
}

export async function updateAllTables(workspace: Workspace, vault: Vault): Promise<string> {
  const files = workspace.filesWithTables();
  const refusals: string[] = [];
  let updated = 0;
  for (const file of files) {
    const [change, note] = [workspace.refresh(file), vault.getFileByPath(file)];
    if (typeof change === 'string') refusals.push(change);
    if (typeof change !== 'object' || !note) continue;
    const { before, after } = change;
    const written = await vault.process(note, (text) => (text === before ? after : text)).catch(() => undefined);
    if (written === after) updated++;
    else refusals.push(`${file} ${written === undefined ? 'cannot be written' : 'has just changed'}.`);
  }
  return describeUpdates(files.length, updated, refusals);
}
