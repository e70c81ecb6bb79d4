import { isolateHistory, undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { Workspace } from '@encumbrance/editing';
import { button } from '../dom.ts';
import { spanOf } from '../editor/places.ts';
import { siteOptions } from '../site.ts';
import type { Workings } from './workings.ts';

interface Tidying {
  change?: { from: number; to: number; insert: string };
  refusal?: string;
}

/** Tidies the editor's lists, and returns the notice to show. The notice has an Undo button if anything changed. */
export function tidyEditor(editor: EditorView, workings: Workings): Array<string | HTMLElement> {
  const { change, refusal } = workings.isFenced ? ofDocument(editor) : ofBareList(editor, workings);
  const hasWarnings = workings.messages.some(({ severity }) => severity === 'warning');
  const rest = refusal ?? (hasWarnings ? 'Lines with a warning stay as typed until you fix them.' : '');
  if (!change) return [rest || 'This is tidy already.'];
  editor.dispatch({ changes: change, annotations: isolateHistory.of('full') });
  const undoTidying = (): void => {
    undo(editor);
    editor.focus();
  };
  return [`${`Tidied. ${rest}`.trim()} `, button('Undo', undoTidying, 'link')];
}

function ofDocument(editor: EditorView): Tidying {
  const workspace = new Workspace();
  workspace.configure(siteOptions);
  const { edit, refusal } = workspace.tidy('', editor.state.doc.toString());
  return { change: edit && { from: edit.start, to: edit.end, insert: edit.text }, refusal };
}

function ofBareList(editor: EditorView, { analysis }: Workings): Tidying {
  const { edit, refusal } = analysis.editor(0).tidy();
  return { change: edit && { ...spanOf(editor.state.doc, edit), insert: edit.text }, refusal };
}
