// Applies a haul to the vault, so that either every note changes or none does.
import type { EditorView } from '@codemirror/view';
import { type Analysis, APPLY_HAUL, type ChangedNote, difference, haulAt, type Workspace } from '@encumbrance/editing';
import type { Vault } from 'obsidian';

/** Applies a haul. `index` says which block of the editor's note it is. */
export type HaulApplier = (view: EditorView, index: number) => Promise<void>;

/** The button that applies a haul, if the cursor is on its `party` line. */
export function haulButton(analysis: Analysis, view: EditorView, apply: HaulApplier): HTMLElement[] {
  const { doc, selection } = view.state;
  const index = haulAt(analysis, doc.lineAt(selection.main.head).number);
  if (index === undefined) return [];
  const button = createEl('button', { text: APPLY_HAUL });
  button.addEventListener('mousedown', (event) => event.preventDefault());
  button.addEventListener('click', () => {
    // A second click must not start again while the notes are being written.
    button.disabled = true;
    if (view.state.doc === doc) void apply(view, index).finally(() => button.removeAttribute('disabled'));
  });
  return [button];
}

/** Returns what to tell the author. The haul's own note is changed last, through its editor. */
export async function applyHaul(
  vault: Vault,
  workspace: Workspace,
  file: string,
  view: EditorView,
  index: number,
): Promise<string> {
  const { doc } = view.state;
  const changes = workspace.applyHaul(file, doc.toString(), index);
  if (changes.refusal !== undefined) return changes.refusal;
  const replace = async (path: string, from: string, to: string): Promise<void> => {
    const note = vault.getFileByPath(path);
    if (!note) throw new Error('it is missing');
    if ((await vault.process(note, (text) => (text === from ? to : text))) !== to)
      throw new Error('it has just changed');
  };

  const written: ChangedNote[] = [];
  for (const note of changes.notes) {
    try {
      if (note.file !== file) await replace(note.file, note.before, note.after);
      else if (view.state.doc !== doc) throw new Error('it has just changed');
      else {
        const { start, end, text } = difference(note.before, note.after);
        view.dispatch({ changes: { from: start, to: end, insert: text } });
      }
      written.push(note);
    } catch (fault) {
      const stuck: string[] = [];
      for (const each of written) await replace(each.file, each.after, each.before).catch(() => stuck.push(each.file));
      const outcome =
        stuck.length > 0 ? `Remove the new lines from ${stuck.join(', ')} by hand.` : 'No note was changed.';
      return `This haul cannot be applied, because ${note.file} cannot be written: ${(fault as Error).message}. ${outcome}`;
    }
  }
  return `Applied the haul to ${written.map((note) => note.file).join(', ')}.`;
}
