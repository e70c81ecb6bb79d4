import { isolateHistory, undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { type Analysis, APPLY_HAUL, difference, haulAt, Workspace } from '@encumbrance/editing';
import { button, element } from '../dom.ts';
import { siteOptions } from '../site.ts';

/**
 * Returns the button that applies a haul, if the cursor is on its `party` line. The button reports its result in
 * `outcome`.
 */
export function applyButton(editor: EditorView, analysis: Analysis, line: number, outcome: HTMLElement): HTMLElement[] {
  const index = haulAt(analysis, line);
  const { doc } = editor.state;
  if (index === undefined) return [];
  const undoApplying = (): void => {
    undo(editor);
    editor.focus();
  };
  const apply = (): void => {
    if (editor.state.doc !== doc) return;
    const workspace = new Workspace();
    workspace.configure(siteOptions);
    const changes = workspace.applyHaul('', doc.toString(), index);
    if (changes.refusal !== undefined) {
      outcome.replaceChildren(changes.refusal);
      return;
    }
    const edits = changes.notes.map(({ before, after }) => difference(before, after));
    editor.dispatch({
      changes: edits.map(({ start, end, text }) => ({ from: start, to: end, insert: text })),
      annotations: isolateHistory.of('full'),
    });
    outcome.replaceChildren("Each share is now in its carrier's list. ", button('Undo', undoApplying, 'link'));
    editor.focus();
  };
  return [element('p', 'last-words', button(APPLY_HAUL, apply, 'link'))];
}
