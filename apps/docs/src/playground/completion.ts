import {
  acceptCompletion,
  autocompletion,
  CompletionContext,
  type CompletionResult,
  closeCompletion,
  completionKeymap,
  completionStatus,
  insertCompletionText,
  selectedCompletion,
} from '@codemirror/autocomplete';
import { type Extension, Prec } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import { completionsAt } from '@encumbrance/editing';

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const found = completionsAt(state.sliceDoc(state.doc.lineAt(pos).from, pos), { explicit });
  return found ? { from: pos - found.typed.length, options: found.options, filter: false } : null;
}

/**
 * Accepts the selected suggestion, or else the first that completes a word. If there is none, Tab leaves the editor.
 */
function takeCompletion(editor: EditorView): boolean {
  const { state } = editor;
  if (completionStatus(state) === null) return false;
  if (acceptCompletion(editor)) return true;
  const { head } = state.selection.main;
  // A quick typist can press Tab before the suggestions have appeared.
  const { from = head, options = [] } = complete(new CompletionContext(state, head, false)) ?? {};
  // Do not complete after a space, since `Rope ` may be the whole name.
  if (!options[0] || state.sliceDoc(from, head).endsWith(' ')) return false;
  editor.dispatch(insertCompletionText(state, options[0].label, from, head));
  return true;
}

/** The Up key moves the cursor as usual, unless Down has already selected a suggestion. */
function leaveUpwards(editor: EditorView): boolean {
  if (!selectedCompletion(editor.state)) closeCompletion(editor);
  return false;
}

export const completion: Extension = [
  // No suggestion is selected at first, so that Enter never replaces the author's item with a similar one.
  autocompletion({
    override: [complete],
    selectOnOpen: false,
    icons: false,
    defaultKeymap: false,
    interactionDelay: 0,
  }),
  Prec.highest(
    keymap.of([
      { key: 'Tab', run: takeCompletion },
      { key: 'ArrowUp', run: leaveUpwards },
      ...completionKeymap.filter(({ key }) => !key?.startsWith('Page')),
    ]),
  ),
];
