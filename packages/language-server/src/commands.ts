// The commands that change notes. Each gives its edits, and what to tell the author.
import { describeUpdates, type Update } from '@encumbrance/editing';
import type { TextDocumentEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { documentEditOf, textEditOf } from './edits.js';
import type { Folders, WorkspaceNote } from './folders.js';
import { APPLY_HAUL_COMMAND, haulEdits } from './hauls.js';

/** These two take a document's URI. */
export const UPDATE_TABLES = 'encumbrance.writeTables';
export const RESTORE_BLOCKS = 'encumbrance.restoreBlocks';
export const UPDATE_ALL_TABLES = 'encumbrance.writeAllTables';

export interface CommandOutcome {
  edits: TextDocumentEdit[];
  message?: string;
  isWarning?: boolean;
}

type Run = (
  folders: Folders,
  open: readonly TextDocument[],
  given: readonly unknown[],
) => CommandOutcome | Promise<CommandOutcome>;

export const COMMANDS: ReadonlyMap<string, Run> = new Map<string, Run>([
  [UPDATE_TABLES, inOneNote(({ workspace, file }, text) => workspace.update(file, text))],
  [RESTORE_BLOCKS, inOneNote(({ workspace, file }, text) => workspace.restore(file, text))],
  [UPDATE_ALL_TABLES, updateAll],
  [
    APPLY_HAUL_COMMAND,
    async (folders, open, given) => {
      const edits = await haulEdits(folders, open, given);
      return typeof edits === 'string' ? { edits: [], message: edits, isWarning: true } : { edits };
    },
  ],
]);

function inOneNote(change: (note: WorkspaceNote, text: string) => Update): Run {
  return (folders, open, [uri]) => {
    const document = open.find((each) => each.uri === uri);
    if (!document) return { edits: [], message: 'Open the Markdown file first.' };
    const update = change(folders.noteAt(document.uri), document.getText());
    if (update.refusal !== undefined) return { edits: [], message: update.refusal };
    const textDocument = { uri: document.uri, version: document.version };
    return { edits: [{ textDocument, edits: [textEditOf(document, update)] }] };
  };
}

async function updateAll(folders: Folders, open: readonly TextDocument[]): Promise<CommandOutcome> {
  const edits: TextDocumentEdit[] = [];
  const refusals: string[] = [];
  const notes = folders.notesWithTables();
  for (const { workspace, file } of notes) {
    const change = workspace.refresh(file);
    const edit = typeof change === 'object' ? await documentEditOf(change, workspace, folders, open) : change;
    if (typeof edit === 'string') refusals.push(edit);
    else if (edit) edits.push(edit);
  }
  return { edits, message: describeUpdates(notes.length, edits.length, refusals), isWarning: refusals.length > 0 };
}
